"""`Terrain.clear_line` for many lines at once. A heat map asks about millions."""

import numpy as np
from numpy.typing import NDArray

from game.content.level import WALL
from game.tools.layout import Mask
from game.world.world import World

Places = NDArray[np.complex128]


class Rays:
    def __init__(self, world: World) -> None:
        self._world = world
        self._stride = world.terrain.width + 2
        self._opaque = np.pad(world.terrain.where(WALL), 1, constant_values=True).ravel()
        self._doors = np.array([(y + 1) * self._stride + x + 1 for x, y in world.door_in], np.intp)
        self.note_doors()

    def note_doors(self) -> None:
        self._opaque[self._doors] = [not door.open for door in self._world.door_in.values()]

    def clear(self, starts: Places, ends: Places) -> Mask:
        """The starts must be on the map."""
        opaque, x, y, way = self._opaque, starts.real + 0.5, starts.imag + 0.5, ends - starts
        index = (y.astype(np.intp) + 1) * self._stride + x.astype(np.intp) + 1
        step_x, step_y = np.where(way.real > 0, 1, -1), np.where(way.imag > 0, self._stride, -self._stride)
        each_x, each_y = (1 / np.maximum(np.abs(part), 1e-12) for part in (way.real, way.imag))
        next_x = np.where(way.real == 0, 2, np.where(way.real > 0, 1 - x % 1, x % 1) * each_x)
        next_y = np.where(way.imag == 0, 2, np.where(way.imag > 0, 1 - y % 1, y % 1) * each_y)
        clear = ~opaque[index]
        live = np.flatnonzero(clear)
        while len(live := live[np.minimum(next_x[live], next_y[live]) < 1]):
            lead = next_y[live] - next_x[live]
            across, down = lead > -1e-9, lead < 1e-9
            by_x, by_y, here = step_x[live] * across, step_y[live] * down, index[live]
            blocked = opaque[here + by_x + by_y] | (opaque[here + by_x] & opaque[here + by_y])
            index[live] = here + by_x + by_y
            next_x[live] += each_x[live] * across
            next_y[live] += each_y[live] * down
            clear[live[blocked]] = False
            live = live[~blocked]
        return clear
