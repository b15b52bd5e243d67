"""The music: four layers of one piece, which are played together, and the title theme.

All is in the Phrygian mode on D, whose flat second (E flat) gives the unease. The layers share one ground of
32 bars, so that any mix of them agrees.
"""

from .dsp import Dice, Wave, drive, echoing, looped, lowpass, mix, panned
from .instruments import chime, choir, drone, drum, harp, psaltery, recorder, shawm, tabor, vielle
from .recipes import sound
from .score import BAR, beat_out, play
from .things import toll

# One harmony to every two bars.
GROUND = ["D", "D", "Eb", "D", "D", "Bb", "C", "D", "G", "G", "Eb", "D", "Bb", "C", "Eb", "D"]
LENGTH = 2 * len(GROUND) * BAR

# The root, third, fifth, octave and a neighbour that leans on the fifth.
HARMONIES = {
    "D": ("D3", "F3", "A3", "D4", "Bb3"),
    "Eb": ("Eb3", "G3", "Bb3", "Eb4", "A3"),
    "C": ("C3", "Eb3", "G3", "C4", "A3"),
    "Bb": ("Bb2", "D3", "F3", "Bb3", "G3"),
    "G": ("G2", "Bb2", "D3", "G3", "Eb3"),
}

# The Maw's tune, in four phrases of eight bars.
CALL = "D5:3 A4:2 Bb4 | A4:6 | D5:2 Eb5 F5:2 Eb5 | D5:6 | Eb5:3 G5:2 F5 | Eb5:3 Bb4:3 | C5:2 D5 Eb5:2 C5 | D5:6 | "
ANSWER = "D5:3 A4:2 Bb4 | A4:3 F4:3 | Bb4:2 C5 D5:2 F5 | D5:6 | Eb5:3 D5:2 C5 | G4:3 Bb4:2 C5 | A4:4 Bb4 G4 | A4:6 | "
RISE = "G5:3 D5:2 Eb5 | D5:6 | G5:2 A5 Bb5:2 A5 | G5:6 | G5:3 F5:2 Eb5 | Bb4:3 Eb5:3 | F5:2 Eb5 D5:2 C5 | D5:6 | "
FALL = "F5:3 D5:2 C5 | Bb4:6 | C5:2 D5 Eb5:2 D5 | C5:3 G4:3 | Bb4:3 G4:2 F4 | Eb4:6 | D4:12 | "
SILENCE = "-:48 | "

# The same tune, driven as a dance.
DANCE = (
    "D5:2 D5 A4:2 Bb4 | A4 G4 A4 D4:3 | D5:2 Eb5 F5 Eb5 F5 | D5:2 A4 D5:3 | "
    "Eb5:2 Eb5 G5:2 F5 | Eb5 D5 Eb5 Bb4:3 | C5 D5 Eb5 F5 Eb5 C5 | D5:5 - | "
    "D5:2 D5 A4:2 Bb4 | A4 G4 A4 F4:3 | Bb4:2 C5 D5:2 F5 | D5 C5 D5 Bb4:3 | "
    "Eb5:2 Eb5 D5:2 C5 | G4 A4 Bb4 C5:2 Bb4 | A4:2 Bb4 A4 G4 F4 | A4:5 - | "
    "G5:2 G5 D5:2 Eb5 | D5 C5 D5 G4:3 | G4 Bb4 D5 G5:2 F5 | G5:5 - | "
    "G5:2 F5 Eb5:2 D5 | Eb5 D5 C5 Bb4:3 | F5 Eb5 D5 Eb5 D5 C5 | D5:5 - | "
    "F5:2 F5 D5:2 C5 | Bb4 C5 D5 F5:3 | Eb5:2 Eb5 C5:2 Bb4 | G4 Bb4 C5 Eb5:3 | "
    "G5 F5 Eb5 F5 Eb5 D5 | Eb5 D5 C5 Bb4 C5 Eb5 | D5:9 -:3 |"
)


def over_ground(*figures: str, octave: int = 0) -> str:
    """Plays two-bar figures, in turn, on each harmony. In a figure, {0} to {4} stand for the harmony's notes."""
    bars = []
    for number, root in enumerate(GROUND):
        notes = [note[:-1] + str(int(note[-1]) + octave) for note in HARMONIES[root]]
        bars.append(figures[number % len(figures)].format(*notes))
    return " | ".join(bars)


def in_hall(dice: Dice, seconds: float, wet: float, *parts: tuple[float, Wave]) -> Wave:
    band = mix(*[(0, gain, part) for gain, part in parts])
    return drive(looped(echoing(dice, band, seconds, wet), LENGTH), 1.3)


