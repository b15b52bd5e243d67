"""The pool of light round one flame, with its shadows."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.session.scene import Flame
from game.view.ground import fields
from game.view.ground.patterns import FACE
from game.view.lens import Lens
from game.view.sightlines import Points, Sightlines, pixels

_WHITE = (255, 255, 255, 255)
_RIM = 0.2  # tiles of a wall's top that catch the light
_LARGEST_DISC = 1024  # pixels; a wider one is painted at this size and stretched

# From the flame at 0 to the radius at 1, in flat bands as a woodcut would have it. The last band is still bright,
# because the step down to the dark is the line that the rules draw.
_TINT = fields.profile(
    {0.0: (255, 244, 190, 255), 0.36: (255, 234, 165, 255), 0.375: (250, 220, 150, 255), 0.68: (240, 206, 140, 255)}
    | {0.695: (222, 186, 130, 255), 1.0: (206, 168, 120, 255)}
)
_GLOW = fields.profile(
    {0.0: (130, 88, 22, 255), 0.14: (92, 56, 8, 255), 0.36: (66, 36, 0, 255), 0.375: (56, 28, 0, 255)}
    | {0.68: (42, 19, 0, 255), 0.695: (34, 14, 0, 255), 0.96: (26, 9, 0, 255), 1.0: (44, 18, 0, 255)}
)


@lru_cache(maxsize=12)
def _discs(radius: int) -> tuple[pygame.Surface, pygame.Surface]:
    """The tint and the glow of a flame that nothing shades."""
    side = min(radius * 2, _LARGEST_DISC)
    across = np.linspace(-1, 1, side, dtype=np.float32)
    distance = np.hypot(across[:, None], across)
    # The inner bands waver; the rim does not.
    wavering = distance + fields.noise(side, {9: 0.03, 30: 0.018}, seed=2) * np.clip((0.95 - distance) * 5, 0, 1)
    inside = fields.layer((1 - distance) * np.float32(side / 3) + 0.5, fields.profile({0.0: (0, 0, 0, 0), 1.0: _WHITE}))
    tint, glow = fields.layer(wavering, _TINT), fields.layer(wavering, _GLOW)
    for disc in (tint, glow):
        disc.blit(inside, special_flags=pygame.BLEND_RGBA_MULT)
    size = (radius * 2, radius * 2)
    return pygame.transform.smoothscale(tint, size), pygame.transform.smoothscale(glow, size)


def _lit_walls(outline: Points) -> list[tuple[complex, complex, complex]]:
    """Each stretch of an outline that lies along a wall: its two ends, and how far the light reaches onto the wall."""
    stretches: list[tuple[complex, complex, complex]] = []
    points = outline.tolist()
    for start, end in zip(points, points[1:], strict=False):
        run = end - start
        if abs(run) < 1e-7:
            continue
        if abs(run.imag) < 1e-9 and abs(start.imag % 1 - 0.5) < 1e-6:
            onto = -FACE * 1j if run.real > 0 else _RIM * 1j
        elif abs(run.real) < 1e-9 and abs(start.real % 1 - 0.5) < 1e-6:
            onto = complex(math.copysign(_RIM, run.imag))
        else:
            continue
        if stretches and stretches[-1][2] == onto and abs(stretches[-1][1] - start) < 1e-3:
            start = stretches.pop()[0]
        stretches.append((start, end, onto))
    return stretches


class Pool:
    """`tint` multiplies the ground, and is opaque exactly where the flame lights it. `glow` is added afterwards."""

    def __init__(self, flame: Flame, tile: int) -> None:
        self.radius = flame.radius
        self.tile = tile
        self.at: complex | None = None  # None until the shadows are cast, or when they are stale
        self._pixels = max(2, round(flame.radius * tile))
        self.tint = pygame.Surface((self._pixels * 2,) * 2, pygame.SRCALPHA)
        self.glow = self.tint.copy()
        self._inked = pygame.Rect()

    def cast(self, at: complex, sightlines: Sightlines) -> None:
        self.at = at
        # A little past the rim, since the disc draws a rounder one than the polygon could.
        outline = sightlines.fan(at, (self.radius * 1.01,)).ends()
        middle = self._pixels * (1 + 1j)
        corners = pixels(outline * self.tile + middle)
        self.tint.fill(0, self._inked)
        inked = pygame.draw.polygon(self.tint, _WHITE, corners)
        for start, end, onto in _lit_walls(outline + at):
            quad = (np.array([start, end, end + onto, start + onto]) - at) * self.tile + middle
            inked.union_ip(pygame.draw.polygon(self.tint, _WHITE, pixels(quad)))
        self._inked = inked
        tint, glow = _discs(self._pixels)
        self.glow.fill(0, inked)
        self.glow.blit(self.tint, inked, inked, pygame.BLEND_RGB_MAX)
        self.glow.blit(glow, inked, inked, pygame.BLEND_RGB_MIN)
        self.tint.blit(tint, inked, inked, pygame.BLEND_RGBA_MIN)

    def placed(self, lens: Lens) -> tuple[pygame.Rect, pygame.Rect]:
        """Where its lit part falls on the screen, and where that part is in its own surfaces."""
        x, y = lens.to_screen(self.at or 0j)
        return self._inked.move(round(x) - self._pixels, round(y) - self._pixels), self._inked
