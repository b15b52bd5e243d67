"""Shading at the screen's edges, kept as small pieces so that the clear middle costs nothing."""

from functools import lru_cache

import numpy as np
import pygame

from game.view.art import Blit
from game.view.ground import fields

_CORNER = fields.profile({0.0: (255, 255, 255, 255), 0.43: (226, 228, 236, 255), 1.0: (140, 146, 178, 255)})
_CORNER_SHARE = 0.2  # of the screen's width and height
_RIM_SHARE = 0.1  # of its height; deeper, and it would hide the enemies at the edge of a fight
_RIM_PIECE = 256


@lru_cache(maxsize=1)
def corners(size: tuple[int, int]) -> list[Blit]:
    """To multiply the screen by."""
    across, down = (np.linspace(1, 0, max(1, round(side * _CORNER_SHARE)), dtype=np.float32) for side in size)
    corner = fields.layer(np.sqrt(down[:, None] * across) * (down[:, None] + across) / np.float32(2), _CORNER)
    right, bottom = size[0] - corner.width, size[1] - corner.height
    return [(pygame.transform.flip(corner, x > 0, y > 0), (x, y)) for x in (0, right) for y in (0, bottom)]


@lru_cache(maxsize=3)
def rim(size: tuple[int, int], colour: fields.Rgba) -> list[Blit]:
    """To lay over the screen. The sides overlap the top and bottom, which deepens the corners."""
    depth = max(1, round(size[1] * _RIM_SHARE))
    inward = np.linspace(1, 0, depth, dtype=np.float32) ** 2
    top = fields.layer(inward[:, None].repeat(_RIM_PIECE, axis=1), fields.profile({0: (*colour[:3], 0), 1: colour}))
    left, bottom, right = (pygame.transform.rotate(top, degrees) for degrees in (90, 180, 270))
    xs, ys = (range(0, side, _RIM_PIECE) for side in size)
    pieces: list[Blit] = [(piece, (x, y)) for piece, y in ((top, 0), (bottom, size[1] - depth)) for x in xs]
    return pieces + [(piece, (x, y)) for piece, x in ((left, 0), (right, size[0] - depth)) for y in ys]
