"""Distances by open path from one cell, within a window of the map. Paths, noise, flight and search all use it."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.world.geometry import Cell

Costs = NDArray[np.float64]  # [y, x]: the cost of entering each cell; infinite where it cannot be entered
Window = tuple[int, int, int, int]  # left, top, right and bottom cells, inclusive

_STEPS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)])
_COLUMNS = list(enumerate(_STEPS.tolist()))
_LARGEST_CACHED = 128 * 128


@dataclass(frozen=True, slots=True)
class Flood:
    left: int
    top: int
    distances: Costs
    toward_source: NDArray[np.int32]  # for each flat index, the next on the way back

    def distance(self, cell: Cell) -> float:
        x, y = cell[0] - self.left, cell[1] - self.top
        height, width = self.distances.shape
        return self.distances.item(y, x) if 0 <= x < width and 0 <= y < height else math.inf

    def distances_to(self, places: NDArray[np.complex128]) -> NDArray[np.float64]:
        """For many cells at once. The window's closed ring stands for all that lies beyond it."""
        xs, ys = places.real.astype(int) - self.left, places.imag.astype(int) - self.top
        found: Costs = self.distances.take(np.ravel_multi_index((ys, xs), self.distances.shape, mode="clip"))
        return found

    def way_back(self, cell: Cell) -> list[Cell]:
        """The cells from a reached one to the source, both included."""
        width, after = self.distances.shape[1], self.toward_source.item
        index, cells = (cell[1] - self.top) * width + cell[0] - self.left, []
        while index >= 0:
            cells.append((index % width + self.left, index // width + self.top))
            index = after(index)
        return cells

    def reached(self, within: float = math.inf) -> tuple[NDArray[np.complex128], NDArray[np.float64]]:
        """The places reached, and the distance to each."""
        ys, xs = np.nonzero(self.distances < within)
        return xs + self.left + 1j * (ys + self.top), self.distances[ys, xs]


def around(cell: Cell, radius: float) -> Window:
    reach = math.ceil(radius)
    return cell[0] - reach, cell[1] - reach, cell[0] + reach, cell[1] + reach


def flood(costs: Costs, source: Cell, window: Window, limit: float = math.inf) -> Flood:
    """No diagonal step cuts a corner, so nothing passes between two walls that touch only there."""
    left, top = max(window[0], 0), max(window[1], 0)
    part = costs[top : window[3] + 1, left : window[2] + 1]
    # A closed ring round the window keeps the edges from wrapping; rounding its size up lets graphs be reused.
    height, width = ((size + 5) // 4 * 4 for size in part.shape)
    ringed = np.full((height, width), np.inf)
    ringed[1 : part.shape[0] + 1, 1 : part.shape[1] + 1] = part
    graph = (_cached_graph if ringed.size <= _LARGEST_CACHED else _graph)(height, width)
    _weigh(ringed.ravel(), width, graph.data.reshape(-1, len(_STEPS)))
    start = (source[1] - top + 1) * width + source[0] - left + 1
    distances, before = dijkstra(graph, indices=start, limit=min(limit, 1e9), return_predecessors=True)
    return Flood(left - 1, top - 1, distances.reshape(height, width), before)


def _weigh(cost: Costs, width: int, weights: Costs) -> None:
    first, last = width + 1, len(cost) - width - 1
    # A diagonal step costs as the worst cell of the 2 by 2 square that it crosses.
    pairs = np.maximum(cost[:-1], cost[1:])
    squares = np.maximum(pairs[:-width], pairs[width:]) * math.sqrt(2)
    for column, (dx, dy) in _COLUMNS:
        source, shift = (squares, (dx < 0) * -1 + (dy < 0) * -width) if dx and dy else (cost, dx + dy * width)
        weights[first:last, column] = source[first + shift : last + shift]


def _graph(height: int, width: int) -> "csr_array[np.float64]":
    count = height * width
    neighbours = (np.arange(count)[:, None] + _STEPS @ (1, width)) % count
    starts = np.arange(0, neighbours.size + 1, len(_STEPS), dtype=np.int32)
    return csr_array((np.full(neighbours.size, np.inf), neighbours.ravel().astype(np.int32), starts), (count, count))


_cached_graph = lru_cache(maxsize=96)(_graph)
