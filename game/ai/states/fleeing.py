"""The agitated tier, with empty hands."""

from dataclasses import dataclass

from game.ai.mind import Mind
from game.ai.states import agitated, hunting, suspicious
from game.ai.states.agitated import Agitated
from game.world.events import Noise
from game.world.geometry import Vec

_COWERS_AT_LEAST = 1.5
_THREAT_MOVED = 2


@dataclass
class Afraid(Agitated):
    def on_noise(self, me: Mind, noise: Noise) -> None:
        if noise.kind in ("step", "lunge") and not me.beliefs.sees:
            me.beliefs.lead = hunting.heard(me, noise)
            me.wake()

    def on_assault(self, me: Mind) -> None:
        me.change(Flee(), "he was attacked")

    def get_away(self, me: Mind) -> None:
        if calls := hunting.places_to_call(me):
            me.change(hunting.Reinforce(calls), "he has got away")
        elif me.beliefs.told and me.knows.carries_light():
            if me.since(me.beliefs.warned_at, me.tuning.shout_every * 1.5):  # while they shout, the fight goes on
                me.change(hunting.Alerted(), "he has got away, and the others need his light")
        else:
            me.change(suspicious.LookAround(), "he has got away, and there is nobody left to tell")


@dataclass
class Flee(Afraid):
    """Runs away by a real path, and turns to watch the player once far enough."""

    name = "flee"
    fleeing_from: Vec | None = None
    watching_since: int | None = None

    def enter(self, me: Mind) -> None:
        me.stand()
        me.set_timer(1 / 60)

    def tick(self, me: Mind) -> None:
        threat = me.lead.at
        distance = abs(threat - me.at)
        if thing := me.knows.free_thing(me.tuning.weapon_near, weapons_only=True):
            me.change(agitated.GetWeapon(thing.id), f"a {thing.kind_name} lies close")
        elif self.watching_since is not None:
            self._watch(me, self.watching_since, distance)
        elif distance >= me.tuning.flee_far_enough:
            self._turn_to_watch(me)
        elif me.walk_is_over or self.fleeing_from is None or abs(threat - self.fleeing_from) > _THREAT_MOVED:
            self._run(me, threat)

    def _run(self, me: Mind, threat: Vec) -> None:
        self.fleeing_from, self.watching_since = threat, None
        stuck = me.body.walk is not None and me.body.walk.status == "stuck"
        if not stuck and (refuge := me.knows.refuge(threat)) is not None:
            me.go(refuge, me.kind.run, within=0.4)
        elif abs(threat - me.at) <= me.tuning.cornered:
            me.change(Cowering(), "he is cornered")
        else:
            self._turn_to_watch(me)

    def _turn_to_watch(self, me: Mind) -> None:
        self.watching_since, self.fleeing_from = me.now, me.lead.at
        me.stand()
        me.face(me.lead.at)

    def _watch(self, me: Mind, since: int, distance: float) -> None:
        threat = me.lead.at
        me.face(threat)
        if distance < me.tuning.flee_again and abs(threat - (self.fleeing_from or threat)) > 0.5:
            self._run(me, threat)
        elif me.since(max(since, me.beliefs.full_at), me.tuning.loses_sight):
            self.get_away(me)


@dataclass
class Cowering(Afraid):
    """Cornered, with nowhere further to run."""

    name = "cowering"
    since: int = 0

    def enter(self, me: Mind) -> None:
        self.since = me.now
        me.stand()
        me.face(me.lead.at)
        me.say("cower")

    def tick(self, me: Mind) -> None:
        me.face(me.lead.at)
        if me.since(max(self.since, me.beliefs.full_at), me.tuning.loses_sight):
            self.get_away(me)
        elif me.since(self.since, _COWERS_AT_LEAST) and me.knows.refuge(me.lead.at) is not None:
            me.change(Flee(), "he sees a way out")
