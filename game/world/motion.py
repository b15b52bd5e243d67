"""Steering and turning for every actor at once, on arrays with a row for each."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.world.geometry import Vec

_BRAKING = 10  # speed allowed for each tile left to a waypoint, so that he does not overshoot it
_ARRAYS = (
    "place",
    "facing",
    "gaze",
    "turn",
    "target",
    "arrive",
    "speed",
    "drift",
    "turns_first",
    "mass",
    "due",
    "mark",
)


class Motion:
    def __init__(self, places: list[Vec], facings: list[float]) -> None:
        count = len(places)
        self.place = np.array(places, np.complex128)
        self.facing = np.array(facings, np.float64)
        self.gaze = self.facing.copy()  # the facing that he wants
        self.turn = np.zeros(count)  # radians a tick
        self.target = self.place.copy()  # his next waypoint
        self.arrive = np.full(count, -1.0)  # how near counts as there; negative when he is going nowhere
        self.speed = np.zeros(count)
        self.drift = np.zeros(count, np.complex128)  # velocity apart from any walk: a held key, or a shove
        self.turns_first = np.ones(count)  # 1 if he slows down until he faces his way; 0 if he is aiming
        self.mass = np.ones(count)
        self.due = np.zeros(count)  # the speeds that he has wanted since `mark`, summed
        self.mark = self.place.copy()
        self.previous = self.place
        self.places: list[Vec] = list(places)  # the same as `place`, and quicker to read singly

    def steer(self) -> NDArray[np.complex128]:
        """Turns everyone, and returns the momentum that each wants."""
        off = self.gaze - self.facing
        off -= math.tau * np.rint(off * (1 / math.tau))
        self.facing += np.minimum(np.maximum(off, -self.turn), self.turn)
        ahead = np.maximum(np.minimum(1.5 - 0.6 * np.abs(off) * self.turns_first, 1), 0.15)
        way = self.target - self.place
        distance = np.abs(way) + 1e-9
        speed = np.minimum(self.speed * ahead, distance * _BRAKING)
        self.due += speed
        momenta: NDArray[np.complex128] = (way * (speed / distance) + self.drift) * self.mass
        return momenta

    def moved_to(self, places: NDArray[np.complex128]) -> None:
        self.previous, self.place, self.places = self.place, places, places.tolist()

    def at_waypoints(self) -> list[int]:
        return _rows(np.abs(self.target - self.place) <= self.arrive)

    def held_up(self, seconds_a_tick: float) -> list[int]:
        """The walkers who have made under 30% of their way since this was last asked."""
        wanted = self.due * seconds_a_tick
        slow = (np.abs(self.place - self.mark) < 0.3 * wanted) & (wanted > 0.1) & (self.arrive > 0)
        self.due[:], self.mark = 0, self.place.copy()
        return _rows(slow)

    def within(self, place: Vec, radius: float | NDArray[np.float64]) -> list[int]:
        return _rows(np.abs(self.place - place) <= radius)

    def snapshot(self) -> dict[str, list[float]]:
        return {name: getattr(self, name).view(np.float64).tolist() for name in _ARRAYS}

    def restore(self, saved: dict[str, Any]) -> None:
        for name in _ARRAYS:
            setattr(self, name, np.array(saved[name], np.float64).view(getattr(self, name).dtype))
        self.moved_to(self.place)


def _rows(chosen: NDArray[np.bool_]) -> list[int]:
    rows: list[int] = chosen.nonzero()[0].tolist()
    return rows
