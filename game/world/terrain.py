"""The tiles, and what can be seen across them."""

from collections.abc import Sequence
from math import floor, inf

import numpy as np
from numpy.typing import NDArray

from game.content.level import DOOR, WALL
from game.world.geometry import Cell, Places, Vec

_CORNER = 1e-9  # a line that crosses two edges within this share of its length goes through their corner
FEW_LINES = 70  # fewer than this are quicker one by one than on arrays
_MOST_LINES = 2048  # at once, to stay within the processor's cache


class Terrain:
    """Doors start shut. All beyond the map's edge is wall."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        self._tiles = np.frombuffer("".join(rows).encode(), np.uint8).reshape(self.height, self.width)
        # Flat, with a ring of wall round it, so that a ray needs no bounds check.
        self._stride = self.width + 2
        self._opaque = bytearray(np.pad(self.where(WALL + DOOR), 1, constant_values=True).tobytes())
        self._ringed_tiles = np.pad(self._tiles, 1, constant_values=ord(WALL))

    def where(self, tiles: str) -> NDArray[np.bool_]:
        """Which cells hold one of these tiles, as [y, x]."""
        return np.isin(self._tiles, list(tiles.encode()))

    def cells(self, tiles: str) -> list[Cell]:
        return [(x, y) for y, x in np.argwhere(self.where(tiles)).tolist()]

    def tile(self, cell: Cell) -> str:
        x, y = cell
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else WALL

    def tile_at(self, place: Vec) -> str:
        x, y = place.real + 0.5, place.imag + 0.5
        return self.rows[floor(y)][floor(x)] if 0 <= x < self.width and 0 <= y < self.height else WALL

    def are(self, tile: str, centres: Places) -> NDArray[np.bool_]:
        """Which of these tiles' centres, on the map or just beside it, hold that tile."""
        found: NDArray[np.bool_] = self._ringed_tiles[
            centres.imag.astype(int) + 1, centres.real.astype(int) + 1
        ] == ord(tile)
        return found

    def set_door(self, cell: Cell, *, shut: bool) -> None:
        self._opaque[(cell[1] + 1) * self._stride + cell[0] + 1] = shut

    def clear_line(self, start: Vec, end: Vec) -> bool:
        """Whether no wall or shut door lies between. Sight, light, blows and arrows all ask this."""
        return self.clear_share(start, end) == 1.0

    def ray_end(self, start: Vec, end: Vec) -> Vec:
        return start + (end - start) * self.clear_share(start, end)

    def clear_share(self, start: Vec, end: Vec) -> float:
        """How much of the line lies before the first wall or shut door, from 0 to 1."""
        x, y = start.real + 0.5, start.imag + 0.5
        if not (0 <= x < self.width and 0 <= y < self.height):
            return 0.0
        way, opaque, stride, column, row = end - start, self._opaque, self._stride, floor(x), floor(y)
        dx, dy, index = way.real, way.imag, (row + 1) * stride + column + 1
        # For each axis: the step to the next cell, the share at the first edge, and the share between edges.
        if dx > 0:
            step_x, next_x, each_x = 1, (1 - (x - column)) / dx, 1 / dx
        elif dx < 0:
            step_x, next_x, each_x = -1, (x - column) / -dx, -1 / dx
        else:
            step_x, next_x, each_x = 0, inf, inf
        if dy > 0:
            step_y, next_y, each_y = stride, (1 - (y - row)) / dy, 1 / dy
        elif dy < 0:
            step_y, next_y, each_y = -stride, (y - row) / -dy, -1 / dy
        else:
            step_y, next_y, each_y = 0, inf, inf
        share = 0.0
        while not opaque[index]:
            share = next_x if next_x < next_y else next_y
            if share >= 1.0:
                return 1.0
            if next_y - share >= _CORNER:
                index, next_x = index + step_x, next_x + each_x
            elif next_x - share >= _CORNER:
                index, next_y = index + step_y, next_y + each_y
            elif opaque[index + step_x] and opaque[index + step_y]:  # at a corner it may graze one wall, but not two
                break
            else:
                index, next_x, next_y = index + step_x + step_y, next_x + each_x, next_y + each_y
        return share

    def clear_lines(self, starts: Places, ends: Places) -> NDArray[np.bool_]:
        """`clear_line` for many lines."""
        if len(starts) < FEW_LINES:
            return np.array(
                [self.clear_share(*line) == 1.0 for line in zip(starts.tolist(), ends.tolist(), strict=True)], bool
            )
        batches = [slice(first, first + _MOST_LINES) for first in range(0, len(starts), _MOST_LINES)]
        return np.concatenate([self._clear_at_every_edge(starts[batch], ends[batch]) for batch in batches])

    def _clear_at_every_edge(self, starts: Places, ends: Places) -> NDArray[np.bool_]:
        """The arrays are [edge, axis, line], or the last two of those. `[::-1]` gives the other axis."""
        opaque, offsets = np.frombuffer(self._opaque, np.bool_), ends - starts
        at, way = np.array([starts.real, starts.imag]) + 0.5, np.array([offsets.real, offsets.imag])
        cell, span, strides = np.floor(at), np.maximum(np.abs(way), 1e-12), np.array([[1], [self._stride]])
        index, step = ((cell + 1) * strides).sum(axis=0), np.sign(way) * strides
        first = np.where(way == 0, 2, np.where(way > 0, 1 - (at - cell), at - cell) / span)

        shares = np.empty((int(span.max()) + 1, *way.shape))
        shares[0], each = first, 1 / span
        for edge in range(1, len(shares)):
            np.add(shares[edge - 1], each, out=shares[edge])
        beyond = index + step[::-1] + step * np.arange(1, len(shares) + 1)[:, None, None]
        sideways, margin = (shares - first[::-1]) * span[::-1], _CORNER * span[::-1]
        # The cell beyond each edge, just before the line gets there and just after. They differ only at a corner.
        before = (beyond + np.floor(sideways - margin) * step[::-1]).astype(np.intp)
        after = (beyond + np.floor(sideways + margin) * step[::-1]).astype(np.intp)
        pinched = opaque.take(before, mode="clip") & opaque.take(after - step.astype(np.intp), mode="clip")
        blocked = ((opaque.take(after, mode="clip") | pinched) & (shares < 1)).any(axis=(0, 1))
        on_map = ((at >= 0) & (at < [[self.width], [self.height]])).all(axis=0)
        clear: NDArray[np.bool_] = on_map & ~(blocked | opaque.take(index.astype(np.intp), mode="clip"))
        return clear
