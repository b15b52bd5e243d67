"""Shading at the screen's edges, kept as small pieces so that the clear middle costs nothing."""

from functools import lru_cache

import numpy as np
import pygame

from game.view.art import Blit
from game.view.ground import fields

_RIM_SHARE = 0.07  # of its height; deeper, and it would hide the enemies at the edge of a fight
_RIM_PIECE = 256


@lru_cache(maxsize=3)
def rim(size: tuple[int, int], colour: fields.Rgba) -> list[Blit]:
    """To lay over the screen. The sides overlap the top and bottom, which deepens the corners."""
    depth = max(1, round(size[1] * _RIM_SHARE))
    inward = np.linspace(1, 0, depth, dtype=np.float32) ** 1.5
    top = fields.layer(inward[:, None].repeat(_RIM_PIECE, axis=1), fields.profile({0: (*colour[:3], 0), 1: colour}))
    left, bottom, right = (pygame.transform.rotate(top, degrees) for degrees in (90, 180, 270))
    xs, ys = (range(0, side, _RIM_PIECE) for side in size)
    pieces: list[Blit] = [(piece, (x, y)) for piece, y in ((top, 0), (bottom, size[1] - depth)) for x in xs]
    return pieces + [(piece, (x, y)) for piece, x in ((left, 0), (right, size[0] - depth)) for y in ys]
