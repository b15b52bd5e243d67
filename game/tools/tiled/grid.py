"""Flattens a map's tile layers into the rows of a level. An upper layer covers a lower one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.content.document import KeyPath
from game.content.fields import shown, suggestion
from game.content.level import EARTH, GRASS, MOST_ENTRIES, MOST_TILES, TILES, WATER
from game.tools.tiled.format import TILE_BITS, Property
from game.tools.tiled.library import Found
from game.tools.tiled.source import Shown, Source
from game.tools.tiled.tile_data import gids_of

TERRAIN = {name: tile for tile, name in TILES.items()} | {"grass": GRASS, "water": WATER}
_MOST_CELLS = 32 * MOST_TILES**2  # of all layers together
_MOST_LOOK_UPS = 400_000  # a tile is looked up once for each layer or chunk that has it


@dataclass(frozen=True)
class Stamp:
    """An enemy, a thing or a decoration that was painted as a tile."""

    path: KeyPath
    found: Found
    gid: int
    at: complex


@dataclass(frozen=True)
class Grid:
    rows: list[str]
    origin: complex  # the map's tile that is the level's [0, 0]
    stamps: list[Stamp]


@dataclass(frozen=True)
class _Patch:
    of: Shown
    corner: complex
    gids: NDArray[np.uint32]


def terrain_named(name: object) -> str | None:
    word = str(name).strip().lower()
    plain = word.replace("_", " ").replace("-", " ")
    return word if word in TILES else TERRAIN.get(plain) or TERRAIN.get(plain.removesuffix("s"))


def grid_of(source: Source, empty: str | None, is_entry: Callable[[str], bool]) -> Grid:
    patches = list(_patches(source))
    origin, (width, height) = _bounds(source, patches)
    cells, stamps = np.zeros((height, width), np.uint8), list[Stamp]()
    unused: dict[tuple[KeyPath, str], complex] = {}
    look_ups = 0
    for patch in patches:
        ys, xs = np.nonzero(patch.gids & TILE_BITS)
        gids, xs, ys = (
            patch.gids[ys, xs],
            xs + int((patch.corner - origin).real),
            ys + int((patch.corner - origin).imag),
        )
        inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
        if not inside.all():
            source.note(patch.of.path, f'the offset of "{patch.of.layer.name}" puts some of its tiles off the map')
        gids, xs, ys = gids[inside], xs[inside], ys[inside]
        distinct, firsts, which = np.unique(gids, return_index=True, return_inverse=True)
        if (look_ups := look_ups + len(distinct)) > _MOST_LOOK_UPS:
            source.refuse(patch.of.path, "the map uses too many different tiles")
        tiles = np.zeros(len(distinct), np.uint8)
        for index, gid in enumerate(distinct.tolist()):
            found = source.library.tile(gid)
            own = found and _terrain(found.tile.properties, found.tile.class_)
            if found and not own and is_entry(found.tile.class_):
                places = (xs + 1j * ys)[which == index][: 3 * MOST_ENTRIES + 1 - len(stamps)]
                stamps += [Stamp(patch.of.path, found, gid, at) for at in places.tolist()]
            elif tile := own or _terrain(patch.of.layer.properties, patch.of.layer.class_, patch.of.layer.name):
                tiles[index] = ord(tile)
            else:
                unused.setdefault((patch.of.path, _why_unused(found, gid)), xs[firsts[index]] + 1j * ys[firsts[index]])
        if len(stamps) > 3 * MOST_ENTRIES:
            source.refuse(patch.of.path, "more enemies, things and decor are painted than a level can hold")
        painted = tiles[which] > 0
        cells[ys[painted], xs[painted]] = tiles[which][painted]
    for (path, why), at in unused.items():
        source.note(path, why.replace("{}", f"first at {shown(at)}", 1))
    if not cells.any():
        source.refuse(("layers",), f"no tile says what it is: give tiles a class, one of {', '.join(TILES.values())}")
    if empty is None and not cells.all():
        advice = 'to have walls there, set the map\'s property "empty" to wall'
        source.note(("layers",), f"{np.count_nonzero(cells == 0)} empty tiles become earth; {advice}")
    cells[cells == 0] = ord(empty or EARTH)
    return Grid([row.tobytes().decode() for row in cells], origin, stamps)


def _terrain(properties: list[Property], *names: str) -> str | None:
    given = [each.value for each in properties if each.name == "tile"]
    return next(filter(None, map(terrain_named, [*given, *names])), None)


def _why_unused(found: Found | None, gid: int) -> str:
    if found is None:
        return f"the tile {gid & TILE_BITS} ({{}}) is left out: it is in no tileset"
    if not found.tile.class_:
        return f"{found} ({{}}) is left out: give it a class, such as wall or earth"
    return f'{found} ({{}}) is left out: unknown class "{found.tile.class_}"{suggestion(found.tile.class_, TERRAIN)}'


def _patches(source: Source) -> Iterator[_Patch]:
    cells = 0
    for each in source.layers:
        layer, offset = each.layer, source.in_tiles(each.offset)
        if layer.type != "tilelayer":
            continue
        whole = complex(round(offset.real), round(offset.imag))
        if whole != offset:
            source.note(each.path, f'the offset of "{layer.name}" is rounded to whole tiles: {shown(whole)}')
        for index, chunk in enumerate([layer] if layer.chunks is None else layer.chunks):
            path = each.path if layer.chunks is None else (*each.path, "chunks", index)
            _within_limit(source, path, chunk.width, chunk.height)
            if (cells := cells + chunk.width * chunk.height) > _MOST_CELLS:
                source.refuse(path, f"the layers hold more than {_MOST_CELLS:,} tiles in all: merge some")
            try:
                yield _Patch(each, whole + complex(chunk.x, chunk.y), gids_of(chunk, layer.compression))
            except ValueError as error:
                source.refuse((*path, "data"), f'the layer "{layer.name}" cannot be read: {error}')


def _bounds(source: Source, patches: list[_Patch]) -> tuple[complex, tuple[int, int]]:
    """An infinite map is cut down to what is painted."""
    origin, width, height = 0j, source.map.width, source.map.height
    if source.map.infinite:
        corners: list[complex] = []
        for patch in patches:
            ys, xs = np.nonzero(patch.gids)
            if len(xs):
                corners += [patch.corner + complex(xs.min(), ys.min()), patch.corner + complex(xs.max(), ys.max())]
        columns, rows = [int(each.real) for each in corners] or [0], [int(each.imag) for each in corners] or [0]
        origin = complex(min(columns), min(rows))
        width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    _within_limit(source, ("width",), width, height)
    return origin, (width, height)


def _within_limit(source: Source, path: KeyPath, width: int, height: int) -> None:
    if max(width, height) > MOST_TILES:
        source.refuse(path, f"the map is {width} by {height} tiles, and the limit is {MOST_TILES} each way")
