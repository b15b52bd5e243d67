"""The goose: it waddles, cranes when it is curious, and is all wings when it is not."""

import cmath
import math
from functools import lru_cache

from game.view.figures.people import STEPS
from game.view.figures.rig import Costume, Pose


@lru_cache(maxsize=512)
def goose(costume: Costume, mood: str, frame: int, walking: bool) -> Pose:
    """`mood` is an aggro tier, asleep, stunned or limp."""
    beat = math.sin(math.tau * frame / STEPS)
    waddle = beat if walking else 0.0
    head, turn = {
        "relaxed": (0.34 + 0.05 * abs(beat) - 0.04j * waddle, 0.0 if walking else 0.5 * beat),
        "suspicious": (0.5 + 0.07j * beat, 0.4 * beat),
        "agitated": (0.58 + 0j, 0.12 * beat),
        "asleep": (0.0 + 0.12j, 2.7),
        "stunned": (0.34 + cmath.rect(0.1, math.tau * frame / STEPS), beat),
        "limp": (0.4 + 0.26j, 1.3),
    }[mood]
    pieces = [costume.part("foot", 0.12 + side * (0.11 * waddle + 0.13j), side * 0.3) for side in (-1, 1)]
    if mood in ("agitated", "limp"):
        sweep = 0.7 if mood == "limp" else 0.35 + 0.5 * beat
        pieces.append(costume.part("wing", -0.1j, -sweep, variant="left"))
        pieces.append(costume.part("wing", 0.1j, sweep, variant="right"))
    pieces.append(costume.part("body", 0.02j * waddle, 0.2 * waddle, 0.02))
    pieces.append(costume.limb("neck", 0.12, head, 0.04))
    pieces.append(costume.part("head", head, turn, 0.05, "honk" if mood == "agitated" and beat > -0.4 else "shut"))
    return Pose(tuple(pieces))
