"""Where a man's hands and the thing in them go, by how the thing is carried and what his arms are doing."""

import cmath
import math
from typing import NamedTuple

from game.session.scene import Held
from game.view.figures.drawings import drawing
from game.view.figures.postures import Arms
from game.view.figures.rig import thing_file
from game.world.geometry import Vec


class Gear(NamedTuple):
    """A `Held` that can be a cache's key."""

    look: str
    handle: Vec
    tip: Vec
    burning: bool

    @property
    def carry(self) -> str:
        return drawing(thing_file(self.look)).carry


def gear(held: Held | None) -> Gear | None:
    return Gear(held.look, held.handle, held.tip, held.burning) if held else None


class Grip(NamedTuple):
    handle: Vec
    angle: float
    length: float
    variant: str
    left: Vec | None  # None leaves that hand free
    right: Vec | None

    @property
    def tip(self) -> Vec:
        return self.handle + cmath.rect(self.length, self.angle)

    def mirrored(self) -> "Grip":
        hand = self.handle if self.right is None else self.right
        return Grip(self.handle.conjugate(), -self.angle, self.length, self.variant, hand.conjugate(), None)


# Where the hand is and which way the thing points. "back" is the top of a windup; "slack" serves all other arms.
_HOLDS: dict[str, dict[str, tuple[Vec, float]]] = {
    "pole": {
        "ease": (0.14 + 0.47j, 0.3),
        "ready": (0.18 + 0.33j, -0.75),
        "guard": (0.06 + 0.37j, -0.16),
        "brace": (0.4 + 0.24j, -1.5),
        "back": (-0.4 + 0.46j, -0.16),
        "slack": (0.1 + 0.5j, 0.9),
    },
    "blade": {
        "ease": (0.1 + 0.47j, 0.45),
        "ready": (0.26 + 0.4j, 0.1),
        "guard": (0.3 + 0.42j, -0.2),
        "brace": (0.36 + 0.34j, -1.3),
        "back": (-0.22 + 0.55j, 2.1),
        "slack": (0.06 + 0.52j, 1.2),
    },
    "torch": {
        "ease": (0.22 + 0.4j, 0.45),
        "ready": (0.44 + 0.24j, -0.1),
        "guard": (0.3 + 0.42j, 0.3),
        "back": (-0.2 + 0.55j, 2.0),
        "slack": (0.1 + 0.52j, 1.1),
    },
    "bow": {
        "ease": (0.08 - 0.52j, 0.1),
        "ready": (0.42 - 0.2j, 1.05),
        "guard": (0.48 - 0.08j, 1.4),
        "brace": (0.44, 1.57),
        "slack": (0.06 - 0.55j, -0.3),
    },
    "shield": {
        "ease": (0.16 - 0.47j, 0.4),
        "ready": (0.38 - 0.24j, 1.05),
        "guard": (0.43 - 0.14j, 1.3),
        "brace": (0.47, 1.57),
        "back": (0.28 - 0.2j, 1.2),
        "slack": (0.04 - 0.55j, 0.0),
    },
    "fist": {"guard": (0.3 + 0.34j, 0), "back": (-0.42 + 0.48j, 0), "slack": (0.12 + 0.46j, 0)},
}


def grip(held: Gear, arms: Arms, thrust: float = 0.0, swing: float = 0.0) -> Grip:
    """At a `thrust` of 1 the thing lies exactly from its handle point to its tip point."""
    carry = held.carry if held.carry in _HOLDS else "fist"
    holds = _HOLDS[carry]
    length, blow_angle = cmath.polar(held.tip - held.handle)
    along = {"pole": 0.28 * length, "bow": length / 2, "shield": length / 2}.get(carry, 0.03)
    blow_hand = held.handle + cmath.rect(along, blow_angle)
    hand, angle = holds.get("guard" if arms == "strike" else arms, holds["slack"])
    hand += swing * 0.04
    if thrust:
        goal_hand, goal_angle = holds["back"] if thrust < 0 and "back" in holds else (blow_hand, blow_angle)
        hand += (goal_hand - hand) * abs(thrust)
        angle += (goal_angle - angle) * abs(thrust)
    if carry == "pole" and arms == "ease":  # nearly upright, so from above it looks short
        along, length = 0.2, length * 0.64
    handle = hand - cmath.rect(along, angle)
    if carry == "bow":
        pull = 2 if thrust < -0.9 else 1 if thrust < 0 else 0
        string = hand + cmath.rect(0.12 + 0.17 * pull, angle + math.pi / 2)
        both = arms in ("ready", "guard", "strike")
        return Grip(handle, angle, length, ("slack", "half", "drawn")[pull], hand, string if both else None)
    if carry == "shield":
        return Grip(handle, angle, length, "held", hand + cmath.rect(0.1, angle + math.pi / 2), None)
    two_handed = carry == "pole" and arms in ("ready", "guard", "brace", "strike")
    left = hand + cmath.rect(0.42 - 0.24 * max(0, thrust), angle) if two_handed else None
    if carry == "torch" and arms != "strike":
        length *= 0.7  # it is held aloft, so from above it looks short
    return Grip(handle, angle, length, "burning" if held.burning else "", left, hand)


def free_hands(arms: Arms, swing: float, beat: float) -> tuple[Vec, Vec]:
    """The left and the right hand when empty. `swing` follows his stride and `beat` his posture's loop."""
    right, sway = {
        "ease": (0.07 + 0.44j, 0.17 * swing),
        "ready": (0.27 + 0.33j, 0.05 * swing),
        "guard": (0.24 + 0.34j, 0.24 * swing),
        "brace": (0.36 + 0.12j, 0),
        "strike": (0.3 + 0.32j, 0),
        "flung": (0.14 + 0.64j, 0.03 * beat),
        "limp": (0.04 + 0.49j, 0.06 * beat),
        "cover": (0.17 + 0.08j, 0.015 * beat),
        "reach": (0.55 + 0.22j, 0.07 * swing),
        "flail": (0.24 + 0.56j, 0.2 * (swing or beat)),
        "hail": (0.14 + 0.42j, 0.24 * swing),
    }[arms]
    left = 0.3 - 0.6j + 0.18 * (swing or beat) if arms == "hail" else right.conjugate() - sway
    return left, right + sway
