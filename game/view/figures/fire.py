"""Flames, and the embers over them. They keep no state: each is a function of the time."""

import math
from functools import lru_cache

from game.view.art import Blit
from game.view.figures.sprites import Sprite, sprite

_FRAMES = 8
_FRAMES_PER_SECOND = 13


@lru_cache(maxsize=32)
def _flames(scale: int) -> list[Sprite]:
    return [sprite("effects/flame", scale, str(frame)) for frame in range(_FRAMES)]


def burn(blits: list[Blit], x: float, y: float, tile: int, size: float, t: float, quirk: int, lean: float = 0) -> None:
    """`lean` tips the flame over, away from the way that it is carried."""
    t += quirk % 97 * 0.37
    blits.append(_flames(round(tile * size))[int(t * _FRAMES_PER_SECOND) % _FRAMES].at(x, y, round(lean * 5) / 5))
    for index in range(3 if size > 1 else 2):
        flight, age = divmod(t * (0.8 + 0.17 * index), 1)
        across = (math.sin(flight * 7.3 + index) * 0.3 + math.sin(age * 8) * 0.06 + lean * 0.6) * age
        ember = sprite("effects/ember", tile if age < 0.6 else tile * 0.6)
        blits.append(ember.at(x + across * tile * size, y - (0.3 + 0.75 * age) * tile * size))
