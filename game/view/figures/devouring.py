"""The timing of a devouring, shared by the Maw, its victim and the spray: gape, snap, worry, gape again, gulp."""

import math
from typing import NamedTuple

from game.session.scene import Figure
from game.world.geometry import Vec, heading, turn_between

SNAP = 0.24
_LAST_GAPE = 0.76
CHEWS = (SNAP, 0.41, 0.58)  # the progress at which the jaws close
_CHEW = CHEWS[1] - CHEWS[0]


class Bite(NamedTuple):
    mouth: str
    eyes: str
    surge: float  # how far the head is thrown forward, in tiles
    size: float
    shake: float  # radians to one side


def bite(progress: float) -> Bite:
    if progress < SNAP:
        rear = progress / SNAP
        return Bite("open" if rear < 0.25 else "gape", "wide", -0.22 * rear, 1.15 if rear < 0.5 else 1.3, 0)
    if progress < _LAST_GAPE:
        chew = (progress - SNAP) / _CHEW % 1
        shut = chew < 0.6
        shake = 0.3 * math.sin((progress - SNAP) * 37)
        return Bite("snap" if shut else "open", "narrow" if shut else "open", 0.2 - 0.16 * chew, 1.15, shake)
    return Bite("gape", "wide", -0.14 * (progress - _LAST_GAPE) / (1 - _LAST_GAPE), 1.3, 0)


def swallowed(maw: Figure, at: Vec, facing: float) -> tuple[Vec, float, int]:
    """Where a victim is drawn, which way his feet point, and how much of him is gone (see `people.lying`)."""
    drawn_in = min(1, maw.progress / SNAP)
    gone = max(0, maw.progress - SNAP) / (1 - SNAP)
    facing += turn_between(facing, maw.facing) * drawn_in + bite(maw.progress).shake * 1.3
    in_jaws = maw.at + heading(facing) * (1.0 - 0.85 * gone)
    return at + (in_jaws - at) * drawn_in, facing, 0 if maw.progress < SNAP else 1 if gone < 0.68 else 2
