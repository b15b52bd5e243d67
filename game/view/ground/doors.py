"""Doors. A shut one fills its tile, as it does for sight and light; an open one swings back against its wall."""

from collections.abc import Iterator
from functools import cache

import pygame

from game.session.scene import Doorway, Scene
from game.view.art import Blit, sprite
from game.view.ground.site import Site
from game.view.lens import Lens
from game.world.geometry import Cell

_SWING_SECONDS = 0.16
_SHEEN = (56, 44, 30)


class Doors:
    def __init__(self, site: Site) -> None:
        self._runs_across = cache(site.runs_across)
        self._shut_at: dict[Cell, float] = {}  # when each door on the screen was last seen shut

    def reset(self) -> None:
        self._shut_at.clear()

    def decals(self, lens: Lens, scene: Scene) -> Iterator[Blit]:
        for door in scene.doors:
            if lens.shows(complex(*door.cell), 1.5):
                yield from self._parts(lens, door, scene.t)

    def pick_out(self, surface: pygame.Surface, lens: Lens, scene: Scene) -> None:
        """After the light: shut doors are made a little brighter, so that a way through can be found in the dark."""
        for door in scene.doors:
            if not door.open and lens.shows(complex(*door.cell)):
                art = sprite(self._shut_art(door.cell), lens.tile, tint=_SHEEN)
                surface.blit(*art.at(lens.to_screen(complex(*door.cell))), special_flags=pygame.BLEND_RGB_ADD)

    def _shut_art(self, cell: Cell) -> str:
        return "ground/door-across" if self._runs_across(cell) else "ground/door-down"

    def _parts(self, lens: Lens, door: Doorway, t: float) -> Iterator[Blit]:
        middle = complex(*door.cell)
        across = self._runs_across(door.cell)
        if not door.open:
            self._shut_at[door.cell] = t
            art = sprite(self._shut_art(door.cell), lens.tile)
            yield art.at(lens.to_screen(middle))
            return
        yield sprite("ground/sill", lens.tile, 0 if across else 90).at(lens.to_screen(middle))
        swung = min(1.0, abs(t - self._shut_at.get(door.cell, -1.0)) / _SWING_SECONDS)
        hinge, shut_angle = (-0.44 - 0.2j, 0) if across else (0.2 - 0.44j, 90)
        leaf = sprite("ground/door-leaf", lens.tile, shut_angle + round(swung * 8) * 10)  # each step is a cached sprite
        yield leaf.at(lens.to_screen(middle + hinge))
