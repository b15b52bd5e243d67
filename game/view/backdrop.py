"""The ground, all that lies flat on it, and the light on both, kept by the square until any of them changes.

A frame's cost is mostly the memory that it touches. So what has not changed is one copy, and what has is put together
in a workspace that is small enough to stay in the processor's cache.
"""

import math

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
from game.view.squares import bounds_of, keys_in, squares_over, tiles_under, workspace
from game.world.geometry import Cell

_COST_OF_A_STRIP, _COST_OF_RIPPLES = 0.25, 0.16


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
        self._canvas = Canvas(tiles_under(lens).size, lens.tile)  # its alpha is the light's
        self._ripple_times: dict[Cell, float] = {}  # the moment that each square of water shows
        self._decals: dict[tuple[Surface, int, int], _Decal] = {}
        self._glows: set[Glow] = set()
        self._ground = workspace(lens.tile)

    def draw(self, surface: Surface, lens: Lens, decals: list[Blit], t: float, allowance: Allowance) -> None:
        if (lens.size, lens.tile) != (self._size, self._tile):
            self._fit(lens)
        uncovered = self._canvas.move_to(tiles_under(lens))
        allowance.spend(_COST_OF_A_STRIP * len(uncovered))
        chunks = self._landscape.chunks_on(lens)
        stale = uncovered + self._changes(lens, decals) + self._rippling(chunks, t, allowance)
        for key, part in self._by_square(stale).items():
            self._compose(key, part, chunks[key])
        self._canvas.show(lens.area, surface)

    def hatch(self, sheet: Pixels, lens: Lens, spans: list[Rect]) -> None:
        """Thins a wash to stripes, wherever the last frame was dark."""
        for span in () if self._light.everywhere else spans:
            for light, wash in self._canvas.beside(span.move(lens.area.topleft), within(sheet, span)):
                np.minimum(wash, light, out=wash)  # alpha is the top byte, so the lesser number is the clearer pixel

    def _changes(self, lens: Lens, blits: list[Blit]) -> list[Rect]:
        (left, top), before = lens.origin, self._decals
        placed = [(image, math.floor(x) - left, math.floor(y) - top) for image, (x, y) in blits]
        self._decals = {each: before.get(each) or _Decal(*each) for each in placed}
        changed = [(self._decals.get(each) or before[each]).rect for each in before.keys() ^ self._decals.keys()]
        lit_by, self._glows = self._glows, set(self._light.glows)
        return changed + [glow.area for glow in lit_by ^ self._glows]

    def _rippling(self, chunks: dict[Cell, Chunk], t: float, allowance: Allowance) -> list[Rect]:
        """Moves on the water of as many squares as are due and can be afforded."""
        before, self._ripple_times, moved = self._ripple_times, {}, []
        for key, chunk in chunks.items():
            if chunk.water_area:
                now = ripple_time(key, t)
                shown = self._ripple_times[key] = before.get(key, now)
                if shown != now and allowance.grants(_COST_OF_RIPPLES, abs(t - shown) / RIPPLE_SECONDS - 1):
                    self._ripple_times[key] = now
                    moved.append(chunk.water_area.move(bounds_of(key, self._tile).topleft))
        return moved

    def _by_square(self, areas: list[Rect]) -> dict[Cell, Rect]:
        """For each square that some of the areas touch on the canvas, one rectangle round them."""
        parts: dict[Cell, Rect] = {}
        for area in filter(None, map(self._canvas.held.clip, areas)):
            for key in keys_in(squares_over(area, self._tile)):
                part = area.clip(bounds_of(key, self._tile))
                parts[key] = part.union(parts.get(key, part))
        return parts

    def _compose(self, key: Cell, part: Rect, chunk: Chunk) -> None:
        ground, square = chunk.image, bounds_of(key, self._tile)
        left, top = square.topleft
        inside = part.move(-left, -top)
        decals = [each for each in self._decals.values() if part.colliderect(each.rect)]
        water = inside.clip(chunk.water_area)
        if decals or water:
            ground = self._ground
            ground.blit(chunk.image, inside, inside)
            if chunk.water and water:
                ripples(self._tile).draw(ground, chunk.water, water, self._ripple_times[key])
            ground.fblits([(each.image, (each.rect.x - left, each.rect.y - top)) for each in decals])
        lit = self._light.shade(square, part)
        lit.blit(ground, inside, inside, BLEND_RGB_MULT)
        self._canvas.keep(part, within(pixels2d(lit).T, inside))
