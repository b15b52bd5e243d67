"""The pieces of which every panel is built. Sizes are in `em`, the height of ordinary lettering in pixels.

Whatever is cached here is shared, so do not draw on it.
"""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.view.art import sprite
from game.view.palette import BONE, INK, SLATE
from game.view.text import Colour, Face, font, lettering

_PLATE_ALPHA = 208


def em_for(size: tuple[int, int], text_size: float) -> int:
    return max(8, round(min(size[1] / 42, size[0] / 66) * text_size))


def blank(width: float, height: float) -> Surface:
    return Surface((round(width), round(height)), pygame.SRCALPHA)


def words(text: str, em: float, colour: Colour = BONE, face: Face = "body", wrap: int = 0) -> Surface:
    """A level's own text may hold anything, and the font refuses a null, a lone surrogate or no width."""
    printable = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    width = font(face, round(em)).size(printable)[0]
    return lettering(printable if width else " ", face, round(em), colour, wrap if width > wrap else 0)


def row(parts: Sequence[Surface], gap: float = 0) -> Surface:
    gap = round(gap)
    image = blank(sum(part.width + gap for part in parts) - gap, max(part.height for part in parts))
    x = 0
    for part in parts:
        image.blit(part, (x, (image.height - part.height) // 2))
        x += part.width + gap
    return image


def column(parts: Sequence[Surface], gap: float = 0, align: float = 0.0) -> Surface:
    """`align` runs from 0, flush left, to 1, flush right."""
    gap = round(gap)
    image = blank(max(part.width for part in parts), sum(part.height + gap for part in parts) - gap)
    y = 0
    for part in parts:
        image.blit(part, ((image.width - part.width) * align, y))
        y += part.height + gap
    return image


def plate(content: Surface, em: float, edge: Colour = SLATE) -> Surface:
    """A dark tablet with cut corners, to read against any ground."""
    image = blank(content.width + em * 1.1, content.height + em * 0.55)
    right, bottom, cut = image.width - 2, image.height - 2, round(em * 0.35)
    outline = [(cut, 1), (right - cut, 1), (right, cut), (right, bottom - cut)]
    outline += [(right - cut, bottom), (cut, bottom), (1, bottom - cut), (1, cut)]
    pygame.draw.polygon(image, (*INK, _PLATE_ALPHA), outline)
    pygame.draw.polygon(image, edge, outline, max(1, round(em / 16)))
    image.blit(content, content.get_rect(center=image.get_rect().center))
    return image


@lru_cache(maxsize=64)
def icon(name: str, side: int) -> Surface:
    image = blank(side, side)
    image.blit(*sprite(f"hud/{name}", side).at((side // 2, side // 2)))
    return image


@lru_cache(maxsize=64)
def keycap(label: str, em: int, colour: Colour = BONE) -> Surface:
    # In capitals and widely spaced, because small bold letters run together.
    text = words(label.upper().replace(" ", "  "), em * 0.76, INK, "bold")
    image = blank(max(text.width + em * 0.55, em * 1.15), em * 1.15)
    pygame.draw.rect(image, pygame.Color(colour).lerp(INK, 0.5), image.get_rect(), border_radius=em // 5)
    top = pygame.Rect(0, 0, image.width, image.height - max(1, em // 9))
    pygame.draw.rect(image, colour, top, border_radius=em // 5)
    image.blit(text, text.get_rect(center=top.center))
    return image


def faded(image: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return image
    copy = image.copy()
    copy.fill((255, 255, 255, round(255 * max(opacity, 0))), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
