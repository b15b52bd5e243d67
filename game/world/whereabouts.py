"""Finds what is near a place with one operation on an array, and not by asking everything in the level."""

from collections.abc import Iterable
from typing import Generic, TypeVar

import numpy as np

from game.world.geometry import ROUNDING, Vec
from game.world.motion import Motion
from game.world.records import Thing

T = TypeVar("T")

_NOWHERE = 1e9 + 0j
_NOBODY = -1


class Whereabouts(Generic[T]):
    """Named items, each at a place or nowhere. They are always found in the order in which they first came."""

    def __init__(self, entries: Iterable[tuple[str, T, Vec | None]]) -> None:
        listed = list(entries)
        self._indices = {name: index for index, (name, _, _) in enumerate(listed)}
        self._items = [item for _, item, _ in listed]
        self._places = np.array([_NOWHERE if at is None else at for _, _, at in listed], np.complex128)

    def put(self, name: str, item: T, at: Vec | None) -> None:
        if name not in self._indices:
            self._indices[name] = len(self._items)
            self._items.append(item)
            self._places = np.append(self._places, _NOWHERE)
        self._places[self._indices[name]] = _NOWHERE if at is None else at

    def near(self, place: Vec, radius: float) -> list[T]:
        items = self._items
        if not items:
            return []
        return [items[index] for index in (np.abs(self._places - place) <= radius).nonzero()[0].tolist()]


class Lights:
    """All things that can burn. One that is carried is wherever its bearer is."""

    def __init__(self, lights: list[Thing], motion: Motion) -> None:
        self._lights, self._motion = lights, motion
        self._indices = {light.id: index for index, light in enumerate(lights)}
        self._radii = np.array([light.light + ROUNDING for light in lights], np.float64)
        self._places = np.array([light.at for light in lights], np.complex128)
        self._bearers = np.full(len(lights), _NOBODY, np.intp)

    def put(self, light: Thing, bearer: int | None) -> None:
        index = self._indices[light.id]
        self._places[index], self._bearers[index] = light.at, _NOBODY if bearer is None else bearer

    def burning_near(self, place: Vec, reach: float) -> list[tuple[Thing, Vec]]:
        lights = self._lights
        places = np.where(self._bearers == _NOBODY, self._places, self._motion.place[self._bearers])
        near = (np.abs(places - place) <= self._radii + reach).nonzero()[0]
        return [
            (lights[i], at) for i, at in zip(near.tolist(), places[near].tolist(), strict=True) if lights[i].burning
        ]
