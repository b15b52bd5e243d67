"""A small medieval band. Each instrument plays one note: (dice, pitch in hertz, seconds)."""

import numpy as np

from .dsp import Dice, Wave, buzz, clock, decay, drive, gate, mix, noise, peaked, ring, shape, tone, wander
from .throat import through_mouth

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
DRUM_SKIN = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5)


def hertz(note: str) -> float:
    """The pitch of a note written as "D4", "Eb3" or "F#5"."""
    semitone = SEMITONES[note[0]] + {"b": -1, "#": 1, "": 0}[note[1:-1]] + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def held(dice: Dice, pitch: float, seconds: float, vibrato: float) -> Wave:
    """The pitch of a held note: it scoops up, drifts, and only then begins to shake."""
    t = clock(seconds)
    shake = vibrato * np.minimum(1, t / 0.7) * np.sin(2 * np.pi * dice.uniform(4.6, 5.4) * t)
    return np.asarray(pitch * (1 + shake + 0.0015 * wander(dice, seconds, 5) - 0.014 * np.exp(-t / 0.035)))


def with_body(wave: Wave, *resonances: float) -> Wave:
    def gain(frequency: Wave, _: Wave) -> Wave:
        peaks = [1 / (1 + ((frequency - centre) / (0.17 * centre)) ** 2) for centre in resonances]
        return np.asarray(0.22 + np.sum(peaks, axis=0))

    return shape(wave, gain)


def pluck(dice: Dice, pitch: float, seconds: float, tilt: float) -> Wave:
    place = dice.uniform(0.13, 0.2)
    partials = [(0.0, 0.05, noise(dice, 0.02, 800, 5000) * decay(0.02))]
    for k in range(1, min(24, int(8000 / pitch)) + 1):
        life = seconds / k**0.6
        partial = np.sin(2 * np.pi * pitch * k * (1 + 4e-5 * k * k) * clock(life)) * decay(life)
        partials.append((0, np.sin(np.pi * k * place) / k**tilt, partial))
    return peaked(mix(*partials))


def harp(dice: Dice, pitch: float, seconds: float) -> Wave:
    return pluck(dice, pitch, seconds + 2.2, 1.35)


def psaltery(dice: Dice, pitch: float, seconds: float) -> Wave:
    """Wire strings in pairs, never quite in tune."""
    return peaked(mix(*[(0, 1, pluck(dice, pitch * detune, seconds + 0.8, 1.1)) for detune in (0.998, 1.002)]))


def recorder(dice: Dice, pitch: float, seconds: float) -> Wave:
    seconds += 0.08
    pipe = buzz(held(dice, pitch, seconds, 0.005), 2.4, 4000, even=0.35)
    breath = noise(dice, seconds, pitch * 1.5, 4500) * (0.06 + 0.25 * np.exp(-clock(seconds) / 0.05))
    return np.asarray(
        (pipe + breath) * gate(seconds, 0.06, min(0.4, seconds / 2)) * (1 + 0.1 * wander(dice, seconds, 4))
    )


def vielle(dice: Dice, pitch: float, seconds: float) -> Wave:
    seconds += 0.05
    string = buzz(held(dice, pitch, seconds, 0.003), 1.05, 4500) + 0.08 * noise(dice, seconds, 900, 5000)
    return with_body(string, 280, 470, 1100, 2300) * gate(seconds, min(0.5, seconds / 8), seconds / 3)


def shawm(dice: Dice, pitch: float, seconds: float) -> Wave:
    seconds += 0.02
    reed = buzz(held(dice, pitch, seconds, 0.004), 0.75, 6000, even=0.7)
    return with_body(reed, 750, 1250, 2700) * gate(seconds, 0.018, 0.06)


def drone(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A hurdy-gurdy's open string, with the unevenness of the wheel. It overlaps the next note."""
    seconds += 1.5
    strings = [buzz(pitch * (tuning + 0.001 * wander(dice, seconds, 1)), 1.35, 1800) for tuning in (0.999, 1.002)]
    wheel = 1 + 0.12 * np.sin(2 * np.pi * clock(seconds) / 1.5)
    return np.asarray(with_body(strings[0] + 0.5 * strings[1], 220, 520) * wheel * gate(seconds, 1.5, 1.5) ** 0.5)


def choir(dice: Dice, pitch: float, seconds: float) -> Wave:
    seconds += 0.6
    singers = [buzz(held(dice, pitch * tuning, seconds, 0.007), 1.1, 3800) for tuning in (0.995, 1, 1.005)]
    breath = 0.25 * noise(dice, seconds, 400, 4000)
    return through_mouth(np.sum(singers, axis=0) + breath, "uoaou", 1) * gate(seconds, seconds / 4, seconds / 3)


def chime(dice: Dice, pitch: float, seconds: float) -> Wave:
    modes = ((1, 1.0), (2, 0.25), (3.01, 0.3), (4.2, 0.1))
    lives = [(seconds + 1) / ratio**0.8 for ratio, _ in modes]
    parts = [
        (0.0, gain * dice.uniform(0.8, 1), np.sin(2 * np.pi * pitch * ratio * clock(life)) * decay(life))
        for (ratio, gain), life in zip(modes, lives, strict=True)
    ]
    return peaked(mix(*parts))


def drum(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A skin is tightest, and so highest, just as it is struck."""
    boom = tone(pitch * (1 + 0.5 * np.exp(-clock(seconds) / 0.02))) * decay(seconds)
    skin = ring(dice, seconds * 0.7, pitch * 2, DRUM_SKIN, 0.4)
    return drive(mix((0, 0.5, boom), (0, 1, skin), (0, 0.6, noise(dice, 0.05, 300, 3500) * decay(0.05))), 1.7)


def tabor(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A small drum with a gut snare."""
    return peaked(mix((0, 0.7, drum(dice, pitch, seconds)), (0, 1, noise(dice, seconds, 1200, 7000) * decay(seconds))))
