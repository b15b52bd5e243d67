"""A second person's place in a game: the body that he drives, and what he is shown."""

from dataclasses import replace

from game.session.controllers import Hands
from game.session.guard_view import GuardView
from game.session.scene import Scene
from game.session.session import Session
from game.world.actor import Actor
from game.world.events import Event
from game.world.geometry import ticks

_MOURNING = ticks(1.2)  # between a guard's end and the next guard, to see what happened
_AIMING_REACH = 11  # tiles within which a stick's aim is helped toward a man


class NoSeatError(Exception):
    """The level has nobody for him to play."""


def scene_for_player(session: Session, player: str, reach: float) -> Scene:
    """A player who has fallen looks on through the eyes of one who has not."""
    world = session.world
    if world.actors[player].alive or not world.standing:
        return session.scene(player, reach)
    return replace(session.scene(world.standing[0].id, reach), hint=_fate_of_the_fallen(session))


def scenes_for_two(session: Session, first: str, second: str, reach: float) -> tuple[Scene, Scene]:
    """For two at one screen: the scene to draw, which is that of one who stands, and the other's own surroundings."""
    actors = session.world.actors
    if actors[second].alive and not actors[first].alive:
        first, second = second, first
    other = session.scene(second, _AIMING_REACH)
    if not actors[second].alive:
        other.hint = _fate_of_the_fallen(session)
    return scene_for_player(session, first, reach), other


def _fate_of_the_fallen(session: Session) -> str:
    returns = "returns when the other reaches a checkpoint" if session.level.checkpoints else "is out for this night"
    return f"The fallen Maw {returns}."


class MawSeat:
    def __init__(self, session: Session) -> None:
        session.recording.stop()
        self.session, self.hands = session, Hands()
        self.actor = session.add_partner()
        session.attach(self.actor, self.hands)

    def look(self, events: list[Event], reach: float) -> tuple[Scene, list[Event]]:
        return scene_for_player(self.session, self.actor, reach), events

    def leave(self) -> None:
        self.session.remove_partner(self.actor)


class GuardSeat:
    def __init__(self, session: Session) -> None:
        self.session, self.hands = session, Hands()
        guards = self._free_guards()
        if not guards:
            raise NoSeatError("This level has no guard left to play.")
        session.recording.stop()
        self._take(min(guards, key=self._unfitness))

    def look(self, events: list[Event], reach: float) -> tuple[Scene, list[Event]]:
        self._move_on()
        scene, told = self._view.look(self.session.garrison, events, reach)
        if self._fell_at is not None and not self._free_guards():
            scene.hint = "No guard is left."
        return scene, told

    def leave(self) -> None:
        self.session.attach(self.actor, self.session.ai)

    def _take(self, guard: Actor) -> None:
        self.actor = guard.id
        self._view = GuardView(self.session.garrison, guard.id)
        self._fell_at: int | None = None
        self.session.attach(guard.id, self.hands)

    def _move_on(self) -> None:
        world = self.session.world
        body = world.actors[self.actor]
        if body.alive and not body.gone:
            self._fell_at = None
            return
        self._fell_at = world.tick if self._fell_at is None else min(self._fell_at, world.tick)
        if world.tick - self._fell_at >= _MOURNING and (guards := self._free_guards()):
            self.leave()
            self._take(min(guards, key=lambda guard: (self._unfitness(guard), abs(guard.at - body.at))))

    def _free_guards(self) -> list[Actor]:
        session = self.session
        return [
            man
            for man in session.world.people
            if man.alive and not man.gone and session.controller_of(man.id) is session.ai
        ]

    def _unfitness(self, guard: Actor) -> tuple[bool, bool]:
        """A man who is armed comes first, and of those one who is awake."""
        asleep = self.session.garrison.minds[guard.id].state.blind
        return guard.senseless or self.session.world.weapon(guard) is None, asleep


Seat = MawSeat | GuardSeat
