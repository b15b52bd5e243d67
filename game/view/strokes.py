"""Broken circles, cut as tapering strokes. They fade by thinning, which needs no blending."""

import math
from collections.abc import Callable

import pygame

from game.view.lens import Lens
from game.view.text import Colour
from game.world.geometry import Vec, heading

_MOST_STROKES = 64


def broken_circle(
    surface: pygame.Surface,
    lens: Lens,
    middle: Vec,
    radius: float,
    colour: Colour,
    weight: float = 1.0,
    turn: float = 0.0,
    barb: float = 0.0,
    skip: Callable[[Vec], bool] | None = None,
) -> None:
    """`weight` runs from 0, nothing, to 1. `barb` pulls each stroke outward into a point, by so many tiles."""
    count = min(_MOST_STROKES, max(8, round(radius * 8)))
    half = heading(math.pi / count * 0.8 * math.sqrt(weight))
    thickness = 0.035 * weight
    for index in range(count):
        outward = heading(turn + index * math.tau / count)
        spoke = outward * radius
        if lens.shows(middle + spoke, 0.5) and not (skip and skip(middle + spoke)):
            crest, trough = spoke + outward * (barb + thickness), spoke + outward * (barb / 2 - thickness)
            outline = [lens.to_screen(middle + point) for point in (spoke / half, crest, spoke * half, trough)]
            pygame.draw.polygon(surface, colour, outline)
