"""Controllers send commands to actors. Any of them can drive any actor, and be swapped while the game runs."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Protocol

from game.content.script import Input, Verb
from game.world.actor import Actor
from game.world.commands import Aim, Block, Move, Press
from game.world.geometry import Vec
from game.world.orders import command
from game.world.world import World

if TYPE_CHECKING:
    from game.session.session import Session


class Controller(Protocol):
    def attach(self, session: "Session", actor: str) -> None: ...

    def detach(self, session: "Session", actor: str) -> None: ...

    def update(self, session: "Session") -> None:
        """Sends its commands for the coming tick."""


class Ai:
    def attach(self, session: "Session", actor: str) -> None:
        session.garrison.attach(actor)

    def detach(self, session: "Session", actor: str) -> None:
        session.garrison.detach(actor)

    def update(self, session: "Session") -> None:
        """Minds think at the end of a tick, on what has just happened, so their commands already stand."""


class Hands:
    """A person's devices. What he holds down stands until it is replaced; a press counts once."""

    def __init__(self) -> None:
        self._actor: str | None = None
        self._input = Input()

    def give(self, move: Vec = 0j, aim: Vec | None = None, *, sneak: bool = False, press: Iterable[Verb] = ()) -> None:
        """`move` is a direction up to 1 long, and `aim` is measured from the actor."""
        aim = None if aim is None else _rounded(aim)
        self._input = Input(move=_rounded(move), aim=aim, sneak=sneak, press=[*self._input.press, *press])

    def attach(self, session: "Session", actor: str) -> None:
        self._actor = actor

    def detach(self, session: "Session", actor: str) -> None:
        command(session.world, session.world.actors[actor], Move(0j))
        self._actor = None

    def update(self, session: "Session") -> None:
        if self._actor is not None:
            obey(session.world, session.world.actors[self._actor], self._input)
            session.recording.add_input(self._actor, self._input)
        if self._input.press:
            self._input = self._input.model_copy(update={"press": []})


def obey(world: World, actor: Actor, hands: Input, *, presses: bool = True) -> None:
    """Turns one tick of input into commands. Live play and a recording both come through here."""
    command(world, actor, Move(hands.move, hands.sneak))
    command(world, actor, Aim(None if hands.aim is None else actor.at + hands.aim))
    command(world, actor, Block(hands.sneak))  # a man has no need to sneak, so the same button raises his guard
    for verb in hands.press if presses else ():
        command(world, actor, Press(verb))


def _rounded(offset: Vec) -> Vec:
    """Finer than a hand can tell, and coarse enough to keep a recording small."""
    return complex(round(offset.real, 2) + 0.0, round(offset.imag, 2) + 0.0)
