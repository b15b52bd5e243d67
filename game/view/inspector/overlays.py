"""What the inspector draws on the level itself. Each layer has its own shape as well as its own colour."""

import itertools
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.session.insight import Insight, Layers
from game.view.hud.widgets import plate, words
from game.view.lens import Lens
from game.view.palette import BLOOD, BONE, GOLD, INK, MIST, MOONLIGHT, POND
from game.view.text import Colour
from game.world.events import Alert, Blow, Noise
from game.world.geometry import Vec, unit

VIOLET: Colour = (214, 140, 255)
_DASH = 0.25  # tiles


def outline_tile(surface: Surface, lens: Lens, middle: Vec) -> None:
    pygame.draw.rect(surface, BONE, _square(lens, middle, 1), _stroke(lens))


def draw_light(surface: Surface, lens: Lens, layers: Layers) -> None:
    """The tiles whose middles are lit, with a line round each patch."""
    lit, wash = set(layers.lit), _wash(lens.tile, GOLD, 46)
    for at in layers.lit:
        if lens.shows(at):
            surface.blit(wash, _square(lens, at, 1))
            for side in (1, -1, 1j, -1j):
                if at + side not in lit:
                    _line(surface, lens, at + side * (0.5 + 0.5j), at + side * (0.5 - 0.5j), GOLD)


def draw_search(surface: Surface, lens: Lens, layers: Layers) -> None:
    """The likelier a tile, the larger its square."""
    for at, weight in layers.search:
        if weight > 0.01 and lens.shows(at):
            area = _square(lens, at, 0.12 + 0.8 * weight**0.5)
            surface.blit(_wash(area.width, VIOLET, 130), area)
    for searcher, spot in layers.search_spots:
        _line(surface, lens, searcher, spot, VIOLET)
        _ring(surface, lens, spot, 0.3, VIOLET)


def draw_bodies(surface: Surface, lens: Lens, layers: Layers) -> None:
    for at, radius in layers.bodies:
        _ring(surface, lens, at, radius, POND)


def draw_blow(surface: Surface, lens: Lens, blow: Blow) -> None:
    aside = unit(blow.tip - blow.handle) * 1j * blow.radius
    for end, side in ((blow.handle, aside), (blow.tip, -aside)):
        _ring(surface, lens, end, blow.radius, BLOOD)
        _line(surface, lens, blow.handle + side, blow.tip + side, BLOOD)


def draw_noise(surface: Surface, lens: Lens, noise: Noise, em: int) -> None:
    _ring(surface, lens, noise.at, noise.range, MOONLIGHT)
    _ring(surface, lens, noise.at, 0.08, MOONLIGHT)
    _tag(surface, lens, noise.at + noise.range * 1j, f"{noise.kind}, {noise.range:g} tiles", MOONLIGHT, em)


def draw_alert(surface: Surface, lens: Lens, alert: Alert, hearers: Sequence[Vec], em: int) -> None:
    for at in hearers:
        _line(surface, lens, alert.origin, at, GOLD)
        _ring(surface, lens, at, 0.5, GOLD)
    _dashes(surface, lens, alert.origin, alert.at, GOLD)
    _cross(surface, lens, alert.at, GOLD)
    text = f"#{alert.id} {alert.kind.replace('_', ' ')}, heard by {len(alert.heard_by)}"
    _tag(surface, lens, alert.origin - 1.9j, text, GOLD, em)


def draw_mind(surface: Surface, lens: Lens, insight: Insight, player: Vec, em: int) -> None:
    """His path, where he thinks the player is, and his line to the player: whole if he sees him, else broken."""
    for start, end in itertools.pairwise([insight.at, *insight.path]):
        _line(surface, lens, start, end, POND)
        _ring(surface, lens, end, 0.1, POND)
    if insight.sees:
        _line(surface, lens, insight.at, player, BLOOD)
    else:
        _dashes(surface, lens, insight.at, player, MIST)
    if insight.lead is not None and not insight.sees:
        _cross(surface, lens, insight.lead, BLOOD)
        _tag(surface, lens, insight.lead + 0.8j, "where he thinks you are", BONE, em)
    _ring(surface, lens, insight.at, 0.75, BONE)


def _stroke(lens: Lens) -> int:
    return max(2, lens.tile // 24)


def _square(lens: Lens, middle: Vec, side: float) -> Rect:
    area = Rect(0, 0, round(side * lens.tile), round(side * lens.tile))
    area.center = lens.to_screen(middle)
    return area


@lru_cache(maxsize=128)
def _wash(side: int, colour: Colour, alpha: int) -> Surface:
    image = Surface((side, side), pygame.SRCALPHA)
    image.fill((*colour, alpha))
    return image


def _line(surface: Surface, lens: Lens, start: Vec, end: Vec, colour: Colour) -> None:
    pygame.draw.line(surface, colour, lens.to_screen(start), lens.to_screen(end), _stroke(lens))


def _dashes(surface: Surface, lens: Lens, start: Vec, end: Vec, colour: Colour) -> None:
    step = unit(end - start) * _DASH
    for index in range(0, int(abs(end - start) / _DASH), 2):
        _line(surface, lens, start + step * index, start + step * (index + 1), colour)


def _ring(surface: Surface, lens: Lens, middle: Vec, radius: float, colour: Colour) -> None:
    pygame.draw.circle(surface, colour, lens.to_screen(middle), max(radius * lens.tile, 2), _stroke(lens))


def _cross(surface: Surface, lens: Lens, at: Vec, colour: Colour) -> None:
    for arm in (0.25 + 0.25j, 0.25 - 0.25j):
        _line(surface, lens, at - arm, at + arm, colour)


def _tag(surface: Surface, lens: Lens, at: Vec, text: str, colour: Colour, em: int) -> None:
    tag = plate(words(text, em * 0.8, colour), em * 0.5, INK)
    surface.blit(tag, tag.get_rect(center=lens.to_screen(at)))
