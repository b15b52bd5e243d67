"""The night itself: loops of wind, crickets, fire and water, and the creatures that call now and then."""

import numpy as np

from .dsp import Dice, Wave, buzz, clock, curve, drive, echoing, looped, lowpass, mix, noise, panned, swell, tone
from .foley import about, bubbles, burst, grit, whoosh
from .recipes import sound
from .throat import through_mouth


def tide(dice: Dice, seconds: float, *cycles: int) -> Wave:
    """A slow rise and fall between 0 and 1, in whole cycles so that it loops."""
    turn = 2 * np.pi * clock(seconds) / seconds
    return np.asarray(0.5 + 0.5 * np.mean([np.sin(count * turn + dice.uniform(0, 7)) for count in cycles], axis=0))


def cricket(dice: Dice, seconds: float, pitch: float, period: float) -> Wave:
    pulse = tone(curve(0.02, pitch * 1.01, pitch * 0.98)) * swell(0.02)
    chirp = mix(*[(0.031 * i, gain, pulse) for i, gain in enumerate((0.6, 1, 1, 0.7))])
    starts = np.linspace(0, seconds, round(seconds / period), endpoint=False)
    chirps = [(start + dice.uniform(0, 0.05), dice.uniform(0.6, 1), chirp) for start in starts]
    return looped(mix(*chirps), seconds) * tide(dice, seconds, 1, 2) ** 2


@sound("night/wind", loop=True)
def wind(dice: Dice) -> Wave:
    seconds = 14
    gusts = tide(dice, seconds, 1, 2, 5)
    sides = [
        noise(dice, seconds, 90, 450) * (0.3 + gusts)
        + 0.8 * noise(dice, seconds, 480, 640) * gusts**3
        + 0.2 * noise(dice, seconds, 1500, 5000) * gusts**4
        for _ in range(2)
    ]
    return np.stack(sides, axis=1)


@sound("night/crickets", loop=True)
def crickets(dice: Dice) -> Wave:
    seconds = 11
    singers = ((4300, 0.52, -0.8, 1), (4750, 0.41, 0.7, 0.7), (3900, 0.77, 0.2, 0.5), (5200, 0.33, -0.3, 0.3))
    field = mix(
        *[(0, gain, panned(cricket(dice, seconds, pitch, period), pan)) for pitch, period, pan, gain in singers]
    )
    return looped(echoing(dice, field, 0.8, 0.5), seconds)


@sound("night/fire", loop=True)
def fire(dice: Dice) -> Wave:
    seconds = 7
    roar = noise(dice, seconds, 70, 420) * (0.3 + tide(dice, seconds, 3, 11, 29, 47))
    sizzle = noise(dice, seconds, 2000, 7000) * tide(dice, seconds, 5, 37, 83) ** 3
    pops = [
        (start, dice.uniform(0.3, 1) ** 3, burst(dice, dice.uniform(0.006, 0.025), dice.uniform(600, 2500), 8000))
        for start in dice.uniform(0, seconds, 110)
    ]
    spits = [(start, 0.5, grit(dice, 0.12, 8, 1200, 6000)) for start in dice.uniform(0, seconds, 6)]
    return drive(looped(mix((0, 0.4, roar), (0, 0.12, sizzle), *pops, *spits), seconds), 1.5)


@sound("night/water", loop=True)
def water(dice: Dice) -> Wave:
    seconds = 9
    parts = [(0.0, 0.2, noise(dice, seconds, 200, 1500))]
    for start in dice.uniform(0, seconds, 12):
        lap = whoosh(dice, dice.uniform(0.6, 2), *dice.uniform(300, 1200, 3))
        parts.append((start, dice.uniform(0.3, 1), lap))
        parts.append((start + dice.uniform(0.4, 0.9), 0.35, bubbles(dice, 0.8, 8, 350, 1700)))
    return looped(mix(*parts), seconds)


@sound("night/submerged", loop=True)
def submerged(dice: Dice) -> Wave:
    seconds = 6
    rising = [(start, 0.4, bubbles(dice, 0.6, 5, 130, 420)) for start in dice.uniform(0, seconds, 7)]
    return looped(mix((0, 1, noise(dice, seconds, 50, 220) * (0.4 + tide(dice, seconds, 2, 3))), *rising), seconds)


@sound("night/owl", 2)
def owl(dice: Dice) -> Wave:
    pitch = about(dice, 430, 0.06)

    def hoot(seconds: float, quaver: float) -> Wave:
        call = buzz(pitch * curve(seconds, 0.9, 1.04, 1, 0.88), 3.5, 2000) * swell(seconds, 0.3)
        return call * (1 + quaver * tone(curve(seconds, 15, 11)))

    return echoing(dice, mix((0, 1, hoot(0.5, 0)), (1.0, 0.6, hoot(0.12, 0)), (1.25, 0.8, hoot(0.8, 0.4))), 1.4, 0.6)


@sound("night/frog", 3)
def frog(dice: Dice) -> Wave:
    rate = about(dice, 48, 0.25)
    croaks = [
        through_mouth(buzz(curve(0.2, rate, rate * 1.3), 0.1, 2600), "oe", 0.9) * swell(0.2, 0.6) for _ in range(3)
    ]
    return lowpass(mix(*[(0.3 * i, about(dice, 0.8), croak) for i, croak in enumerate(croaks)]), 2400)
