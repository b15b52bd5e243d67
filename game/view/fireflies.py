"""Fireflies over grass and water. They are small and green, so that none is taken for a flame."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.view.ground import fields
from game.view.ground.site import Site
from game.view.lens import Lens
from game.world.geometry import Cell, Vec, cell_of

_SPACING = 3  # tiles between the spots that may have one
_LEVELS = 6


@lru_cache(maxsize=_LEVELS * 2)
def _spark(tile: int, level: int) -> pygame.Surface:
    across = np.linspace(-1, 1, tile // 3 | 1, dtype=np.float32)
    red, green, blue = (round(channel * level / _LEVELS) for channel in (170, 230, 110))
    core, halo = (red, green, blue, 255), (red // 5, green // 4, blue // 5, 255)
    return fields.layer(np.hypot(across[:, None], across), fields.profile({0.14: core, 0.3: halo, 1.0: (0, 0, 0, 255)}))


@lru_cache(maxsize=1)
def _haunts(site: Site, first: Cell, last: Cell) -> list[tuple[Vec, float]]:
    """Each spot in a part of the map that has a firefly, with its phase."""
    xs, ys = (range(start * _SPACING, (end + 1) * _SPACING, _SPACING) for start, end in zip(first, last, strict=True))
    return [(complex(x, y), x * 12.9898 + y * y * 7.233) for y in ys for x in xs if site.tile((x, y)) in ",=~"]


def draw_fireflies(surface: pygame.Surface, lens: Lens, site: Site, t: float) -> None:
    for haunt, phase in _haunts(site, *(cell_of(lens.to_world(corner) / _SPACING) for corner in ((0, 0), lens.size))):
        if (level := round(math.sin(t * 0.9 + phase) * _LEVELS)) > 0:
            drift = complex(math.sin(t * 0.43 + phase * 3), math.sin(t * 0.61 + phase * 5) * 0.7)
            spark = _spark(lens.tile, level)
            surface.blit(spark, spark.get_rect(center=lens.to_screen(haunt + drift)), None, pygame.BLEND_RGB_ADD)
