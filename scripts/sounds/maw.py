"""The Maw's own voice and jaws."""

from .dsp import Dice, Wave, curve, drive, echoing, lowpass, mix, tone
from .foley import about, bubbles, burst, grit, knock, rustle, squelch, thump, whoosh
from .recipes import sound
from .throat import Throat, utter

GULLET = Throat(52, 1.55, 1)
MIMIC = Throat(230, 0.9, 0)


def growl(dice: Dice, seconds: float, vowels: str, *tune: float) -> Wave:
    voice = utter(dice, GULLET, seconds, vowels, tune, effort=0.9, breath=0.25, loudness=(0.8, 1, 0.8, 0.3))
    return drive(voice * (0.7 + 0.3 * tone(curve(seconds, about(dice, 31), 19))), 2)


def bone(dice: Dice) -> Wave:
    parts = mix(
        (0, 1, grit(dice, 0.12, 26, 700, 6500)), (0, 0.7, knock(dice, 620, 0.05)), (0, 0.6, thump(dice, 85, 0.13))
    )
    return drive(parts, 2.2)


@sound("maw/lunge", 2)
def lunge(dice: Dice) -> Wave:
    return mix(
        (0, 0.7, thump(dice, 62, 0.18)),
        (0, 0.9, growl(dice, 0.45, "oae", 1.2, 2.3, 1.6)),
        (0, 0.8, whoosh(dice, 0.45, 250, 1500, 450)),
    )


@sound("maw/lure", 3)
def lure(dice: Dice) -> Wave:
    """Nearly a person calling "hello", with a second voice a tritone below."""
    call = about(dice, 1.25, 0.08)
    tune = [call * step for step in (0.9, 1.1, 1.12, 1.1, 0.92, 0.9, 0.92, 0.84)]
    voices = [
        (0.0, gain, utter(dice, MIMIC, 0.75, "@eumoou", [step * ratio for step in tune], effort=0, breath=0.35))
        for ratio, gain in ((1, 1.0), (0.707, 0.45))
    ]
    return echoing(dice, mix(*voices), 1.2, 0.6)


@sound("maw/grab", 2)
def grab(dice: Dice) -> Wave:
    return mix(
        (0, 0.6, whoosh(dice, 0.09, 900, 3000)),
        (0.04, 1, thump(dice, 110, 0.13)),
        (0.04, 0.9, squelch(dice, 0.28, 1800, 450)),
        (0.06, 0.4, rustle(dice, 0.25, 500, 3500)),
    )


@sound("maw/miss", 2)
def miss(dice: Dice) -> Wave:
    return mix((0, 0.7, whoosh(dice, 0.13, 600, 1700)), (0.1, 1, knock(dice, 850, 0.04)))


@sound("maw/bite", 2)
def bite(dice: Dice) -> Wave:
    return mix(
        (0, 0.8, growl(dice, 0.4, "uoaa", 1, 1.6, 2.1)),
        (0.02, 0.6, squelch(dice, 0.3, 400, 2200)),
        (0.2, 1, bone(dice)),
    )


@sound("maw/chew", 3)
def chew(dice: Dice) -> Wave:
    return mix((0, 0.8, bone(dice)), (0.03, 1, squelch(dice, 0.26, 1500, 380)))


@sound("maw/crunch", 3)
def crunch(dice: Dice) -> Wave:
    """The reward: a snap, the spray, a gulp and a purr."""
    snap = mix(
        (0, 1, thump(dice, 52, 0.5)),
        (0, 1, burst(dice, 0.05, 1200, 9000)),
        (0, 1, bone(dice)),
        (about(dice, 0.085), 0.9, bone(dice)),
        (about(dice, 0.2), 0.6, bone(dice)),
        (0.03, 1.2, squelch(dice, 0.5, 2800, 500)),
    )
    return mix(
        (0, 1, drive(snap, 2.6)),
        (0.18, 0.16, bubbles(dice, 0.35, 12, 900, 2800)),
        (0.48, 0.55, drive(bubbles(dice, 0.16, 4, 95, 220), 2)),
        (0.62, 0.28, lowpass(growl(dice, 0.7, "ouum", 0.9, 0.8, 0.62), 900)),
    )


@sound("maw/gore", 2)
def gore(dice: Dice) -> Wave:
    return mix((0, 1, bone(dice)), (0, 1, squelch(dice, 0.45, 2400, 350)), (0.1, 0.3, bubbles(dice, 0.3, 9, 500, 2000)))


@sound("maw/hurt", 3)
def hurt(dice: Dice) -> Wave:
    shriek = utter(dice, Throat(about(dice, 480), 0.8, 1), 0.3, "iea", (1, 1.35, 0.8), effort=1, breath=0.4)
    parts = mix(
        (0, 1, thump(dice, 70, 0.25)),
        (0, 0.8, squelch(dice, 0.16, 2400, 700)),
        (0.02, 0.5, shriek),
        (0.02, 0.6, growl(dice, 0.36, "a@", 2.2, 1.3)),
    )
    return drive(parts, 1.8)


@sound("maw/death")
def death(dice: Dice) -> Wave:
    shriek = utter(dice, Throat(520, 0.8, 1), 1.1, "ieaou", (1, 1.4, 1.1, 0.6, 0.3), effort=1, loudness=(1, 0.8, 0))
    parts = mix(
        (0, 0.6, shriek),
        (0, 1, growl(dice, 1.5, "aaou", 2.6, 2, 1.1, 0.5)),
        (0.7, 0.4, bubbles(dice, 1.1, 24, 110, 520)),
    )
    return echoing(dice, parts, 1.2, 0.35)


@sound("maw/heart")
def heart(dice: Dice) -> Wave:
    return lowpass(mix((0, 1, thump(dice, 58, 0.22)), (0.19, 0.7, thump(dice, 70, 0.18))), 420)
