"""All that host and guest say to each other. Every message is JSON, and is validated by whoever receives it.

The guest sends one `Hello`, and then only `Command`s. The host sends a `Stage` for each level, a `Frame` on every
other tick, and `Idle` when it has nothing else to say. Either ends by closing, with the reason in words.
"""

import hashlib
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from pydantic_core import SchemaValidator, to_json
from pydantic_core import core_schema as core

from game.content.fields import Model, Place
from game.content.script import Verb
from game.net.bounds import Bounds
from game.net.shapes import one_of, shape_of, tagged
from game.session.recording import game_version
from game.session.scene import Scene, Stage
from game.world import events
from game.world.events import Event
from game.world.geometry import Vec

Role = Literal["maw", "guard"]

LARGEST_FROM_GUEST = 1024  # bytes
LARGEST_FROM_HOST = 4 * 2**20  # the stage of the largest level that can be written
HEARTBEAT = 0.25  # seconds; each side speaks at least this often
SILENCE = 5.0  # ... and gives the other up after this long
FARTHEST_AIM = 64  # tiles
REFUSED = 4000  # the websocket close code whose reason is meant for the player

_EVENTS = one_of([kind for kind in vars(events).values() if isinstance(kind, type) and hasattr(kind, "name")])
_STAGE, _SCENE, _TICK = shape_of(Stage), shape_of(Scene), shape_of(int, name="tick")
_MOST_EVENTS = Bounds().entries
# Two builds between releases have one number, so the layout of what they send is part of the version.
VERSION = (
    f"{game_version()}+{hashlib.sha256((_STAGE.outline + _SCENE.outline + _EVENTS.outline).encode()).hexdigest()[:6]}"
)


def _no_longer_than(most: float) -> AfterValidator:
    def check(offset: Vec) -> Vec:
        if not abs(offset) <= most:
            raise ValueError(f"it is longer than {most}")
        return offset

    return AfterValidator(check)


class Hello(Model, extra="ignore"):
    """Other versions may say more, and must still be told that it is their version that is wrong."""

    version: Annotated[str, Field(max_length=40)]
    code: Annotated[str, Field(max_length=40)]
    role: Role


class Command(Model):
    """What the guest's hands are doing. It names no actor, so it can drive only his own."""

    move: Annotated[Place, _no_longer_than(1.1)] = 0j
    aim: Annotated[Place, _no_longer_than(FARTHEST_AIM + 1)] | None = None
    sneak: bool = False
    press: Annotated[list[Verb], Field(max_length=8)] = Field(default_factory=list)


@dataclass(slots=True)
class Frame:
    tick: int  # counts on through a retry or a new level, unlike the scene's own time
    scene: Scene
    events: list[Event]


class Idle:
    """The host is still there."""


FromHost = Stage | Frame | Idle

_FRAME = [_TICK.schema, _SCENE.schema, core.list_schema(_EVENTS.schema, max_length=_MOST_EVENTS)]
_READER = SchemaValidator(tagged({"stage": [_STAGE.schema], "frame": _FRAME, "idle": []}))


def write(message: FromHost) -> bytes:
    if isinstance(message, Frame):
        told = [_EVENTS.write(event) for event in message.events[-_MOST_EVENTS:]]
        return to_json(["frame", message.tick, _SCENE.write(message.scene), told])
    return to_json(["stage", _STAGE.write(message)] if isinstance(message, Stage) else ["idle"])


def read(data: str | bytes) -> FromHost:
    """Raises a `ValueError` for anything but a message within its bounds."""
    tag, *parts = _READER.validate_json(data)
    message: FromHost = Frame(*parts) if tag == "frame" else parts[0] if tag == "stage" else Idle()
    return message
