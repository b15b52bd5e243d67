"""A ring for each noise, spreading to the range at which it is heard. A shout's ring is barbed."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.session.scene import Scene
from game.view.lens import Lens
from game.view.palette import BLOOD, BONE, MIST, MOONLIGHT, POND
from game.view.sightlines import Sightlines
from game.view.strokes import broken_circle
from game.view.text import Colour
from game.world.events import Alert, Event, Noise
from game.world.geometry import Vec, cell_of

_MOST = 4  # in a riot, the oldest go first
_SPREADING = 0.55  # the share of its life that a ring takes to reach its range


class _Ring(NamedTuple):
    at: Vec
    range: float
    born: float
    colour: Colour
    weight: float = 1.0
    barb: float = 0.0

    @property
    def seconds(self) -> float:
        return 0.5 + min(self.range, 16) * 0.04


def _ring_for(event: Event, t: float) -> _Ring | None:
    match event:
        case Noise(kind="step"):
            return _Ring(event.at, event.range, t, MIST, 0.55)
        case Noise():
            return _Ring(event.at, event.range, t, POND if event.kind == "lure" else BONE)
        case Alert(kind="all_clear"):
            return _Ring(event.origin, event.range, t, MOONLIGHT, 0.5)
        case Alert():
            return _Ring(event.origin, event.range, t, BLOOD, barb=0.16)
    return None


class Rings:
    def __init__(self, sightlines: Sightlines) -> None:
        self._sightlines = sightlines
        self._rings: deque[_Ring] = deque(maxlen=_MOST)

    def reset(self) -> None:
        self._rings.clear()

    def update(self, scene: Scene, events: Sequence[Event], lens: Lens) -> None:
        for event in events:
            ring = _ring_for(event, scene.t)
            if ring and ring.range > 0 and lens.shows(ring.at, ring.range) and not self._repeats(ring):
                self._rings.append(ring)

    def draw(self, surface: pygame.Surface, lens: Lens, t: float) -> None:
        for ring in self._rings:
            age = (t - ring.born) / ring.seconds
            if 0 <= age < 1:
                radius = ring.range * (1 - max(0.0, 1 - age / _SPREADING) ** 2.5)
                weight = ring.weight * min(1.0, (1 - age) / (1 - _SPREADING))
                broken_circle(surface, lens, ring.at, radius, ring.colour, weight, 0, ring.barb * weight, self._walled)

    def _repeats(self, ring: _Ring) -> bool:
        """A crowd that shouts together gets one ring."""
        seconds, tiles = (0.5, 6.0) if ring.barb else (0.2, 1.5)
        return any(
            ring.born - other.born < seconds and abs(ring.at - other.at) < tiles and ring.range == other.range
            for other in self._rings
        )

    def _walled(self, place: Vec) -> bool:
        return self._sightlines.blocks(cell_of(place))
