"""What the painter reads into a map: which walls are houses, where the woods begin, and what grows where."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from pygame import Rect
from scipy import ndimage

from game.session.scene import Decoration, Stage
from game.view.art import header
from game.view.squares import CHUNK
from game.view.themes import Theme
from game.world.geometry import Cell, cell_of, heading

_MARGIN = 4  # cells of wall kept round the map; all that lies further out is like the last of them
_AROUND = np.ones((3, 3), bool)

Grid = NDArray[np.bool_]
_Value = TypeVar("_Value", bound=np.generic)


def _footprint(piece: Decoration) -> set[Cell]:
    """The cells that a decoration such as a cart could stand in for, by its picture's own `data-fills`."""
    wide, high = map(int, header(f"decor/{piece.kind}").get("data-fills", "0x0").split("x"))
    offsets = [complex(x - (wide - 1) / 2, y - (high - 1) / 2) for x in range(wide) for y in range(high)]
    return {cell_of(piece.at + offset * heading(piece.facing)) for offset in offsets}


class Site:
    def __init__(self, stage: Stage, theme: Theme) -> None:
        self.size = len(stage.rows[0]), len(stage.rows)
        codes = np.frombuffer("".join(stage.rows).encode("ascii"), np.uint8).reshape(self.size[::-1])
        self._tiles = np.pad(codes, _MARGIN, constant_values=ord("#"))
        self.wall = self._tiles == ord("#")
        floor = self._floor_under_everything()
        self.boards = floor == ord("_")
        self.deep = floor == ord("~")
        self.wet = self.deep | (floor == ord("="))
        self.grass = (floor == ord(",")) & (self.wall | (self._tiles == ord(",")))
        self.house = self.wall & ndimage.binary_dilation(self._tiles == ord("_"), _AROUND)
        self.woods: Grid = ndimage.binary_erosion(self.wall, _AROUND, border_value=1)
        self.roofs = self._raise_roofs()
        self.turf = self._grow_turf(theme.turf)
        # Walls by the rules, but painted as floor with a decoration standing on it.
        self.furnished = {cell for piece in stage.decor for cell in _footprint(piece) if self._stands_clear(cell)}
        for cell in self.furnished:
            self.wall[self._index(cell)] = False

    def tile(self, cell: Cell) -> str:
        return chr(self._tiles[self._index(cell)])

    def value(self, grid: NDArray[np.generic], cell: Cell) -> float:
        return float(grid[self._index(cell)])

    def around(self, grid: NDArray[_Value], chunk: Cell) -> NDArray[_Value]:
        """A chunk's cells of a grid, with one more on each side."""
        columns, rows = (np.arange(-1, CHUNK + 1) + index * CHUNK + _MARGIN for index in chunk)
        return grid.take(rows, axis=0, mode="clip").take(columns, axis=1, mode="clip")

    def runs_across(self, cell: Cell) -> bool:
        """Whether a door here stands in a wall that runs from west to east."""
        x, y = cell
        beside = sum(self.tile((x + step, y)) in "#+-" for step in (-1, 1))
        return beside >= sum(self.tile((x, y + step)) in "#+-" for step in (-1, 1))

    def _index(self, cell: Cell) -> tuple[int, int]:
        height, width = self._tiles.shape
        return min(max(cell[1] + _MARGIN, 0), height - 1), min(max(cell[0] + _MARGIN, 0), width - 1)

    def _stands_clear(self, cell: Cell) -> bool:
        """Whether this is a wall that stands out from the rest. One within a run, or under a roof, keeps its stones."""
        x, y = cell
        across, down = ([self.tile((x + dx * way, y + dy * way)) for way in (-1, 1)] for dx, dy in ((1, 0), (0, 1)))
        in_a_line = any(all(side in "#+" for side in pair) for pair in (across, down))
        return self.tile(cell) == "#" and not in_a_line and Rect(cell, (1, 1)).collidelist(self.roofs) < 0

    def _floor_under_everything(self) -> NDArray[np.uint8]:
        """Walls, doors and fences take the nearest floor, so that water and boards run right up to them."""
        built = np.isin(self._tiles, list(b"#+-"))
        if built.all():
            return self._tiles
        nearest = ndimage.distance_transform_edt(built, return_distances=False, return_indices=True)
        floor: NDArray[np.uint8] = self._tiles[nearest[0], nearest[1]]
        return floor

    def _raise_roofs(self) -> list[Rect]:
        """A solid oblong of wall, 3 by 3 or more and clear of the map's edge, is a house. The rest is woods."""
        roofs = []
        for rows, columns in ndimage.find_objects(ndimage.label(self.woods)[0]):
            if rows.start > 0 and self.woods[rows, columns].all():
                self.woods[rows, columns] = False
                self.house[rows.start - 1 : rows.stop + 1, columns.start - 1 : columns.stop + 1] = True
                inner = Rect(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
                roofs.append(inner.inflate(2, 2).move(-_MARGIN, -_MARGIN))
        return roofs

    def _grow_turf(self, share: float) -> NDArray[np.float32]:
        """Turf grows where this is over a half: by walls, water and grass, and least where feet would wear it."""
        chance = np.random.default_rng(7).standard_normal(self._tiles.shape, np.float32)
        patches = ndimage.gaussian_filter(chance, 1.5) * 1.2
        shelter = np.where(self.grass | self.wet, 1.3, (self.wall | (self._tiles == ord("-"))) * 0.8)
        trodden = ndimage.gaussian_filter((self._tiles == ord("+")).astype(np.float32), 1.3) * 7
        turf = patches + ndimage.gaussian_filter(shelter, 1.0) * 0.8 - trodden + share - 0.15
        return np.asarray(turf, np.float32)
