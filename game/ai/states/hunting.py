"""The agitated tier, with the player out of sight: going to where he was, searching, and fetching help."""

from dataclasses import dataclass, field
from itertools import islice

from game.ai import searching
from game.ai.beliefs import Clue, Lead, Message
from game.ai.mind import Mind
from game.ai.states import agitated, relaxed, suspicious
from game.ai.states.agitated import Agitated
from game.world.events import Noise
from game.world.geometry import Vec, unit

_TAKES_STOCK = 0.6  # the least time in `alerted`, so that it can be seen
_SHOUTS_EVERY = 1.5
_CALLS_AT_MOST = 3
_ALREADY_CALLED = 6  # whoever belongs this near would have answered his shout
_BELL_IS_WORTH = 10  # tiles of extra running


@dataclass
class Hunting(Agitated):
    def on_sight(self, me: Mind, meter_was: float) -> None:
        agitated.engage(me, "he sees the player")


@dataclass
class Alerted(Hunting):
    """Goes to the last known position, his own or one that he was told."""

    name = "alerted"
    icon = "alerted"
    on_guard = True
    since: int = 0

    def enter(self, me: Mind) -> None:
        self.since = me.now
        me.stand()
        self._head_for_lead(me)
        me.set_timer(_TAKES_STOCK)

    def tick(self, me: Mind) -> None:
        if thing := me.knows.free_thing(me.tuning.weapon_near, weapons_only=False):
            me.change(agitated.GetWeapon(thing.id), f"a {thing.kind_name} lies close")
        elif me.time_is_up and (me.walk_is_over or me.since(self.since, me.tuning.gives_up * 2)):
            if not me.beliefs.told and (calls := places_to_call(me)):
                me.change(Reinforce(calls), "nobody heard his shout")
            else:
                me.change(Search(), "he is where the player was last known to be")

    def on_noise(self, me: Mind, noise: Noise) -> None:
        me.beliefs.lead = heard(me, noise)
        self._head_for_lead(me)

    def on_message(self, me: Mind, message: Message) -> None:
        if message.kind != "all_clear":
            self.since = me.now
            self._head_for_lead(me)
        elif me.lead.tick <= message.lead.tick and abs(me.lead.at - message.lead.at) <= me.tuning.search_radius:
            me.change(suspicious.LookAround(), f"{message.sender} called the all clear")

    def _head_for_lead(self, me: Mind) -> None:
        lead, within = me.lead, 1.0 if me.armed else 2.5
        near = abs(lead.at - me.at) <= 3 and me.knows.clear_line(lead.at)
        me.face(lead.at + unit(lead.velocity) * 2 if near else None)
        me.keep_going(lead.at, me.kind.run * me.tuning.hurry, within, shared=True)


@dataclass
class Search(Hunting):
    """Quickly checks spots near the last known position: by inference with his group, or at random."""

    name = "search"
    icon = "search"
    on_guard = True
    observant = True
    plan: searching.Plan = field(default_factory=searching.Plan)

    def enter(self, me: Mind) -> None:
        me.beliefs.news = None
        me.set_timer(me.tuning.search)
        me.stand()
        searching.carry_on(me, self.plan)
        me.say("search" if self.plan.hunt is None else "infer")

    def tick(self, me: Mind) -> None:
        leader = me.knows.comrade(me.duty.leader)
        if me.time_is_up and (other := _other_quarry(me)):
            me.beliefs.lead = other
            me.change(Alerted(), "he saw a second one, somewhere else")
        elif me.time_is_up:
            self._give_up(me)
        elif self.plan.fallen is not None and me.walk_is_over:
            suspicious.tidy_up(me)
            me.beliefs.noticed.append(self.plan.fallen.key)
            self.plan.fallen = None
        elif self.plan.fallen is None and leader and isinstance(leader.state, Search):
            relaxed.keep_beside(me, leader)
        elif self.plan.fallen is None:
            searching.carry_on(me, self.plan)

    def exit(self, me: Mind) -> None:
        super().exit(me)
        searching.drop_out(me, self.plan)

    def on_noise(self, me: Mind, noise: Noise) -> None:
        me.beliefs.lead = heard(me, noise)
        me.change(Alerted(), "he heard something while searching")

    def on_message(self, me: Mind, message: Message) -> None:
        if message.kind != "all_clear" and me.lead is message.lead:
            me.change(Alerted(), told_why(message))

    def on_clue(self, me: Mind, clue: Clue) -> None:
        """He sees to the fallen now, or they would raise the same alarm again once he had calmed."""
        if clue.kind in ("body", "downed") and self.plan.fallen is None:
            self.plan.fallen = clue
            me.go(clue.at, me.kind.run * me.tuning.hurry, within=1.0)

    def _give_up(self, me: Mind) -> None:
        last = not any(isinstance(other.state, Search) for other in me.knows.comrades_near(me.tuning.search_radius * 2))
        me.change(suspicious.LookAround(), "his search found nothing")
        if last:
            me.bus.shout(me, me.bus.compose(me, "all_clear", me.lead))


