"""A cue is a named sound, with its place in the mix. They are listed in assets/sounds/cues.json."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from game.content.folders import ASSETS
from game.world.geometry import Vec

SOUNDS = ASSETS / "sounds"


@dataclass(frozen=True, slots=True)
class Cue:
    name: str
    db: float  # its level at the listener's feet; 0 plays the file as it is
    reach: float  # in tiles: it has faded to nothing here
    priority: int  # when too much sounds at once, the lowest gives way
    most: int  # that may sound at once
    gap: float  # the least time between two, in seconds
    vary: float  # each play is up to this many decibels quieter

    @property
    def gain(self) -> float:
        return float(10 ** (self.db / 20))

    @property
    def group(self) -> str:
        return self.name.partition("/")[0]


class Call(NamedTuple):
    """A call for a cue to be played once."""

    cue: str
    at: Vec | None = None  # None for a sound that is in no place, such as a sting
    gain: float = 1.0
    speaker: str | None = None  # the id of the man who says it; he says one thing at a time
    throat: str = ""


def load_cues() -> dict[str, Cue]:
    """A cue takes what it does not set from its group, and the group from the file's defaults."""
    sheet = json.loads((SOUNDS / "cues.json").read_bytes())
    cues = [
        Cue(f"{group}/{name}", **{**sheet["defaults"], **entry["defaults"], **own})
        for group, entry in sheet["groups"].items()
        for name, own in entry["cues"].items()
    ]
    return {cue.name: cue for cue in cues}
