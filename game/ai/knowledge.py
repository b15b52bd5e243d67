"""What a state may ask about the world: the lie of the land, and his own people. Never where a player is."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from game.ai.beliefs import Clue
from game.content.kinds import Weapon
from game.world import missiles, reach, walking
from game.world.actor import Actor
from game.world.geometry import Vec, nearest_on_segment
from game.world.records import Thing

if TYPE_CHECKING:
    from game.ai.garrison import Garrison
    from game.ai.hunt import Hunt
    from game.ai.mind import Mind

_FLIGHT_RADIUS = 12


class Knowledge:
    def __init__(self, garrison: "Garrison", body: Actor) -> None:
        self._garrison, self._world, self._body = garrison, garrison.world, body
        self.combat = garrison.world.tuning.combat
        self.surprised_at = garrison.world.tuning.senses.surprised_at
        self.player_radius = garrison.world.rules.kinds["maw"].radius

    def weapon(self, name: str | None = None) -> Weapon | None:
        """The weapon of that name, or else his own."""
        return self._world.rules.weapons[name] if name else self._world.weapon(self._body)

    def carries_light(self) -> bool:
        held = self._world.held(self._body)
        return held is not None and held.burning

    def clear_line(self, place: Vec) -> bool:
        return self._world.terrain.clear_line(self._body.at, place)

    def can_reach(self, place: Vec) -> bool:
        return self._world.ways(self._body).connects(self._body.at, place)

    def can_step_to(self, place: Vec) -> bool:
        return walking.is_straight(self._world, self._body, place, -0.03)

    def is_open_between(self, start: Vec, end: Vec) -> bool:
        return self._world.ways(self._body).connects(start, end) and self._world.terrain.clear_line(start, end)

    def spots_near(self, place: Vec, radius: float) -> list[Vec]:
        """The tiles that he could walk to, within that distance by path of a place or of his nearest way to it."""
        ways = self._world.ways(self._body)
        cell = ways.nearest_to(place, self._body.at)
        spread = ways.spread(complex(*cell), radius) if cell else None
        return spread.reached()[0].tolist() if spread else []

    def refuge(self, threat: Vec) -> Vec | None:
        """Somewhere further from the threat, that he could reach without passing it."""
        ways, at = self._world.ways(self._body), self._body.at
        mine, source = ways.spread(at, _FLIGHT_RADIUS), ways.footing(threat)
        if mine is None:
            return None
        places, walked = mine.reached()
        distances = np.abs(places - threat)
        if source is not None and self.can_reach(complex(*source)):
            distances = np.minimum(ways.field(source).distances_to(places), distances + 4)
        gain = distances - distances[np.argmin(walked)]
        safe = (walked < distances) & (gain >= 1.4)
        return places.item(np.argmax(np.where(safe, gain - 0.3 * walked, -np.inf))) if safe.any() else None

    def comrade(self, name: str | None) -> "Mind | None":
        """The enemy with that id, if he is on his feet."""
        mind = self._garrison.minds.get(name or "")
        return None if mind is None or mind.body.senseless else mind

    def comrades_near(self, radius: float) -> list["Mind"]:
        return [
            self._garrison.rows[other.row]
            for other in self._world.near(self._body.at, radius)
            if other.is_person and other is not self._body and not other.senseless
        ]

    def friend_in_line(self, target: Vec) -> bool:
        start = self._body.at
        for other in self._world.near((start + target) / 2, abs(target - start) / 2 + 0.5):
            if not other.is_person or other is self._body or other.senseless:
                continue
            at = other.at
            in_line = abs(at - nearest_on_segment(at, start, target)) < other.radius + missiles.RADIUS + 0.1
            if in_line and abs(at - target) < abs(start - target):
                return True
        return False

    def has_turn(self) -> bool:
        return self._garrison.turns.ask(self._body)

    def posts(self, radius: float, apart_from: set[str]) -> Iterator[Vec]:
        """Where the other people are meant to be, nearest first. He cannot know whether they still are."""
        distances = np.abs(self._garrison.posts - self._body.at)
        for row in np.argsort(distances, kind="stable")[: np.count_nonzero(distances <= radius)].tolist():
            other = self._world.rows[row]
            if other.is_person and not (other is self._body or other.awaited or other.id in apart_from):
                yield self._garrison.posts.item(row)

    def bells(self) -> list[Vec]:
        return self._garrison.bells

    def lying(self, name: str) -> Thing | None:
        thing = self._world.things.get(name)
        return thing if thing and thing.holder is None and not thing.airborne else None

    def in_reach(self, thing: Thing) -> bool:
        return reach.in_reach(self._world, self._body, thing, slack=0.5)

    def free_thing(self, radius: float, *, weapons_only: bool) -> Thing | None:
        """The nearest unclaimed thing in view that he lacks: a weapon, or what his kind carries."""
        world, body = self._world, self._body
        lacks_weapon = body.kind.takes_weapons and world.weapon_name(body) is None
        his_own = [] if weapons_only else [(body.kind.holds, body.holds), (body.kind.offhand, body.offhand)]
        lacks = [kind for kind, held in his_own if kind and held is None]
        if not lacks_weapon and not lacks:
            return None
        claimed = {getattr(other.state, "thing", None) for other in self.comrades_near(radius * 2)}
        claimed.update(self._garrison.rows[body.row].beliefs.out_of_reach)
        found = [
            thing
            for thing in world.lying_near(body.at, radius)
            if thing.id not in claimed and self.is_open_between(body.at, thing.at)
            if (lacks_weapon and self._arms(thing)) or (thing.kind_name in lacks and thing.burning == bool(thing.light))
        ]
        return min(found, key=lambda thing: abs(thing.at - body.at), default=None)

    def clues_in_view(self, radius: float) -> list[Clue]:
        """What is amiss within a radius of him, with no wall between."""
        places = ((kind, name, self._world.place_of(name)) for name, kind in self._world.traces.items())
        near = (
            Clue(kind, name, at) for kind, name, at in places if at is not None and abs(at - self._body.at) <= radius
        )
        return [clue for clue in near if self.clear_line(clue.at)]

    def is_still_amiss(self, subject: str) -> bool:
        return subject in self._world.traces

    def hunt(self, number: int) -> "Hunt":
        return self._garrison.hunts.active[number]

    def join_hunt(self) -> int:
        return self._garrison.hunts.join(self._garrison.rows[self._body.row])

    def leave_hunt(self, number: int) -> None:
        self._garrison.hunts.leave(number, self._body.id)

    def _arms(self, thing: Thing) -> bool:
        weapon = self._world.rules.weapons.get(thing.kind_name)
        return weapon is not None and weapon.arms
