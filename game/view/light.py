"""Lays the night over the ground: moonlight everywhere, and each flame's pool."""

from collections import defaultdict
from functools import lru_cache

import numpy as np
import pygame

from game.session.scene import Flame, Stage
from game.view.lens import Lens
from game.view.palette import mixed
from game.view.pools import Pool, master_discs
from game.view.sightlines import Sightlines
from game.view.squares import CHUNK, area_of, bands, keys_in, squares_under
from game.view.text import Colour
from game.view.themes import Theme
from game.view.vignette import vignette
from game.world.geometry import Cell

_DAY: Colour = (244, 226, 200)
_HAZE: Colour = (3, 6, 16)  # added to all, so that the blackest ink is still night blue
_STRIPES_PER_TILE, _GAP_DEPTH = 6, 40
_CORNERS: Colour = (140, 146, 178)


def sky_colour(stage: Stage, theme: Theme) -> Colour:
    """A level that is dark by the rules must look it, however high its ambient light."""
    if stage.lit_everywhere:
        return _DAY
    moon = pygame.Color(theme.moon)
    return mixed((0, 0, 0), (moon.r, moon.g, moon.b), 0.9 + min(stage.ambient, 0.5) * 0.5)


@lru_cache(maxsize=2)
def _unlit(tile: int) -> pygame.Surface:
    """The glow of a square that no flame reaches. Its alpha is the gaps between diagonal stripes."""
    side, stripes = CHUNK * tile, CHUNK * _STRIPES_PER_TILE
    off_stripe = np.abs(np.add.outer(np.arange(side), np.arange(side)) * stripes / side % 1 - 0.5) * side / stripes
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    image.fill(_HAZE)
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(_GAP_DEPTH * (off_stripe + 0.5 - tile / 40), 6, _GAP_DEPTH)
    return image


class _Square:
    """The light on one square of the world. It is mixed again only when a pool that touches it has changed."""

    def __init__(self, side: int) -> None:
        self.shade = pygame.Surface((side, side))
        self.glow = pygame.Surface((side, side), pygame.SRCALPHA)
        self._mixed: list[tuple[Pool, int]] = []

    def mix(self, pools: list[Pool], lens: Lens, area: pygame.Rect, sky: Colour) -> None:
        wanted = [(pool, pool.casts) for pool in pools]
        if wanted == self._mixed:
            return
        self._mixed = wanted
        self.shade.fill(sky)
        self.glow.fill(0, None, pygame.BLEND_RGBA_MIN)
        self.glow.blit(_unlit(lens.tile), special_flags=pygame.BLEND_RGBA_MAX)
        placed = [(pool, pool.on_screen(lens).move(-area.x, -area.y)) for pool in pools]
        for pool, where in placed:
            self.glow.blit(pool.tint, where, pool.inked, pygame.BLEND_RGBA_SUB)
            # The moon's blue is taken out, or firelight would be pink.
            if sky != _DAY:
                self.shade.blit(pool.tint, where, pool.inked, pygame.BLEND_RGB_SUB)
        # The brighter light wins, rather than their sum: two torches make a spot no more lit than one.
        for pool, where in placed:
            self.shade.blit(pool.tint, where, pool.inked, pygame.BLEND_RGB_MAX)
            self.glow.blit(pool.glow, where, pool.inked, pygame.BLEND_RGB_MAX)


class Light:
    def __init__(self, stage: Stage, theme: Theme, sightlines: Sightlines, furnished: set[Cell]) -> None:
        self.sky = sky_colour(stage, theme)
        self._everywhere = stage.lit_everywhere
        self._sightlines = sightlines
        self._furnished = furnished
        self._tile = 0
        self._pools: dict[str, Pool] = {}
        self._squares: dict[Cell, _Square] = {}

    def hatch(self, sheet: pygame.Surface, lens: Lens, squares: set[Cell]) -> None:
        """Thins a faint wash to stripes, wherever the last frame was dark."""
        if not self._everywhere:
            for key in squares:
                gaps = self._squares[key].glow if key in self._squares else _unlit(lens.tile)
                sheet.blit(gaps, area_of(lens, key), None, pygame.BLEND_RGBA_SUB)

    def doors_moved(self, cells: set[Cell]) -> None:
        for pool in self._pools.values():
            if any(pool.at is not None and abs(complex(*cell) - pool.at) < pool.radius + 1 for cell in cells):
                pool.at = None

    def draw(self, surface: pygame.Surface, lens: Lens, flames: list[Flame], t: float) -> None:
        if lens.tile != self._tile:
            self._tile, self._pools, self._squares = lens.tile, {}, {}
            master_discs(lens.tile)  # now, and not when the first flame comes into view
        self._pools = {flame.id: self._pool(flame) for flame in flames if lens.shows(flame.at, flame.radius)}
        touching: dict[Cell, list[Pool]] = defaultdict(list)
        for pool in self._pools.values():
            for key in keys_in(squares_under(lens, pool.on_screen(lens))):
                touching[key].append(pool)
        self._squares = {key: self._squares.get(key) or _Square(CHUNK * lens.tile) for key in touching}

        for key, square in self._squares.items():
            area = area_of(lens, key)
            square.mix(touching[key], lens, area, self.sky)
            surface.blit(square.shade, area, None, pygame.BLEND_RGB_MULT)
            surface.blit(square.glow, area, None, pygame.BLEND_RGB_ADD)
        for band in bands(lens, set(keys_in(squares_under(lens))) - set(touching)):
            area = band.clip(surface.get_rect())
            surface.fill(self.sky, area, pygame.BLEND_RGB_MULT)
            surface.fill(_HAZE, area, pygame.BLEND_RGB_ADD)
        for pool in self._pools.values():
            pool.flicker(surface, lens, t)
        surface.fblits(vignette(lens.size, (255, 255, 255), _CORNERS, 0.12), pygame.BLEND_RGB_MULT)

    def _pool(self, flame: Flame) -> Pool:
        pool = self._pools.get(flame.id)
        if not pool or pool.radius != flame.radius:
            pool = Pool(flame, self._tile)
        if pool.at != flame.at:
            pool.cast(flame.at, self._sightlines, self._furnished)
        return pool
