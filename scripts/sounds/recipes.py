"""The register of sounds to make."""

from collections.abc import Callable
from dataclasses import dataclass

from .dsp import Dice, Wave

Maker = Callable[[Dice], Wave]


@dataclass(frozen=True)
class Recipe:
    make: Maker
    takes: int = 1  # each is rolled afresh, so that a repeat never sounds the same
    loop: bool = False


RECIPES: dict[str, Recipe] = {}


def sound(name: str, takes: int = 1, loop: bool = False) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        RECIPES[name] = Recipe(make, takes, loop)
        return make

    return register
