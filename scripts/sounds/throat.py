"""A voice: a buzzing larynx and some breath, through the moving resonances of a mouth."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .dsp import Dice, Wave, buzz, curve, gate, noise, peaked, phase_of, shape, wander

# The first four formants of a grown man, in hertz. "@" is the vowel of "the", and "m" is a shut mouth.
VOWELS = {
    "a": (760, 1200, 2550, 3500),
    "e": (540, 1800, 2500, 3500),
    "i": (310, 2200, 2900, 3600),
    "o": (500, 850, 2500, 3400),
    "u": (330, 760, 2350, 3300),
    "@": (580, 1300, 2450, 3400),
    "m": (240, 1050, 2200, 3200),
}
FORMANT_GAINS = (1, 0.75, 0.4, 0.2)
FORMANT_WIDTHS = (75, 90, 130, 180)


@dataclass(frozen=True)
class Throat:
    pitch: float  # of calm speech, in hertz
    size: float  # 1 is a grown man's; a larger one has lower formants
    rasp: float  # from 0 to 1


def through_mouth(source: Wave, vowels: str, size: float) -> Wave:
    def gain(hertz: Wave, times: Wave) -> Wave:
        stops = np.linspace(0, 1, len(vowels))
        total = 0.12 / (1 + (hertz / 350) ** 2) + 0 * times
        for number, (strength, width) in enumerate(zip(FORMANT_GAINS, FORMANT_WIDTHS, strict=True)):
            centre = np.interp(times, stops, [VOWELS[vowel][number] / size for vowel in vowels])
            opening = np.interp(times, stops, [0.12 if vowel == "m" and number else 1 for vowel in vowels])
            total = total + strength * opening / (1 + ((hertz - centre) / width) ** 2)
        return total

    return shape(source, gain)


def utter(
    dice: Dice,
    throat: Throat,
    seconds: float,
    vowels: str,
    tune: Sequence[float],
    *,
    effort: float = 0.3,
    breath: float = 0.1,
    loudness: Sequence[float] = (0.55, 1, 0.9, 0.6),
) -> Wave:
    """One breath of voice. `tune` is in multiples of his calm pitch; `effort` makes it brighter and rougher."""
    rough = min(1.0, throat.rasp + effort * 0.4)
    unsteady = 0.012 * wander(dice, seconds, 14) + 0.035 * rough * wander(dice, seconds, 170)
    pitch = throat.pitch * curve(seconds, *tune) * (1 + unsteady)
    phase = phase_of(pitch)
    # A strained larynx makes every second pulse weaker, which is heard as a growl.
    larynx = buzz(pitch, 1.15 - 0.7 * effort, 5500) * (1 + 0.45 * rough * np.sin(phase / 2))
    air = noise(dice, seconds, 400, 7000) * (1 + 0.5 * np.sin(phase))
    voice = through_mouth(larynx * (1 - breath) + air * (breath + 0.12 * rough), vowels, throat.size)
    return peaked(voice * curve(seconds, *loudness) * gate(seconds, 0.015, min(0.09, seconds / 3)))
