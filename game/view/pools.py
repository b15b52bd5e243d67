"""The pool of light round one flame, with its shadows."""

import math
import zlib
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.session.scene import Flame
from game.view.ground import fields
from game.view.ground.patterns import FACE
from game.view.lens import Lens
from game.view.sightlines import Points, Sightlines, corners_of, pixels
from game.world.geometry import Cell, cell_of

_WHITE = (255, 255, 255, 255)
_SQUARE = (-0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j, -0.5 + 0.5j)
_RIM = 0.2  # tiles of a wall's top that catch the light
_MASTER_RADIUS = 5  # tiles; discs of other sizes are stretched from this one, in a fraction of the time
_RAYS = 44

# From the flame at 0 to the radius at 1, in flat bands as a woodcut would have it. The last band is still bright,
# because the step down to the dark is the line that the rules draw.
_TINT = fields.profile(
    {0.0: (255, 226, 164, 255), 0.38: (255, 208, 132, 255), 0.39: (255, 194, 118, 255), 0.68: (246, 176, 104, 255)}
    | {0.69: (230, 160, 96, 255), 0.975: (194, 132, 84, 255), 0.99: (230, 170, 96, 255)}
)
_FLARE = fields.profile({0.0: (140, 84, 22, 255), 0.4: (62, 28, 2, 255), 0.7: (22, 8, 0, 255), 1.0: (0, 0, 0, 255)})
_FLARE_SIZES = 6


def _offsets(radius: int) -> tuple[fields.Field, fields.Field]:
    across = np.linspace(-1, 1, radius * 2, dtype=np.float32)
    return across[None, :], across[:, None]


@lru_cache(maxsize=2)
def master_disc(tile: int) -> pygame.Surface:
    """The light of a flame that nothing shades."""
    x, y = _offsets(_MASTER_RADIUS * tile)
    distance, angle = np.sqrt(x * x + y * y), np.arctan2(y, x)
    # The inner bands are cut into rays; the rim stays round.
    rays = np.abs(np.sin(angle * (_RAYS / 2))) * (0.075 + 0.03 * np.sin(angle * 7)) - 0.05
    banded = distance + rays * np.clip(distance * 4 - 0.6, 0, 1) * np.clip(4.5 - distance * 5, 0, 1)
    inside = fields.layer((1 - distance) * (x.size / 3) + 0.5, fields.profile({0.0: (0, 0, 0, 0), 1.0: _WHITE}))
    disc = fields.layer(banded, _TINT)
    disc.blit(inside, special_flags=pygame.BLEND_RGBA_MULT)
    return disc


@lru_cache(maxsize=8)
def _disc(radius: int, tile: int) -> pygame.Surface:
    return pygame.transform.smoothscale(master_disc(tile), (radius * 2, radius * 2))


@lru_cache(maxsize=_FLARE_SIZES * 2)
def _flare(radius: int) -> pygame.Surface:
    return fields.layer(np.hypot(*_offsets(radius)), _FLARE)


def _lit_walls(outline: Points) -> list[tuple[complex, complex, complex]]:
    """Each stretch of an outline that lies along a wall: its two ends, and how far the light reaches onto the wall."""
    stretches = []
    for start, end in pairwise(outline.tolist()):
        run = end - start
        if abs(run) < 1e-7:
            continue
        if abs(run.imag) < 1e-9 and abs(start.imag % 1 - 0.5) < 1e-6:
            onto = -FACE * 1j if run.real > 0 else _RIM * 1j
        elif abs(run.real) < 1e-9 and abs(start.real % 1 - 0.5) < 1e-6:
            onto = complex(math.copysign(_RIM, run.imag))
        else:
            continue
        stretches.append((start, end, onto))
    return stretches


class Pool:
    """`tint` is the colour of the light, premultiplied, and is opaque exactly where the flame lights."""

    def __init__(self, flame: Flame, tile: int) -> None:
        self.radius = flame.radius
        self.tile = tile
        self.at: complex | None = None  # None until the shadows are cast, or when they are stale
        self._pixels = max(2, round(flame.radius * tile))
        self.tint = pygame.Surface((self._pixels * 2,) * 2, pygame.SRCALPHA)
        self._phase = zlib.crc32(flame.id.encode(errors="replace")) % 97
        self.inked = pygame.Rect()  # the part of `tint` that is in use
        self.casts = 0
        self._clearance = 0.0  # tiles to the nearest wall

    def cast(self, at: complex, sightlines: Sightlines, furnished: set[Cell]) -> None:
        """A `furnished` cell is a wall drawn as a cart or the like, which is lit all over if it is lit at all."""
        self.at = at
        self.casts += 1
        # A little past the rim, since the disc draws a rounder one than the polygon could.
        fan = sightlines.fan(at, (self.radius * 1.01,))
        outline, self._clearance = corners_of(fan.ends()), float(fan.lengths.min())
        middle = self._pixels * (1 + 1j)
        corners = pixels(outline * self.tile + middle)
        self.tint.fill(0, self.inked, pygame.BLEND_RGBA_MIN)
        inked = pygame.draw.polygon(self.tint, _WHITE, corners)
        inked.union_ip(pygame.draw.aalines(self.tint, _WHITE, True, corners))
        for start, end, onto in _lit_walls(outline + at):
            quads = [[start, end, end + onto, start + onto]]
            steps = math.ceil(abs(end - start))
            touched = {cell_of(start + (end - start) * (step + 0.5) / steps + onto) for step in range(steps)}
            quads += [[complex(*cell) + corner for corner in _SQUARE] for cell in touched & furnished]
            for quad in quads:
                shifted = [(point - at) * self.tile + middle for point in quad]
                inked.union_ip(pygame.draw.polygon(self.tint, _WHITE, [(each.real, each.imag) for each in shifted]))
        self.inked = inked
        self.tint.blit(_disc(self._pixels, self.tile), inked, inked, pygame.BLEND_RGBA_MULT)

    def flicker(self, surface: pygame.Surface, lens: Lens, t: float) -> None:
        """Only the heart of the pool flickers, because its edge is a rule."""
        if not lens.shows(self.at or 0j, 2):
            return
        breath = (math.sin(t * 11 + self._phase) + math.sin(t * 6.7 + self._phase * 2) + 2) / 4
        reach = min(self.radius, 1.55 + round(breath * (_FLARE_SIZES - 1)) * 0.07)
        flare = _flare(max(1, round(reach * self.tile)))
        if self._clearance < reach:
            flare = flare.copy()
            flare.blit(self.tint, (flare.width // 2 - self._pixels,) * 2, special_flags=pygame.BLEND_RGB_MIN)
        surface.blit(flare, flare.get_rect(center=lens.to_screen(self.at or 0j)), special_flags=pygame.BLEND_RGB_ADD)

    def on_screen(self, lens: Lens) -> pygame.Rect:
        """Where the `inked` part falls."""
        at = (self.at or 0j) * self.tile
        return self.inked.move(lens.origin).move(round(at.real) - self._pixels, round(at.imag) - self._pixels)
