"""How far sound has to travel: along open paths, round corners, and muffled by shut doors."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from game.content.level import DOOR, WALL
from game.world.actor import Actor
from game.world.flood import Flood, around, flood
from game.world.geometry import Cell, Vec, cell_of
from game.world.terrain import Terrain


class Acoustics:
    def __init__(self, terrain: Terrain, door_muffles: float) -> None:
        self._terrain, self._muffles = terrain, door_muffles
        self._costs = np.where(terrain.where(WALL), np.inf, 1.0) + door_muffles * terrain.where(DOOR)

    def set_door(self, cell: Cell, *, shut: bool) -> None:
        self._costs[cell[1], cell[0]] = 1 + self._muffles * shut

    def hearers(self, source: Vec, carries: float, listeners: Iterable[Actor]) -> Iterator[tuple[Actor, float]]:
        """Those whom the sound reaches, each with the distance that it has come."""
        spread: Flood | None = None
        if self._terrain.tile_at(source) == WALL:
            return
        for listener in listeners:
            distance = abs(listener.at - source)
            if not self._terrain.clear_line(source, listener.at):
                spread = spread or self._spread(source, carries)
                distance = max(distance, spread.distance(cell_of(listener.at)))
            if distance <= carries:
                yield listener, distance

    def _spread(self, source: Vec, carries: float) -> Flood:
        cell = cell_of(source)
        return flood(self._costs, cell, around(cell, carries), math.nextafter(carries, math.inf))
