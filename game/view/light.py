"""Lays the night over the ground: moonlight everywhere, and each flame's pool."""

import numpy as np
import pygame

from game.session.scene import Flame, Stage
from game.view.lens import Lens
from game.view.palette import mixed
from game.view.pools import Pool, master_discs
from game.view.sightlines import Sightlines
from game.view.text import Colour
from game.view.themes import Theme
from game.world.geometry import Cell

_DAY: Colour = (244, 226, 200)
_HAZE: Colour = (3, 6, 16)  # added to all, so that the blackest ink is still night blue
_CORNER_DIMMING = 0.4


def sky_colour(stage: Stage, theme: Theme) -> Colour:
    """A level that is dark by the rules must look it, however high its ambient light."""
    if stage.lit_everywhere:
        return _DAY
    moon = pygame.Color(theme.moon)
    return mixed((0, 0, 0), (moon.r, moon.g, moon.b), 0.9 + min(stage.ambient, 0.5) * 0.5)


def vignette(size: tuple[int, int], middle: tuple[int, ...], corner: tuple[int, ...]) -> pygame.Surface:
    """A surface that shades from one RGBA colour to another toward its corners."""
    across = np.linspace(-1, 1, 96)
    share = np.clip((np.hypot(across[:, None], across) - 0.55) / 0.85, 0, 1)[..., None] ** 1.6
    colours = (np.array(middle) * (1 - share) + np.array(corner) * share).astype(np.uint8)
    small = pygame.image.frombytes(colours[..., [2, 1, 0, 3]].tobytes(), (96, 96), "BGRA")
    return pygame.transform.smoothscale(small, size)


class Light:
    def __init__(self, stage: Stage, theme: Theme, sightlines: Sightlines, furnished: set[Cell]) -> None:
        self._furnished = furnished
        self.sky = sky_colour(stage, theme)
        self._everywhere = stage.lit_everywhere
        self._sightlines = sightlines
        self._pools: dict[str, Pool] = {}
        self._night = self._glow = pygame.Surface((0, 0))
        self.shade = self._night  # after a draw, opaque where the screen is lit and clear where it is dark

    def doors_moved(self, cells: set[Cell]) -> None:
        for pool in self._pools.values():
            if any(pool.at is not None and abs(complex(*cell) - pool.at) < pool.radius + 1 for cell in cells):
                pool.at = None

    def draw(self, surface: pygame.Surface, lens: Lens, flames: list[Flame], t: float) -> None:
        if self._night.size != lens.size:
            self._resize(lens.size)
            master_discs(lens.tile)  # now, and not when the first flame comes into view
        self._pools = {flame.id: self._pool(flame, lens.tile) for flame in flames if lens.shows(flame.at, flame.radius)}
        placed = [(pool, *pool.placed(lens)) for pool in self._pools.values()]
        self.shade.blit(self._night)
        # The moon's blue is taken out first, or firelight would be pink.
        for pool, where, part in [] if self._everywhere else placed:
            self.shade.blit(pool.tint, where, part, pygame.BLEND_RGB_SUB)
        # The brighter light wins, rather than their sum: two torches make a spot no more lit than one.
        areas = []
        for pool, where, part in placed:
            self.shade.blit(pool.tint, where, part, pygame.BLEND_RGBA_MAX)
            areas.append(self._glow.blit(pool.glow, where, part, pygame.BLEND_RGB_MAX))
        surface.blit(self.shade, special_flags=pygame.BLEND_RGB_MULT)
        surface.fill(_HAZE, special_flags=pygame.BLEND_RGB_ADD)
        for area in areas:
            surface.blit(self._glow, area, area, pygame.BLEND_RGB_ADD)
            self._glow.fill(0, area)
        for pool in self._pools.values():
            pool.flicker(surface, lens, t)

    def _pool(self, flame: Flame, tile: int) -> Pool:
        pool = self._pools.get(flame.id)
        if not pool or (pool.radius, pool.tile) != (flame.radius, tile):
            pool = Pool(flame, tile)
        if pool.at != flame.at:
            pool.cast(flame.at, self._sightlines, self._furnished)
        return pool

    def _resize(self, size: tuple[int, int]) -> None:
        lit = 255 if self._everywhere else 0
        self._night = vignette(size, (*self.sky, lit), (*mixed(self.sky, (0, 0, 30), _CORNER_DIMMING), lit))
        self._night.set_alpha(None)  # so that a blit of it is a plain copy, opacity and all
        self.shade = pygame.Surface(size, pygame.SRCALPHA)
        self._glow = pygame.Surface(size)