@dataclass
class Reinforce(Hunting):
    """Has first-hand news that others have not heard: runs to tell the nearest of them, or to ring a bell."""

    name = "reinforce"
    icon = "shout"
    calls: list[Vec]
    since: int = 0

    def enter(self, me: Mind) -> None:
        self.since = me.now
        me.go(self.calls[0], me.kind.run, within=1.2)
        me.set_timer(_SHOUTS_EVERY)
        me.say("bell" if self.calls[0] in me.knows.bells() else "runner")

    def tick(self, me: Mind) -> None:
        news, call = me.beliefs.news, self.calls[0]
        over = me.walk_is_over or me.since(self.since, me.tuning.gives_up)
        if news is None:
            self._done(me, "the bell has told everyone")
        elif call in me.knows.bells() and not over:
            return
        elif call in me.knows.bells() and abs(call - me.at) <= 2:
            me.bus.ring(me, call, news.lead)
            self._done(me, "he has rung the bell")
        elif (over or me.time_is_up) and me.bus.shout(me, news):
            self._done(me, "he has told the others")
        elif over and len(self.calls) == 1:
            self._done(me, "he found nobody to tell")
        elif over:
            del self.calls[0]
            self.enter(me)
        elif me.time_is_up:
            me.set_timer(_SHOUTS_EVERY)

    def _done(self, me: Mind, why: str) -> None:
        me.beliefs.news = None
        if me.armed or me.knows.carries_light():
            me.change(Alerted(), why)
        else:
            me.change(suspicious.LookAround(), why)


def _other_quarry(me: Mind) -> Lead | None:
    """Takes from his memory another player whom he saw lately, if he has not just searched that place too."""
    while me.beliefs.others:
        _, seen = me.beliefs.others.popitem()
        if not me.since(seen.tick, me.tuning.on_edge) and abs(seen.at - me.lead.at) > me.tuning.search_radius / 2:
            return seen
    return None


def places_to_call(me: Mind) -> list[Vec]:
    """Where he might take his news, best first."""
    if me.beliefs.news is None:
        return []
    posts = (
        post
        for post in me.knows.posts(me.tuning.runs_for_help, apart_from=me.beliefs.told)
        if me.knows.can_reach(post) and (abs(post - me.at) > _ALREADY_CALLED or not me.knows.clear_line(post))
    )
    calls = {post: abs(post - me.at) for post in islice(posts, _CALLS_AT_MOST)}
    for bell in me.knows.bells():
        if abs(bell - me.at) <= me.tuning.runs_for_help and any(me.knows.can_reach(bell + 1j**n) for n in range(4)):
            calls[bell] = abs(bell - me.at) - _BELL_IS_WORTH
    return sorted(calls, key=calls.__getitem__)[:_CALLS_AT_MOST]


def heard(me: Mind, noise: Noise) -> Lead:
    """Footsteps that follow a sighting tell the way he went, too."""
    return Lead(noise.at, me.now, unit(noise.at - me.lead.at) if noise.kind == "step" else 0j)


def told_why(message: Message) -> str:
    what = {"sighting": "shouted the player's place", "body": "found a body", "bell": "rang the bell"}
    return f"{message.sender} {what.get(message.kind, 'called for help')}"
