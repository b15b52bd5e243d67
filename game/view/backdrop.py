"""The ground, all that lies flat on it, and the light on both, kept by the square until any of them changes.

A frame's cost is mostly the memory that it touches. So what has not changed is one copy, and what has is put together
in a workspace that is small enough to stay in the processor's cache.
"""

import math
from dataclasses import dataclass

import numpy as np
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface
from pygame.surfarray import pixels2d

from game.view.allowance import Allowance
from game.view.art import Blit
from game.view.canvas import Canvas, Pixels, within
from game.view.ground.landscape import Landscape
from game.view.ground.painter import HAZE, Chunk
from game.view.ground.water import RIPPLE_SECONDS, ripple_time, ripples
from game.view.lens import Lens
from game.view.light import Light
from game.view.pools import Glow
from game.view.squares import bounds_of, keys_in, squares_over, workspace
from game.world.geometry import Cell

_COST_OF_A_SQUARE, _COST_OF_RIPPLES = 0.06, 0.16


@dataclass(slots=True)
class _Square:
    bounds: Rect
    stale: Rect | None
    ripple_time: float = 0.0

    def spoil(self, area: Rect) -> None:
        area = area.clip(self.bounds)
        self.stale = area.union(self.stale) if self.stale else area


class _Decal:
    def __init__(self, image: Surface, x: int, y: int) -> None:
        self.rect = image.get_rect(topleft=(x, y))
        self.image = image.copy()
        self.image.fill(HAZE, None, BLEND_RGB_ADD)


class Backdrop:
    """Its rectangles are pixels from the world's origin, so the camera's moving spoils nothing."""

    def __init__(self, landscape: Landscape, light: Light, lens: Lens) -> None:
        self._landscape, self._light = landscape, light
        self._fit(lens)

    def _fit(self, lens: Lens) -> None:
        self._size, self._tile = lens.size, lens.tile
        self._canvas = Canvas(lens.size, lens.tile)  # its alpha is the light's
        self._squares: dict[Cell, _Square] = {}
        self._decals: dict[tuple[Surface, int, int], _Decal] = {}
        self._glows: set[Glow] = set()
        self._ground = workspace(lens.tile)

    def draw(self, surface: Surface, lens: Lens, decals: list[Blit], t: float, allowance: Allowance) -> None:
        if (lens.size, lens.tile) != (self._size, self._tile):
            self._fit(lens)
        chunks = self._landscape.chunks_on(lens)
        if chunks.keys() != self._squares.keys():
            allowance.spend(_COST_OF_A_SQUARE * len(chunks.keys() - self._squares.keys()))
            self._squares = {key: self._squares.get(key) or self._blank(key) for key in chunks}
        self._notice_changes(lens, decals)
        for key, chunk in chunks.items():
            square = self._squares[key]
            if chunk.water_area and square.ripple_time != (now := ripple_time(key, t)):
                waited = abs(t - square.ripple_time) / RIPPLE_SECONDS - 1
                if square.stale == square.bounds or allowance.grants(_COST_OF_RIPPLES, waited):
                    square.ripple_time = now
                    square.spoil(chunk.water_area.move(square.bounds.topleft))
            if square.stale:
                self._compose(square, square.stale, chunk)
                square.stale = None
        self._canvas.show(lens.area, surface)

    def hatch(self, sheet: Pixels, lens: Lens, spans: list[Rect]) -> None:
        """Thins a wash to stripes, wherever the last frame was dark."""
        for span in () if self._light.everywhere else spans:
            for light, wash in self._canvas.beside(span.move(lens.area.topleft), within(sheet, span)):
                np.minimum(wash, light, out=wash)  # alpha is the top byte, so the lesser number is the clearer pixel

    def _blank(self, key: Cell) -> _Square:
        bounds = bounds_of(key, self._tile)
        return _Square(bounds, bounds)

    def _notice_changes(self, lens: Lens, blits: list[Blit]) -> None:
        (left, top), before = lens.origin, self._decals
        placed = [(image, math.floor(x) - left, math.floor(y) - top) for image, (x, y) in blits]
        self._decals = {each: before.get(each) or _Decal(*each) for each in placed}
        changed = [(self._decals.get(each) or before[each]).rect for each in before.keys() ^ self._decals.keys()]
        glows = set(self._light.glows)
        changed += [glow.area for glow in glows ^ self._glows]
        self._glows = glows
        for area in changed:
            for key in keys_in(squares_over(area, self._tile)):
                if square := self._squares.get(key):
                    square.spoil(area)

    def _compose(self, square: _Square, part: Rect, chunk: Chunk) -> None:
        ground, (left, top) = chunk.image, square.bounds.topleft
        inside = part.move(-left, -top)
        decals = [each for each in self._decals.values() if part.colliderect(each.rect)]
        water = inside.clip(chunk.water_area)
        if decals or water:
            ground = self._ground
            ground.blit(chunk.image, inside, inside)
            if chunk.water and water:
                ripples(self._tile).draw(ground, chunk.water, water, square.ripple_time)
            ground.fblits([(each.image, (each.rect.x - left, each.rect.y - top)) for each in decals])
        lit = self._light.shade(square.bounds, part)
        lit.blit(ground, inside, inside, BLEND_RGB_MULT)
        self._canvas.keep(part, within(pixels2d(lit).T, inside))
