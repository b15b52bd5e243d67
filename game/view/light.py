"""Lays the night over the ground: moonlight everywhere, and each flame's pool."""

import math
from collections import defaultdict
from functools import lru_cache

import numpy as np
import pygame
from pygame.surfarray import pixels2d, pixels_alpha

from game.session.scene import Flame, Stage
from game.view.lens import Lens
from game.view.palette import mixed
from game.view.pools import Pool, master_disc
from game.view.sightlines import Sightlines
from game.view.squares import CHUNK, area_of, bands, keys_in, squares_under
from game.view.text import Colour
from game.view.themes import Theme
from game.view.vignette import vignette
from game.world.geometry import Cell

_WHITE: Colour = (255, 255, 255)
_DAY: Colour = (244, 226, 200)
# Added to the ground before the light multiplies it. That lifts the shadows in the light's own colour, as a warm glow
# round a flame and a blue haze elsewhere, with no second light map.
_HAZE: Colour = (30, 20, 18)
_STRIPES_PER_TILE = 6
_STRIPE_ALPHA, _GAP_ALPHA = 130, 20
_RECASTS_PER_FRAME = 3  # in a riot of torches, the rest follow a frame or two behind
_LEAST_LAG, _MOST_LAG = 0.01, 0.3  # tiles between a flame and its pool
_CORNERS: Colour = (140, 146, 178)


def sky_colour(stage: Stage, theme: Theme) -> Colour:
    """A level that is dark by the rules must look it, however high its ambient light."""
    if stage.lit_everywhere:
        return _DAY
    moon = pygame.Color(theme.moon)
    return mixed((0, 0, 0), (moon.r, moon.g, moon.b), 0.84 + min(stage.ambient, 0.5) * 0.4)


@lru_cache(maxsize=4)
def _unlit(tile: int, sky: Colour) -> pygame.Surface:
    """The light on a square that no flame reaches. Its alpha is diagonal stripes, for hatching."""
    side, stripes = CHUNK * tile, CHUNK * _STRIPES_PER_TILE
    off_stripe = np.abs(np.add.outer(np.arange(side), np.arange(side)) * stripes / side % 1 - 0.5) * side / stripes
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    image.fill(sky)
    pixels_alpha(image)[:] = np.clip(255 * (tile / 40 + 0.5 - off_stripe), _GAP_ALPHA, _STRIPE_ALPHA)
    return image


class _Square:
    """The light on one square of the world. It is mixed again only when a pool that touches it has changed."""

    def __init__(self, side: int) -> None:
        self.shade = pygame.Surface((side, side), pygame.SRCALPHA)
        self._mixed: list[tuple[Pool, int]] = []

    def mix(self, pools: list[Pool], lens: Lens, area: pygame.Rect, sky: Colour, fire: pygame.Surface) -> None:
        """`fire` is a square to work in."""
        wanted = [(pool, pool.casts) for pool in pools]
        if wanted == self._mixed:
            return
        self._mixed = wanted
        # The brighter flame wins, rather than their sum: two torches make a spot no more lit than one.
        fire.fill(0, None, pygame.BLEND_RGBA_MIN)
        for pool in pools:
            fire.blit(pool.tint, pool.on_screen(lens).move(-area.x, -area.y), pool.inked, pygame.BLEND_RGBA_MAX)
        np.copyto(pixels2d(self.shade), pixels2d(_unlit(lens.tile, sky)))
        # Firelight takes the moon's place, for the two together would be pink. By day it can only add.
        self.shade.blit(fire, special_flags=pygame.BLEND_RGB_MAX if sky == _DAY else pygame.BLEND_PREMULTIPLIED)


class Light:
    def __init__(self, stage: Stage, theme: Theme, sightlines: Sightlines, furnished: set[Cell]) -> None:
        self.sky = sky_colour(stage, theme)
        self._everywhere = stage.lit_everywhere
        self._sightlines = sightlines
        self._furnished = furnished
        self._tile = 0
        self._scratch = pygame.Surface((0, 0))
        self._pools: dict[str, Pool] = {}
        self._squares: dict[Cell, _Square] = {}

    def hatch(self, sheet: pygame.Surface, lens: Lens, spans: list[pygame.Rect]) -> None:
        """Thins a faint wash to stripes, wherever the last frame was dark."""
        if self._everywhere:
            return
        for span in spans:
            for key in keys_in(squares_under(lens, span)):
                area = area_of(lens, key)
                where = span.clip(area)
                part, veil = where.move(-area.x, -area.y), _unlit(lens.tile, _WHITE)
                if key in self._squares:
                    # White, with the alpha of the light.
                    veil = self._scratch
                    veil.fill((*_WHITE, 0), part)
                    veil.blit(self._squares[key].shade, part, part, pygame.BLEND_RGBA_MAX)
                sheet.blit(veil, where, part, pygame.BLEND_RGBA_MULT)

    def doors_moved(self, cells: set[Cell]) -> None:
        for pool in self._pools.values():
            if any(pool.at is not None and abs(complex(*cell) - pool.at) < pool.radius + 1 for cell in cells):
                pool.at = None

    def draw(self, surface: pygame.Surface, lens: Lens, flames: list[Flame], t: float, may_lag: bool = False) -> None:
        """If it `may_lag`, a moving flame's pool stays where it was for this frame."""
        if lens.tile != self._tile:
            self._tile, self._pools, self._squares = lens.tile, {}, {}
            self._scratch = pygame.Surface((CHUNK * lens.tile,) * 2, pygame.SRCALPHA)
            master_disc(lens.tile)  # now, and not when the first flame comes into view
        self._follow(
            [flame for flame in flames if lens.shows(flame.at, flame.radius)], 0 if may_lag else _RECASTS_PER_FRAME
        )
        touching: dict[Cell, list[Pool]] = defaultdict(list)
        for pool in self._pools.values():
            for key in keys_in(squares_under(lens, pool.on_screen(lens))):
                touching[key].append(pool)
        self._squares = {key: self._squares.get(key) or _Square(CHUNK * lens.tile) for key in touching}

        surface.fill(_HAZE, None, pygame.BLEND_RGB_ADD)
        for key, square in self._squares.items():
            area = area_of(lens, key)
            square.mix(touching[key], lens, area, self.sky, self._scratch)
            surface.blit(square.shade, area, None, pygame.BLEND_RGB_MULT)
        for band in bands(lens, set(keys_in(squares_under(lens))) - set(touching)):
            surface.fill(self.sky, band.clip(surface.get_rect()), pygame.BLEND_RGB_MULT)
        for pool in self._pools.values():
            pool.flicker(surface, lens, t)
        surface.fblits(vignette(lens.size, _WHITE, _CORNERS, 0.12), pygame.BLEND_RGB_MULT)

    def _follow(self, flames: list[Flame], recasts: int) -> None:
        """Gives each flame a pool, and moves those that have fallen furthest behind."""
        kept = {
            flame.id: pool for flame in flames if (pool := self._pools.get(flame.id)) and pool.radius == flame.radius
        }
        self._pools = {flame.id: kept.get(flame.id) or Pool(flame, self._tile) for flame in flames}

        def lag(flame: Flame) -> float:
            at = self._pools[flame.id].at
            return math.inf if at is None else abs(flame.at - at)

        for rank, flame in enumerate(sorted(flames, key=lag, reverse=True)):
            if lag(flame) > (_LEAST_LAG if rank < recasts else _MOST_LAG):
                self._pools[flame.id].cast(flame.at, self._sightlines, self._furnished)
