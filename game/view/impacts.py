"""The weight of what happens: how hard the camera shakes, and how long the game holds still."""

from typing import NamedTuple

from game.session.scene import Figure
from game.world.events import Destroyed, Devoured, Did, Died, Event, Grabbed, Hit, Refused

_FELT_WITHIN = 9.0  # tiles
_HEAVY_DAMAGE = 25


class Impact(NamedTuple):
    shake: float = 0.0  # from 0 to 1
    stop: float = 0.0  # seconds


def impact_of(event: Event, viewer: Figure) -> Impact:
    """Only the viewer's own deeds and wounds stop the game."""
    match event:
        case Devoured(by=viewer.id):
            return Impact(0.85, 0.11)
        case Died(who=viewer.id):
            return Impact(1.0, 0.16)
        case Died(by=viewer.id):
            return Impact(0.6, 0.07)
        case Hit(who=viewer.id, blocked=False):
            return Impact(0.75, 0.06)
        case Hit(by=viewer.id, blocked=False):
            return Impact(0.6, 0.06) if event.damage >= _HEAVY_DAMAGE else Impact(0.45, 0.03)
        case Hit(by=viewer.id) | Hit(who=viewer.id) | Refused(by=viewer.id):
            return Impact(0.4)
        case Grabbed(by=viewer.id) | Did(who=viewer.id, deed="lunge" | "throw" | "bite"):
            return Impact(0.3)
        case Destroyed():
            return Impact(0.45 * max(0.0, 1 - abs(event.at - viewer.at) / _FELT_WITHIN))
    return Impact()
