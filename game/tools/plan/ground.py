"""A plan's lower layers: tiles, light, heat, the grid and sight cones."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.level import BOARDS, DOOR, EARTH, FENCE, GRASS, SHALLOWS, WALL, WATER
from game.tools.plan.sheet import FLAME, INK, Sheet
from game.tools.plan.watching import Shares
from game.view.text import Colour
from game.world import light
from game.world.geometry import Vec, heading
from game.world.world import World

TILE_COLOURS: dict[str, Colour] = {
    WALL: (66, 68, 84),
    EARTH: (226, 224, 218),
    BOARDS: (214, 200, 180),
    GRASS: (166, 202, 150),
    WATER: (124, 170, 212),
    SHALLOWS: (190, 218, 230),
    DOOR: (226, 224, 218),
    FENCE: (226, 224, 218),
}
WOOD: Colour = (128, 84, 44)
LIGHT = (255, 232, 110, 130)
# From the least share of the time that earns it: each is darker than the last, so that they read without colour.
HEAT: dict[float, Colour] = {
    0.0: (250, 208, 196),
    0.1: (246, 164, 150),
    0.25: (234, 114, 110),
    0.5: (208, 62, 82),
    0.75: (156, 24, 66),
}


def draw(sheet: Sheet, world: World, watched: Shares) -> None:
    terrain = world.terrain
    colours = np.zeros((terrain.height, terrain.width, 3), np.uint8)
    for tile, colour in TILE_COLOURS.items():
        colours[terrain.where(tile)] = colour
    sheet.surface.blit(_enlarged(sheet, colours))
    pools = _pools(sheet, world)
    sheet.surface.blit(pools)
    heat = np.zeros((*watched.shape, 4), np.uint8)
    for least, colour in HEAT.items():
        heat[(watched > 0) & (watched >= least)] = (*colour, 235)
    sheet.surface.blit(_enlarged(sheet, heat))
    _outline(sheet, pools)
    _grid(sheet, world)
    for tile in (GRASS, WATER, FENCE):
        for x, y in terrain.cells(tile):
            joins = [side for side in (1, -1, 1j, -1j) if terrain.tile_at(complex(x, y) + side) in FENCE + WALL + DOOR]
            texture(sheet, complex(x, y), tile, joins)
    _cones(sheet, world)


def texture(sheet: Sheet, at: Vec, tile: str, joins: list[complex]) -> None:
    """The marks that tell cover and fences apart, under any heat."""
    if tile == FENCE:
        for side in joins:
            sheet.line([at, at + side / 2], WOOD, sheet.pen + 1)
        sheet.shape(at, [0.13 * corner for corner in (1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j)], WOOD, WOOD)
    elif tile == GRASS and sheet.has_room_for_names:
        sheet.line([at - 0.16 - 0.14j, at + 0.16j, at + 0.16 - 0.14j], (96, 146, 92), 1)
    elif tile == WATER and sheet.has_room_for_names:
        sheet.line([at - 0.26 + 0.05j, at - 0.09 - 0.05j, at + 0.09 + 0.05j, at + 0.26 - 0.05j], (78, 126, 180), 1)


def grid_step(sheet: Sheet) -> int:
    return next(step for step in (5, 10, 20, 50) if step * sheet.tile >= 60)


def _enlarged(sheet: Sheet, cells: NDArray[np.uint8]) -> pygame.Surface:
    height, width, channels = cells.shape
    small = pygame.image.frombytes(cells.tobytes(), (width, height), "RGB" if channels == 3 else "RGBA")
    return pygame.transform.scale(small, sheet.surface.size)


def _fan(sheet: Sheet, world: World, at: Vec, radius: float, facing: float, arc: float) -> list[tuple[float, float]]:
    """The far edge of what can be seen from a place."""
    rays = max(round(arc * radius * sheet.tile / 5), 8)
    ends = (at + radius * heading(facing + arc * (ray / rays - 0.5)) for ray in range(rays + 1))
    pixels = (sheet.pixel(world.terrain.ray_end(at, end)) for end in ends)
    return [(round(x), round(y)) for x, y in pixels]


def _pools(sheet: Sheet, world: World) -> pygame.Surface:
    layer = pygame.Surface(sheet.surface.size, pygame.SRCALPHA)
    for flame in [] if light.lit_everywhere(world) else world.lights:
        if flame.burning and (at := world.place_of(flame.id)) is not None:
            pygame.draw.polygon(layer, LIGHT, _fan(sheet, world, at, flame.light, 0, math.tau))
    return layer


def _outline(sheet: Sheet, pools: pygame.Surface) -> None:
    """Heat covers the light, so its edge is drawn again on top."""
    lit = pygame.mask.from_surface(pools, 1)
    inner = lit
    for shift in ((sheet.pen, 0), (-sheet.pen, 0), (0, sheet.pen), (0, -sheet.pen)):
        inner = inner.overlap_mask(lit, shift)
    lit.erase(inner, (0, 0))
    lit.to_surface(sheet.surface, setcolor=FLAME, unsetcolor=None)


def _grid(sheet: Sheet, world: World) -> None:
    (width, height), step = sheet.surface.size, grid_step(sheet)
    for index in range(max(world.terrain.width, world.terrain.height)):
        if index % step == 0 or sheet.has_room_for_names:
            shade, at = (212,) * 3 if index % step == 0 else (242,) * 3, index * sheet.tile
            for line in ((at, 0, 1, height), (0, at, width, 1)):
                sheet.surface.fill(shade, line, pygame.BLEND_RGB_MULT)


def _cones(sheet: Sheet, world: World) -> None:
    zones: dict[bool, list[list[tuple[float, float]]]] = {False: [], True: []}
    for actor, entry in zip(world.rows[1:], world.level.enemies, strict=True):
        sight = actor.kind.sight
        for near, radius in [] if entry.asleep or actor.awaited else enumerate((sight.far, sight.near)):
            edge = _fan(sheet, world, actor.at, radius, actor.facing, math.radians(sight.arc))
            zones[bool(near)].append(edge if sight.arc == 360 else [sheet.pixel(actor.at), *edge])
    layer = pygame.Surface(sheet.surface.size, pygame.SRCALPHA)
    for outline in zones[True]:
        pygame.draw.polygon(layer, (*INK, 44), outline)
    for near, strength in ((False, 96), (True, 215)):
        for outline in zones[near]:
            pygame.draw.lines(layer, (*INK, strength), True, outline, min(sheet.pen, 2))
    sheet.surface.blit(layer)
