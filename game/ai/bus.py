"""The alert bus. A message reaches those in earshot, and each acts on its id once, so an alarm cannot echo."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.ai.beliefs import Lead, Message
from game.world.events import Alert, AlertKind
from game.world.geometry import LONG_AGO, Vec, ticks

if TYPE_CHECKING:
    from game.ai.garrison import Garrison
    from game.ai.mind import Mind

_REMEMBERED = 64
SAME_ALARM_SECONDS = 20  # for the result screen, alarms closer together than this are one


@dataclass(slots=True)
class BusRecord:
    sent: int = 0
    last_alarm: int = LONG_AGO
    latest: Message | None = None


class Bus:
    def __init__(self, garrison: "Garrison") -> None:
        self._garrison, self._world = garrison, garrison.world
        self.record = BusRecord()

    def compose(self, me: "Mind", kind: AlertKind, lead: Lead, subject: str | None = None) -> Message:
        self.record.sent += 1
        _remember(me, self.record.sent)
        return Message(self.record.sent, kind, me.id, lead, me.beliefs.quarry if kind == "sighting" else None, subject)

    def raise_alarm(self, me: "Mind", kind: AlertKind, lead: Lead, subject: str | None = None) -> None:
        """Shouts first-hand news. Nobody calls this with what he was only told."""
        self._world.progress.alarms += self._world.tick - self.record.last_alarm > ticks(SAME_ALARM_SECONDS)
        self.record.last_alarm = me.beliefs.shouted_at = self._world.tick
        me.beliefs.news = self.record.latest = self.compose(me, kind, lead, subject)
        me.beliefs.told = set(self.shout(me, me.beliefs.news))

    def shout(self, me: "Mind", message: Message) -> list[str]:
        """Returns the ids of those to whom it was new."""
        return self._send(me, message, me.at, self._world.tuning.noise.shout)

    def ring(self, me: "Mind", bell: Vec, lead: Lead) -> None:
        self._send(me, self.compose(me, "bell", lead), bell, self._world.tuning.noise.bell)

    def call(self, me: "Mind", place: Vec) -> list["Mind"]:
        """A call for company, which alarms nobody. Returns those who hear it, nearest first."""
        message, carries = self.compose(me, "help", Lead(place, me.now)), self._world.tuning.noise.shout
        hearers = self._hearers(message, me.at, carries)
        self._world.emit(Alert(me.id, "help", place, message.id, [mind.id for mind in hearers], me.at, carries))
        return sorted(hearers, key=lambda mind: abs(mind.at - me.at))

    def deliver(self, me: "Mind", message: Message) -> None:
        _remember(me, message.id)
        beliefs = me.beliefs
        if message.kind != "all_clear":
            if beliefs.lead is None or beliefs.lead.tick <= message.lead.tick:
                beliefs.lead = message.lead
            if message.kind == "bell":
                beliefs.news = None
            else:
                beliefs.told.add(message.sender)
        if message.player is not None:
            beliefs.warned_at = me.body.aware[message.player] = me.now
        if message.subject is not None:
            beliefs.noticed.append(f"body:{message.subject}")
        me.state.on_message(me, message)

    def _hearers(self, message: Message, origin: Vec, carries: float) -> list["Mind"]:
        rows = self._garrison.rows
        listeners = [
            actor
            for actor in self._world.near(origin, carries)
            if actor.is_person and not rows[actor.row].dazed and not actor.senseless
            if message.id not in rows[actor.row].beliefs.heard
        ]
        return [rows[actor.row] for actor, _ in self._world.acoustics.hearers(origin, carries, listeners)]

    def _send(self, me: "Mind", message: Message, origin: Vec, carries: float) -> list[str]:
        hearers = self._hearers(message, origin, carries)
        names = [mind.id for mind in hearers]
        self._world.emit(Alert(me.id, message.kind, message.lead.at, message.id, names, origin, carries))
        for mind in hearers:
            self.deliver(mind, message)
        return names


def _remember(me: "Mind", message_id: int) -> None:
    heard = me.beliefs.heard
    if len(heard) >= 2 * _REMEMBERED:
        heard.difference_update(sorted(heard)[:-_REMEMBERED])
    heard.add(message_id)
