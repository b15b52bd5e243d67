"""The pool of light round one flame, with its shadows."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame.surfarray import pixels2d

from game.view.canvas import Pixels, within
from game.view.ground import fields
from game.view.ground.patterns import FACE
from game.view.lens import Lens
from game.view.sightlines import Gaze, Points, Sightlines, outlines, pixels
from game.world.geometry import Cell, cell_of

_WHITE = (255, 255, 255, 255)
_ARC_STEP = math.radians(20)
_RIM = 0.2  # tiles of a wall's top that catch the light
_MASTER_RADIUS = 5  # tiles; discs of other sizes are stretched from this one, in a fraction of the time
_RAYS = 44
_COST_TO_CAST, _COST_PER_TILE = 0.25, 0.008

# From the flame at 0 to the radius at 1, in flat bands as a woodcut would have it. The last band is still bright,
# because the step down to the dark is the line that the rules draw.
_TINT = fields.profile(
    {0.0: (255, 226, 164, 255), 0.38: (255, 208, 132, 255), 0.39: (255, 194, 118, 255), 0.68: (246, 176, 104, 255)}
    | {0.69: (230, 160, 96, 255), 0.975: (194, 132, 84, 255), 0.99: (230, 170, 96, 255)}
)
_FLARE = fields.profile({0.0: (140, 84, 22, 255), 0.48: (62, 28, 2, 255), 0.8: (20, 7, 0, 255), 1.0: (0, 0, 0, 255)})
_FLARE_SIZES, _LEAST_FLARE, _FLARE_STEP = 4, 1.3, 0.09  # in tiles
_SETTLES_AFTER = 12  # frames


@lru_cache(maxsize=2)
def master_quarter(tile: int) -> pygame.Surface:
    """The lower right of the light of a flame that nothing shades."""
    outward = (np.arange(_MASTER_RADIUS * tile, dtype=np.float32) + 0.5) / (_MASTER_RADIUS * tile)
    x, y = outward[None, :], outward[:, None]
    distance, angle = np.sqrt(x * x + y * y), np.arctan2(y, x)
    # The inner bands are cut into rays; the rim stays round.
    rays = np.abs(np.sin(angle * (_RAYS / 2))) * (0.075 + 0.03 * np.sin(angle * 7)) - 0.05
    banded = distance + rays * np.clip(distance * 4 - 0.6, 0, 1) * np.clip(4.5 - distance * 5, 0, 1)
    inside = fields.layer((1 - distance) * (x.size / 1.5) + 0.5, fields.profile({0.0: (0, 0, 0, 0), 1.0: _WHITE}))
    quarter = fields.layer(banded, _TINT)
    quarter.blit(inside, special_flags=pygame.BLEND_RGBA_MULT)
    return quarter


@lru_cache(maxsize=5)
def _half_disc(radius: int, tile: int) -> Pixels:
    """The lower half."""
    quarter = pixels2d(pygame.transform.smoothscale(master_quarter(tile), (radius, radius))).T
    return np.hstack([quarter[:, ::-1], quarter])


def _colour_in(shape: pygame.Surface, area: pygame.Rect, half_disc: Pixels) -> None:
    """Gives a white shape the colours of a disc of its own size."""
    radius, white = len(half_disc), pixels2d(shape).T
    for top, half in ((0, half_disc[::-1]), (radius, half_disc)):
        if part := area.clip(0, top, 2 * radius, radius):
            channels = within(white, part).view(np.uint8)
            np.minimum(channels, within(half, part.move(0, -top)).view(np.uint8), out=channels)


@lru_cache(maxsize=_FLARE_SIZES * 2)
def _flare(radius: int) -> pygame.Surface:
    across = np.linspace(-1, 1, radius * 2, dtype=np.float32)
    return fields.layer(np.hypot(across[None, :], across[:, None]), _FLARE)


def _lit_walls(outline: list[complex]) -> Iterator[tuple[complex, complex, complex]]:
    """Each stretch of an outline that lies along a wall: its two ends, and how far the light reaches onto the wall."""
    for start, end in pairwise(outline):
        run = end - start
        if abs(run) < 1e-6:
            continue
        if abs(run.imag) < 1e-7 and abs(start.imag % 1 - 0.5) < 1e-6:
            yield start, end, -FACE * 1j if run.real > 0 else _RIM * 1j
        elif abs(run.real) < 1e-7 and abs(start.real % 1 - 0.5) < 1e-6:
            yield start, end, complex(math.copysign(_RIM, run.imag))


def _lit_stones(outline: list[complex], furnished: set[Cell]) -> Iterator[tuple[complex, complex]]:
    """Opposite corners of each oblong of wall that catches the light."""
    for start, end, onto in _lit_walls(outline):
        yield start, end + onto
        steps = math.ceil(abs(end - start)) if furnished else 0
        touched = {cell_of(start + (end - start) * (step + 0.5) / steps + onto) for step in range(steps)}
        for cell in touched & furnished:
            yield complex(*cell) - 0.5 - 0.5j, complex(*cell) + 0.5 + 0.5j


@dataclass(frozen=True, slots=True, eq=False)
class Glow:
    """A pool as it was last cast. Its places are pixels from the world's origin."""

    tint: pygame.Surface
    corner: tuple[int, int]
    area: pygame.Rect  # all of `tint` that is in use

    def lay(self, target: pygame.Surface, origin: pygame.Rect, part: pygame.Rect, blend: int) -> None:
        """Blends what lies in `part` into a target that covers `origin`."""
        part = part.clip(self.area)
        source = part.move(-self.corner[0], -self.corner[1])
        target.blit(self.tint, (part.x - origin.x, part.y - origin.y), source, blend)


