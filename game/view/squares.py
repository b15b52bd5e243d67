"""The world cut into squares of `CHUNK` tiles. Ground and light are both kept by the square."""

from pygame import Rect

from game.view.lens import Lens
from game.world.geometry import Cell

CHUNK = 4


def squares_under(lens: Lens, area: Rect | None = None) -> Rect:
    """The squares that an area of the screen touches, or that the whole screen does."""
    area = Rect((0, 0), lens.size).clip(((0, 0), lens.size) if area is None else area)
    if not area:
        return Rect()
    side = CHUNK * lens.tile
    area.move_ip(lens.tile // 2 - lens.origin[0], lens.tile // 2 - lens.origin[1])
    left, top = area.left // side, area.top // side
    return Rect(left, top, (area.right - 1) // side - left + 1, (area.bottom - 1) // side - top + 1)


def keys_in(squares: Rect) -> list[Cell]:
    return [(x, y) for y in range(squares.top, squares.bottom) for x in range(squares.left, squares.right)]


def area_of(lens: Lens, key: Cell) -> Rect:
    """Where a square falls on the screen."""
    side, half = CHUNK * lens.tile, lens.tile // 2
    return Rect(key[0] * side + lens.origin[0] - half, key[1] * side + lens.origin[1] - half, side, side)


def bands(lens: Lens, keys: set[Cell]) -> list[Rect]:
    """The same area of the screen as some squares, in long rows, which blit twice as fast."""
    rows: list[Rect] = []
    for x, y in sorted(keys, key=lambda key: key[::-1]):
        if (x - 1, y) in keys:
            rows[-1].width += CHUNK * lens.tile
        else:
            rows.append(area_of(lens, (x, y)))
    return rows
