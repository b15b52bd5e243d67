"""A map's objects, and the tiles that stand for enemies and things, in a level's terms: places and degrees."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.content.document import MOST_BYTES, KeyPath
from game.tools.tiled.format import FLIPPED_ACROSS, FLIPPED_DIAGONALLY, FLIPPED_DOWN, Object, Property
from game.tools.tiled.grid import Grid
from game.tools.tiled.library import Found
from game.tools.tiled.source import Source

_ENTRY_BYTES = 40
_CENTRE = 0.5 + 0.5j  # Tiled counts from a tile's corner, and a level from its centre


@dataclass(eq=False)
class Item:
    path: KeyPath
    class_: str
    at: complex
    properties: dict[str, Property]
    facing: float = 0
    number: int = 0  # Tiled's id, by which a property refers to it
    name: str = ""
    radius: float = 0  # of a shape that marks an area
    points: list[complex] = field(default_factory=list)
    closed: bool = False

    def __str__(self) -> str:
        named = f' "{self.name}"' if self.name else f" (object {self.number})" if self.number else ""
        return f"the {self.class_ or 'object'}{named}"


def items_of(source: Source, grid: Grid) -> Iterator[Item]:
    """A small map can stamp one huge template many times, so what it comes to is counted as it goes."""
    size = 0
    for item in _all_items(source, grid):
        size += (
            _ENTRY_BYTES
            + 8 * len(item.points)
            + sum(_ENTRY_BYTES + len(str(each.value)) for each in item.properties.values())
        )
        if size > MOST_BYTES:
            source.refuse(item.path, f"the objects come to more than a level's limit of {MOST_BYTES // 10**6} MB")
        yield item


def _all_items(source: Source, grid: Grid) -> Iterator[Item]:
    for stamp in grid.stamps:
        tile = stamp.found.tile
        yield Item(stamp.path, tile.class_.strip().lower(), stamp.at, by_name(tile.properties), _facing(stamp.gid, 0))
    for shown in source.layers:
        for index, instance in enumerate(shown.layer.objects):
            item = _item(source, *source.library.resolved(instance), shown.offset, grid.origin)
            item.path = (*shown.path, "objects", index)
            if instance.visible:
                yield item
            else:
                source.note(item.path, f"{item} is hidden, so it is left out")


def by_name(properties: list[Property]) -> dict[str, Property]:
    return {each.name.strip().lower(): each for each in properties}


def _item(source: Source, shape: Object, tile: Found | None, offset: complex, origin: complex) -> Item:
    anchor, turn = complex(shape.x, shape.y) + offset, cmath.rect(1, math.radians(shape.rotation))

    def place(from_anchor: complex) -> complex:
        return source.in_tiles(anchor + from_anchor * turn) - origin - _CENTRE

    size = source.in_tiles(complex(shape.width, shape.height))
    item = Item((), shape.class_.strip().lower(), place(_to_middle(shape, tile)), by_name(shape.properties))
    item.number, item.name = shape.id, shape.name.strip()
    if points := shape.polyline or shape.polygon:
        item.points, item.closed = [place(complex(point.x, point.y)) for point in points], not shape.polyline
        item.at = item.points[0]
    else:
        item.facing = _facing(shape.gid, shape.rotation)
        item.radius = 0 if tile else max(size.real, size.imag) / 2
    if shape.text:
        item.class_, item.radius = item.class_ or "hint", 0
        item.properties.setdefault("text", Property(name="text", value=shape.text.text))
    return item


def _to_middle(shape: Object, tile: Found | None) -> complex:
    """A shape is anchored at its top left; a tile object at its bottom left, unless its tileset says otherwise."""
    if tile is None:
        return complex(shape.width, shape.height) / 2
    side = tile.tileset.objectalignment.replace("unspecified", "bottomleft")
    across, down = ("left" in side) - ("right" in side), ("top" in side) - ("bottom" in side)
    shift = tile.tileset.tileoffset
    return complex(across * shape.width / 2 + shift.x, down * shape.height / 2 + shift.y)


def _facing(gid: int, rotation: float) -> float:
    """Each picture in the tileset faces east. Tiled flips diagonally first, then across, then down, and then turns."""
    x, y = (0, 1) if gid & FLIPPED_DIAGONALLY else (1, 0)
    x, y = -x if gid & FLIPPED_ACROSS else x, -y if gid & FLIPPED_DOWN else y
    return round((math.degrees(math.atan2(y, x)) + rotation) % 360, 1)
