"""Places, directions and time.

A place or an offset is a complex number, x + yj, in tiles with y downward: `abs(a - b)` is a distance, and
multiplying by `heading(angle)` turns. An angle is in radians, clockwise from east.
"""

import cmath
import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.content.fields import cell_of as cell_of

Vec = complex
Cell = tuple[int, int]
Places = NDArray[np.complex128]

ROUNDING = 1e-9  # spare for a first cut on arrays: `np.abs` and `abs` can disagree on the last digit
TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
LONG_AGO = -(10**9)  # as a tick: it has never happened
NEVER = 10**12  # as a tick: it will never come


@lru_cache(maxsize=256)  # every thought asks, and `round` is slow
def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def lengths(offsets: Places) -> NDArray[np.float64]:
    """To the last digit as `abs` gives them, which the quicker `np.abs` does not."""
    found: NDArray[np.float64] = np.hypot(offsets.real, offsets.imag)
    return found


def heading(angle: float) -> Vec:
    return cmath.rect(1, angle)


def bearing(offset: Vec, fallback: float = 0.0) -> float:
    """The angle of an offset, or `fallback` if it is too short to have one."""
    return cmath.phase(offset) if abs(offset) > 1e-9 else fallback


def unit(offset: Vec) -> Vec:
    length = abs(offset)
    return offset / length if length > 1e-9 else 0j


def capped(offset: Vec, length: float) -> Vec:
    return offset if abs(offset) <= length else unit(offset) * length


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one angle to another, from -pi to pi."""
    return (end - start + math.pi) % math.tau - math.pi


def degrees_off(facing: float, offset: Vec) -> float:
    """How far an offset lies from straight ahead, from 0 to 180."""
    return abs(math.degrees(turn_between(facing, bearing(offset, facing))))


def nearest_on_segment(place: Vec, start: Vec, end: Vec) -> Vec:
    if start == end:
        return start
    return start + (end - start) * min(1.0, max(0.0, ((place - start) / (end - start)).real))
