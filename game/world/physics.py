"""The pymunk space: what is solid, and the bodies that move in it."""

import math
import zlib
from collections.abc import Iterator
from functools import cache

import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import batch

from game.content.level import DOOR, WALL, WATER
from game.world import fences
from game.world.geometry import TICK, TICKS_PER_SECOND, Cell, Vec
from game.world.terrain import Terrain

# What a shape is. A body is stopped by the layers in its mask.
WALLS, FENCES, DEEPS, SOLIDS, DOORWAYS, PLAYERS, ENEMIES, LIMP, LOOSE, PROBE = (1 << bit for bit in range(10))
HARD = WALLS | SOLIDS
FIXED = HARD | FENCES

# Each tick a body closes GRIP / 60 of the gap to the velocity that it wants. It is driven by force, because a
# velocity assigned every tick pushes through walls.
GRIP = 15


class Physics:
    def __init__(self, terrain: Terrain) -> None:
        self._space = pymunk.Space()
        self._space.collision_slop = 0.01
        self._space.damping = (1 - GRIP * TICK) ** TICKS_PER_SECOND
        self._shapes: dict[str, pymunk.Shape] = {}
        self._actors: list[pymunk.Body] = []
        self._loose: dict[str, pymunk.Body] = {}
        self._read, self._write = batch.Buffer(), batch.Buffer()
        self._forces = self._loose_places = np.zeros(0, np.complex128)
        self._rows_stale = True
        # Shapes added in reading order make a lopsided tree, and every query slow.
        scenery = list(self._scenery(terrain))
        self._space.add(*(scenery[i] for i in sorted(range(len(scenery)), key=lambda i: zlib.crc32(b"%d" % i))))

    def add_actor(self, name: str, at: Vec, radius: float) -> None:
        self._actors.append(self._add_body(name, at, radius))

    def add_loose(self, name: str, at: Vec, radius: float, mask: int, velocity: Vec = 0j) -> None:
        self._loose[name] = body = self._add_body(name, at, radius)
        body.velocity, body.mass = (velocity.real, velocity.imag), 0.2
        self.set_layers(name, LOOSE, mask)

    def add_solid(self, name: str, at: Vec, radius: float) -> None:
        self._add_static(name, pymunk.Circle(self._space.static_body, radius, (at.real, at.imag)), SOLIDS)

    def add_door(self, name: str, cell: Cell) -> None:
        self._add_static(name, self._box(*cell, *cell), WALLS)

    def remove(self, name: str) -> None:
        """Takes a thing's or a door's shape out of the space, if it has one there."""
        if shape := self._shapes.pop(name, None):
            self._space.remove(shape)
        if body := self._loose.pop(name, None):
            self._space.remove(body)
            self._rows_stale = True

    def set_layers(self, name: str, layer: int, mask: int) -> None:
        self._shapes[name].filter = _filter(layer, mask)

    def set_mass(self, row: int, mass: float) -> None:
        self._actors[row].mass = mass

    def place(self, row: int, at: Vec, velocity: Vec = 0j) -> None:
        body = self._actors[row]
        body.position, body.velocity = (at.real, at.imag), (velocity.real, velocity.imag)

    def velocity(self, row: int) -> Vec:
        return complex(*self._actors[row].velocity)

    def loose_velocity(self, name: str) -> Vec:
        return complex(*self._loose[name].velocity) if name in self._loose else 0j

    def sweep(self, start: Vec, end: Vec, radius: float, mask: int) -> float:
        """How much of the way a circle gets before it meets one of the layers, from 0 to 1."""
        probe = _filter(PROBE, mask)
        hit = self._space.segment_query_first((start.real, start.imag), (end.real, end.imag), radius, probe)
        return 1.0 if hit is None else hit.alpha

    def step(self, momenta: NDArray[np.complex128]) -> tuple[NDArray[np.complex128], list[tuple[str, Vec]]]:
        """Drives each actor toward a momentum. Returns where they are, and the loose things that moved."""
        if self._rows_stale:
            self._map_rows()
        self._forces[self._actor_rows] = momenta * GRIP
        batch.set_space_bodies(self._space, batch.BodyFields.FORCE, self._write)
        self._space.step(TICK)
        places = np.frombuffer(self._fetch(batch.BodyFields.POSITION).float_buf(), np.complex128)
        moved = []
        if self._loose_names:
            before, self._loose_places = self._loose_places, places[self._loose_rows]
            changed = (before != self._loose_places).nonzero()[0].tolist()
            moved = [(self._loose_names[index], self._loose_places.item(index)) for index in changed]
        return places[self._actor_rows], moved

    def _fetch(self, fields: batch.BodyFields) -> batch.Buffer:
        self._read.clear()
        batch.get_space_bodies(self._space, fields, self._read)
        return self._read

    def _map_rows(self) -> None:
        """The batch calls go by the space's own order of bodies, which any addition or removal may change."""
        ids = np.frombuffer(self._fetch(batch.BodyFields.BODY_ID).int_buf(), np.uintp).tolist()
        rows = {body_id: row for row, body_id in enumerate(ids)}
        self._actor_rows = np.array([rows[body.id] for body in self._actors], np.intp)
        self._loose_rows = np.array([rows[body.id] for body in self._loose.values()], np.intp)
        self._loose_names = list(self._loose)
        self._loose_places = np.array([complex(*body.position) for body in self._loose.values()], np.complex128)
        self._forces = np.zeros(len(ids), np.complex128)
        self._write.set_float_buf(self._forces.view(np.float64))
        self._rows_stale = False

    def _add_body(self, name: str, at: Vec, radius: float) -> pymunk.Body:
        body = pymunk.Body(1, math.inf)
        body.position = at.real, at.imag
        self._shapes[name] = pymunk.Circle(body, radius)
        self._space.add(body, self._shapes[name])
        self._rows_stale = True
        return body

    def _add_static(self, name: str, shape: pymunk.Shape, layer: int) -> None:
        self._shapes[name] = _on_layer(shape, layer)
        self._space.add(shape)

    def _box(self, left: int, top: int, right: int, bottom: int) -> pymunk.Poly:
        xs, ys = (left - 0.5, right + 0.5), (top - 0.5, bottom + 0.5)
        return pymunk.Poly(self._space.static_body, [(xs[0], ys[0]), (xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1])])

    def _scenery(self, terrain: Terrain) -> Iterator[pymunk.Shape]:
        walls = np.pad(terrain.where(WALL), 1, constant_values=True)
        for left, top, right, bottom in _rectangles(walls):
            yield _on_layer(self._box(left - 1, top - 1, right - 1, bottom - 1), WALLS)
        for rectangle in _rectangles(terrain.where(WATER)):
            yield _on_layer(self._box(*rectangle), DEEPS)
        for cell in terrain.cells(DOOR):  # nothing collides with these: they keep paths from cutting past a door
            yield _on_layer(self._box(*cell, *cell), DOORWAYS)
        for start, end in fences.rails(terrain):
            yield _on_layer(pymunk.Segment(self._space.static_body, start, end, fences.RADIUS), FENCES)


@cache
def _filter(layer: int, mask: int) -> pymunk.ShapeFilter:
    return pymunk.ShapeFilter(categories=layer, mask=mask)


def _on_layer(shape: pymunk.Shape, layer: int) -> pymunk.Shape:
    shape.filter = _filter(layer, pymunk.ShapeFilter.ALL_MASKS())
    return shape


def _rectangles(filled: NDArray[np.bool_]) -> Iterator[tuple[int, int, int, int]]:
    """Covers the cells with few boxes, since bodies catch on the seams between them."""
    growing: dict[tuple[int, int], int] = {}
    for y, changes in enumerate(np.diff(np.pad(filled, ((0, 1), (1, 1))))):
        edges = np.flatnonzero(changes).tolist()
        runs = {run: growing.pop(run, y) for run in zip(edges[::2], edges[1::2], strict=True)}
        for (left, beyond), top in growing.items():
            yield left, top, beyond - 1, y - 1
        growing = runs
