"""Arrows at the screen's edge, toward the goal, and toward watchers and partners who are out of view."""

import math

from pygame import Rect, Surface

from game.session.scene import Scene
from game.view.art import sprite
from game.view.hud.numerals import numeral
from game.view.lens import Lens
from game.view.markers import pointed_at
from game.world.geometry import Vec, bearing

_ANGLE_STEP = 5  # degrees; each step is a cached sprite


def edge_spot(lens: Lens, start: Vec, target: Vec, inset: int, panels: list[Rect]) -> tuple[float, float]:
    """Where the line from `start` to `target` leaves the screen, moved clear of the panels."""
    frame = Rect((0, 0), lens.size).inflate(-2 * inset, -2 * inset)
    crossing = frame.clipline(lens.to_screen(start), lens.to_screen(target))
    x, y = crossing[1] if crossing else Rect(lens.to_screen(target), (0, 0)).clamp(frame).topleft
    for panel in panels:
        room = panel.inflate(2 * inset, 2 * inset)
        if room.collidepoint(x, y):
            y = room.bottom if panel.centery < frame.centery else room.top
    return x, y


def draw_arrows(surface: Surface, lens: Lens, scene: Scene, em: int, panels: list[Rect]) -> None:
    signs: list[tuple[Vec, str, str | int]] = [(at, "goal", goal.kind) for goal, at in pointed_at(scene)]
    signs += [
        (each.at, "hunter" if each.aggro == "agitated" else "watcher", "eye")
        for each in scene.figures
        if each.sees_viewer
    ]
    signs += [(ally.at, "ally", ally.player) for ally in scene.allies]
    size = round(em * 2)
    for at, arrow, badge in signs:
        if not lens.shows(at, 0):
            spot = edge_spot(lens, scene.viewer.at, at, size, panels)
            degrees = math.degrees(bearing(at - lens.to_world(spot)))
            surface.blit(*sprite(f"hud/arrow-{arrow}", size, round(degrees / _ANGLE_STEP) * _ANGLE_STEP).at(spot))
            if isinstance(badge, int):
                number = numeral(badge, round(size * 0.75))
                surface.blit(number, number.get_rect(center=spot))
            else:
                surface.blit(*sprite(f"hud/{badge}", size).at(spot))
