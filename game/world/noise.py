"""How far sound has to travel: along open paths, round corners, and muffled by shut doors."""

import math
from functools import lru_cache

import numpy as np

from game.content.level import DOOR, WALL
from game.world.actor import Actor
from game.world.flood import Flood, around, flood
from game.world.geometry import Cell, Vec, cell_of, lengths
from game.world.terrain import Terrain


class Acoustics:
    def __init__(self, terrain: Terrain, door_muffles: float) -> None:
        self._terrain, self._muffles = terrain, door_muffles
        self._costs = np.where(terrain.where(WALL), np.inf, 1.0) + door_muffles * terrain.where(DOOR)
        self._spread = lru_cache(maxsize=128)(self._spread_anew)

    def set_door(self, cell: Cell, *, shut: bool) -> None:
        self._costs[cell[1], cell[0]] = 1 + self._muffles * shut
        self._spread.cache_clear()

    def hearers(self, source: Vec, carries: float, listeners: list[Actor]) -> list[tuple[Actor, float]]:
        """Those whom the sound reaches, each with the distance that it has come."""
        if not listeners or self._terrain.tile_at(source) == WALL:
            return []
        places = np.array([listener.at for listener in listeners])
        distances = lengths(places - source)
        clear = self._terrain.clear_lines(np.full(len(places), source), places)
        if not clear.all():
            by_path = self._spread(cell_of(source), carries).distances_to(places + (0.5 + 0.5j))
            distances = np.where(clear, distances, np.maximum(distances, by_path))
        return [pair for pair in zip(listeners, distances.tolist(), strict=True) if pair[1] <= carries]

    def _spread_anew(self, cell: Cell, carries: float) -> Flood:
        return flood(self._costs, cell, around(cell, carries), math.nextafter(carries, math.inf))
