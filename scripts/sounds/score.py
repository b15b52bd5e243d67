"""Turns written lines of music into sound.

A line is notes such as "D4:3" (a D, three quavers long), "Eb4" (one quaver), "D3+A3:6" (a chord) and "-:2" (a rest).
The time is 6/8, and a "|" must fall at the end of a bar.
"""

from collections.abc import Callable

from .dsp import Dice, Wave, mix, panned
from .instruments import hertz

Instrument = Callable[[Dice, float, float], Wave]

QUAVER = 0.25  # seconds
BAR = 6 * QUAVER


def play(dice: Dice, instrument: Instrument, line: str, pan: float = 0, quaver: float = QUAVER) -> Wave:
    parts, beat = [], 0.0
    for word in line.split():
        if word == "|":
            if beat % 6:
                raise ValueError(f"a bar line falls after {beat} quavers in: {line}")
            continue
        chord, _, written = word.partition(":")
        length = float(written or 1)
        if chord != "-":
            stress = 1 if beat % 3 == 0 else 0.75
            for string, note in enumerate(chord.split("+")):
                start = beat * quaver + 0.02 * string + dice.uniform(0, 0.006)
                parts.append((start, stress * dice.uniform(0.85, 1), instrument(dice, hertz(note), length * quaver)))
        beat += length
    return panned(mix(*parts), pan)


def beat_out(dice: Dice, instrument: Instrument, pitch: float, ring: float, pattern: str, pan: float = 0) -> Wave:
    """A drum part, a character to a semiquaver: "X" is hard, "x" is soft, "," is a ghost and "." is a rest."""
    strengths = {"X": 1.0, "x": 0.55, ",": 0.25}
    takes = [instrument(dice, pitch * dice.uniform(0.985, 1.015), ring) for _ in range(5)]
    strokes = [
        (step * QUAVER / 2 + dice.uniform(0, 0.004), strengths[mark] * dice.uniform(0.85, 1), takes[dice.integers(5)])
        for step, mark in enumerate(pattern.replace(" ", ""))
        if mark != "."
    ]
    return panned(mix(*strokes), pan)
