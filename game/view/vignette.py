"""A shading of the screen's edges, kept as four strips so that the clear middle costs nothing."""

from functools import lru_cache

import numpy as np
import pygame

from game.view.text import Colour

_DETAIL = 128


@lru_cache(maxsize=3)
def vignette(
    size: tuple[int, int], middle: Colour, corner: Colour, depth: float
) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """The arguments of `fblits`. `depth` is the share of the screen that each strip reaches across."""
    inward = np.clip(1 - (1 - np.abs(np.linspace(-1, 1, _DETAIL))) / (2 * depth), 0, 1) ** 2 * 0.7
    share = (1 - (1 - inward[:, None]) * (1 - inward))[..., None]
    small = pygame.Surface((_DETAIL, _DETAIL))
    pygame.surfarray.blit_array(small, (np.array(middle) * (1 - share) + np.array(corner) * share).round().astype(int))
    whole = pygame.transform.smoothscale(small, size)
    width, height = size
    side, top = int(width * depth), int(height * depth)
    strips = [(0, 0, width, top), (0, height - top, width, top)]
    strips += [(x, top, side, height - 2 * top) for x in (0, width - side)]
    return [(whole.subsurface(strip).copy(), strip[:2]) for strip in strips]
