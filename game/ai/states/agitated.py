"""The agitated tier, face to face: the shock, the chase, and running for a weapon."""

from dataclasses import dataclass

from game.ai import fighting, states
from game.ai.mind import Mind
from game.ai.state import State
from game.world.events import Noise
from game.world.geometry import TICK, ticks

_KEEPS_GUARD = 0.4  # seconds, after a player at close quarters slips out of his cone
_AT_HIS_ELBOW = 3  # a noise this near turns a chaser who has lost sight


@dataclass
class Agitated(State):
    aggro = "agitated"
    icon = "!"
    calm = False

    def exit(self, me: Mind) -> None:
        me.beliefs.on_edge_until = me.now + ticks(me.tuning.on_edge)

    def on_assault(self, me: Mind) -> None:
        answer_assault(me)

    def on_coming_round(self, me: Mind) -> None:
        me.change(states.hunting.Alerted(), "he came to his senses")


@dataclass
class Shocked(Agitated):
    """His meter has filled with no warning. He freezes, vulnerable, and has not yet shouted."""

    name = "shocked"
    icon = "!?"
    calm = True

    def enter(self, me: Mind) -> None:
        me.stand()
        me.face(me.lead.at)
        me.set_timer(me.dice.between(*me.tuning.shocked))
        me.say("shocked")

    def tick(self, me: Mind) -> None:
        me.face(me.lead.at)
        if me.time_is_up:
            engage(me, "he got over the shock")


@dataclass
class Chase(Agitated):
    """Runs at the player and fights. Out of sight, he runs to where he last saw him."""

    name = "chase"
    on_guard = True
    engaged: bool = False  # he has come within range, and has not yet been left well behind

    def enter(self, me: Mind) -> None:
        me.face(me.lead.at)
        me.set_timer(TICK)

    def tick(self, me: Mind) -> None:
        seen = me.beliefs.sighting or me.lead
        if me.body.condition == "windup":
            return
        if not me.body.free:
            me.face(me.lead.at + me.lead.velocity * fighting.LEADS_BY)
        elif not me.armed:
            engage(me, "he has lost his weapon")
        elif me.beliefs.sees:
            self.engaged = fighting.fight(me, seen, self.engaged)
            if me.since(me.beliefs.shouted_at, me.tuning.shout_every) and fighting.is_caller(me):
                me.bus.raise_alarm(me, "sighting", seen)
        elif me.since(seen.tick, me.tuning.loses_sight):
            me.change(states.hunting.Alerted(), "he has lost sight of the player")
            me.say("lost")
        elif self.engaged and not me.since(seen.tick, _KEEPS_GUARD):
            me.face(seen.at + seen.velocity * fighting.LEADS_BY)
        else:
            self.engaged = False
            me.set_timer(me.tuning.loses_sight - (me.now - seen.tick) * TICK)
            fighting.pursue(me, seen)

    def exit(self, me: Mind) -> None:
        super().exit(me)
        me.guard(raised=False)

    def on_sight(self, me: Mind, meter_was: float) -> None:
        if me.body.condition == "windup":
            fighting.track(me, me.lead)

    def on_noise(self, me: Mind, noise: Noise) -> None:
        if not me.beliefs.sees and abs(noise.at - me.at) <= _AT_HIS_ELBOW:
            me.beliefs.lead = states.hunting.heard(me, noise)
            me.wake()

    def on_assault(self, me: Mind) -> None:
        if me.beliefs.sighting and not me.since(me.beliefs.sighting.tick, me.tuning.loses_sight):
            me.wake()
        else:
            answer_assault(me)


@dataclass
class GetWeapon(Agitated):
    """Claims a free weapon that lies close, and takes it. So too a dropped shield or torch of his own sort."""

    name = "get_weapon"
    thing: str

    def enter(self, me: Mind) -> None:
        me.set_timer(me.tuning.gives_up / 4)
        if thing := me.knows.lying(self.thing):
            me.go(thing.at, me.kind.run, within=0.5)

    def tick(self, me: Mind) -> None:
        thing = me.knows.lying(self.thing)
        if thing and me.knows.in_reach(thing) and me.can("grab"):
            me.face(thing.at)
            me.press("grab")
            self._carry_on(me, f"he took up the {thing.kind_name}")
        elif thing is None:
            self._carry_on(me, "what he wanted is gone")
        elif me.time_is_up or me.walk_is_over:
            me.beliefs.out_of_reach.append(thing.id)
            self._carry_on(me, f"he cannot get to the {thing.kind_name}")

    def _carry_on(self, me: Mind, why: str) -> None:
        if me.since(me.beliefs.full_at, me.tuning.loses_sight):
            me.change(states.hunting.Alerted(), why)
        else:
            engage(me, why)


def recognise(me: Mind) -> None:
    """A calm man's meter has filled."""
    if me.body.health < me.kind.health:
        engage(me, "his meter filled, and he is too hurt to be shocked")
    elif not me.since(max(me.beliefs.was_full_at, me.beliefs.warned_at), me.tuning.shock_memory):
        engage(me, "his meter filled, and he knew what was out there")
    else:
        me.change(Shocked(), "his meter filled")


def engage(me: Mind, why: str) -> None:
    """He has seen the player: he shouts, and chases, or finds a weapon, or flees."""
    _fight_or_flee(me, why)
    if me.beliefs.sighting and me.since(me.beliefs.shouted_at, me.tuning.shout_every):
        me.bus.raise_alarm(me, "sighting", me.beliefs.sighting)
        me.say("sighting" if me.armed else "flee")


def answer_assault(me: Mind) -> None:
    if me.beliefs.sees:
        me.beliefs.suspicion = 1.0
        engage(me, "the player attacked him")
        return
    if me.armed:
        me.change(states.hunting.Alerted(), "something attacked him")
    else:
        _fight_or_flee(me, "something attacked him")
    if me.since(me.beliefs.shouted_at, me.tuning.shout_every):
        me.bus.raise_alarm(me, "help", me.lead)
        me.say("hurt")


def _fight_or_flee(me: Mind, why: str) -> None:
    if me.armed:
        me.change(Chase(), why)
    elif thing := me.knows.free_thing(me.tuning.weapon_near, weapons_only=True):
        me.change(GetWeapon(thing.id), f"{why}; a {thing.kind_name} lies close")
        me.say("weapon")
    else:
        me.change(states.fleeing.Flee(), f"{why}; he has no weapon")
