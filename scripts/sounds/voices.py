"""What people say without words, in each of several throats; and geese."""

from collections.abc import Callable
from functools import partial

from .dsp import Dice, Wave, buzz, curve, drive, echoing, gate, mix, noise, swell, wander
from .foley import about, burst, whoosh
from .recipes import RECIPES, Recipe, sound
from .throat import Throat, through_mouth, utter

THROATS = {
    "bass": Throat(84, 1.12, 0.5),
    "gruff": Throat(99, 1.06, 0.4),
    "plain": Throat(116, 1.0, 0.2),
    "reedy": Throat(137, 0.95, 0.25),
    "young": Throat(164, 0.9, 0.08),
    "high": Throat(208, 0.84, 0.05),
}


def pick(dice: Dice, *choices: str) -> str:
    return choices[dice.integers(len(choices))]


def question(throat: Throat, dice: Dice) -> Wave:
    tune = (0.95, 0.92, 1.1, about(dice, 1.6, 0.08))
    voice = utter(dice, throat, about(dice, 0.34), pick(dice, "@@@m", "mm@m", "@aam", "ee@"), tune)
    return mix((0, 0.2, utter(dice, throat, 0.09, "@@", (1, 1), breath=1)), (0.05, 1, voice))


def gasp(throat: Throat, dice: Dice) -> Wave:
    return utter(dice, throat, 0.3, "@aa", (1.5, 2, 2.3), breath=0.8, loudness=(0.5, 1, 0.8))


def shout(throat: Throat, dice: Dice) -> Wave:
    top = about(dice, 2.1, 0.06)
    first = utter(dice, throat, 0.17, pick(dice, "@a", "oa", "@e"), (1.5, top * 0.9, 1.7), effort=0.8, breath=0.2)
    vowels = pick(dice, "eeei", "ooai", "aaou")
    second = utter(dice, throat, about(dice, 0.48), vowels, (1.7, top, top, top * 0.95, 1.4), effort=1)
    return echoing(dice, drive(mix((0, 0.8, first), (0.19, 1, second)), 1.8), 0.5, 0.2)


def scream(throat: Throat, dice: Dice) -> Wave:
    # High voices have less room above their speaking pitch.
    top = about(dice, 4, 0.06) * (116 / throat.pitch) ** 0.4
    tune = [top * step for step in (0.6, 1, 1.05, 0.98, 1.02, 0.92, 0.62)]
    voice = utter(dice, throat, about(dice, 0.95), "eaaaa@", tune, effort=1, breath=0.2, loudness=(0.8, 1, 1, 0.8, 0.3))
    return echoing(dice, drive(voice, 2), 0.5, 0.2)


def pain(throat: Throat, dice: Dice) -> Wave:
    tune = (1.6, about(dice, 2), 1.5, 1.05)
    vowels = pick(dice, "a@", "ou", "@u", "ea@")
    return utter(dice, throat, about(dice, 0.25), vowels, tune, effort=0.8, breath=0.2, loudness=(1, 1, 0.4))


def death(throat: Throat, dice: Dice) -> Wave:
    tune = (1.9, 2, 1.5, 1.1, 0.8, 0.55)
    groan = utter(dice, throat, 0.75, "aa@ou", tune, effort=0.7, breath=0.2, loudness=(1, 0.9, 0.5, 0.2))
    return mix((0, 1, groan), (0.6, 0.16, utter(dice, throat, 0.45, "@o", (1, 1), breath=1, loudness=(1, 0.2))))


def heave(throat: Throat, dice: Dice) -> Wave:
    return utter(dice, throat, 0.17, pick(dice, "@a", "ua"), (1.3, 1.7, 1.3), effort=0.8, breath=0.35)


def muffled(throat: Throat, dice: Dice) -> Wave:
    cries = [
        (at, 1.0, utter(dice, throat, length, "mm", (1.6, 2.2, 1.7), effort=0.7))
        for at, length in ((0, 0.2), (0.24, 0.36))
    ]
    return mix(*cries)


def phrase(throat: Throat, dice: Dice, effort: float) -> Wave:
    """Syllables on a falling line, as in a statement. With more effort they are higher and quicker."""
    parts, start = [], 0.0
    count = int(dice.integers(4, 7))
    for number in range(count):
        last = number == count - 1
        seconds = dice.uniform(0.1, 0.19) * (1.7 if last else 1) * (1 - 0.2 * effort)
        height = (1 + 0.6 * effort) * about(dice, 1.12 - 0.2 * number / count, 0.09)
        vowels = pick(dice, "m", "u", "@", "i") + 2 * pick(dice, *"aeo@") + pick(dice, "m", "@", "u")
        tune = (height, height * 1.04, height * (0.8 if last else 0.97))
        if dice.random() < 0.4:
            parts.append((start, 0.1, burst(dice, 0.04, 1500, 5000, 0.004)))
        parts.append((start + 0.01, dice.uniform(0.6, 1), utter(dice, throat, seconds, vowels, tune, effort=effort)))
        start += seconds - 0.015
    return mix(*parts)


def snore(throat: Throat, dice: Dice) -> Wave:
    palate = buzz(curve(1, 24, 34, 29) * (throat.pitch / 116) ** 0.5, 0.3, 1800)
    inward = through_mouth(palate + 0.2 * noise(dice, 1, 200, 2500), "oo@", throat.size) * swell(1, 0.65)
    return mix((0, 1, inward), (1.15, 0.13, whoosh(dice, 0.8, 1700, 1100, crest=0.2)))


UTTERANCES: dict[str, tuple[Callable[[Throat, Dice], Wave], int]] = {
    "question": (question, 2),
    "gasp": (gasp, 1),
    "shout": (shout, 2),
    "scream": (scream, 1),
    "pain": (pain, 2),
    "death": (death, 1),
    "heave": (heave, 2),
    "muffled": (muffled, 1),
    "mutter": (partial(phrase, effort=0.1), 2),
    "bark": (partial(phrase, effort=0.75), 2),
    "snore": (snore, 1),
}
for throat_name, each_throat in THROATS.items():
    for utterance, (make, takes) in UTTERANCES.items():
        RECIPES[f"voice/{utterance}.{throat_name}"] = Recipe(partial(make, each_throat), takes)


def honk(dice: Dice, seconds: float) -> Wave:
    """The pitch breaks upward just after the start, as a goose's does."""
    pitch = (
        about(dice, 400) * curve(seconds, 0.62, 0.68, 1, 1.05, 1.03, 1, 0.85) * (1 + 0.03 * wander(dice, seconds, 200))
    )
    return drive(through_mouth(buzz(pitch, 0.3), "@ae", 0.68), 2.5) * gate(seconds, 0.012, 0.05)


@sound("goose/honk", 3)
def honking(dice: Dice) -> Wave:
    return mix((0, 1, honk(dice, 0.19)), (about(dice, 0.26), 0.9, honk(dice, 0.16)), (0.52, 0.8, honk(dice, 0.24)))


@sound("goose/squawk", 2)
def squawk(dice: Dice) -> Wave:
    wings = [(0.09 * i, 0.5 - 0.07 * i, whoosh(dice, 0.09, 500, 1300)) for i in range(6)]
    return mix((0, 1, honk(dice, 0.3)), *wings)
