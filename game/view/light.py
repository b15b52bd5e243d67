"""Lays the night over the ground: moonlight everywhere, and each flame's pool."""

import math
from collections import deque
from operator import itemgetter

import numpy as np
import pygame
from pygame.surfarray import pixels_alpha

from game.session.scene import Flame, Stage
from game.view.allowance import Allowance
from game.view.figures.motion import quirk
from game.view.lens import Lens
from game.view.palette import mixed
from game.view.pools import Glow, Pool, cast, master_quarter
from game.view.sightlines import Sightlines
from game.view.squares import CHUNK, workspace
from game.view.text import Colour
from game.view.themes import Theme
from game.world.geometry import Cell, Vec

_DAY: Colour = (244, 226, 200)
_STRIPES_PER_TILE = 6
_STRIPE_SHARE = 0.2
_LEAST_LAG, _FAIR_LAG = 0.008, 0.1  # tiles between a flame and its pool, beside the viewer
_MOST_SPARE = 2
_EARLY = 0.5  # tiles; a new pool takes its memory on one frame, and is cast on a later one
_LAG_DOUBLES_AT = 6  # tiles from him


def sky_colour(stage: Stage, theme: Theme) -> Colour:
    """A level that is dark by the rules must look it, however high its ambient light."""
    if stage.lit_everywhere:
        return _DAY
    moon = pygame.Color(theme.moon)
    return mixed((0, 0, 0), (moon.r, moon.g, moon.b), 0.84 + min(stage.ambient, 0.5) * 0.4)


def _night(tile: int, sky: Colour) -> tuple[pygame.Surface, int]:
    """The light where no flame reaches, and the period of the diagonal stripes that are its alpha."""
    period, side = max(3, round(tile / _STRIPES_PER_TILE)), CHUNK * tile
    image = pygame.Surface((side + period, side), pygame.SRCALPHA)
    image.fill(sky)
    on_stripe = np.add.outer(np.arange(side + period), np.arange(side)) % period < max(1, round(period * _STRIPE_SHARE))
    pixels_alpha(image)[:] = on_stripe * 255
    image.set_alpha(None)  # it is copied, not blended
    return image, period


class Light:
    def __init__(self, stage: Stage, theme: Theme, sightlines: Sightlines, furnished: set[Cell]) -> None:
        self.sky = sky_colour(stage, theme)
        self.everywhere = stage.lit_everywhere
        self._sightlines = sightlines
        self._furnished = furnished
        self._scale_to(0)

    def _scale_to(self, tile: int) -> None:
        self._tile = tile
        self._pools: dict[str, Pool] = {}
        self._shown: dict[str, Pool] = {}
        self._spare: deque[Pool] = deque(maxlen=_MOST_SPARE)  # new memory is slow
        self.glows: list[Glow] = []
        self._night, self._period = _night(tile, self.sky)
        self._shade = workspace(tile, pygame.SRCALPHA)
        self._fire = workspace(tile, pygame.SRCALPHA)

    def doors_moved(self, cells: set[Cell]) -> None:
        for pool in self._pools.values():
            if any(pool.at is not None and abs(complex(*cell) - pool.at) < pool.radius + 1 for cell in cells):
                pool.at = None

    def follow(self, lens: Lens, flames: list[Flame], viewer: Vec, allowance: Allowance) -> None:
        """Gives each flame that shows a pool, and moves those that have fallen furthest behind."""
        if lens.tile != self._tile:
            self._scale_to(lens.tile)
            master_quarter(lens.tile)  # now, and not when the first flame comes into view
        flames = [flame for flame in flames if lens.shows(flame.at, flame.radius + _EARLY)]
        radii = {flame.id: flame.radius for flame in flames}
        for name in [name for name, pool in self._pools.items() if radii.get(name) != pool.radius]:
            self._spare.append(self._pools.pop(name))
        for flame in flames:
            if flame.id not in self._pools:
                self._pools[flame.id] = self._pool_of(flame.radius)
        flames = [flame for flame in flames if lens.shows(flame.at, flame.radius)]

        def lag(flame: Flame) -> float:
            at = self._pools[flame.id].at
            return math.inf if at is None else abs(flame.at - at) / (1 + abs(flame.at - viewer) / _LAG_DOUBLES_AT)

        due = []
        for behind, flame in sorted(((lag(flame), flame) for flame in flames), key=itemgetter(0), reverse=True):
            if behind > _LEAST_LAG and allowance.grants(self._pools[flame.id].cost(lens), behind / _FAIR_LAG):
                due.append((self._pools[flame.id], flame.at))
        if due:
            cast(due, self._sightlines, self._furnished)
        self._shown = {flame.id: self._pools[flame.id] for flame in flames}
        self.glows = [pool.glow for pool in self._shown.values()]

    def _pool_of(self, radius: float) -> Pool:
        for pool in self._spare:
            if pool.radius == radius:
                self._spare.remove(pool)
                pool.at = None
                return pool
        return Pool(radius, self._tile)

    def shade(self, square: pygame.Rect, part: pygame.Rect) -> pygame.Surface:
        """A square's light, which holds only within `part` and until the next call.

        Its colour multiplies the ground. Its alpha is opaque where a flame lights, and striped elsewhere.
        """
        shade, inside = self._shade, part.move(-square.x, -square.y)
        shade.blit(self._night, inside, inside.move((square.x + square.y) % self._period, 0))
        # Firelight takes the moon's place, for the two together would be pink. By day it can only add.
        blend = pygame.BLEND_RGB_MAX if self.everywhere else pygame.BLEND_PREMULTIPLIED
        glows = [glow for glow in self.glows if part.colliderect(glow.area)]
        if len(glows) == 1:
            glows[0].lay(shade, square, part, blend)
        elif glows:
            # The brighter flame wins, rather than their sum: two torches make a spot no more lit than one.
            self._fire.fill(0, inside, pygame.BLEND_RGBA_MIN)
            for glow in glows:
                glow.lay(self._fire, square, part, pygame.BLEND_RGBA_MAX)
            shade.blit(self._fire, inside, inside, blend)
        return shade

    def flicker(self, surface: pygame.Surface, lens: Lens, t: float) -> None:
        flares = [
            pool.flare(lens, t, quirk(name)) for name, pool in self._shown.items() if lens.shows(pool.at or 0j, 2)
        ]
        surface.fblits(flares, pygame.BLEND_RGB_ADD)
