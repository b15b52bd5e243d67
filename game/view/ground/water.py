"""Ripples: rows of crests that drift one way, seen through patches of calm that drift another."""

import math
from functools import lru_cache

import pygame

from game.view.ground import fields
from game.view.ground.patterns import Block
from game.view.squares import CHUNK, workspace
from game.world.geometry import Cell

RIPPLE_SECONDS = 1 / 8
_TURNS = 7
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
        self._scratch = workspace(tile)

    def draw(self, square: pygame.Surface, mask: pygame.Surface, part: pygame.Rect, t: float) -> None:
        now = self._scratch
        now.blit(self._crests, part, self._scrolled(part, t * 0.13, 0.08 * math.sin(t * 0.9)))
        now.blit(self._calm, part, self._scrolled(part, -t * 0.2, t * 0.3), pygame.BLEND_RGB_MULT)
        now.blit(mask, part, part, pygame.BLEND_RGB_MIN)
        square.blit(now, part, part, pygame.BLEND_RGB_ADD)

    def _scrolled(self, part: pygame.Rect, x: float, y: float) -> pygame.Rect:
        return part.move(-round(x * self._tile) % self._side, -round(y * self._tile) % self._side)


def ripple_time(square: Cell, t: float) -> float:
    """The moment that a square's water shows. The crests drift a pixel in a step, and the squares take turns."""
    turn = (square[0] + 2 * square[1]) % _TURNS / _TURNS
    return (math.floor(t / RIPPLE_SECONDS + turn + 1e-6) - turn) * RIPPLE_SECONDS


@lru_cache(maxsize=2)
def ripples(tile: int) -> Ripples:
    return Ripples(tile)
