"""The surface that a plan's map is drawn on, and its pens. Places are in tiles, and widths in pixels."""

import cmath
from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.view.text import Colour, Face, lettering
from game.world.geometry import Vec, unit

PAPER: Colour = (247, 243, 232)
INK: Colour = (34, 34, 48)
FAINT: Colour = (112, 108, 112)
ROUTE: Colour = (36, 78, 176)
SAFE: Colour = (0, 138, 82)
FLAME: Colour = (214, 138, 0)
STORY: Colour = (122, 58, 168)

_WIDEST, _TALLEST = 2200, 1600
_MOST_PIXELS = 4096
_LONGEST_LABEL = 24


class Sheet:
    def __init__(self, width: int, height: int, tile: int | None = None) -> None:
        fitting = min(_WIDEST // width, _TALLEST // height, 48)
        self.tile = tile or max(fitting, min(16, _MOST_PIXELS // max(width, height)))
        self.surface = pygame.Surface((width * self.tile, height * self.tile))
        self.surface.fill(PAPER)
        self.pen = max(1, round(self.tile / 14), 2 * (self.tile >= 16))
        self.type_size = min(max(round(self.tile * 0.55), 13), 18)
        self._taken: list[pygame.Rect] = []

    @property
    def has_room_for_names(self) -> bool:
        return self.tile >= 12

    def pixel(self, place: Vec) -> tuple[float, float]:
        return (place.real + 0.5) * self.tile, (place.imag + 0.5) * self.tile

    def line(self, places: Sequence[Vec], colour: Colour, width: int) -> None:
        for start, end in pairwise(map(self.pixel, places)):
            pygame.draw.aaline(self.surface, colour, start, end, width)
            if width > 2:
                pygame.draw.aacircle(self.surface, colour, end, width / 2)

    def dashes(self, places: Sequence[Vec], colour: Colour, width: int) -> None:
        for start, end in pairwise(places):
            count = max(round(abs(end - start) * 2), 1)
            step = (end - start) / count
            for index in range(count):
                self.line([start + step * (index + 0.2), start + step * (index + 0.8)], colour, width)

    def ring(self, centre: Vec, radius: float, colour: Colour) -> None:
        sides = max(round(radius * 12), 10)
        self.dashes([centre + cmath.rect(radius, cmath.tau * n / sides) for n in range(sides + 1)], colour, self.pen)

    def disc(self, centre: Vec, radius: float, fill: Colour, edge: Colour = INK) -> None:
        pixels = max(radius * self.tile, 2.5)
        pygame.draw.aacircle(self.surface, edge, self.pixel(centre), pixels)
        pygame.draw.aacircle(self.surface, fill, self.pixel(centre), pixels - self.pen)
        self._take(centre, pixels)

    def shape(self, centre: Vec, corners: Sequence[Vec], fill: Colour, edge: Colour = INK) -> None:
        points = [self.pixel(centre + corner) for corner in corners]
        pygame.draw.polygon(self.surface, fill, points)
        pygame.draw.aalines(self.surface, edge, True, points)

    def arrowhead(self, at: Vec, toward: Vec, size: float, colour: Colour) -> None:
        self.shape(at, [unit(toward) * size * corner for corner in (0.7, -0.6 + 0.7j, -0.6 - 0.7j)], colour, colour)

    def badge(self, centre: Vec, text: str, fill: Colour, ink: Colour = PAPER, radius: float = 0.42) -> None:
        self.disc(centre, radius, fill, PAPER if ink == PAPER else ink)
        if radius * self.tile >= 5:
            image = lettering(text, "bold", round(radius * self.tile * (1.6 if len(text) == 1 else 1.25)), ink)
            inked = image.subsurface(image.get_bounding_rect())
            self.surface.blit(inked, inked.get_rect(center=self.pixel(centre)))

    def label(self, place: Vec, text: str, colour: Colour = INK, face: Face = "bold", clear: float = 0.5) -> None:
        """Writes beside a place, on the first side that is free. With none free, it writes nothing."""
        if not self.has_room_for_names:
            return
        image = lettering(one_line(text, _LONGEST_LABEL), face, self.type_size, colour)
        image = image.subsurface(image.get_bounding_rect())
        (x, y), gap = self.pixel(place), self.tile * clear + 2
        box = image.get_rect().inflate(6, 4)
        for side in (-1j, 1j, 1, -1, 1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j):
            box.center = round(x + side.real * (gap + box.width / 2)), round(y + side.imag * (gap + box.height / 2))
            if self.surface.get_rect().contains(box) and box.collidelist(self._taken) < 0:
                backing = pygame.Surface(box.size, pygame.SRCALPHA)
                pygame.draw.rect(backing, (*PAPER, 215), backing.get_rect(), border_radius=4)
                self.surface.blits([(backing, box), (image, image.get_rect(center=box.center))])
                self._taken.append(box)
                return

    def _take(self, centre: Vec, radius: float) -> None:
        x, y = self.pixel(centre)
        self._taken.append(pygame.Rect(x - radius, y - radius, 2 * radius, 2 * radius))


def one_line(text: str, longest: int) -> str:
    plain = "".join(char if char.isprintable() else " " for char in text)
    return plain if len(plain) <= longest else plain[: longest - 1] + "\u2026"
