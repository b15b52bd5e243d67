"""Search by inference: a group's map of where the player could be.

It spreads from the last sighting at his speed, favours his heading, darkness and cover, and is cleared wherever one
of the group looks. It is built from the map and the flames, and never from where he is.
"""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from game.ai.beliefs import Lead
from game.content.level import GRASS, WALL, WATER
from game.world import light
from game.world.flood import Flood
from game.world.geometry import TICK, Vec, cell_of, heading, lengths, ticks, unit
from game.world.world import World

if TYPE_CHECKING:
    from game.ai.mind import Mind

Weights = NDArray[np.float64]

RADIUS = 15
_FADES_OVER = 9.0  # tiles: a hunted thing tends to stop soon
_HEADING = 1.3  # straight on is e to the twice this likelier than straight back
_IN_LIGHT, _IN_GRASS, _IN_WATER, _IN_VIEW = 0.15, 3.0, 0.5, 0.3
_EACH_WALL = 0.5  # more for each side on which a tile is walled: corners and nooks
_CREEPS_BACK = 0.004  # a second, into a tile that was cleared
_GLANCE = 2.2  # what lies this near a spot is looked at on the way to it
_SHARE = 4.5  # searchers keep this far from each other's spots
_SAME_PLACE, _SAME_TIME = 5, ticks(3)
_SIDES = np.array([[1], [-1], [1j], [-1j]])


@dataclass(slots=True)
class HuntRecord:
    lead: Lead
    members: dict[str, Vec | None] = field(default_factory=dict)  # each searcher, and the spot that he has taken
    places: list[Vec] = field(default_factory=list)
    distances: list[float] = field(default_factory=list)
    priors: list[float] = field(default_factory=list)
    cleared_at: list[float] = field(default_factory=list)


class Hunt:
    def __init__(self, world: World, record: HuntRecord) -> None:
        self._world, self.lead, self.members = world, record.lead, record.members
        self.places = np.array(record.places, np.complex128)
        self._distances, self._priors = np.array(record.distances), np.array(record.priors)
        self._cleared_at = np.array(record.cleared_at)
        self._covered = world.terrain.are(GRASS, self.places) | world.terrain.are(WATER, self.places)
        self._index = dict(zip(record.places, range(len(record.places)), strict=True))
        self._xs, self._ys = self.places.real.astype(np.int16), self.places.imag.astype(np.int16)

    def record(self) -> HuntRecord:
        arrays = (self.places, self._distances, self._priors, self._cleared_at)
        return HuntRecord(self.lead, self.members, *(array.tolist() for array in arrays))

    def weights(self) -> Weights:
        """How likely he is to be in each of `places` now."""
        now = self._world.tick
        spread = self._world.rules.kinds["maw"].run * (now - self.lead.tick) * TICK + 1
        unseen = np.minimum((now - self._cleared_at) * TICK * _CREEPS_BACK, 1)
        weights: Weights = self._priors * unseen * (self._distances <= spread)
        return weights

    def clear_what_is_seen(self, me: "Mind") -> None:
        world, sight, offsets = self._world, me.kind.sight, self.places - me.at
        distances = np.abs(offsets)
        in_cone = (offsets * heading(-me.body.facing)).real >= distances * math.cos(math.radians(sight.arc / 2))
        reach = np.where(self._covered, world.rules.sees_into_cover, max(sight.far, sight.near))
        candidates = ((in_cone & (distances <= reach)) | (distances < 0.7)) & (world.tick - self._cleared_at > ticks(2))
        flames = world.flames_near(me.at, sight.far)
        if not flames and not light.lit_everywhere(world):
            candidates &= distances <= sight.near
        indices = candidates.nonzero()[0]
        if len(indices):
            places = self.places[indices]
            bright = (lengths(offsets[indices]) <= sight.near) | np.array(light.are_lit(world, places, flames))
            in_view = world.terrain.clear_lines(np.full(len(places), me.at), places)
            self._cleared_at[indices[bright & in_view]] = world.tick

    def clear(self, spot: Vec) -> None:
        self._cleared_at[self._index[spot]] = self._world.tick

    def is_cleared(self, spot: Vec) -> bool:
        return self._world.tick - float(self._cleared_at[self._index[spot]]) < ticks(2)

    def take_spot(self, me: "Mind") -> Vec | None:
        """The peak that is best worth his walk, leaving the others' peaks to them."""
        walked, weights = self._walks(me), self.weights()
        for name, spot in self.members.items():
            if name != me.id and spot is not None:
                weights *= np.minimum(np.abs(self.places - spot) / _SHARE, 1) ** 2
        likely = np.argsort(-weights / (walked + 3), kind="stable")[:40]
        # On small whole numbers, which is several times quicker than `np.abs`.
        around = (self._xs[likely, None] - self._xs) ** 2 + (self._ys[likely, None] - self._ys) ** 2 <= int(_GLANCE**2)
        worth = np.sqrt(weights[likely] * (around * weights).sum(axis=1)) / (walked[likely] + 3)
        self.members[me.id] = self.places.item(likely[np.argmax(worth)]) if worth.any() else None
        return self.members[me.id]

    def take_exit(self, me: "Mind") -> Vec | None:
        """The likeliest gap or doorway that nobody holds yet."""
        ways = self._world.ways(me.body)
        taken = [spot for spot in self.members.values() if spot is not None and ways.is_gap(cell_of(spot))]
        walked = self._walks(me)
        for index in np.argsort(-self._priors, kind="stable").tolist():
            place = self.places.item(index)
            free = walked[index] < RADIUS and all(abs(place - spot) > 2 for spot in taken)
            if free and 2 < self._distances[index] < 11 and ways.is_gap(cell_of(place)):
                self.members[me.id] = place
                return place
        return None

    def _walks(self, me: "Mind") -> Weights:
        """How far he would walk to see each place. Deep water is seen from the bank."""
        spread: Flood | None = self._world.ways(me.body).spread(me.at, RADIUS + 7)
        if spread is None:
            return np.full(len(self.places), np.inf)
        walks = spread.distances_to(self.places)
        from_beside = spread.distances_to(self.places[self._covered] + _SIDES).min(axis=0) + 1
        walks[self._covered] = np.minimum(walks[self._covered], from_beside)
        return walks


