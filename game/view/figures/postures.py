"""How a man stands in each state. Offsets are in tiles in his own frame: real is forward, imaginary to his right."""

from dataclasses import dataclass, replace
from typing import Literal

from game.session.scene import Figure

Arms = Literal["ease", "ready", "guard", "brace", "strike", "flung", "limp", "cover", "reach", "flail", "hail"]


@dataclass(frozen=True, slots=True)
class Posture:
    arms: Arms
    lean: float = 0.0  # of the shoulders; the head goes nearly twice as far
    crane: float = 0.0  # of the head alone
    twist: float = 0.0
    stride: float = 0.2
    stance: complex = 0.07 + 0.14j  # the right foot when he stands still
    scan: float = 0.0  # how far his head turns from side to side
    reel: float = 0.0  # how far his shoulders circle
    period: float = 0.0  # seconds for one loop of scan, reel and arms when he stands still; 0 follows `progress`
    eyes: str = "wary"
    face: str = ""  # his head is thrown back, and shows this face


_EASY = Posture("ease", scan=0.16, reel=0.008, period=5, eyes="calm")
_WARY = Posture("ready", lean=0.03, crane=0.07, twist=0.25, stride=0.15, stance=-0.14 + 0.22j, scan=0.2, period=2.4)
_FIERCE = Posture(
    "guard", lean=0.08, twist=0.4, stride=0.34, stance=-0.24 + 0.22j, reel=0.015, period=0.8, eyes="fierce"
)
_STRIKING = Posture("strike", stride=0.22, stance=-0.32 + 0.22j, eyes="fierce")

POSTURES: dict[str, Posture] = {
    "relaxed": _EASY,
    "on_edge": replace(_WARY, crane=0.02, twist=0.1, stride=0.22, scan=0.6, period=3),
    "suspicious": _WARY,
    "agitated": _FIERCE,
    "wander": replace(_EASY, stride=0.16, scan=0.45),
    "follow": replace(_EASY, stride=0.17, crane=0.03),
    "return": replace(_EASY, crane=0.06, scan=0),
    "asleep": Posture("limp", lean=-0.08, stance=0.26 + 0.17j, reel=0.014, period=3.5, face="out"),
    "surprised": replace(_WARY, lean=-0.07, crane=0, twist=0, stance=0.14 + 0.22j, scan=0),
    "wary": replace(_WARY, arms="guard", lean=-0.03, twist=0.4, scan=0.08),
    "investigate": replace(_WARY, lean=0.06, crane=0.1, scan=0.3),
    "watch": replace(_WARY, lean=0, scan=0),
    "look_around": replace(_WARY, lean=0, scan=0.85, period=2.8),
    "shocked": Posture("flung", lean=-0.09, stance=0.12 + 0.24j, reel=0.014, period=0.22, face="scream"),
    "chase": replace(_FIERCE, lean=0.11),
    "alerted": replace(_FIERCE, arms="ready", stride=0.3, scan=0.2, period=1.6),
    "search": replace(_FIERCE, crane=0.05, stride=0.26, scan=0.65, period=1.6),
    "reinforce": replace(_FIERCE, arms="hail", twist=0, stride=0.36),
    "blocking": replace(_FIERCE, arms="brace", lean=-0.04, twist=0, stride=0.12, stance=-0.24 + 0.3j),
    "windup": _STRIKING,
    "attack": _STRIKING,
    "recovery": _STRIKING,
    "staggered": Posture("flung", lean=-0.14, twist=-0.5, stance=0.12 + 0.2j, reel=0.04, period=0.5),
    "get_weapon": replace(_FIERCE, arms="reach", lean=0.13, twist=0),
    "flee": Posture("flail", lean=0.1, stride=0.38, scan=0.35, period=0.5, face="scream"),
    "cowering": Posture("cover", lean=-0.05, crane=0.08, stance=-0.24 + 0.12j, reel=0.012, period=0.2),
    "stunned": Posture("limp", stance=0.1 + 0.25j, scan=0.4, reel=0.07, period=1.3, face="out"),
    "rising": Posture("reach", lean=-0.06, crane=0.12, stance=-0.3 + 0.17j, reel=0.03, period=0.6),
    "controlled": replace(_WARY, eyes="fierce", crane=0, stride=0.28, scan=0),
}


def posture_name(figure: Figure) -> str:
    """States with no posture of their own, such as idle and patrol, take their tier's."""
    if figure.on_edge and figure.aggro == "relaxed" and figure.state != "asleep":
        return "on_edge"
    if figure.state == "getting_up":
        return "rising"
    return figure.state if figure.state in POSTURES else figure.aggro


def thrust(state: str, progress: float) -> float:
    """Where a blow has got to: 0 on guard, -1 drawn right back, 1 at full reach."""
    if state == "windup":
        return -(1 - (1 - min(1, progress * 1.5 + 0.2)) ** 2)
    if state == "attack":
        return 1
    # He hangs on his point before he recovers, so that a blow of one tick can be seen.
    return min(1, (1 - progress) / 0.65) ** 2 if state == "recovery" else 0
