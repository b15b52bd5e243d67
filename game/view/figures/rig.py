"""A figure in one pose is a list of parts in its own frame. This lays such a list on the screen."""

import cmath
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.view.art import Blit
from game.view.figures.drawings import drawing, exists
from game.view.figures.sprites import Sprite, sprite
from game.view.figures.tints import Tint
from game.world.geometry import Vec

RISE = 0.7  # how far up the screen one tile of height is drawn

Images = list[tuple[Surface, float, float]]  # each with its top left corner, in pixels from the figure


class Piece(NamedTuple):
    sprite: Sprite
    offset: complex  # in pixels, forward and to the right
    angle: float
    lift: float  # pixels up the screen whichever way he faces: a head drawn a little high makes a man stand


class Pose(NamedTuple):
    pieces: tuple[Piece, ...]
    flame: Vec | None = None  # where what he holds burns
    point: Vec = 0j  # the business end of his weapon


class Costume(NamedTuple):
    """Whose parts to use, and how to show them."""

    look: str
    variant: str
    tint: Tint
    scale: int

    def part(
        self, name: str, at: Vec, angle: float = 0.0, lift: float = 0.0, variant: str = "", length: float = 0.0
    ) -> Piece:
        return Piece(_part(self, name, variant, length), at * self.scale, angle, lift * self.scale)

    def limb(self, name: str, start: Vec, end: Vec, lift: float = 0.0) -> Piece:
        """A part stretched to finish at `end`. It comes in few lengths, and the slack hides under the body."""
        span, angle = cmath.polar(end - start)
        length = max(2, round(span / 0.12)) * 0.12
        return self.part(name, end - cmath.rect(length, angle), angle, lift, length=length)

    def thing(self, look: str, at: Vec, angle: float, length: float = 0.0, variant: str = "") -> Piece:
        image = sprite(thing_file(look), self.scale, variant, self.tint, round(length, 2))
        return Piece(image, at * self.scale, angle, 0)


@lru_cache(maxsize=2048)
def _part(costume: Costume, name: str, variant: str, length: float) -> Sprite:
    file = f"figures/{costume.look}/{name}"
    if not exists(file):
        file = f"figures/peasant/{name}"
    variant = variant or (costume.variant if costume.variant in drawing(file).variants else "")
    return sprite(file, costume.scale, variant, costume.tint, length)


@lru_cache(maxsize=256)
def thing_file(look: str) -> str:
    return f"things/{look}" if exists(f"things/{look}") else "things/stone"


def turned(pieces: tuple[Piece, ...], facing: float) -> Images:
    turn, images = cmath.rect(1, facing), []
    for part, offset, angle, lift in pieces:
        image, left, top = part.turned(facing + angle)
        offset *= turn
        images.append((image, offset.real + left, offset.imag + top - lift))
    return images


def lay(blits: list[Blit], images: Images, x: float, y: float) -> None:
    x, y = int(x) + 0.5, int(y) + 0.5  # on a whole pixel, or the parts would shiver against each other
    blits += [(image, (x + left, y + top)) for image, left, top in images]


def place(blits: list[Blit], pieces: tuple[Piece, ...], x: float, y: float, facing: float) -> None:
    lay(blits, turned(pieces, facing), x, y)