class Hunts:
    def __init__(self, world: World) -> None:
        self._world = world
        self.active: dict[int, Hunt] = {}

    def join(self, me: "Mind") -> int:
        """Adds him to the group that is searching from his lead, or starts one. Returns its number."""
        lead = me.lead
        for number, hunt in self.active.items():
            if abs(hunt.lead.at - lead.at) <= _SAME_PLACE and lead.tick - hunt.lead.tick <= _SAME_TIME:
                hunt.members[me.id] = None
                return number
        number = max(self.active, default=0) + 1
        self.active[number] = Hunt(self._world, _survey(self._world, lead, me.id))
        return number

    def leave(self, number: int, name: str) -> None:
        del self.active[number].members[name]
        if not self.active[number].members:
            del self.active[number]


def _survey(world: World, lead: Lead, founder: str) -> HuntRecord:
    record, spread = HuntRecord(lead, {founder: None}), world.ways_with(()).spread(lead.at, RADIUS)
    if spread is None:
        return record
    places, distances = spread.reached()
    flames, terrain, way = world.flames_near(lead.at, RADIUS), world.terrain, unit(lead.velocity)
    offsets = places - lead.at
    ahead = (offsets * way.conjugate()).real / np.maximum(lengths(offsets), 1e-9)
    priors = np.exp(_HEADING * ahead - distances / _FADES_OVER)
    grass, water = terrain.are(GRASS, places), terrain.are(WATER, places)
    priors[grass] *= _IN_GRASS
    priors[water] *= _IN_WATER
    bare = ~(grass | water)
    priors[bare & np.array(light.are_lit(world, places, flames))] *= _IN_LIGHT
    priors[bare & terrain.clear_lines(np.full(len(places), lead.at - way * 2), places)] *= _IN_VIEW
    priors[bare] *= 1 + _EACH_WALL * terrain.are(WALL, places[bare] + _SIDES).sum(axis=0)
    record.places, record.distances, record.priors = places.tolist(), distances.tolist(), priors.tolist()
    record.cleared_at = [-1e9] * len(places)
    return record
