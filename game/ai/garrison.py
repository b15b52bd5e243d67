"""The AI as a controller: it drives any number of bodies, each with a mind that thinks only when it is due."""

from collections import Counter, defaultdict, deque
from itertools import zip_longest

import numpy as np

from game.ai import hearing
from game.ai.beliefs import Lead, Message
from game.ai.bus import Bus
from game.ai.dice import Dice
from game.ai.duty import Duty
from game.ai.evidence import NOTICES_EVERY, Evidence
from game.ai.hunt import Hunts
from game.ai.mind import Mind, MindRecord
from game.ai.sight import LOOKS_EVERY, Sight
from game.ai.state import Controlled, State
from game.ai.states import critter, relaxed
from game.ai.turns import Turns
from game.world.actor import SENSELESS
from game.world.events import Did, Event, Grabbed, Hit, Noise, Refused, StateChanged
from game.world.geometry import NEVER, ticks
from game.world.paths import REMEMBERED_SEARCHES
from game.world.world import World

_UNSEEN_THROWER = 3  # tiles back along a missile's path: all that its victim can tell
_PROWL = 4  # the radius in which the AI wanders with a player's body
_HISTORY = 8
_SET_OUT_TOGETHER = 16
_USUAL_INTERVAL = ticks(0.25)


class Garrison:
    def __init__(self, world: World, seed: int, records: list[MindRecord] | None = None) -> None:
        """Every body has a mind, but none is driven until `attach` or `begin`."""
        self.world = world
        self.bus, self.turns, self.hunts = Bus(self), Turns(world), Hunts(world)
        self.bells = [thing.at for thing in world.things.values() if world.kind_of(thing).rings]
        self.last_said: dict[str, Lead] = {}
        self.history: dict[str, deque[StateChanged]] = defaultdict(lambda: deque(maxlen=_HISTORY))
        self.due = np.full(len(world.rows), NEVER, np.int64)
        self.events_read = 0
        self._intervals = {name: max(ticks(seconds), 1) for name, seconds in world.tuning.mind.think.items()}

        start = world.level.player
        duties = [Duty(start.at, start.facing, wander=_PROWL)] * len(world.players)
        duties += [
            Duty.of(*pair)
            for pair in zip(world.level.enemies, (a.kind for a in world.rows[len(duties) :]), strict=True)
        ]
        records = records or [MindRecord(Dice(f"{seed}/{a.id}"), Dice(f"{seed}/{a.id}/voice")) for a in world.rows]
        self.rows = [Mind(*each, self) for each in zip(records, world.rows, duties, strict=True)]
        self.posts = np.array([duty.post for duty in duties], np.complex128)
        self.minds = {mind.id: mind for mind in self.rows}
        self.sight, self.evidence = Sight(self), Evidence(self)

    def begin(self) -> None:
        """Puts every enemy in the state that he starts in, which is no event."""
        for me in self.rows[len(self.world.players) :]:
            if me.body.awaited:
                me.dazed, me.state = True, relaxed.Idle()
            else:
                self.send_in(me, to_the_alarm=False)
        self._stagger_first_waits()
        self._rehearse_patrols()

    def send_in(self, me: Mind, *, to_the_alarm: bool) -> None:
        state = relaxed.first_state(me)
        me.dazed, me.body.reported = False, state.name
        me.change(state, "he enters the level")
        if to_the_alarm and me.kind.role == "person" and (alarm := self.bus.record.latest):
            self.bus.deliver(me, alarm)

    def attach(self, name: str) -> None:
        me = self.minds[name]
        me.change(relaxed.back_to_duty(me), "the AI has taken him back")

    def detach(self, name: str) -> None:
        me = self.minds[name]
        me.change(Controlled(), "another controller has taken him over")
        me.stand()

    def update(self) -> None:
        """Runs after the world's tick: stimuli first, then whoever is due to think."""
        world = self.world
        self.react()
        for row in world.woken:
            self._free(self.rows[row])
        if world.tick % LOOKS_EVERY == 0:
            self.sight.run()
        if world.tick % NOTICES_EVERY == 1:
            self.evidence.run()
        for row in (self.due <= world.tick).nonzero()[0].tolist():
            me = self.rows[row]
            self.schedule(me)
            if not me.dazed:
                me.state.tick(me)
        self.react()

    def react(self) -> None:
        """Gives the minds whatever has happened since they last looked."""
        events = self.world.events
        while self.events_read < len(events):
            self.events_read += 1
            self._react_to(events[self.events_read - 1])

    def reflexes(self, me: Mind) -> State:
        """What answers his stimuli: his state, unless he is a goose."""
        return critter.INSTINCT if me.kind.role == "critter" and not isinstance(me.state, Controlled) else me.state

    def schedule(self, me: Mind) -> None:
        now, state = self.world.tick, me.state
        next_think = now + self._intervals.get(state.name, _USUAL_INTERVAL)
        if now < me.timer < next_think:
            next_think = me.timer
        self.due[me.body.row] = NEVER if me.dazed or isinstance(state, Controlled) else next_think

    def wake(self, me: Mind) -> None:
        self.due[me.body.row] = self.world.tick

    def tell(self, me: Mind, player: str) -> None:
        """Lets him know where a player is, as a shout would. The benchmark keeps its hunt going with this."""
        if me.body.is_person and not me.dazed:
            self.bus.deliver(me, Message(0, "sighting", me.id, Lead(self.world.actors[player].at, me.now), player))

    def _stagger_first_waits(self) -> None:
        """Or every patrol in a town would set out on the same tick, and hold up that frame."""
        ending: Counter[int] = Counter()
        for me in self.rows:
            if (end := me.timer) != NEVER:
                me.timer += ending[end] // _SET_OUT_TOGETHER
                ending[end] += 1
                self.schedule(me)

    def _rehearse_patrols(self) -> None:
        """A search made while the level loads is one that holds up no frame."""
        ways = self.world.ways_with(None)
        legs = [leg for round_ in zip_longest(*(me.duty.legs() for me in self.rows)) for leg in round_ if leg]
        for start, goal in legs[: REMEMBERED_SEARCHES // 2]:
            ways.rehearse(start, goal)

    def _react_to(self, event: Event) -> None:
        if isinstance(event, StateChanged):
            self.history[event.who].append(event)
            if event.to in SENSELESS:
                self._daze(self.minds[event.who])
        elif isinstance(event, Noise):
            hearing.hear(self, event)
        elif isinstance(event, Hit | Grabbed | Refused) and event.who in self.minds:
            self._assail(self.minds[event.who], event.by, event)
        elif isinstance(event, Did) and event.deed == "bite" and (victim := self.world.actors[event.who].carrying):
            self._assail(self.minds[victim], event.who, event)

    def _assail(self, me: Mind, by: str, event: Event) -> None:
        attacker = self.world.actors[by]
        if not attacker.is_player or not me.body.alive:
            return
        source = attacker.at
        if isinstance(event, Hit) and abs(source - me.at) > _UNSEEN_THROWER:
            source = self.world.terrain.ray_end(me.at, me.at - event.direction * _UNSEEN_THROWER)
        me.beliefs.assault = Lead(source, me.now)
        me.beliefs.suspicion = max(me.beliefs.suspicion, self.world.tuning.senses.noise_cap)
        self.sight.stirred.add(me.body.row)
        if not me.dazed and not me.body.senseless:
            self._answer_assault(me)

    def _answer_assault(self, me: Mind) -> None:
        beliefs = me.beliefs
        if not beliefs.sees:
            beliefs.lead = beliefs.assault
        beliefs.assault = None
        self.reflexes(me).on_assault(me)

    def _daze(self, me: Mind) -> None:
        """His state is kept, and so his tier, but it holds no claim and gives no command until he comes round."""
        if not me.dazed:
            me.dazed, me.beliefs.sees, me.speech_until = True, False, 0
            me.state.exit(me)
            me.stand()
            self.schedule(me)

    def _free(self, me: Mind) -> None:
        if me.dazed and me.body.condition is None:
            me.dazed = False
            if me.beliefs.assault:
                self._answer_assault(me)
            else:
                self.reflexes(me).on_coming_round(me)
        if not isinstance(me.state, Controlled):
            self.wake(me)
