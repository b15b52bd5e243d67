"""Keeps the ground round the camera painted, working ahead a little on each frame, and forgets what is far behind."""

from collections.abc import Iterator

import pygame

from game.view.allowance import Allowance
from game.view.ground.painter import Chunk, Painter
from game.view.lens import Lens
from game.view.squares import CHUNK, keys_in, squares_under
from game.world.geometry import Cell

_AHEAD = 1  # chunks beyond the screen's edge
_FORESIGHT = 45  # frames
_MOST_LAYERS = 3  # a frame, which keeps ahead of a running player
_COST_OF_A_LAYER = 0.45


class Chunks:
    def __init__(self, painter: Painter, tile: int) -> None:
        self._painter = painter
        self._side = CHUNK * tile
        self._kept: dict[Cell, Chunk] = {}
        self._unfinished: dict[Cell, Iterator[None]] = {}
        self._spare: list[pygame.Surface] = []  # new memory is slow
        self._window = pygame.Rect()
        self._wanted: list[Cell] = []  # the nearest last
        self._origin: tuple[int, int] | None = None

    def __len__(self) -> int:
        return len(self._kept)

    def on_screen(self, lens: Lens) -> dict[Cell, Chunk]:
        """Each chunk that shows, finished."""
        window = squares_under(lens)
        if window != self._window:
            self._move_to(window)
        return {key: self._finished(key) for key in keys_in(window)}

    def paint_around(self, lens: Lens) -> Iterator[None]:
        """All that is wanted, a few chunks to a step."""
        self.on_screen(lens)
        for count, key in enumerate(self._wanted[:]):
            self._finished(key)
            if count % 8 == 0:
                yield

    def work_ahead(self, lens: Lens, allowance: Allowance) -> None:
        coming = self._coming(lens)
        queue, painted = coming or self._wanted, 0
        while queue and painted < _MOST_LAYERS:
            if queue[-1] in self._kept and queue[-1] not in self._unfinished:
                queue.pop()
            elif allowance.grants(_COST_OF_A_LAYER) or coming:
                painted += self._advance(queue[-1])
            else:
                break

    def _move_to(self, window: pygame.Rect) -> None:
        self._window = window
        ahead = window.inflate(_AHEAD * 2, _AHEAD * 2)
        # One more ring is kept than is wanted, so that pacing to and fro repaints nothing.
        worth_keeping = ahead.inflate(2, 2)
        for key in [key for key in self._kept if not worth_keeping.collidepoint(key)]:
            self._spare.append(self._kept.pop(key).image)
            self._unfinished.pop(key, None)

        def rings_out(key: Cell) -> int:
            x, y = key
            return max(window.left - x, x + 1 - window.right, window.top - y, y + 1 - window.bottom)

        self._wanted = sorted(keys_in(ahead), key=rings_out, reverse=True)

    def _coming(self, lens: Lens) -> list[Cell]:
        """The unfinished chunks that will show soon, if the camera keeps moving as it is."""
        before, self._origin = self._origin or lens.origin, lens.origin
        limit = self._side
        x, y = (
            now + min(max((now - was) * _FORESIGHT, -limit), limit)
            for now, was in zip(lens.origin, before, strict=True)
        )
        soon = squares_under(Lens(lens.size, lens.tile, (x, y)))
        return [key for key in keys_in(soon) if key in self._unfinished or key not in self._kept]

    def _finished(self, key: Cell) -> Chunk:
        while self._advance(key):
            pass
        return self._kept[key]

    def _advance(self, key: Cell) -> bool:
        """Paints the next layer of a chunk, if it lacks any."""
        if key not in self._kept:
            self._kept[key] = Chunk(self._spare.pop() if self._spare else pygame.Surface((self._side, self._side)))
            self._unfinished[key] = self._painter.paint(key, self._kept[key])
        if key not in self._unfinished:
            return False
        try:
            next(self._unfinished[key])
        except StopIteration:
            del self._unfinished[key]
        return True
