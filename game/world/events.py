"""What the world reports. The picture, the sound and `duskmaw sim` all follow the game through these."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from game.world.geometry import Vec

NoiseKind = Literal["step", "lunge", "lure", "blow", "scream", "devour", "thud", "crash", "splash", "honk", "door"]
AlertKind = Literal["sighting", "body", "help", "bell", "all_clear"]
Deed = Literal[
    "bite",  # a devouring begins
    "miss",  # a grab, devour or use found nothing in reach
    "lunge",
    "lure",
    "throw",
    "drop",
    "land",  # something thrown came down on dry ground
    "splash",  # ... or in water
    "shoot",
    "stick",  # a missile stopped in a wall or the ground
    "open",
    "shut",
    "rattle",  # a locked door held
    "unlock",
    "pocket",  # a key was taken
    "relight",
    "shroud",  # a found body was covered
]
Outcome = Literal["won", "lost", "stopped"]


@dataclass(slots=True)
class Event:
    name: ClassVar[str]
    t: float = field(default=0.0, kw_only=True)


@dataclass(slots=True)
class StateChanged(Event):
    name = "state"
    who: str
    from_: str
    to: str
    why: str
    at: Vec


@dataclass(slots=True)
class Alert(Event):
    """A message on the alert bus about the place `at`, sent from `origin`."""

    name = "alert"
    who: str
    kind: AlertKind
    at: Vec
    id: int
    heard_by: list[str]
    origin: Vec
    range: float


@dataclass(slots=True)
class Noise(Event):
    name = "noise"
    at: Vec
    range: float
    kind: NoiseKind


@dataclass(slots=True)
class Blow(Event):
    """A capsule, cast for this one tick."""

    name = "blow"
    who: str
    weapon: str
    handle: Vec
    tip: Vec
    radius: float


@dataclass(slots=True)
class Hit(Event):
    """An actor, corpse or prop of the given `kind` was struck. `direction` is the way the blow travelled."""

    name = "hit"
    who: str
    by: str
    damage: float
    blocked: bool
    kind: str
    weapon: str
    at: Vec
    direction: Vec


@dataclass(slots=True)
class Died(Event):
    """The health of a player, an enemy or a prop ran out."""

    name = "died"
    who: str
    by: str | None
    kind: str
    at: Vec


@dataclass(slots=True)
class Destroyed(Event):
    """A prop or a corpse broke apart and is gone."""

    name = "destroyed"
    who: str
    kind: str
    at: Vec


@dataclass(slots=True)
class Taking(Event):
    who: str
    by: str
    kind: str
    at: Vec


class Grabbed(Taking):
    name = "grabbed"


class Devoured(Taking):
    name = "devoured"


class Refused(Taking):
    name = "refused"


@dataclass(slots=True)
class Doused(Event):
    name = "doused"
    who: str
    at: Vec
    drowned: bool


@dataclass(slots=True)
class Did(Event):
    """A small deed that the picture and the sound mark. `kind` is that of the thing it was done with, if any."""

    name = "did"
    who: str
    deed: Deed
    at: Vec
    kind: str | None = None


@dataclass(slots=True)
class Spotted(Event):
    """An enemy's meter filled. `why` is for the player to read: "lit by the brazier, 6 tiles"."""

    name = "spotted"
    who: str
    kind: str
    player: str
    why: str
    at: Vec


@dataclass(slots=True)
class Said(Event):
    name = "said"
    who: str
    text: str
    at: Vec


@dataclass(slots=True)
class GoalMet(Event):
    name = "goal"
    text: str


@dataclass(slots=True)
class Triggered(Event):
    name = "trigger"
    index: int
    text: str


@dataclass(slots=True)
class Saved(Event):
    name = "saved"
    slot: Literal["checkpoint", "quicksave"]


@dataclass(slots=True)
class Restored(Event):
    """The world jumped back to a save. Whatever the picture or the sound remembers is stale."""

    name = "restored"
    slot: Literal["checkpoint", "quicksave"]


@dataclass(slots=True)
class End(Event):
    name = "end"
    outcome: Outcome
    medals: list[str]
    why: str
