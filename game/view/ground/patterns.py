"""The woodcut patterns of which textures are made. Each fills a square that tiles."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

import pygame
from pygame import Color

from game.view.ground import fields
from game.view.themes import Material
from game.world.geometry import Vec, heading

FACE = 0.4  # the share of a wall's tile, at its south side, that shows its face
_WHITE = Color("white")


class Block:
    """A square of `span` tiles to cut a pattern in. What runs off one side comes back on the other."""

    def __init__(self, span: int, tile: int, seed: str) -> None:
        self.span = span
        self.chance = Random(seed)
        self._pixels = span * tile
        self._scale = tile * 2 if tile < 100 else tile  # drawn large and shrunk, which smooths the edges
        self.surface = pygame.Surface((span * self._scale,) * 2)

    def anywhere(self, per_tile: float) -> list[Vec]:
        count = round(per_tile * self.span**2)
        return [complex(self.chance.random(), self.chance.random()) * self.span for _ in range(count)]

    def shape(self, colour: Color, points: Sequence[Vec]) -> None:
        side = self.surface.width
        xs = [point.real * self._scale for point in points]
        ys = [point.imag * self._scale for point in points]
        for across in range(int(min(xs) // side), int(max(xs) // side) + 1):
            for down in range(int(min(ys) // side), int(max(ys) // side) + 1):
                moved = [(x - across * side, y - down * side) for x, y in zip(xs, ys, strict=True)]
                pygame.draw.polygon(self.surface, colour, moved)

    def box(self, colour: Color, corner: Vec, size: Vec) -> None:
        self.shape(colour, [corner, corner + size.real, corner + size, corner + size.imag * 1j])

    def cut(self, colour: Color, start: Vec, run: Vec, width: float) -> None:
        """One stroke of the gouge: thick in the middle and pointed at both ends."""
        side = run / abs(run) * 0.5j * width
        self.shape(colour, [start, start + run * 0.4 + side, start + run, start + run * 0.6 - side])

    def finished(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self.surface, (self._pixels,) * 2)


def _shade(block: Block, material: Material) -> Color:
    return Color(material.colours[0]).lerp(material.colours[1], block.chance.random())


def _mottle(block: Block, material: Material) -> None:
    shades = (Color(material.colours[0]).lerp(material.colours[1], share) for share in (0, 0.5, 1))
    dark, middle, light = ((shade.r, shade.g, shade.b, 255) for shade in shades)
    blots = fields.noise(block.surface.width // 2, {block.span: 0.3, block.span * 3: 0.2, block.span * 9: 0.07}, 3)
    image = fields.layer(blots + 0.5, fields.profile({0.4: dark, 0.42: middle, 0.6: middle, 0.62: light}))
    block.surface.blit(pygame.transform.scale(image, block.surface.size))


def _courses(block: Block, material: Material) -> Iterator[tuple[Vec, Vec]]:
    """The corner and size of each stone or plank, in rows whose joints do not line up."""
    rows = round(block.span / material.course)
    for row in range(rows):
        lengths = [block.chance.uniform(0.6, 1.4) for _ in range(max(1, round(block.span / material.length)))]
        stretch = block.span / sum(lengths)
        x = block.chance.random() * block.span
        for length in lengths:
            yield complex(x % block.span, row * block.span / rows), complex(length * stretch, block.span / rows)
            x += length * stretch


def soil(block: Block, material: Material) -> None:
    _mottle(block, material)
    ink = Color(material.ink)
    for place in block.anywhere(2.2):
        colour = ink.lerp(material.colours[0], block.chance.uniform(0.1, 0.6))
        for line in range(block.chance.randint(1, 4)):
            start = place + complex(block.chance.uniform(-0.1, 0.1), line * 0.07)
            block.cut(colour, start, block.chance.uniform(0.15, 0.45) * (1 - 0.12j), 0.03)
    for place in block.anywhere(5):
        block.cut(block.chance.choice([ink, Color(material.colours[1]).lerp(_WHITE, 0.15)]), place, 0.05, 0.03)


def furrows(block: Block, material: Material) -> None:
    soil(block, material)
    for place in block.anywhere(2.5):
        start = complex(place.real, round(place.imag * 2.5) / 2.5 + 0.07 * math.sin(place.real * math.tau / 4))
        block.cut(Color(material.ink).lerp(material.colours[0], 0.4), start, block.chance.uniform(0.5, 1.1), 0.05)


def sward(block: Block, material: Material) -> None:
    _mottle(block, material)
    colours = [Color(material.ink), Color(material.ink), Color(material.colours[1]).lerp(_WHITE, 0.14)]
    for place in block.anywhere(6):
        colour = block.chance.choice(colours)
        for lean in (-0.035, 0.01, 0.05)[: block.chance.randint(1, 3)]:
            block.cut(colour, place + lean, complex(lean, -block.chance.uniform(0.07, 0.13)), 0.022)


def masonry(block: Block, material: Material) -> None:
    ink = Color(material.ink)
    block.surface.fill(ink)
    for corner, size in _courses(block, material):
        wide, high = size.real - 0.03, size.imag - 0.03
        outline: list[Vec] = []
        for point, along in ((0j, 1), (wide, 1j), (complex(wide, high), -1), (high * 1j, -1j)):
            chip = 0.012 + material.rough * high * block.chance.uniform(0.5, 2.2)
            moved = corner + 0.015 + 0.015j + point + block.chance.uniform(-0.3, 0.3) * material.rough * high * 1j
            outline += [moved + along * 1j * chip, moved + along * chip]
        colour = _shade(block, material)
        block.shape(colour.lerp(ink, 0.3), outline)
        block.shape(colour, [corner + complex((p - corner).real * 0.95, (p - corner).imag * 0.82) for p in outline])
        if high > 0.3:
            scar = corner + complex(wide * block.chance.uniform(0.2, 0.5), high * block.chance.uniform(0.3, 0.6))
            for line in range(block.chance.randint(0, 2)):
                block.cut(colour.lerp(ink, 0.4), scar + line * (0.04 + 0.06j), wide * (0.3 - 0.08j), 0.018)


def planks(block: Block, material: Material) -> None:
    ink = Color(material.ink)
    block.surface.fill(ink)
    for corner, size in _courses(block, material):
        colour = _shade(block, material)
        block.box(colour, corner, size - 0.035 - 0.035j)
        for _ in range(round(size.real * 3)):
            start = complex(size.real * block.chance.uniform(0, 0.7), size.imag * block.chance.uniform(0.1, 0.8))
            block.cut(colour.lerp(ink, 0.25), corner + start, size.real * block.chance.uniform(0.1, 0.3), 0.018)
        for nail in (0.25j, 0.6j):
            block.box(colour.lerp(ink, 0.7), corner + 0.06 + nail * size.imag, 0.025 + 0.025j)


def thatch(block: Block, material: Material) -> None:
    block.surface.fill(Color(material.colours[0]).lerp(material.ink, 0.4))
    for place in block.anywhere(70):
        start = complex(place.real, round(place.imag * 2) / 2 + block.chance.uniform(-0.06, 0.06))
        colour = Color(material.ink) if block.chance.random() < 0.15 else _shade(block, material)
        block.cut(colour, start, complex(block.chance.uniform(-0.06, 0.06), 0.48), 0.045)


def leaves(block: Block, material: Material) -> None:
    block.surface.fill(Color(material.colours[0]).lerp(material.ink, 0.4))
    for place in block.anywhere(48):
        run = heading(block.chance.uniform(0.3, 2.8)) * 0.22
        block.cut(Color(material.ink), place + 0.03j, run * 1.1, 0.17)
        block.cut(_shade(block, material), place, run, 0.13)


def timber(block: Block, material: Material) -> None:
    """A wall's face of plaster between beams."""
    plaster, beam = map(Color, material.colours)
    block.surface.fill(plaster)
    for row in range(block.span):
        top = (row + 1 - FACE) * 1j
        for bay in range(block.span * 2):
            left = top + bay / 2
            block.box(beam, left - 0.035, 0.07 + FACE * 1j)
            if (bay + row) % 4 == 1:
                block.box(Color(material.ink), left + 0.13 + 0.08j, 0.24 + 0.18j)
                block.box(beam, left + 0.24 + 0.08j, 0.02 + 0.18j)
            elif (bay + row) % 2 == 0:
                high, low = (0, 0.44) if (bay + row) % 4 else (0.44, 0)
                foot = left + low + FACE * 1j
                block.shape(beam, [left + high, left + high + 0.08, foot + 0.08, foot])
        block.box(beam, top + (FACE - 0.08) * 1j, block.span + 0.07j)


def arcade(block: Block, material: Material) -> None:
    """A wall's face of stone, with a pointed window in each tile."""
    stone, glass = material.colours
    masonry(block, Material("masonry", [stone, stone], material.ink, material.course, material.length))
    lancet = [-0.1 + 0.14j, -0.1 - 0.04j, -0.16j, 0.1 - 0.04j, 0.1 + 0.14j]
    for row in range(block.span):
        for column in range(block.span):
            middle = complex(column + 0.5, row + 1 - FACE / 2)
            block.shape(Color(material.ink), [middle + point * 1.15 for point in lancet])
            block.shape(Color(glass), [middle + point * 0.72 for point in lancet])


PATTERNS: dict[str, Callable[[Block, Material], None]] = {
    pattern.__name__: pattern for pattern in (soil, furrows, sward, masonry, planks, thatch, leaves, timber, arcade)
}
