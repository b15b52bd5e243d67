"""A screenful of pixels fixed to the world. It wraps round, so what leaves one edge makes room at the other."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface
from pygame.surfarray import pixels2d

from game.view.squares import CHUNK

Pixels = NDArray[np.uint32]  # indexed [y, x], with alpha in the top byte
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)  # those of nearly every screen


def within(pixels: Pixels, area: Rect) -> Pixels:
    return pixels[area.top : area.bottom, area.left : area.right]


def _stretches(start: int, length: int, period: int) -> list[tuple[slice, slice]]:
    """Where a stretch lies on the canvas and within itself. It is two if it runs off the edge."""
    start %= period
    room = period - start
    if length <= room:
        return [(slice(start, start + length), slice(length))]
    return [(slice(start, period), slice(room)), (slice(length - room), slice(room, length))]


class Canvas:
    """It is one array, since long rows are read several times as fast as short ones."""

    def __init__(self, screen: tuple[int, int], tile: int) -> None:
        side, self._half_tile = CHUNK * tile, tile // 2
        width, height = ((math.ceil(pixels / side) + 1) * side for pixels in screen)
        self._pixels: Pixels = np.zeros((height, width), np.uint32)

    def beside(self, area: Rect, other: Pixels) -> Iterator[tuple[Pixels, Pixels]]:
        """An area of the world in pieces, each with the matching piece of another array of its size."""
        height, width = self._pixels.shape
        for rows, other_rows in _stretches(area.top + self._half_tile, area.height, height):
            for columns, other_columns in _stretches(area.left + self._half_tile, area.width, width):
                yield self._pixels[rows, columns], other[other_rows, other_columns]

    def show(self, area: Rect, surface: Surface) -> None:
        """Copies an area over the whole of a surface, without its alpha."""
        alike = surface.get_bytesize() == 4 and surface.get_masks() == _MASKS
        target = surface if alike else Surface(surface.size, 0, 32, _MASKS)
        _copy(self.beside(area, pixels2d(target).T))
        if not alike:
            surface.blit(target)

    def keep(self, area: Rect, pixels: Pixels) -> None:
        _copy((made, kept) for kept, made in self.beside(area, pixels))


def _copy(pairs: Iterable[tuple[Pixels, Pixels]]) -> None:
    for source, target in pairs:
        target[:] = source
