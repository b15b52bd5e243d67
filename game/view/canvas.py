"""A screenful of pixels fixed to the world. It wraps round, so what leaves one edge makes room at the other."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface
from pygame.surfarray import pixels2d

from game.content.level import MOST_TILES

Pixels = NDArray[np.uint32]  # indexed [y, x], with alpha in the top byte
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)  # those of nearly every screen


def within(pixels: Pixels, area: Rect) -> Pixels:
    return pixels[area.top : area.bottom, area.left : area.right]


class Canvas:
    """Its rows lie end to end in one array. Moving sideways slides them all along it, so that no row is ever split.

    Whole rows are copied nearly twice as fast as split ones.
    """

    def __init__(self, size: tuple[int, int], tile: int) -> None:
        self.held = Rect()  # the part of the world that it has room for
        self._width, self._height = size
        self._furthest = MOST_TILES * tile + self._width  # that it can slide, either way
        self._line: Pixels = np.zeros(self._width * self._height + 2 * self._furthest, np.uint32)

    def move_to(self, now: Rect) -> list[Rect]:
        """Takes an area of its own size, and returns the parts that are new to it."""
        was, self.held = self.held, now
        if not (kept := now.clip(was)):
            return [now]
        beside = Rect(now.x if now.x < kept.x else kept.right, now.y, now.width - kept.width, now.height)
        above_or_below = Rect(now.x, now.y if now.y < kept.y else kept.bottom, now.width, now.height - kept.height)
        return [strip for strip in (beside, above_or_below) if strip]

    def beside(self, area: Rect, other: Pixels) -> Iterator[tuple[Pixels, Pixels]]:
        """An area of the world in one or two pieces, each with the matching piece of another array of its size."""
        start, top = self._furthest + area.left, area.top % self._height
        rows = self._line[start : start + self._width * self._height].reshape(self._height, -1)[:, : area.width]
        room = self._height - top
        yield rows[top : top + area.height], other[:room]
        if area.height > room:
            yield rows[: area.height - room], other[room:]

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
