"""Doors, keys, fire, crockery, water and the bell."""

import numpy as np

from .dsp import Dice, Wave, clock, decay, drive, echoing, mix, noise, ring, sweep, wander
from .foley import CLAY, about, bubbles, burst, clang, creak, grit, jingle, knock, rustle, slosh, thump, whoosh
from .recipes import sound


@sound("thing/open", 3)
def open_door(dice: Dice) -> Wave:
    hinge = creak(dice, about(dice, 0.55), 430, 35, about(dice, 150, 0.3), about(dice, 260, 0.3), 90)
    return mix((0, 0.6, clang(dice, 900, 0.07)), (0, 0.5, knock(dice, 200)), (0.05, 1, hinge))


@sound("thing/shut", 2)
def shut_door(dice: Dice) -> Wave:
    return mix((0, 1, knock(dice, 105, 0.34)), (0, 0.6, thump(dice, 70, 0.2)), (0.08, 0.35, clang(dice, 1000, 0.08)))


@sound("thing/rattle", 2)
def rattle(dice: Dice) -> Wave:
    tugs = [mix((0, 1, knock(dice, 170, 0.1)), (0.01, 0.8, clang(dice, 760, 0.1))) for _ in range(4)]
    return mix(*[(start, about(dice, 0.8), tug) for start, tug in zip((0, 0.08, 0.23, 0.3), tugs, strict=True)])


@sound("thing/unlock")
def unlock(dice: Dice) -> Wave:
    return mix(
        (0, 0.4, jingle(dice, 0.06, 3, 2900)),
        (0.05, 0.4, creak(dice, 0.16, 1500, 50, 90)),
        (0.2, 1, clang(dice, 620, 0.16)),
        (0.2, 0.7, knock(dice, 240)),
    )


@sound("thing/key")
def key(dice: Dice) -> Wave:
    return mix((0, 1, jingle(dice, 0.25, 9, 3000)), (0.1, 0.5, ring(dice, 0.8, 2349, (1, 2.01, 2.76))))


@sound("thing/take", 2)
def take(dice: Dice) -> Wave:
    return mix((0, 1, rustle(dice, 0.14, 600, 4000)), (0.04, 0.7, knock(dice, 420, 0.06)))


@sound("thing/shroud")
def shroud(dice: Dice) -> Wave:
    return mix((0, 1, whoosh(dice, 0.4, 400, 1300, 500)), (0.25, 0.6, rustle(dice, 0.5, 700, 4500)))


@sound("thing/thud", 2)
def thud(dice: Dice) -> Wave:
    return mix((0, 1, thump(dice, 95, 0.2)), (0, 0.4, grit(dice, 0.15, 10, 700, 4000)))


@sound("thing/clatter-wood", 3)
def clatter_wood(dice: Dice) -> Wave:
    return mix(*[(about(dice, at), 0.62**i, knock(dice, 330)) for i, at in enumerate((0, 0.12, 0.2, 0.26))])


@sound("thing/clatter-steel", 3)
def clatter_steel(dice: Dice) -> Wave:
    bounces = [(about(dice, at), 0.6**i, clang(dice, 880, 0.3)) for i, at in enumerate((0, 0.11, 0.19, 0.24))]
    return mix(*bounces, (0, 0.6, thump(dice, 130, 0.1)))


@sound("thing/pot", 3)
def pot(dice: Dice) -> Wave:
    starts = dice.uniform(0, 1, 22) ** 2 * 0.5
    shards = [(at, 0.55 - at, ring(dice, about(dice, 0.07), dice.uniform(1100, 3600), CLAY)) for at in starts]
    return drive(mix((0, 1, ring(dice, 0.1, about(dice, 480), CLAY)), (0, 1, burst(dice, 0.16, 700, 8000)), *shards), 2)


@sound("thing/wreck", 2)
def wreck(dice: Dice) -> Wave:
    staves = [(at, 0.7 - at, knock(dice, dice.uniform(180, 520))) for at in dice.uniform(0.04, 0.6, 9)]
    parts = mix(
        (0, 1, thump(dice, 75, 0.3)), (0, 1, knock(dice, 135, 0.3)), (0, 1, grit(dice, 0.25, 40, 700, 6000)), *staves
    )
    return drive(parts, 2)


@sound("thing/splash", 3)
def splash(dice: Dice) -> Wave:
    return mix((0, 0.8, bubbles(dice, 0.03, 2, 190, 330)), (0, 1, slosh(dice, 0.6, 0.006)))


@sound("thing/plunge", 2)
def plunge(dice: Dice) -> Wave:
    return mix(
        (0, 0.8, thump(dice, 65, 0.3)),
        (0, 1, slosh(dice, 0.8, 0.008)),
        (0.22, 0.55, slosh(dice, 0.9, 0.1)),
        (0.15, 0.5, bubbles(dice, 1.1, 22, 130, 600)),
    )


@sound("thing/hiss", 2)
def drowned_torch(dice: Dice) -> Wave:
    steam = sweep(noise(dice, 1.3, 1000, 12_000), [6500, 5200, 3200], 0.8) * (1 + 0.4 * wander(dice, 1.3, 45))
    return mix((0, 1, steam * decay(1.3, 0.03) ** 0.7), (0, 0.4, bubbles(dice, 0.7, 22, 700, 3200)))


@sound("thing/snuff", 2)
def snuff(dice: Dice) -> Wave:
    return mix((0, 1, whoosh(dice, 0.24, 1000, 350, 130, crest=0.15)), (0.05, 0.25, burst(dice, 0.6, 3000, 9000, 0.05)))


@sound("thing/relight", 2)
def relight(dice: Dice) -> Wave:
    flint = [(start, 0.5, grit(dice, 0.04, 8, 3000, 10_000)) for start in (0, 0.13)]
    flare = whoosh(dice, 0.8, 140, 650, 420, 260, crest=0.25)
    return mix(*flint, (0.15, 1, flare), (0.3, 0.3, grit(dice, 0.6, 16, 1500, 7000)))


def toll(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A church bell has a hum an octave down and a minor third. Each partial is a close pair, so it beats."""
    partials = (
        (0.5, 0.5),
        (1, 0.7),
        (1.189, 0.8),
        (1.5, 0.3),
        (2, 1),
        (2.52, 0.3),
        (3, 0.55),
        (4.07, 0.35),
        (5.4, 0.2),
    )
    parts = [(0.0, 1.2, burst(dice, 0.04, 800, 6000))]
    for ratio, gain in partials:
        life = seconds / max(1, ratio) ** 0.7
        turns = 2 * np.pi * clock(life)
        pair = np.sin(turns * pitch * ratio) + 0.4 * np.sin(turns * (pitch * ratio + dice.uniform(0.8, 2.6)))
        parts.append((0, gain, pair * decay(life, 0.001)))
    return mix(*parts)


@sound("thing/bell")
def bell_struck(dice: Dice) -> Wave:
    return toll(dice, 293.66, 3)


@sound("thing/alarm")
def bell_rung(dice: Dice) -> Wave:
    """Tuned to D, the key of the music."""
    strokes = [
        (at, gain, toll(dice, 293.66, 3.6)) for at, gain in ((0, 1), (0.6, 0.8), (1.35, 1), (1.95, 0.8), (2.7, 1))
    ]
    return echoing(dice, mix(*strokes), 1.5, 0.35)
