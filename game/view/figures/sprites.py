"""Drawings as pixels, at each angle that is asked for. All of it is shared by every `Cast`, within a fixed memory."""

import cmath
import math
from collections import deque
from functools import lru_cache

import pygame

from game.view.allowance import Allowance
from game.view.art import Blit
from game.view.figures.drawings import drawing, rasterise
from game.view.figures.tints import Tint

Turned = tuple[pygame.Surface, int, int]  # an image, and its top left corner from the pivot

MEMORY = 18 * 2**20  # at 1080p
_MASTERS_SHARE = 0.45
_OVERSAMPLE = 2  # turning a double-sized master while halving it keeps outlines sharp
_COST_TO_TURN, _COST_TO_READ = 0.05, 0.3
_OVERDRAFT = 0.15  # even the busiest frame turns a few, or a long fight would be drawn ever more roughly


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
            store.allowance.spend(_COST_TO_READ)
            store.keep(self, None, self._master[0])
        return self._master

    def forget(self, step: int | None) -> None:
        if step is None:
            self._master = None
        else:
            del self._turned[step]

    def _turn(self, step: int) -> Turned:
        quarter = self._steps // 4
        for quarters in (1, 2, 3):
            if known := self._turned.get((step - quarters * quarter) % self._steps):
                return self._keep(step, _by_quarters(known, quarters))
        if store.overworked:
            for off in (1, -1, 2, -2):
                if near := self._turned.get((step + off) % self._steps):
                    return near
        store.allowance.spend(_COST_TO_TURN)
        master, pivot = self._prepare()
        quarters, rest = divmod(step, quarter)  # the same pixels, whichever of the four was asked for first
        angle = rest / self._steps_per_radian
        if rest:
            image = pygame.transform.rotozoom(master, -math.degrees(angle), 1 / _OVERSAMPLE)
        else:
            image = pygame.transform.smoothscale_by(master, 1 / _OVERSAMPLE)
        centre = (complex(*master.get_size()) / 2 - pivot) * cmath.rect(1 / _OVERSAMPLE, angle)
        used = image.get_bounding_rect()
        corner = centre - complex(*image.get_size()) / 2 + complex(*used.topleft)
        first = image.subsurface(used), round(corner.real), round(corner.imag)
        return self._keep(step, _by_quarters(first, quarters))

    def _keep(self, step: int, turned: Turned) -> Turned:
        self._turned[step] = turned
        store.keep(self, step, turned[0])
        return turned


def _by_quarters(turned: Turned, quarters: int) -> Turned:
    """A copy turned clockwise by right angles, which loses nothing and takes a tenth of the time of any other angle."""
    image, left, top = turned
    one, other = (complex(x, y) * 1j**quarters for x, y in ((left, top), (left + image.width, top + image.height)))
    corner = round(min(one.real, other.real)), round(min(one.imag, other.imag))
    return pygame.transform.rotate(image, -90 * quarters), *corner


class _Store:
    """Counts the pixels that sprites hold, and drops the oldest. One still in use is simply made again."""

    def __init__(self) -> None:
        self.size = 0
        self.begin_frame(Allowance(math.inf))
        self._masters: deque[tuple[Sprite, int | None, int]] = deque()
        self._turned = self._masters.copy()
        self._masters_size = 0

    def begin_frame(self, allowance: Allowance, bulk: float = 1) -> None:
        self._room = MEMORY * bulk
        self.allowance, self._limit = allowance, min(allowance.left - _OVERDRAFT, 0)

    @property
    def overworked(self) -> bool:
        """So much has been made in this frame that whatever can wait for the next one should."""
        return self.allowance.left < self._limit

    def keep(self, owner: Sprite, step: int | None, image: pygame.Surface) -> None:
        size = image.width * image.height * 4 + 400  # with the surface's own overhead
        while self.size and self.size + size > self._room:
            # A master is far dearer to make again, so turned images go first.
            crowded = self._masters_size > self._room * _MASTERS_SHARE or not self._turned
            old_owner, old_step, old_size = (self._masters if crowded else self._turned).popleft()
            old_owner.forget(old_step)
            self.size -= old_size
            self._masters_size -= old_size * crowded
        (self._masters if step is None else self._turned).append((owner, step, size))
        self.size += size
        self._masters_size += size * (step is None)


store = _Store()


@lru_cache(maxsize=4096)
def _sprite(name: str, variant: str, tint: Tint, scale: int, length: float) -> Sprite:
    return Sprite(name, variant, tint, scale, length)


def sprite(name: str, scale: float, variant: str = "", tint: Tint = "plain", length: float = 0.0) -> Sprite:
    """The drawing assets/art/`name`.svg at `scale` pixels to a tile, stretched to `length` tiles if that is not 0."""
    return _sprite(name, variant, tint, round(scale) or 1, length)
