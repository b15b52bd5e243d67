"""The world cut into squares of `CHUNK` tiles. Ground and light are both kept by the square."""

import math

from pygame import Rect, Surface

from game.view.lens import Lens
from game.world.geometry import Cell

CHUNK = 4


def bounds_of(key: Cell, tile: int) -> Rect:
    """A square, in pixels from the world's origin."""
    side = CHUNK * tile
    return Rect(key[0] * side - tile // 2, key[1] * side - tile // 2, side, side)


def squares_over(area: Rect, tile: int) -> Rect:
    """The squares that touch an area, which is in pixels from the world's origin."""
    side = CHUNK * tile
    area = area.move(tile // 2, tile // 2)
    left, top = area.left // side, area.top // side
    return Rect(left, top, (area.right - 1) // side - left + 1, (area.bottom - 1) // side - top + 1)


def tiles_under(lens: Lens) -> Rect:
    """Whole tiles that cover the screen, in pixels from the world's origin. Its size does not change as it moves."""
    tile = lens.tile
    corner = [(tile // 2 - at) // tile * tile - tile // 2 for at in lens.origin]
    return Rect(corner, [(math.ceil(pixels / tile) + 1) * tile for pixels in lens.size])


def squares_under(lens: Lens) -> Rect:
    return squares_over(tiles_under(lens), lens.tile)


def keys_in(squares: Rect) -> list[Cell]:
    return [(x, y) for y in range(squares.top, squares.bottom) for x in range(squares.left, squares.right)]


def workspace(tile: int, flags: int = 0) -> Surface:
    """A square to work in. Its odd width keeps SDL from copying into it with writes that bypass the cache."""
    return Surface((CHUNK * tile + 1, CHUNK * tile), flags, 32)