class Pool:
    """`tint` is the colour of the light, premultiplied, and is opaque exactly where the flame lights."""

    def __init__(self, radius: float, tile: int) -> None:
        self.radius = radius
        self.tile = tile
        self.at: complex | None = None  # None until the shadows are cast, or when they are stale
        self._pixels = max(2, round(radius * tile))
        self.tint = pygame.Surface((self._pixels * 2,) * 2, pygame.SRCALPHA)
        self.glow = Glow(self.tint, (0, 0), pygame.Rect())
        self._clearance = 0.0  # tiles to the nearest wall
        self._flares: dict[int, pygame.Surface] = {}  # by radius, cut by the shadows
        self._frames_still = 0

    def cost(self, lens: Lens) -> float:
        """Of casting it again, and of lighting again the ground that it covers."""
        shown = self.glow.area.clip(lens.area) if self.at is not None else self.tint.get_rect()
        return _COST_TO_CAST + _COST_PER_TILE * shown.width * shown.height / self.tile**2

    def cast(self, at: complex, outline: Points, clearance: float, furnished: set[Cell]) -> None:
        """A `furnished` cell is a wall drawn as a cart or the like, which is lit all over if it is lit at all."""
        self._frames_still = _SETTLES_AFTER if self.at is None else 0
        self.at, self._clearance, self._flares = at, clearance, {}
        tint, tile, (left, top) = self.tint, self.tile, self.glow.corner
        middle = self._pixels * (1 + 1j)
        tint.fill(0, self.glow.area.move(-left, -top), pygame.BLEND_RGBA_MIN)
        corners = pixels(outline * tile + middle)
        inked = pygame.draw.polygon(tint, _WHITE, corners)
        places = (outline + at).tolist()
        for index, (start, end) in enumerate(pairwise(places)):
            if abs(cmath.phase((end - at) * (start - at).conjugate())) < 1e-3 < abs(end - start):  # a shadow's edge
                inked.union_ip(pygame.draw.aaline(tint, _WHITE, corners[index], corners[index + 1]))
        for start, end in _lit_stones(places, furnished):
            start, end = (start - at) * tile + middle, (end - at) * tile + middle
            x, y = int(min(start.real, end.real)), int(min(start.imag, end.imag))
            stone = x, y, int(max(start.real, end.real)) + 1 - x, int(max(start.imag, end.imag)) + 1 - y
            inked.union_ip(pygame.draw.rect(tint, _WHITE, stone))
        _colour_in(tint, inked, _half_disc(self._pixels, tile))
        corner = round(at.real * tile) - self._pixels, round(at.imag * tile) - self._pixels
        self.glow = Glow(tint, corner, inked.move(corner))

    def flare(self, lens: Lens, t: float, phase: int) -> tuple[pygame.Surface, tuple[int, int]]:
        """What to add to the screen. Only the heart of the pool flickers, because its edge is a rule."""
        breath = (math.sin(t * 11 + phase) + math.sin(t * 6.7 + phase * 2) + 2) / 4
        self._frames_still += 1
        # One that is being carried keeps one size, since each size has to be cut by the shadows again.
        size = round(breath * (_FLARE_SIZES - 1)) if self._frames_still > _SETTLES_AFTER else 0
        reach = min(self.radius, _LEAST_FLARE + size * _FLARE_STEP)
        radius = max(1, round(reach * self.tile))
        flare, inset = self._flares.get(radius) or _flare(radius), self._pixels - radius
        if self._clearance < reach and radius not in self._flares:
            flare = self._flares[radius] = flare.copy()
            flare.blit(self.tint, (-inset, -inset), special_flags=pygame.BLEND_RGB_MIN)
        return flare, (self.glow.corner[0] + lens.origin[0] + inset, self.glow.corner[1] + lens.origin[1] + inset)


def cast(moves: list[tuple[Pool, complex]], sightlines: Sightlines, furnished: set[Cell]) -> None:
    """Moves each pool to its place, and casts its shadows there."""
    # The disc draws the rim, so the polygon need only be a coarse one, two pixels clear of it.
    reaches = [(pool.radius + 2 / pool.tile) / math.cos(_ARC_STEP / 2) for pool, _ in moves]
    fan = sightlines.fan([Gaze(at, far, far, arc_step=_ARC_STEP) for (_, at), far in zip(moves, reaches, strict=True)])
    clearances = np.minimum.reduceat(fan.lengths, fan.gazes.searchsorted(range(len(moves)))).tolist()
    for (pool, at), outline, clearance in zip(moves, outlines(fan.ends(), fan.gazes), clearances, strict=True):
        pool.cast(at, outline, clearance, furnished)
