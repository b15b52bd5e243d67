"""Figures and scenes made without a world, to pose for the pose sheet and the tests."""

import json
from dataclasses import replace
from functools import cache
from typing import Any

from game.content.folders import ASSETS
from game.session.scene import Figure, Held, Prop, Scene, Tally


@cache
def _points(kind: str) -> tuple[complex, complex]:
    weapon = json.loads((ASSETS / "rules" / "weapons.json").read_bytes()).get(kind)
    return (complex(*weapon["handle"]), complex(*weapon["tip"])) if weapon else (0.4, 1.1)


def held(kind: str) -> Held:
    return Held(kind, kind, *_points(kind), burning=kind == "torch")


def prop(look: str, **changes: Any) -> Prop:
    handle, tip = _points(look)
    return replace(Prop(look, look, look, 0j, 0, abs(tip - handle), 0, burning=False, floating=False), **changes)


def figure(look: str, **changes: Any) -> Figure:
    plain = Figure(
        id=look, kind=look, look=look, at=0j, velocity=0j, facing=0, radius=0.33, health=30, max_health=30,
        state="idle", progress=0, aggro="relaxed", on_edge=False, sneaking=False, lit=False, cover=None, hidden=False,
        height=0, holds=None, offhand=None, striking_with=None, held_by=None, carrying=None, shrouded=False,
        suspicion=0, icon=None, cone=None, sees_viewer=False, aim_line=None, speech=None,
    )  # fmt: skip
    return replace(plain, **changes)


def scene(**changes: Any) -> Scene:
    empty = Scene(
        t=0, viewer=figure("maw"), aim=0j, figures=[], props=[], flames=[], doors=[], shots=[], stains=[], ghosts=[],
        offers=[], arc=None, cooldowns={}, keys=0, hint=None, objectives=[], checkpoints=[],
        tally=Tally(0, None, 0, 0, 0, 0, True), result=None,
    )  # fmt: skip
    return replace(empty, **changes)
