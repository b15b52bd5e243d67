"""The frames, rules and medals that give the menus the look of a storybook's page."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.app.ui.text import line
from game.view.art import sprite
from game.view.hud.widgets import blank, keycap, row
from game.view.palette import BONE, GOLD, INK, MIST, SLATE, mixed
from game.view.text import Colour

PAGE: Colour = (17, 20, 36)
RAISED: Colour = (33, 40, 66)


def dim(surface: Surface) -> None:
    strip = _shade(surface.width)
    surface.fblits([(strip, (0, y)) for y in range(0, surface.height, strip.height)], pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def _shade(width: int) -> Surface:
    # Blitting this is many times quicker than filling with the same flag.
    shade = Surface((width, 32), pygame.SRCALPHA)
    shade.fill((120, 122, 145))
    return shade


def cut_corners(area: Rect, cut: float) -> list[tuple[float, float]]:
    left, top, right, bottom = area.left, area.top, area.right - 1, area.bottom - 1
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    return [*upper, (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]


def draw_page(surface: Surface, area: Rect, em: int) -> None:
    thin = max(1, em // 16)
    pygame.draw.rect(surface, INK, area.inflate(thin * 6, thin * 6), border_radius=em // 4)
    pygame.draw.rect(surface, PAGE, area)
    pygame.draw.rect(surface, mixed(SLATE, MIST, 0.45), area, thin * 2)
    inner = area.inflate(-em * 0.5, -em * 0.5)
    pygame.draw.rect(surface, SLATE, inner, thin)
    for degrees, corner in enumerate([inner.topleft, inner.topright, inner.bottomright, inner.bottomleft]):
        surface.blit(*sprite("menu/corner", round(em * 1.7), degrees * 90).at(corner))


def draw_heading(surface: Surface, text: str, area: Rect, em: int, colour: Colour = BONE) -> None:
    """A title at the top of the area, over a toothed rule. Together they are `heading_height` tall."""
    title = line(text, em * 1.6, area.width - em * 2, colour, "title")
    surface.blit(title, title.get_rect(center=(area.centerx, area.top + em * 0.9)))
    surface.blit(*sprite("menu/rule", round(em * 1.9)).at((area.centerx, area.top + em * 2.25)))


def heading_height(em: int) -> int:
    return round(em * 3.1)


def draw_highlight(surface: Surface, area: Rect, em: int) -> None:
    outline = cut_corners(area, em * 0.3)
    pygame.draw.polygon(surface, RAISED, outline)
    pygame.draw.polygon(surface, GOLD, outline, max(1, em // 14))


def draw_scrollbar(surface: Surface, track: Rect, start: float, share: float) -> None:
    """`start` and `share` are of the whole length."""
    pygame.draw.rect(surface, RAISED, track, border_radius=track.width)
    thumb = Rect(track.left, track.top + track.height * start, track.width, max(track.height * share, track.width * 2))
    pygame.draw.rect(surface, MIST, thumb.clamp(track), border_radius=track.width)


def draw_prompts(surface: Surface, prompts: Sequence[tuple[str, str]], em: int) -> None:
    """Each button and what it does, along the foot of the window."""
    if prompts:
        parts = [row([keycap(key, round(em * 0.8)), line(does, em * 0.8, em * 12)], em * 0.3) for key, does in prompts]
        strip = row(parts, em)
        surface.blit(strip, strip.get_rect(center=(surface.width // 2, surface.height - em * 0.85)))


@lru_cache(maxsize=32)
def medal(name: str, side: int, *, won: bool) -> Surface:
    """One that is not won is an empty socket, so the difference is more than colour."""
    image = blank(side, side)
    image.blit(*sprite(f"menu/{'medal' if won else 'socket'}", side).at((side // 2, side // 2)))
    image.blit(
        *sprite(f"menu/{name}", side, tint=(46, 28, 20) if won else mixed(SLATE, MIST, 0.35)).at((side // 2, side // 2))
    )
    return image
