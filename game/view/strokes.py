"""Broken circles, cut as tapering strokes. They fade by thinning, which needs no blending."""

import math
from collections.abc import Callable

import numpy as np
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
    count = min(_MOST_STROKES, max(8, round(radius * 6)))
    half = heading(math.pi / count * 0.8 * math.sqrt(weight))
    thickness = 0.028 * weight
    stroke = [radius / half, radius + barb + thickness, radius * half, radius + barb / 2 - thickness]
    spokes = np.exp(1j * (turn + np.arange(count) * math.tau / count))
    outlines = spokes[:, None] * np.array(stroke) * lens.tile + complex(*lens.to_screen(middle))
    x, y = outlines[:, 1].real, outlines[:, 1].imag
    shown = (x > -lens.tile) & (x < lens.size[0] + lens.tile) & (y > -lens.tile) & (y < lens.size[1] + lens.tile)
    corners = outlines[shown].view(np.float64).reshape(-1, 4, 2).tolist()
    for spoke, outline in zip(spokes[shown].tolist(), corners, strict=True):
        if not (skip and skip(middle + spoke * radius)):
            pygame.draw.aalines(surface, colour, True, outline)
            pygame.draw.polygon(surface, colour, outline)