@sound("music/calm", loop=True)
def calm(dice: Dice) -> Wave:
    """Sparse, to leave room for footsteps."""
    plucks = over_ground("{0}:3 {2}:3 {3}:6", "-:3 {2}:2 {4} {2}:6", "{0}:3 {2}:2 {3} {1}:6", "{0}+{2}:12")
    return in_hall(
        dice,
        3.5,
        0.7,
        (0.17, play(dice, drone, "D2:48 " * 4, -0.2)),
        (0.6, play(dice, harp, plucks, -0.35)),
        (0.2, play(dice, recorder, SILENCE + ANSWER + SILENCE + FALL, 0.4)),
        (0.12, play(dice, chime, "-:18 A5:12 Eb6:12 D6:6 | -:48 | -:18 D6:12 Bb5:12 A5:6", 0.6)),
    )


@sound("music/unease", loop=True)
def unease(dice: Dice) -> Wave:
    ticking = over_ground("{2} - {2} {4} - {2} - - {2} {4} {2} -", "{2} - {2} {4} - {2} - - {3} {4} - -", octave=1)
    return in_hall(
        dice,
        2.4,
        0.45,
        (0.8, lowpass(beat_out(dice, drum, 55, 0.5, "X.x........." * 32), 500)),
        (0.36, play(dice, psaltery, ticking, 0.45)),
        (0.17, play(dice, vielle, over_ground("{3}:12", "{2}:6 {4}:6", octave=1), -0.5)),
        (0.25, play(dice, vielle, over_ground("{0}:12"), -0.1)),
    )


@sound("music/hunt", loop=True)
def hunt(dice: Dice) -> Wave:
    bowing = over_ground(
        "{0} {0} {0} {2} {0} {0} {0} {0} {0} {4} {2} {1}", "{0} {0} {0} {2} {0} {0} {3} {2} {4} {2} {1} {0}"
    )
    return in_hall(
        dice,
        1.8,
        0.3,
        (0.75, beat_out(dice, drum, 73.4, 0.45, ("X...x.X...,." * 3 + "X...x.X.x.x.") * 8, -0.1)),
        (0.3, beat_out(dice, drum, 220, 0.14, ("..x.,...x.,," * 3 + "..x.,,x,x,X,") * 8, 0.5)),
        (0.5, play(dice, vielle, bowing, -0.35)),
        (0.3, play(dice, choir, over_ground("{0}+{2}:12"), 0.25)),
    )


@sound("music/fight", loop=True)
def fight(dice: Dice) -> Wave:
    war_drum = ("X.....X...x. X...x.X..... X.....X...x. X...X...X.x.") * 8
    snare = ("x.,,x.X.,.x, x.,,x.X.,,x. x.,,x.X.,.x, X,x,X,x,XxXx") * 8
    return in_hall(
        dice,
        1.6,
        0.3,
        (0.8, beat_out(dice, drum, 49, 0.7, war_drum)),
        (0.38, beat_out(dice, tabor, 196, 0.16, snare, -0.4)),
        (0.45, play(dice, shawm, DANCE, 0.25)),
        (0.2, play(dice, shawm, over_ground("{0}+{2}:2 - {0}+{2}:2 -:4 {0}+{2}:2 -"), -0.3)),
    )


@sound("music/title", loop=True)
def title(dice: Dice) -> Wave:
    rippling = over_ground("{0} {2} {3} {4} {2} {3} {0} {2} {3} {1}:3", "{0} {2} {3} {4} {2} {1} {0}+{2}:6")
    voices = " ".join(over_ground("{0}+{2}:12").split(" | ")[8:])
    knell = mix(*[(bar * BAR, 1, toll(dice, 146.83, 7)) for bar in (0, 16, 30)])
    return in_hall(
        dice,
        3.2,
        0.55,
        (0.18, play(dice, drone, "D2:48 " * 4)),
        (0.1, panned(knell, 0.3)),
        (0.42, play(dice, harp, rippling, -0.4)),
        (0.36, play(dice, recorder, CALL + ANSWER + SILENCE + FALL, 0.25)),
        (0.42, play(dice, vielle, SILENCE * 2 + RISE.replace("4", "3").replace("5", "4"), 0.3)),
        (0.24, play(dice, choir, SILENCE * 2 + voices, -0.15)),
        (0.4, beat_out(dice, drum, 55, 0.7, "." * 96 + "X.x........." * 22)),
    )
