"""The SVG files under assets/art, as sprites. In each, 100 units make a tile and the middle is the anchor."""

from dataclasses import dataclass
from functools import cache, lru_cache
from xml.etree import ElementTree

import pygame

from game.content.folders import ASSETS

UNITS_PER_TILE = 100

Blit = tuple[pygame.Surface, tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Sprite:
    image: pygame.Surface
    anchor: tuple[int, int]

    def at(self, pixel: tuple[float, float]) -> tuple[pygame.Surface, tuple[int, int]]:
        """The arguments of a blit that puts the anchor on a pixel."""
        return self.image, (int(pixel[0] // 1) - self.anchor[0], int(pixel[1] // 1) - self.anchor[1])


@cache
def header(name: str) -> dict[str, str]:
    """The attributes of a picture's <svg> element."""
    return ElementTree.parse(ASSETS / "art" / f"{name}.svg").getroot().attrib


def extent(name: str) -> complex:
    """A picture's width and height, in tiles."""
    return complex(float(header(name)["width"]), float(header(name)["height"])) / UNITS_PER_TILE


@lru_cache(maxsize=48)
def _whole(name: str, tile: int) -> pygame.Surface:
    size = extent(name) * tile
    path = ASSETS / "art" / f"{name}.svg"
    loaded = pygame.image.load_sized_svg(path, (max(1, round(size.real)), max(1, round(size.imag))))
    # Blits are fast only in the screen's own channel order, and convert_alpha would need a window.
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def turned(name: str, tile: int, degrees: float) -> Sprite:
    """A picture turned clockwise about its anchor, with its empty margin cut off."""
    image = _whole(name, tile)
    if degrees % 90:
        image = pygame.transform.rotozoom(image, -degrees, 1)
    elif degrees:
        image = pygame.transform.rotate(image, -degrees)
    inked = image.get_bounding_rect()
    return Sprite(image.subsurface(inked).copy(), (image.width // 2 - inked.x, image.height // 2 - inked.y))


@lru_cache(maxsize=8)
def spun(name: str, tile: int, degrees: int) -> Sprite:
    """For a picture that turns all the time: a tenth the cost of `turned`, and its motion hides the rougher edge."""
    image = pygame.transform.rotate(_whole(name, tile), -degrees)
    return Sprite(image, (image.width // 2, image.height // 2))


@lru_cache(maxsize=768)
def sprite(name: str, tile: int, degrees: int = 0, tint: tuple[int, int, int] | None = None) -> Sprite:
    """A picture such as "ground/post". It is cached, so do not draw on it."""
    made = turned(name, tile, degrees)
    if tint:
        made.image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return made
