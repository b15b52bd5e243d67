"""Men and women, put together from their parts: standing, and lying."""

import cmath
import math
from functools import lru_cache

from game.view.figures.grips import Gear, free_hands, grip
from game.view.figures.postures import POSTURES
from game.view.figures.rig import Costume, Pose

STEPS = 12  # frames in a stride of both feet
BEATS = 24  # frames in a posture's loop


@lru_cache(maxsize=1536)
def standing(
    costume: Costume,
    posture_name: str,
    beat: int,
    step: int | None,
    drift: int,
    thrust: float,
    held: Gear | None,
    offhand: Gear | None,
) -> Pose:
    """`step` is None when he stands still, and `drift` is the way he walks, in eighths of a turn from his facing."""
    posture = POSTURES[posture_name]
    loop = cmath.rect(1, math.tau * beat / BEATS)
    swing = 0.0 if step is None else math.sin(math.tau * step / STEPS)
    twist = posture.twist * (1 if held else 0.2) - swing * posture.stride * 0.55
    if posture.arms == "strike":
        twist = 0.4 - thrust * (0.7 if thrust > 0 else 0.5)
    chest = posture.lean + thrust * 0.15 + posture.reel * loop + swing * 0.018j
    head = chest * 1.7 + posture.crane + 0.02

    if step is None:
        right_foot = posture.stance
        left_foot = complex(abs(right_foot.real), -right_foot.imag)
    else:
        pace = cmath.rect(swing * posture.stride * 1.25, drift * math.tau / 8)
        left_foot, right_foot = 0.03 - 0.14j + pace, 0.03 + 0.14j - pace
    pieces = [costume.part("foot", left_foot, -0.2), costume.part("foot", right_foot, 0.2)]

    left, right = free_hands(posture.arms, swing, loop.imag)
    left, right = left + chest, right + chest
    flame, point = None, right
    for thing in (offhand, held):
        if thing is None:
            continue
        if thing is held:
            beside_shield = offhand is not None and posture.arms == "brace"
            hold = grip(thing, "guard" if beside_shield else posture.arms, thrust, swing)
            point = hold.tip if thing.carry not in ("bow", "shield") else (hold.handle + hold.tip) / 2 + 0.25
        elif thing.carry != "shield":  # he has passed it to his left hand, to throw a stone
            hold = grip(thing, "ease").mirrored()
        else:
            hold = grip(thing, "ready" if posture.arms == "strike" else posture.arms, 0, -swing)
        pieces.append(costume.thing(thing.look, hold.handle, hold.angle, hold.length, hold.variant))
        if hold.left is not None and (thing is offhand or offhand is None):
            left = hold.left
        if hold.right is not None:
            right = hold.right
        if thing.burning:
            flame = hold.tip - cmath.rect(0.08, hold.angle)

    shoulder = cmath.rect(0.29, twist + math.pi / 2)
    over_head = posture.arms == "cover"
    lift = 0.1 if over_head else 0.01
    arms = [costume.limb("arm", chest - shoulder, left, lift), costume.limb("arm", chest + shoulder, right, lift)]
    top = [costume.part("body", chest, twist, 0.025)]
    gaze = posture.scan * loop.imag
    if posture.face:
        top.append(costume.part("face", head, gaze, 0.06, posture.face))
    else:
        top += [costume.part("head", head, gaze, 0.06), costume.part("eyes", head, gaze, 0.06, posture.eyes)]
    return Pose(tuple(pieces + (top + arms if over_head else arms + top)), flame, point)


# The left hand, the right hand and the angles of the legs, for each way of lying where he fell.
_SPRAWLS = (
    (-0.52 - 0.52j, 0.12 + 0.52j, -0.12, 0.42),
    (0.06 - 0.56j, -0.28 + 0.66j, -0.45, 0.1),
    (-0.2 - 0.66j, -0.58 + 0.44j, -0.28, 0.3),
)


@lru_cache(maxsize=1024)
def lying(costume: Costume, face: str, sprawl: int, kick: int | None, sitting: float, eaten: int) -> Pose:
    """On his back with his feet forward. `kick` is the frame of a struggle; `eaten` is 1 if headless, 2 if legs."""
    left, right, left_leg, right_leg = _SPRAWLS[sprawl % len(_SPRAWLS)]
    if kick is not None:
        thrash = cmath.rect(1, math.tau * kick / STEPS)
        left, right = -0.14 - 0.56j + 0.2 * thrash.real, -0.14 + 0.56j + 0.2 * thrash.imag
        left_leg, right_leg = -0.3 + 0.32 * thrash.imag, 0.3 + 0.32 * thrash.real
    left += (-0.3 - 0.42j - left) * sitting
    right += (-0.3 + 0.42j - right) * sitting
    shoulders = -0.22 + 0.16 * sitting
    pieces = [costume.part("leg", 0.14 - 0.11j, left_leg), costume.part("leg", 0.14 + 0.11j, right_leg)]
    if eaten < 2:
        pieces += [costume.limb("arm", shoulders - 0.2j, left), costume.limb("arm", shoulders + 0.2j, right)]
        pieces.append(costume.part("trunk", -0.05 + 0.08 * sitting))
    if eaten < 1:
        loll = (sprawl % 3 - 1) * 0.4 * (1 - sitting)
        pieces.append(costume.part("face", -0.44 + 0.34 * sitting, loll, 0.08 * sitting, face))
    return Pose(tuple(pieces))
