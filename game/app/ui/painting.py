"""A picture from assets/art/menu that fills the window, whatever its shape."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.content.folders import ASSETS

_WIDTH, _HEIGHT = 1600, 900  # of each such file
_KEPT = (0.8, 0.6)  # the point that stays in view when the sides, or the top and foot, are cut off


@dataclass(frozen=True)
class Painting:
    image: pygame.Surface
    scale: float
    corner: tuple[int, int]

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return self.corner[0] + x * self.scale, self.corner[1] + y * self.scale


@lru_cache(maxsize=1)
def painting(name: str, size: tuple[int, int]) -> Painting:
    scale = max(size[0] / _WIDTH, size[1] / _HEIGHT)
    whole = math.ceil(_WIDTH * scale) + 2, math.ceil(_HEIGHT * scale) + 2
    drawn = pygame.image.load_sized_svg(ASSETS / "art" / "menu" / f"{name}.svg", whole)
    corner = round((size[0] - drawn.width) * _KEPT[0]), round((size[1] - drawn.height) * _KEPT[1])
    image = pygame.Surface(size)
    image.blit(drawn, corner)
    return Painting(image, scale, corner)
