"""A theme's textures at one tile size. They are painted once, and every chunk is cut from them."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.view.camera import ZOOMS
from game.view.ground import fields
from game.view.ground.patterns import PATTERNS, Block
from game.view.squares import CHUNK
from game.view.themes import Theme
from game.world.geometry import Cell

# Open ground is seen in wide stretches, where a short repeat would show.
_WIDE = {"earth", "turf", "boards"}


class Textures:
    def __init__(self, theme: Theme, tile: int) -> None:
        self.side = CHUNK * tile
        self._images: dict[str, pygame.Surface] = {}
        for name, material in theme.textures.items():
            block = Block(CHUNK * 2 if name in _WIDE else CHUNK, tile, seed=name)
            PATTERNS[material.pattern](block, material)
            self._images[name] = block.finished()
        self._wobble = fields.noise(self.side * 2, {11: 0.6, 27: 0.35, 70: 0.2}, seed=1)

    def under(self, name: str, chunk: Cell) -> pygame.Surface:
        """The part of a texture that lies under a chunk."""
        image = self._images[name]
        return image.subsurface([index * self.side % image.width for index in chunk], (self.side, self.side))

    def wobble(self, chunk: Cell) -> fields.Field:
        """Noise from about -1 to 1, which roughens edges."""
        x, y = (index % 2 * self.side for index in chunk)
        return self._wobble[y : y + self.side, x : x + self.side]


@lru_cache(maxsize=1)
def _textures_of(theme: Theme) -> Callable[[int], Textures]:
    return lru_cache(maxsize=len(ZOOMS))(partial(Textures, theme))


def textures(theme: Theme, tile: int) -> Textures:
    return _textures_of(theme)(tile)
