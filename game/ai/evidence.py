"""Noticing what is amiss: a body, blood, a dropped weapon, a snuffed light, an open door, a missing companion."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.ai.beliefs import Clue, Lead
from game.ai.mind import Mind
from game.ai.sight import sees_spot
from game.content.level import GRASS
from game.world.geometry import ticks

if TYPE_CHECKING:
    from game.ai.garrison import Garrison

NOTICES_EVERY = ticks(0.25)
_GRAVEST_FIRST = ("body", "downed", "blood", "weapon", "missing", "light", "door")
_TOGETHER = 6
_KNOWS_POSTS_WITHIN = 8
_EXPLAINED_WITHIN = 2.5  # a body or blood this near an empty post is the clue, and not the post


class Evidence:
    def __init__(self, garrison: "Garrison") -> None:
        self._garrison, self._world = garrison, garrison.world
        people = [mind for mind in garrison.rows if mind.kind.role == "person"]
        self._furthest = max((max(mind.kind.sight.far, mind.kind.sight.near) for mind in people), default=0)
        pairs = [(mind, garrison.minds[mind.duty.leader]) for mind in people if mind.duty.leader]
        self._companions = [each for a, b in pairs if b.kind.role == "person" for each in ((a, b), (b, a))]
        self._sentries = [mind for mind in people if mind.duty.stands_still]

    def run(self) -> None:
        found = [*self._traces(), *self._empty_posts(), *self._lost_companions()]
        served: set[Mind] = set()
        for me, clue in sorted(found, key=lambda pair: (_GRAVEST_FIRST.index(pair[1].kind), _order(*pair))):
            if me not in served:
                served.add(me)
                me.state.on_clue(me, clue)

    def _traces(self) -> Iterator[tuple[Mind, Clue]]:
        world = self._world
        for subject, kind in world.traces.items():
            place, body = world.place_of(subject), world.actors.get(subject)
            if place is not None and not (body and (body.held_by or body.airborne)):
                clue = Clue(kind, subject, place)
                yield from ((me, clue) for me in self._witnesses(clue))

    def _empty_posts(self) -> Iterator[tuple[Mind, Clue]]:
        for sentry in self._sentries:
            body, post = sentry.body, sentry.duty.post
            if not body.alive and not body.shrouded and abs(body.at - post) > _EXPLAINED_WITHIN:
                clue = Clue("missing", body.id, post)
                for me in self._witnesses(clue):
                    haunts = [me.duty.post, *(point.at for point in me.duty.patrol)]
                    if any(abs(haunt - post) <= _KNOWS_POSTS_WITHIN for haunt in haunts):
                        yield me, clue

    def _lost_companions(self) -> Iterator[tuple[Mind, Clue]]:
        """One who is alive and elsewhere was seen to go; only one who has fallen is missed."""
        for me, other in self._companions:
            last = me.beliefs.company.setdefault(other.id, Lead(other.duty.post, 0))
            if not other.body.senseless:
                if abs(other.at - me.at) <= _TOGETHER:
                    me.beliefs.company[other.id] = Lead(other.at, me.now)
            elif not (other.body.shrouded or other.body.awaited) and me.since(last.tick, me.tuning.misses_companion):
                clue = Clue("missing", other.id, last.at)
                if _is_open_to(me, clue):
                    yield me, clue

    def _witnesses(self, clue: Clue) -> Iterator[Mind]:
        world = self._world
        in_grass = clue.kind not in ("light", "missing") and world.terrain.tile_at(clue.at) == GRASS
        reach = world.rules.sees_into_cover if in_grass else self._furthest
        for actor in world.near(clue.at, reach):
            me = self._garrison.rows[actor.row]
            # A light that is out is noticed by the dark that it leaves.
            if _is_open_to(me, clue) and sees_spot(world, me, clue.at, None, needs_light=clue.kind != "light"):
                yield me


def _is_open_to(me: Mind, clue: Clue) -> bool:
    able = me.kind.role == "person" and me.state.observant and not me.dazed and not me.body.senseless
    return able and clue.key not in me.beliefs.noticed


def _order(me: Mind, clue: Clue) -> tuple[bool, float]:
    return not me.armed, abs(me.at - clue.at)
