"""One enemy's mind: his beliefs, his state, and the commands that a state may give his body."""

from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING

from game.ai.beliefs import Beliefs, Lead
from game.ai.dice import Dice
from game.ai.duty import Duty
from game.ai.knowledge import Knowledge
from game.ai.state import Controlled, State
from game.world import conditions, orders
from game.world.actor import Actor, Stance
from game.world.commands import Action, Aim, Block, Command, GoTo, Move, Press
from game.world.events import Said
from game.world.geometry import NEVER, Vec, heading, ticks

if TYPE_CHECKING:
    from game.ai.garrison import Garrison

_ECHO, _ECHO_RANGE = ticks(1.5), 8  # he holds his tongue if a neighbour has just said much the same


@dataclass(slots=True)
class MindRecord:
    """All that changes in a mind, apart from its state, as plain data."""

    dice: Dice
    voice: Dice  # apart from `dice`, so that adding a line of speech changes no behaviour
    beliefs: Beliefs = field(default_factory=Beliefs)
    timer: int = NEVER
    dazed: bool = False
    speech: str | None = None
    speech_until: int = 0


class Mind(MindRecord):
    __slots__ = ("_garrison", "_world", "body", "bus", "duty", "id", "kind", "knows", "state", "tuning")

    def __init__(self, record: MindRecord, body: Actor, duty: Duty, garrison: "Garrison") -> None:
        for each in fields(record):
            setattr(self, each.name, getattr(record, each.name))
        self.id, self.body, self.kind, self.duty = body.id, body, body.kind, duty
        self._garrison, self._world = garrison, garrison.world
        self.tuning = garrison.world.tuning.mind
        self.knows = Knowledge(garrison, body)
        self.bus = garrison.bus
        self.state: State = Controlled()

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    def now(self) -> int:
        return self._world.tick

    @property
    def at(self) -> Vec:
        return self._world.motion.places[self.body.row]

    @property
    def armed(self) -> bool:
        return self._world.weapon_name(self.body) is not None

    @property
    def on_edge(self) -> bool:
        return self._world.tick < self.beliefs.on_edge_until

    @property
    def lead(self) -> Lead:
        """His best idea of where the player is; his own feet if he has none."""
        return self.beliefs.lead or Lead(self.at, self.now)

    @property
    def time_is_up(self) -> bool:
        return self._world.tick >= self.timer

    @property
    def walk_is_over(self) -> bool:
        return self.body.walk is None or self.body.walk.over

    def since(self, tick: int, seconds: float) -> bool:
        """Whether that many seconds have passed since a tick."""
        return self._world.tick - tick >= ticks(seconds)

    def change(self, state: State, why: str) -> None:
        if (state.aggro, state.calm) != (self.state.aggro, self.state.calm):
            self.speech_until = 0  # or "Hm?" would hang over a man who is already screaming
        self.state.exit(self)
        self.state, self.timer = state, NEVER
        conditions.set_stance(self._world, self.body, Stance(state.name, state.aggro, state.calm, state.on_guard), why)
        state.enter(self)
        self._garrison.schedule(self)

    def set_timer(self, seconds: float) -> None:
        """He will think on that exact tick, whatever his state's interval."""
        self.timer = self.now + ticks(seconds)
        self._garrison.schedule(self)

    def wake(self) -> None:
        self._garrison.wake(self)

    def command(self, order: Command) -> None:
        orders.command(self._world, self.body, order)

    def go(self, place: Vec, speed: float, within: float = 0.12, *, shared: bool = False) -> None:
        self.face(None)
        self.command(GoTo(place, speed, within, shared))

    def keep_going(self, place: Vec, speed: float, within: float = 0.12, *, shared: bool = False) -> None:
        """For a goal that moves: plans anew only when it has moved enough to matter from here."""
        walk = self.body.walk
        moved = walk is None or abs(walk.goal - place) > 0.3 + 0.2 * abs(place - self.at) or walk.speed != speed
        if moved or (walk and walk.status == "arrived" and abs(place - self.at) > within + 0.3):
            self.command(GoTo(place, speed, within, shared))

    def stand(self) -> None:
        if self.body.walk is not None or self.body.move:
            self.command(Move(0j))

    def face(self, place: Vec | None) -> None:
        if place is not None or self.body.aim is not None:
            self.command(Aim(place))

    def face_angle(self, angle: float) -> None:
        self.face(self.at + heading(angle) * 100)

    def guard(self, *, raised: bool) -> None:
        if raised != (self.body.condition == "blocking"):
            self.command(Block(raised))

    def can(self, action: Action) -> bool:
        return orders.can_start(self._world, self.body, action)

    def press(self, action: Action) -> None:
        self.command(Press(action))

    def say(self, cue: str) -> None:
        lines, last = self._world.rules.speech.get(cue), self._garrison.last_said.get(cue)
        if not lines or self.kind.role != "person":
            return
        if last and self.now - last.tick < _ECHO and abs(last.at - self.at) < _ECHO_RANGE:
            return
        self.speech = self.voice.pick([line for line in lines if line != self.speech] or lines)
        self.speech_until = self.now + ticks(self.tuning.speech)
        self._garrison.last_said[cue] = Lead(self.at, self.now)
        self._world.emit(Said(self.id, self.speech, self.at))
