"""Broken circles, cut as tapering strokes. They fade by thinning, which needs no blending."""

import cmath
import math
from collections.abc import Callable
from functools import lru_cache

import pygame

from game.view.lens import Lens
from game.view.text import Colour
from game.world.geometry import Vec, heading

_MOST_STROKES = 48
_TURN_STEPS = 12  # from one stroke to the next

_Stroke = list[tuple[float, float]]


def _count(radius: float) -> int:
    return min(_MOST_STROKES, max(8, round(radius * 6)))


@lru_cache(maxsize=_MOST_STROKES)
def _spokes(count: int) -> list[complex]:
    return [cmath.rect(1, index * math.tau / count) for index in range(count)]


def _strokes(
    lens: Lens, middle: Vec, radius: float, weight: float, turn: float, barb: float, skip: Callable[[Vec], bool] | None
) -> list[_Stroke]:
    count, thickness = _count(radius), 0.028 * weight
    half, scale = heading(math.pi / count * 0.8 * math.sqrt(weight)), cmath.rect(lens.tile, turn)
    shape = radius / half, radius + barb + thickness, radius * half, radius + barb / 2 - thickness
    tail, outer, head, inner = (point * scale for point in shape)
    centre, first, strokes = complex(*lens.to_screen(middle)), cmath.rect(radius, turn), []
    for spoke in _spokes(count):
        if lens.shows(at := middle + first * spoke) and not (skip and skip(at)):
            a, b, c, d = centre + tail * spoke, centre + outer * spoke, centre + head * spoke, centre + inner * spoke
            strokes.append([(a.real, a.imag), (b.real, b.imag), (c.real, c.imag), (d.real, d.imag)])
    return strokes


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
    for stroke in _strokes(lens, middle, radius, weight, turn, barb, skip):
        pygame.draw.polygon(surface, colour, stroke)


def small_circle(
    surface: pygame.Surface,
    lens: Lens,
    middle: Vec,
    radius: float,
    colour: Colour,
    weight: float = 1.0,
    turn: float = 0.0,
    barb: float = 0.0,
) -> None:
    """A `broken_circle` that keeps its size. It is looked at for longer, so its edges are smooth."""
    if lens.shows(middle, radius + barb):
        step = round(turn / math.tau * _count(radius) * _TURN_STEPS) % _TURN_STEPS
        image = _smooth_circle(lens.tile, radius, colour, weight, step, barb)
        surface.blit(image, image.get_rect(center=lens.to_screen(middle)))


@lru_cache(maxsize=_TURN_STEPS * 4)
def _smooth_circle(tile: int, radius: float, colour: Colour, weight: float, step: int, barb: float) -> pygame.Surface:
    half = math.ceil((radius + barb + 0.05) * tile)
    image = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    image.fill((*colour, 0))
    turn = step / _TURN_STEPS * math.tau / _count(radius)
    for stroke in _strokes(Lens(image.size, tile, (half, half)), 0j, radius, weight, turn, barb, None):
        pygame.draw.aalines(image, colour, True, stroke)
        pygame.draw.polygon(image, colour, stroke)
    return image
