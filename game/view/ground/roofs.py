"""Pitched roofs, over the blocks of wall that are taken for houses."""

import pygame

from game.view.art import sprite
from game.view.ground.patterns import FACE
from game.view.lens import Lens
from game.view.palette import INK

# How much of the moon each slope catches: north, east, south and west.
_SLOPES = (255, 150, 190, 228)


def paint_roof(image: pygame.Surface, lens: Lens, cells: pygame.Rect, texture: pygame.Surface) -> None:
    corner = lens.to_screen(complex(*cells.topleft) - 0.5 - 0.5j)
    eaves = pygame.Rect(corner, (cells.width * lens.tile, (cells.height - FACE) * lens.tile))
    hip = min(eaves.size) / 2
    if eaves.width >= eaves.height:
        west, east = (
            (eaves.left + hip * 0.7, eaves.centery - hip / 5),
            (eaves.right - hip * 0.7, eaves.centery - hip / 5),
        )
        ridges = [(east, west), (east, east), (west, east), (west, west)]
    else:
        north, south = (eaves.centerx, eaves.top + hip * 0.6), (eaves.centerx, eaves.bottom - hip)
        ridges = [(north, north), (south, north), (south, south), (north, south)]
    corners = [eaves.topleft, eaves.topright, eaves.bottomright, eaves.bottomleft]
    slopes = [[corners[side], corners[(side + 1) % 4], *ridge] for side, ridge in enumerate(ridges)]

    shading = pygame.Surface(image.size, pygame.SRCALPHA)
    for slope, light in zip(slopes, _SLOPES, strict=True):
        pygame.draw.polygon(shading, (light, light, light), slope)
    shading.blit(texture, special_flags=pygame.BLEND_RGB_MULT)
    image.blit(shading)
    for slope in slopes:
        for start, end in zip(slope, slope[1:] + slope[:1], strict=True):
            _beam(image, pygame.Vector2(start), pygame.Vector2(end), lens.tile * 0.035)
    image.blit(*sprite("ground/chimney", lens.tile).at(ridges[0][0]))


def _beam(image: pygame.Surface, start: pygame.Vector2, end: pygame.Vector2, half_width: float) -> None:
    # A thick line would be clipped by its middle, and so break at the edge of a chunk.
    if start != end:
        side = (end - start).normalize().rotate(90) * half_width
        pygame.draw.polygon(image, INK, [start + side, end + side, end - side, start - side])
