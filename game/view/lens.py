"""The mapping between the world and one frame's pixels."""

from dataclasses import dataclass

from pygame import Rect

from game.world.geometry import Vec

TILES_HIGH = 17
_TILE_AT_1080P = 64


@dataclass(frozen=True, slots=True)
class Lens:
    size: tuple[int, int]
    tile: int  # pixels to a tile; whole, so that cached ground and sprites are never rescaled
    origin: tuple[int, int]  # the pixel on which the place 0 falls

    @property
    def area(self) -> Rect:
        """What shows, in pixels from the world's origin."""
        return Rect((-self.origin[0], -self.origin[1]), self.size)

    @property
    def bulk(self) -> float:
        """How many times as many pixels each thing covers as it does at 1080p, or 1 if it covers fewer."""
        return max(1, (self.tile / _TILE_AT_1080P) ** 2)

    def to_screen(self, place: Vec) -> tuple[float, float]:
        return place.real * self.tile + self.origin[0], place.imag * self.tile + self.origin[1]

    def to_world(self, pixel: tuple[float, float]) -> Vec:
        return complex(pixel[0] - self.origin[0], pixel[1] - self.origin[1]) / self.tile

    def shows(self, place: Vec, margin: float = 1.0) -> bool:
        """Whether a place is on the screen, or within `margin` tiles of it."""
        tile, (x, y), (width, height) = self.tile, self.origin, self.size
        pad = margin * tile
        return -pad <= place.real * tile + x <= width + pad and -pad <= place.imag * tile + y <= height + pad
