"""A level's map and fittings as arrays, for asking who could walk where. It bears a level that has other faults."""

import re
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from game.content.level import DOOR, EARTH, FENCE, TILES, WALL, Level
from game.content.rules import Rules
from game.world.geometry import Cell, Vec, cell_of
from game.world.terrain import Terrain

Mask = NDArray[np.bool_]

_UNKNOWN_TILE = re.compile(f"[^{re.escape(''.join(TILES))}]")


class Layout:
    def __init__(self, level: Level, rules: Rules) -> None:
        self.level, self.rules = level, rules
        width = max(1, *map(len, level.map))
        self.terrain = Terrain([_UNKNOWN_TILE.sub(EARTH, row).ljust(width, WALL) for row in level.map])
        self.enemy_ids, self.thing_ids = level.ids()
        self.keys = rules.keys_in(level)
        self.locked: dict[str, tuple[Cell, str]] = {  # by the door's id: its cell and its key
            name: (cell_of(thing.at), thing.locked)
            for name, thing in zip(self.thing_ids, level.things, strict=True)
            if thing.kind == "door" and thing.locked and self.terrain.tile_at(thing.at) == DOOR
        }
        for cell in set(self.terrain.cells(DOOR)) - {cell for cell, _ in self.locked.values()}:
            self.terrain.set_door(cell, shut=False)

    def role_of(self, kind: str) -> str:
        return self.rules.kinds[kind].role if kind in self.rules.kinds else "person"

    def holds(self, place: Vec) -> bool:
        x, y = cell_of(place)
        return 0 <= x < self.terrain.width and 0 <= y < self.terrain.height

    def mask(self, places: list[Vec]) -> Mask:
        marked = np.zeros((self.terrain.height, self.terrain.width), np.bool_)
        for x, y in map(cell_of, filter(self.holds, places)):
            marked[y, x] = True
        return marked

    def solids(self, *, portable: bool) -> Mask:
        kinds = {name for name, kind in self.rules.things.items() if kind.solid and kind.portable == portable}
        return self.mask([thing.at for thing in self.level.things if thing.kind in kinds])

    @cached_property
    def player_ground(self) -> Mask:
        """Where the player can pass once every door is open. He swims, shifts barrels and wrecks ballistas."""
        ground = ~self.terrain.where(WALL + FENCE) & ~self.solids(portable=False)
        # A lunge clears a fence that is up to two tiles thick, and each of those tiles has ground beside it.
        passable: Mask = ground | (self.terrain.where(FENCE) & ndimage.binary_dilation(ground))
        return passable


def regions_of(passable: Mask) -> NDArray[np.int32]:
    """Numbers each joined stretch from 1. Nobody passes between two walls that touch at a corner."""
    return np.asarray(ndimage.label(passable)[0], np.int32)
