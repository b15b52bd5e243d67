"""The tiles, and what can be seen across them."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.content.level import DOOR, WALL
from game.world.geometry import Cell, Vec, cell_of


class Terrain:
    """Doors start shut. All beyond the map's edge is wall."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        self._tiles = np.frombuffer("".join(rows).encode(), np.uint8).reshape(self.height, self.width)
        # Flat, with a ring of wall round it, so that a ray needs no bounds check.
        self._stride = self.width + 2
        self._opaque = bytearray(np.pad(self.where(WALL + DOOR), 1, constant_values=True).tobytes())

    def where(self, tiles: str) -> NDArray[np.bool_]:
        """Which cells hold one of these tiles, as [y, x]."""
        return np.isin(self._tiles, list(tiles.encode()))

    def cells(self, tiles: str) -> list[Cell]:
        return [(x, y) for y, x in np.argwhere(self.where(tiles)).tolist()]

    def tile(self, cell: Cell) -> str:
        x, y = cell
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else WALL

    def tile_at(self, place: Vec) -> str:
        return self.tile(cell_of(place))

    def set_door(self, cell: Cell, *, shut: bool) -> None:
        self._opaque[(cell[1] + 1) * self._stride + cell[0] + 1] = shut

    def clear_line(self, start: Vec, end: Vec) -> bool:
        """Whether no wall or shut door lies between. Sight, light, blows and arrows all ask this."""
        return self.clear_share(start, end) == 1

    def ray_end(self, start: Vec, end: Vec) -> Vec:
        return start + (end - start) * self.clear_share(start, end)

    def clear_share(self, start: Vec, end: Vec) -> float:
        """How much of the line lies before the first wall or shut door, from 0 to 1."""
        x, y = start.real + 0.5, start.imag + 0.5
        if not (0 <= x < self.width and 0 <= y < self.height):
            return 0.0
        dx, dy = end.real - start.real, end.imag - start.imag
        opaque, index = self._opaque, (int(y) + 1) * self._stride + int(x) + 1
        step_x, step_y = (1 if dx > 0 else -1), (self._stride if dy > 0 else -self._stride)
        each_x, each_y = (1 / abs(dx) if dx else math.inf), (1 / abs(dy) if dy else math.inf)
        next_x = (1 - x % 1 if dx > 0 else x % 1) / abs(dx) if dx else math.inf
        next_y = (1 - y % 1 if dy > 0 else y % 1) / abs(dy) if dy else math.inf
        share = 0.0
        while not opaque[index]:
            share = next_x if next_x < next_y else next_y
            if share >= 1:
                return 1.0
            if abs(next_x - next_y) < 1e-9:  # exactly through a corner: it may graze one wall, but not pass two
                if opaque[index + step_x] and opaque[index + step_y]:
                    break
                index, next_x, next_y = index + step_x + step_y, next_x + each_x, next_y + each_y
            elif next_x < next_y:
                index, next_x = index + step_x, next_x + each_x
            else:
                index, next_y = index + step_y, next_y + each_y
        return share
