"""Where a fence's rails run. A fence closes every gap that a path could not take: to its sides, and across a corner."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.content.level import DOOR, FENCE, WALL, WATER
from game.world.terrain import Terrain

Point = tuple[float, float]
Mask = NDArray[np.bool_]

RADIUS = 0.2  # with a body's radius, enough to keep its centre out of the fence's tile


def rails(terrain: Terrain) -> Iterator[tuple[Point, Point]]:
    """The two ends of each. A straight run is one rail, however long."""
    fence, soft = (np.pad(terrain.where(tiles), 1) for tiles in (FENCE, DOOR + WATER))
    closed = np.pad(terrain.where(FENCE + WALL + WATER + DOOR), 1, constant_values=True)
    alone = _beside(fence, 0, 0).copy()

    def joins(dx: int, dy: int) -> Mask:
        joined = _beside(fence, 0, 0) & _beside(closed, dx, dy)
        return joined & ~(_beside(closed, dx, 0) | _beside(closed, 0, dy)) if dx and dy else joined

    def ends(railed: Mask, joined: Mask, dx: int, dy: int) -> list[Point]:
        """Where the runs end in one direction, in an order that is the same for the opposite direction."""
        ys, xs = np.nonzero(railed & ~(joined & _beside(fence, dx, dy)))
        # A rail stops short of a door or of water, or its rounded end would narrow a gap that can be passed.
        beyond = joined[ys, xs] * (0.5 - RADIUS * _beside(soft, dx, dy)[ys, xs])
        order = np.argsort((xs * dy - ys * dx) * (dy or dx), kind="stable")
        return list(zip((xs + dx * beyond)[order].tolist(), (ys + dy * beyond)[order].tolist(), strict=True))

    for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        back, forth = joins(-dx, -dy), joins(dx, dy)
        alone &= ~(back | forth)
        yield from zip(ends(back | forth, back, -dx, -dy), ends(back | forth, forth, dx, dy), strict=True)
    for y, x in np.argwhere(alone).tolist():
        yield (x, y), (x + 0.01, y)


def _beside(ringed: Mask, dx: int, dy: int) -> Mask:
    """For each cell of the map, its neighbour in a mask that has a ring round it."""
    return ringed[1 + dy : ringed.shape[0] - 1 + dy, 1 + dx : ringed.shape[1] - 1 + dx]
