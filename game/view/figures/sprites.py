"""Drawings as pixels, at each angle that is asked for. All of it is shared by every `Cast`, within a fixed memory."""

import cmath
import math
from collections import deque
from functools import lru_cache

import pygame

from game.view.figures.drawings import drawing, rasterise
from game.view.figures.tints import Tint

Blit = tuple[pygame.Surface, tuple[float, float]]
Turned = tuple[pygame.Surface, int, int]  # an image, and its top left corner from the pivot

MEMORY = 32 * 2**20
_OVERSAMPLE = 2  # turning a double-sized master while halving it keeps outlines sharp
_TURNS_PER_FRAME = 12  # beyond these, a neighbouring angle stands in until a later frame
_TURNS_PER_MASTER = 8  # reading a drawing costs about as much as this many turns
_OVERDRAFT = 24


class Sprite:
    """One drawing in one variant, light and size."""

    __slots__ = ("_master", "_recipe", "_steps", "_steps_per_radian", "_turned")

    def __init__(self, name: str, variant: str, tint: Tint, scale: float, length: float) -> None:
        self._recipe = name, variant, tint, scale * _OVERSAMPLE, length
        # The longer a thing is, the more plainly its tip shows a coarse angle.
        self._steps = 96 if length > 1.1 else 64 if max(drawing(name).box[2:]) > 0.65 else 32
        self._steps_per_radian = self._steps / math.tau
        self._master: tuple[pygame.Surface, complex] | None = None
        self._turned: dict[int, Turned] = {}

    def turned(self, angle: float) -> Turned:
        step = round(angle * self._steps_per_radian) % self._steps
        return self._turned.get(step) or self._turn(step)

    def at(self, x: float, y: float, angle: float = 0.0) -> Blit:
        image, left, top = self.turned(angle)
        return image, (x + left, y + top)

    def _prepare(self) -> tuple[pygame.Surface, complex]:
        if self._master is None:
            self._master = rasterise(*self._recipe)
            store.turns_left -= _TURNS_PER_MASTER
            store.keep(self, None, self._master[0])
        return self._master

    def forget(self, step: int | None) -> None:
        if step is None:
            self._master = None
        else:
            del self._turned[step]

    def _turn(self, step: int) -> Turned:
        if store.turns_left <= 0:
            for off in (1, -1, 2, -2):
                if near := self._turned.get((step + off) % self._steps):
                    return near
        store.turns_left -= 1
        master, pivot = self._prepare()
        angle = step / self._steps_per_radian
        if step:
            image = pygame.transform.rotozoom(master, -math.degrees(angle), 1 / _OVERSAMPLE)
        else:
            image = pygame.transform.smoothscale_by(master, 1 / _OVERSAMPLE)
        centre = (complex(*master.get_size()) / 2 - pivot) * cmath.rect(1 / _OVERSAMPLE, angle)
        used = image.get_bounding_rect()
        corner = centre - complex(*image.get_size()) / 2 + complex(*used.topleft)
        turned = self._turned[step] = image.subsurface(used).copy(), round(corner.real), round(corner.imag)
        store.keep(self, step, turned[0])
        return turned


class _Store:
    """Counts the pixels that sprites hold, and drops the oldest. One still in use is simply made again."""

    def __init__(self) -> None:
        self.size = 0
        self.turns_left = _TURNS_PER_FRAME
        self._kept: deque[tuple[Sprite, int | None, int]] = deque()

    def begin_frame(self) -> None:
        self.turns_left = _TURNS_PER_FRAME

    @property
    def overworked(self) -> bool:
        """So much has been made in this frame that whatever can wait for the next one should."""
        return self.turns_left < -_OVERDRAFT

    def keep(self, owner: Sprite, step: int | None, image: pygame.Surface) -> None:
        size = image.width * image.height * 4 + 400  # with the surface's own overhead
        while self._kept and self.size + size > MEMORY:
            old_owner, old_step, old_size = self._kept.popleft()
            old_owner.forget(old_step)
            self.size -= old_size
        self._kept.append((owner, step, size))
        self.size += size


store = _Store()


@lru_cache(maxsize=4096)
def _sprite(name: str, variant: str, tint: Tint, scale: int, length: float) -> Sprite:
    return Sprite(name, variant, tint, scale, length)


def sprite(name: str, scale: float, variant: str = "", tint: Tint = "plain", length: float = 0.0) -> Sprite:
    """The drawing assets/art/`name`.svg at `scale` pixels to a tile, stretched to `length` tiles if that is not 0."""
    return _sprite(name, variant, tint, round(scale) or 1, length)
