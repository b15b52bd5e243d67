"""What one guard perceives on one tick, by the same senses that the AI would have in his place."""

from dataclasses import replace

from game.ai.garrison import Garrison
from game.ai.sight import PERCEIVED, Exposure, look, sees_spot
from game.world import events as ev
from game.world.actor import Actor
from game.world.geometry import Vec

_ELBOW_ROOM = 1.0  # tiles within which he knows of a comrade without looking


class Witness:
    def __init__(self, garrison: Garrison, guard: str) -> None:
        self._world, self._mind = garrison.world, garrison.minds[guard]
        self._body = body = self._mind.body
        self.range = max(body.kind.sight.far, body.kind.sight.near, _ELBOW_ROOM)
        self._awake = body.alive and not body.senseless
        self._flames = self._world.flames_near(body.at, self.range)
        self.actors = {guard} | {each.id for each in self._world.near(body.at, self.range) if self._perceives(each)}

    def sees(self, place: Vec, *, needs_light: bool = True) -> bool:
        return self._awake and sees_spot(self._world, self._mind, place, self._flames, needs_light=needs_light)

    def hears(self, source: Vec, carries: float) -> bool:
        near = self._awake and abs(source - self._body.at) <= carries
        return near and bool(self._world.acoustics.hearers(source, carries, [self._body]))

    def testimony(self, events: list[ev.Event], just_seen: set[str]) -> list[ev.Event]:
        """`just_seen` are the actors whom he saw a moment ago, since a man who has been eaten is in sight no longer."""
        heard = [event for event in events if isinstance(event, ev.Noise) and self.hears(event.at, event.range)]
        return [account for event in events if (account := self._account_of(event, just_seen, heard))]

    def _account_of(self, event: ev.Event, just_seen: set[str], heard: list[ev.Noise]) -> ev.Event | None:
        """The event without whatever he could not know, or None. Any sort that is not named here is kept from him."""
        match event:
            case ev.End() | ev.Restored():
                return event
            case ev.Noise() if event in heard:
                return event
            case ev.Alert() if self._body.id in event.heard_by:
                return replace(event, heard_by=[])
            case ev.StateChanged() if event.who in self.actors:
                return replace(event, why="")
            case ev.Blow() | ev.Said() if event.who in self.actors:
                return event
            case ev.Did() | ev.Doused() | ev.Destroyed() if self._witnessed(event.who, event.at, just_seen):
                return event
            case ev.Did() if any(noise.at == event.at for noise in heard):  # he can tell a door from a splash by ear
                return replace(event, who="", kind=None)
            case ev.Hit() | ev.Died() | ev.Taking() if self._witnessed(event.who, event.at, just_seen):
                return event if event.by in self.actors else replace(event, by="")
        return None

    def _witnessed(self, subject: str, place: Vec, just_seen: set[str]) -> bool:
        if actor := self._world.actors.get(subject):
            return subject in self.actors or (actor.gone and subject in just_seen)
        return self.sees(place) and not self._near_an_unseen_player(place)

    def _near_an_unseen_player(self, place: Vec) -> bool:
        unseen = (player for player in self._world.standing if player.id not in self.actors)
        return any(abs(player.at - place) <= player.radius for player in unseen)

    def _perceives(self, other: Actor) -> bool:
        if other.is_player:
            return other.id == self._body.held_by or look(self._mind, Exposure(self._world, other)) in PERCEIVED
        if other.senseless or other.held_by:
            return self.sees(other.at)
        # A comrade on his feet is not hiding, so he shows even in the dark.
        beside = self._awake and abs(other.at - self._body.at) <= _ELBOW_ROOM
        return beside or self.sees(other.at, needs_light=False)
