"""Signs that lie in the world: goals, checkpoints, locks and the arc of a throw."""

import math

import pygame

from game.session.scene import Arc, Objective, Scene
from game.view.art import sprite
from game.view.lens import Lens
from game.view.palette import BONE, GOLD, INK, MIST, POND
from game.view.strokes import broken_circle, small_circle

_GOAL_RADIUS = 1.0  # a place is reached within a tile
_INTRODUCTION = 3  # seconds
_BEADS_PER_TILE = 3


def pointed_at(scene: Scene) -> list[tuple[Objective, complex]]:
    return [(goal, goal.at) for goal in scene.objectives if goal.at is not None and not goal.done]


def draw_underfoot(surface: pygame.Surface, lens: Lens, scene: Scene) -> None:
    for checkpoint in scene.checkpoints:
        if lens.shows(checkpoint.at):
            art = sprite("hud/checkpoint-reached" if checkpoint.reached else "hud/checkpoint", lens.tile)
            surface.blit(*art.at(lens.to_screen(checkpoint.at)))
    for goal, at in pointed_at(scene):
        radius = _GOAL_RADIUS if goal.kind == "reach" else 0.62
        small_circle(surface, lens, at, radius, GOLD, turn=scene.t * 0.7)
    if scene.t < _INTRODUCTION:  # he usually starts hidden, and must be found at a glance
        closing = 1 - scene.t % 1
        broken_circle(surface, lens, scene.viewer.at, 0.6 + 1.6 * closing**2, POND, 1 - closing / 2, turn=scene.t)
    for door in scene.doors:
        if door.locked and not door.open and lens.shows(complex(*door.cell)):
            surface.blit(*sprite("hud/lock", lens.tile // 2).at(lens.to_screen(complex(*door.cell))))


def draw_overhead(surface: pygame.Surface, lens: Lens, scene: Scene) -> None:
    bob = 0.06j * math.sin(scene.t * 3)
    for goal, at in pointed_at(scene):
        # A quarry's badge hangs below him, since the space over his head is for what he thinks.
        badge = at + bob if goal.kind == "reach" else at + 0.72j
        size = round(lens.tile * (0.7 if goal.kind == "reach" else 0.46))
        surface.blit(*sprite(f"hud/{goal.kind}", size).at(lens.to_screen(badge)))
    if scene.arc:
        draw_arc(surface, lens, scene.arc, scene.t)


def draw_arc(surface: pygame.Surface, lens: Lens, arc: Arc, t: float) -> None:
    count = max(3, round(abs(arc.end - arc.start) * _BEADS_PER_TILE))
    for index in range(1, count):
        share = (index + t * 2 % 1) / count
        below = arc.start + (arc.end - arc.start) * share
        rise = 4 * share * (1 - share)
        surface.blit(*sprite("hud/bead", lens.tile // 2, tint=INK).at(lens.to_screen(below)))
        surface.blit(*sprite("hud/bead", lens.tile).at(lens.to_screen(below - 1j * arc.peak * rise)))
    small_circle(surface, lens, arc.end, 0.34, BONE, turn=t * 2)
    if arc.noise > 0:
        broken_circle(surface, lens, arc.end, arc.noise, MIST, 0.3)
