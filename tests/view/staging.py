"""Stages and scenes made by hand, so that the picture is tested without the rules."""

from dataclasses import replace
from typing import Any

import pygame

from game.session.scene import Cone, Figure, Scene, Stage, Tally
from game.view.picture import Picture

SIZE = (640, 360)


def stage(drawing: str, **changes: Any) -> Stage:
    return replace(Stage("Test", "mill", drawing.split(), 0.2, False, []), **changes)


def maw(at: complex, **changes: Any) -> Figure:
    plain = Figure(
        id="player", kind="maw", look="maw", at=at, velocity=0j, facing=0.0, radius=0.38, health=100, max_health=100,
        state="idle", progress=0.0, aggro="relaxed", on_edge=False, sneaking=False, lit=False, cover=None,
        hidden=False, height=0.0, holds=None, offhand=None, striking_with=None, held_by=None, carrying=None,
        shrouded=False, suspicion=0.0, icon=None, cone=None, sees_viewer=False, aim_line=None, speech=None,
    )  # fmt: skip
    return replace(plain, **changes)


def guard(at: complex, **changes: Any) -> Figure:
    return replace(maw(at, id="guard", kind="peasant", look="peasant", cone=Cone(0.96, 3, 9)), **changes)


def scene(viewer: Figure, *others: Figure, **changes: Any) -> Scene:
    plain = Scene(
        t=0.0, viewer=viewer, aim=viewer.at, figures=[viewer, *others], props=[], flames=[], doors=[], shots=[],
        stains=[], ghosts=[], offers=[], arc=None, cooldowns={"lunge": 0, "lure": 0}, keys=0, hint=None,
        objectives=[], checkpoints=[], tally=Tally(0, None, 0, 0, 0, 1, True), result=None,
    )  # fmt: skip
    return replace(plain, **changes)


def frame(picture: Picture, size: tuple[int, int] = SIZE, blend: float = 1.0) -> pygame.Surface:
    surface = pygame.Surface(size)
    picture.draw(surface, blend)
    return surface
