"""Smooth fields over pixels, and the layers cut from them.

A material's edge is where its field, a blurred copy of the map plus noise, crosses one half. A profile then gives each
level of the field a colour and an opacity, which draws the outline, the bank and the shadow in one look-up.
"""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[np.float32]  # indexed [y, x]
Profile = NDArray[np.uint32]
Rgba = tuple[int, int, int, int]

_LEVELS = 512


@lru_cache(maxsize=64)
def _taps(cells: int, pixels: int) -> tuple[NDArray[np.intp], Field]:
    place = (np.arange(pixels) + 0.5) * cells / pixels + 0.5
    before = place.astype(np.intp)
    share = place - before
    eased = share * share * (3 - 2 * share)
    return before, ((share + eased) / 2).astype(np.float32)


def spread(grid: NDArray[np.generic], pixels: int) -> Field:
    """Blends a square grid over a square of pixels. Its outermost cells lie outside, so that neighbours join up."""
    values = grid.astype(np.float32)
    before, share = _taps(len(values) - 2, pixels)
    rows = np.ascontiguousarray(values[:, before] + np.diff(values, axis=1)[:, before] * share)
    field: Field = np.diff(rows, axis=0)[before]
    field *= share[:, None]
    field += rows[before]
    return field


def noise(pixels: int, octaves: dict[int, float], seed: int) -> Field:
    """A square that tiles. `octaves` maps a number of bumps across it to their height."""
    chance = np.random.default_rng(seed)
    total = np.zeros((pixels, pixels), np.float32)
    for bumps, height in octaves.items():
        total += spread(np.pad(chance.uniform(-height, height, (bumps, bumps)), 1, mode="wrap"), pixels)
    return total


def profile(stops: dict[float, Rgba]) -> Profile:
    """A table that blends between the colours given for some levels of a field, from 0 to 1."""
    levels = np.linspace(0, 1, _LEVELS)
    red, green, blue, alpha = (np.interp(levels, list(stops), channel) for channel in zip(*stops.values(), strict=True))
    return np.stack([blue, green, red, alpha], axis=1).round().astype(np.uint8).view(np.uint32).ravel()


def layer(field: Field, colours: Profile) -> pygame.Surface:
    pixels = colours.take((field * _LEVELS).astype(np.intp), mode="clip")
    return pygame.image.frombuffer(pixels.data, (field.shape[1], field.shape[0]), "BGRA")
