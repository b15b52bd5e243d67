"""The mapping between the world and one frame's pixels."""

from dataclasses import dataclass

from game.world.geometry import Vec

TILES_HIGH = 17


@dataclass(frozen=True, slots=True)
class Lens:
    size: tuple[int, int]
    tile: int  # pixels to a tile; whole, so that cached ground and sprites are never rescaled
    origin: tuple[int, int]  # the pixel on which the place 0 falls

    def to_screen(self, place: Vec) -> tuple[float, float]:
        return place.real * self.tile + self.origin[0], place.imag * self.tile + self.origin[1]

    def to_world(self, pixel: tuple[float, float]) -> Vec:
        return complex(pixel[0] - self.origin[0], pixel[1] - self.origin[1]) / self.tile

    def shows(self, place: Vec, margin: float = 1.0) -> bool:
        """Whether a place is on the screen, or within `margin` tiles of it."""
        x, y = self.to_screen(place)
        pad = margin * self.tile
        return -pad <= x <= self.size[0] + pad and -pad <= y <= self.size[1] + pad
