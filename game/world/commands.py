"""What a controller can tell an actor. Nothing else moves one. A command stands until it is replaced."""

from dataclasses import dataclass
from typing import Literal, get_args

from game.content.script import Verb
from game.world.geometry import Vec

Action = Verb | Literal["stone", "honk"]


@dataclass(slots=True)
class Move:
    """Walk in a direction, which is up to 1 long. `Move(0)` stands still. It replaces a `GoTo`."""

    direction: Vec
    sneak: bool = False


@dataclass(slots=True)
class GoTo:
    """Walk to a place, or as near it as there is a way. The world finds the path, opens doors and steers."""

    place: Vec
    speed: float
    within: float = 0.12
    shared: bool = False  # others are likely to be going there too


@dataclass(slots=True)
class Aim:
    """Turn toward a place; with None, face the way of travel."""

    place: Vec | None


@dataclass(slots=True)
class Block:
    raised: bool


@dataclass(slots=True)
class Press:
    """Do something once, toward the place aimed at. A press made a moment too early is kept."""

    action: Action


@dataclass(slots=True)
class Tend:
    """Put right something within reach: cover a body, wake a man, relight a light, shut a door."""

    subject: str


Command = Move | GoTo | Aim | Block | Press | Tend

ACCEPTS: dict[str, frozenset[str]] = {
    "player": frozenset({"move", "goto", "aim", *get_args(Verb)}),
    "person": frozenset({"move", "goto", "aim", "block", "tend", "attack", "grab", "use", "stone"}),
    "critter": frozenset({"move", "goto", "aim", "honk"}),
    "turret": frozenset({"aim", "attack"}),
}
_NAMES = {Move: "move", GoTo: "goto", Aim: "aim", Block: "block", Tend: "tend"}


def name_of(command: Command) -> str:
    return command.action if isinstance(command, Press) else _NAMES[type(command)]
