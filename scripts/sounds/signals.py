"""Stings and menu sounds, played on the music's instruments and in its key."""

from .dsp import Dice, Wave, buzz, curve, decay, drive, echoing, mix, panned, wander
from .foley import burst, knock, whoosh
from .instruments import chime, choir, drum, harp, hertz, pluck, psaltery, recorder, shawm, vielle
from .recipes import sound
from .score import play
from .things import toll


@sound("sting/shock")
def shock(dice: Dice) -> Wave:
    """For "!?": a cluster of semitones and tritones, torn upward. Nothing else in the game is this sharp."""
    strings = []
    for note in ("D5", "Eb5", "Ab5", "A5", "D6", "Eb6"):
        pitch = hertz(note) * (1 - 0.2 * decay(0.9, 1e-6) ** 6) * (1 + 0.004 * wander(dice, 0.9, 40))
        strings.append((0.0, 0.4, buzz(pitch, 0.9, 9000) * decay(0.9, 0.003)))
    stab = mix(*strings, (0, 0.35, drum(dice, 73.4, 0.3)), (0, 0.8, burst(dice, 0.06, 2500, 10_000)))
    return echoing(dice, panned(drive(stab, 3), 0), 1.1, 0.35)


@sound("sting/notice")
def notice(dice: Dice) -> Wave:
    return mix((0, 0.7, psaltery(dice, hertz("A4"), 0)), (0.11, 1, psaltery(dice, hertz("Eb5"), 0)))


@sound("sting/chase")
def chase(dice: Dice) -> Wave:
    horns = play(dice, shawm, "D3+A3:0.5 Eb3+Bb3+Eb4:2")
    return echoing(dice, drive(mix((0, 0.8, horns), (0, 1, panned(drum(dice, 49, 0.8), 0))), 1.6), 1.2, 0.35)


@sound("sting/goal")
def goal(dice: Dice) -> Wave:
    parts = mix((0, 1, play(dice, harp, "D4 A4 D5 A5", -0.2, 0.09)), (0.27, 0.7, play(dice, chime, "D6:4", 0.3)))
    return echoing(dice, parts, 1.5, 0.4)


@sound("sting/checkpoint")
def checkpoint(dice: Dice) -> Wave:
    return echoing(dice, play(dice, chime, "A4 D5:3", 0, 0.16), 1.4, 0.45)


@sound("sting/restored")
def restored(dice: Dice) -> Wave:
    return mix((0, 0.6, whoosh(dice, 0.22, 300, 2400, crest=0.85)), (0.18, 1, pluck(dice, hertz("D3"), 0.9, 1.5)))


@sound("sting/won")
def won(dice: Dice) -> Wave:
    """The one place where the mode's dark E flat gives way to a major chord."""
    parts = mix(
        (0, 0.6, play(dice, harp, "Eb3 Bb3 Eb4 G4 Bb4 Eb5 D3+A3+D4+F#4+A4+D5:8", -0.3, 0.15)),
        (0, 0.45, play(dice, recorder, "G5:2 F5:2 Eb5:2 D5:13", 0.3, 0.15)),
        (0.7, 0.4, play(dice, choir, "D3+A3+F#4:8")),
        (0.9, 0.7, panned(drum(dice, 73.4, 0.9), 0)),
        (0.9, 0.3, play(dice, chime, "D6:6", 0.5)),
    )
    return echoing(dice, parts, 2.4, 0.45)


@sound("sting/lost")
def lost(dice: Dice) -> Wave:
    sinking = buzz(curve(2.6, 73.4, 73.4, 69, 55), 1.3, 1200) * decay(2.6, 0.05)
    parts = mix(
        (0, 0.3, panned(toll(dice, 146.83, 4), 0.2)),
        (0, 0.8, panned(drum(dice, 44, 1.2), 0)),
        (0, 0.5, panned(sinking, 0)),
        (0.3, 0.7, play(dice, vielle, "A3:2 F3:2 Eb3:3 D3+Ab3:6", -0.3, 0.22)),
    )
    return echoing(dice, parts, 2.4, 0.5)


@sound("ui/move", 3)
def move(dice: Dice) -> Wave:
    return mix((0, 1, pluck(dice, hertz("A4"), 0.16, 1.6)), (0, 0.4, knock(dice, 700, 0.03)))


@sound("ui/accept")
def accept(dice: Dice) -> Wave:
    return mix((0, 0.8, pluck(dice, hertz("A4"), 0.4, 1.3)), (0.06, 1, pluck(dice, hertz("D5"), 0.7, 1.3)))


@sound("ui/back")
def back(dice: Dice) -> Wave:
    return mix((0, 1, pluck(dice, hertz("A3"), 0.3, 1.4)), (0.06, 0.9, pluck(dice, hertz("D3"), 0.5, 1.4)))


@sound("ui/medal")
def medal(dice: Dice) -> Wave:
    parts = mix((0, 0.8, panned(drum(dice, 147, 0.2), 0)), (0, 1, play(dice, chime, "D5 A5 D6+F#6:4", 0, 0.06)))
    return echoing(dice, parts, 1.2, 0.35)
