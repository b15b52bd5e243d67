"""Ripples: rows of crests that drift one way, seen through patches of calm that drift another."""

import math
from functools import lru_cache

import pygame

from game.view.ground import fields
from game.view.ground.patterns import Block
from game.view.squares import CHUNK

_CREST = pygame.Color(190, 190, 170)
_CALM = fields.profile({0.38: (0, 0, 0, 255), 0.75: (255, 255, 255, 255)})


def _doubled(image: pygame.Surface) -> pygame.Surface:
    """Four copies in a square, so that any scrolled window of it is one blit."""
    side = image.width
    sheet = pygame.Surface((side * 2, side * 2))
    sheet.fblits([(image, (x, y)) for x in (0, side) for y in (0, side)])
    return sheet


class Ripples:
    def __init__(self, tile: int) -> None:
        self._tile = tile
        self._side = CHUNK * tile
        block = Block(CHUNK, tile, seed="ripples")
        for row in range(CHUNK * 4):
            for column in range(3):
                start = complex((column + block.chance.random() * 0.5) * CHUNK / 3 + row * 0.55, row / 4)
                length = block.chance.uniform(0.5, 1.1)
                spine = [start + length * step / 16 + 0.035j * math.sin(step * length * 0.8) for step in range(17)]
                belly = [point + 0.04j * math.sin(step * math.pi / 16) for step, point in enumerate(spine)]
                block.shape(_CREST, spine + belly[::-1])
        self._crests = _doubled(block.finished())
        self._calm = _doubled(fields.layer(fields.noise(self._side, {3: 0.35, 7: 0.3}, seed=5) + 0.5, _CALM))
        self._now = pygame.Surface((self._side, self._side))
        self._scratch = self._now.copy()

    def draw(self, surface: pygame.Surface, waters: list[tuple[pygame.Surface, tuple[int, int]]], t: float) -> None:
        """`waters` holds each chunk's mask, with the pixel of its corner."""
        if not waters:
            return
        self._now.blit(self._crests, self._scrolled(t * 0.2, 0.08 * math.sin(t * 0.9)))
        self._now.blit(self._calm, self._scrolled(-t * 0.25, t * 0.4), special_flags=pygame.BLEND_RGB_MULT)
        for mask, corner in waters:
            self._scratch.blit(self._now)
            self._scratch.blit(mask, special_flags=pygame.BLEND_RGB_MIN)
            surface.blit(self._scratch, corner, special_flags=pygame.BLEND_RGB_ADD)

    def _scrolled(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._tile) % self._side - self._side, round(y * self._tile) % self._side - self._side


@lru_cache(maxsize=2)
def ripples(tile: int) -> Ripples:
    return Ripples(tile)
