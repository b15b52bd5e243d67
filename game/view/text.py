"""Lettering, shared by the picture and the menus."""

from functools import cache, lru_cache
from typing import Literal

import fontpkg
import pygame

Face = Literal["title", "body", "bold", "italic"]
Colour = tuple[int, int, int]

_FACES: dict[Face, tuple[str, int, str]] = {
    "title": ("Cinzel", 400, "normal"),
    "body": ("Alegreya Sans", 500, "normal"),
    "bold": ("Alegreya Sans", 800, "normal"),
    "italic": ("Alegreya Sans", 500, "italic"),
}


@cache
def _font_file(face: Face) -> str:
    # Each look-up scans the installed packages, which takes a few milliseconds.
    return str(fontpkg.path(*_FACES[face]))


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_font_file(face), size)


@lru_cache(maxsize=192)
def lettering(text: str, face: Face, size: int, colour: Colour, wrap: int = 0) -> pygame.Surface:
    """The text as a surface, wrapped at `wrap` pixels if that is not 0. It is cached, so do not draw on it."""
    return font(face, size).render(text, True, colour, wraplength=wrap)
