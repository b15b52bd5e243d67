"""The suspicious tier: something is wrong, and he does not yet know what."""

import math
from dataclasses import dataclass

from game.ai.beliefs import Clue, Lead
from game.ai.mind import Mind
from game.ai.states import agitated, hunting, relaxed
from game.ai.states.calm import Calm
from game.world.commands import Tend
from game.world.events import Noise
from game.world.geometry import Vec, ticks
from game.world.using import TENDS_WITHIN

_EDGING, _BRISK = 0.6, 1.3  # times his walking speed
_LOSES_IT = 0.4  # seconds; without this a flicker at the cone's edge would flip his state
_GLANCES = (0.0, 1.2, 0.0, -1.2, -2.4, -1.2, 0.0, 1.2, 2.4, math.pi)
_PICKS_UP_WITHIN = 1.4
_WATCHES_FOR = 20


@dataclass
class Suspicious(Calm):
    aggro = "suspicious"
    icon = "?"


@dataclass
class Staring(Suspicious):
    """His eyes are on something, and no noise or clue will draw them off it."""

    observant = False

    def on_sight(self, me: Mind, meter_was: float) -> None:
        if me.beliefs.suspicion == 1:
            agitated.recognise(me)

    def on_noise(self, me: Mind, noise: Noise) -> None:
        pass


@dataclass
class Surprised(Staring):
    """Sight has brought his meter to half: he stops and turns."""

    name = "surprised"

    def enter(self, me: Mind) -> None:
        me.stand()
        me.face(me.lead.at)
        me.set_timer(me.tuning.surprised)
        me.say("glimpse")

    def tick(self, me: Mind) -> None:
        me.face(me.lead.at)
        if me.time_is_up and me.beliefs.sees:
            me.change(Wary(), "he still sees something")
        elif me.time_is_up:
            me.change(Investigate(me.lead.at), "what he glimpsed is gone")


@dataclass
class Wary(Staring):
    """Edges toward what he sees, on guard, and detects faster."""

    name = "wary"
    keen = True

    def enter(self, me: Mind) -> None:
        me.say("wary")
        self.tick(me)

    def tick(self, me: Mind) -> None:
        if me.since(me.lead.tick, _LOSES_IT):
            me.change(Investigate(me.lead.at), "what he saw is gone")
        else:
            me.face(me.lead.at)
            me.keep_going(me.lead.at, me.kind.walk * _EDGING, within=1.2)


@dataclass
class Investigate(Suspicious):
    """Walks to a glimpse, a noise or a clue, detecting faster. His meter does not fall."""

    name = "investigate"
    keen = True
    holds_suspicion = True
    place: Vec
    clue: Clue | None = None
    hurry: bool = False
    beside: str | None = None  # the leader whose way he is lighting
    party: bool = False

    def enter(self, me: Mind) -> None:
        speed = me.kind.run * me.tuning.hurry if self.hurry else me.kind.walk * _BRISK
        me.go(self.place, speed, within=1.0 if self.clue or self.hurry or self.party else 0.5)
        me.set_timer(me.tuning.gives_up)

    def tick(self, me: Mind) -> None:
        leader = me.knows.comrade(self.beside)
        if leader and isinstance(leader.state, Investigate):
            relaxed.keep_beside(me, leader)
        elif self.clue and (me.walk_is_over or me.time_is_up):
            self._deal_with(me, self.clue)
        elif me.walk_is_over or leader:
            me.change(LookAround(), "he found nothing there")
        elif me.time_is_up:
            me.change(LookAround(), "he gave up trying to get there")

    def on_noise(self, me: Mind, noise: Noise) -> None:
        if noise.kind == "lure" and noise.at != self.place:
            super().on_noise(me, noise)
        elif noise.at != self.place:
            self.place, self.clue, self.hurry = noise.at, None, self.hurry or noise.kind == "scream"
            self.enter(me)

    def on_clue(self, me: Mind, clue: Clue) -> None:
        """Only a fallen man turns him aside. He will come to lesser things afterward."""
        if clue.kind in ("body", "downed") and not (self.clue and self.clue.kind in ("body", "downed")):
            super().on_clue(me, clue)

    def _deal_with(self, me: Mind, clue: Clue) -> None:
        # Whatever he came for, a body beside it is the find.
        clue = next((found for found in me.knows.clues_in_view(TENDS_WITHIN) if found.kind == "body"), clue)
        there = any(
            found.subject == clue.subject for found in me.knows.clues_in_view(abs(clue.at - me.at) + TENDS_WITHIN)
        )
        tidy_up(me)
        out_of_view = not me.knows.clear_line(clue.at)
        if clue.kind == "missing" or ((there or out_of_view) and me.knows.is_still_amiss(clue.subject)):
            me.beliefs.noticed.append(clue.key)
        if clue.kind == "body" and there:
            me.beliefs.lead = Lead(clue.at, me.now)
            me.change(hunting.Alerted(), "he found a body")
            me.bus.raise_alarm(me, "body", me.lead, clue.subject)
            me.say("body")
            return
        if clue.kind not in ("light", "door"):
            me.beliefs.on_edge_until = me.now + ticks(me.tuning.on_edge)
        me.change(LookAround(), "he has looked into it")
        if there or clue.kind == "missing":
            me.say("weapon_found" if clue.kind == "weapon" else clue.kind)


@dataclass
class Watch(Suspicious):
    """Stays where he is and watches, while another of his group goes to look."""

    name = "watch"
    comrade: str
    place: Vec

    def enter(self, me: Mind) -> None:
        me.stand()
        me.face(self.place)
        me.set_timer(_WATCHES_FOR)
        me.say("watch")

    def tick(self, me: Mind) -> None:
        comrade = me.knows.comrade(self.comrade)
        if comrade and not me.time_is_up and comrade.state.aggro != "relaxed":
            self.place = comrade.at if me.knows.clear_line(comrade.at) else self.place
            me.face(self.place)
        elif comrade:
            me.change(relaxed.Return(), f"{self.comrade} found nothing")
        elif me.time_is_up:
            me.change(Investigate(self.place), f"{self.comrade} has not come back")


@dataclass
class LookAround(Suspicious):
    """Stands and looks from side to side, then relaxes."""

    name = "look_around"
    ahead: float = 0.0
    glances: int = 0

    def enter(self, me: Mind) -> None:
        self.ahead = me.body.facing
        me.stand()
        me.face_angle(self.ahead)
        me.set_timer(me.dice.between(*me.tuning.look_around))

    def tick(self, me: Mind) -> None:
        if me.time_is_up:
            me.change(relaxed.Return(), "he saw nothing more")
            me.say("uneasy" if me.on_edge else "nothing")
        else:
            self.glances += 1
            me.face_angle(self.ahead + _GLANCES[self.glances % len(_GLANCES)])


def tidy_up(me: Mind) -> None:
    """Puts right all that is amiss within his reach, so that a body and the fork beside it are one find.

    If he lacks a weapon, or a torch or shield of his own sort, and one lies there, he takes it.
    """
    for _hand in range(2):
        if thing := me.knows.free_thing(_PICKS_UP_WITHIN, weapons_only=False):
            me.face(thing.at)
            me.press("grab")
    wanted = me.knows.free_thing(TENDS_WITHIN, weapons_only=False)  # left as a clue, so that he comes back for it
    for clue in me.knows.clues_in_view(TENDS_WITHIN):
        if not (wanted and wanted.id == clue.subject):
            me.command(Tend(clue.subject))
