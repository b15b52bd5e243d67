"""Finds ways across the map for one sort of walker."""

import math
import weakref
from collections.abc import Iterable
from functools import lru_cache, partial

import numpy as np
from scipy import ndimage

from game.content.level import DOOR
from game.world.flood import Flood, around, flood
from game.world.geometry import Cell, Vec, cell_of
from game.world.terrain import Terrain

SHARED_RADIUS = 28
REMEMBERED_SEARCHES = 4096
_DETOURS = (6, 24, 96, 10**4)  # a search looks this far beyond its two ends, and further only if it must
_SHORT_WAY = 32
_NEAR_ENOUGH = 12  # a goal with no footing this close is not worth setting out for


class Ways:
    def __init__(self, terrain: Terrain, barred_tiles: str, blocked: Iterable[Cell]) -> None:
        self._terrain = terrain
        self.open = ~terrain.where(barred_tiles)
        for x, y in blocked:
            self.open[y, x] = False
        self.costs = np.where(self.open, 1.0, np.inf)
        self._regions = ndimage.label(self.open)[0]
        me = weakref.proxy(self)  # or its own caches would keep it alive when it is outdated
        self.field = lru_cache(maxsize=32)(partial(Ways._field, me))
        self._spread = lru_cache(maxsize=64)(partial(Ways._spread_anew, me))
        self._search_within = lru_cache(maxsize=REMEMBERED_SEARCHES)(partial(Ways._search_anew, me))

    def footing(self, place: Vec) -> Cell | None:
        """The open cell that a body at this place stands in, or beside."""
        x, y = cell = cell_of(place)
        if self._region(cell):
            return cell
        beside = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if self._region((x + dx, y + dy))]
        return min(beside, key=lambda each: abs(complex(*each) - place), default=None)

    def connects(self, start: Vec, end: Vec) -> bool:
        footing = self.footing(start)
        return footing is not None and self._region(footing) == self._region(cell_of(end))

    def nearest_to(self, goal: Vec, start: Vec) -> Cell | None:
        """The goal's cell if one can walk there from `start`; otherwise the nearest cell that one can."""
        footing, cell = self.footing(start), cell_of(goal)
        if footing is None:
            return None
        if self._region(cell) == self._region(footing):
            return cell
        left, top, right, bottom = (max(edge, 0) for edge in around(cell, _NEAR_ENOUGH))
        ys, xs = np.nonzero(self._regions[top : bottom + 1, left : right + 1] == self._region(footing))
        if not len(xs):
            return None
        places = xs + left + 1j * (ys + top)
        return cell_of(places[np.argmin(np.abs(places - goal) + 0.02 * np.abs(places - start))])

    def route(self, start: Vec, goal: Vec, *, shared: bool = False) -> list[Vec]:
        """Waypoints to the goal, or to as near it as there is a way. Many may be going to a `shared` goal."""
        first, last = self.footing(start), self.nearest_to(goal, start)
        if first is None or last is None:
            return []
        if shared and (field := self.field(last)).distance(first) < math.inf:
            corners = self._corners(field.way_back(first))
        else:
            corners = self._search(first, last)
        return [*corners, goal] if last == cell_of(goal) else list(corners)

    def rehearse(self, start: Vec, goal: Vec) -> None:
        """Makes the first search for a short way ahead of time, so that `route` will find it remembered."""
        first, last = self.footing(start), self.nearest_to(goal, start)
        if first is not None and last is not None and abs(goal - start) <= _SHORT_WAY:
            self._search_within(first, last, _DETOURS[0])

    def spread(self, place: Vec, radius: float) -> Flood | None:
        """The distances by path from a place, up to `radius`."""
        cell = self.footing(place)
        return None if cell is None else self._spread(cell, radius)

    def is_gap(self, cell: Cell) -> bool:
        """Whether a cell lies in a doorway or passage, one or two tiles wide, with a way on at both ends."""
        x, y = cell
        return any(
            self._region((x + dy, y + dx))
            and self._region((x - dy, y - dx))
            and not self._region((x - dx, y - dy))
            and not (self._region((x + dx, y + dy)) and self._region((x + 2 * dx, y + 2 * dy)))
            for dx, dy in ((1, 0), (0, 1))
        )

    def _region(self, cell: Cell) -> int:
        x, y = cell
        return self._regions.item(y, x) if 0 <= x < self._terrain.width and 0 <= y < self._terrain.height else 0

    def _field(self, goal: Cell) -> Flood:
        return flood(self.costs, goal, around(goal, SHARED_RADIUS), SHARED_RADIUS * 1.5)

    def _spread_anew(self, cell: Cell, radius: float) -> Flood:
        return flood(self.costs, cell, around(cell, radius), radius)

    def _search(self, start: Cell, goal: Cell) -> tuple[Vec, ...]:
        return next(way for detour in _DETOURS if (way := self._search_within(start, goal, detour)))

    def _search_anew(self, start: Cell, goal: Cell, detour: int) -> tuple[Vec, ...]:
        (left, right), (top, bottom) = sorted((start[0], goal[0])), sorted((start[1], goal[1]))
        found = flood(self.costs, goal, (left - detour, top - detour, right + detour, bottom + detour))
        return self._corners(found.way_back(start)) if found.distance(start) < math.inf else ()

    def _corners(self, cells: list[Cell]) -> tuple[Vec, ...]:
        """The ends of a way, its turns and its doors."""
        rows, last = self._terrain.rows, len(cells) - 1
        return tuple(
            complex(x, y)
            for index, (x, y) in enumerate(cells)
            if index in (0, last)
            or cells[index - 1][0] + cells[index + 1][0] != 2 * x
            or cells[index - 1][1] + cells[index + 1][1] != 2 * y
            or rows[y][x] == DOOR
        )


@lru_cache(maxsize=2)
def ways_over(rows: tuple[str, ...], barred_tiles: str, blocked: frozenset[Cell]) -> Ways:
    """Shared, so that after a retry the searches already made need not be made again."""
    return Ways(Terrain(rows), barred_tiles, blocked)
