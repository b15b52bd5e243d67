"""Dims all that a guard is not looking at, for the person who plays him."""

import numpy as np
import pygame

from game.session.scene import Figure
from game.view.lens import Lens
from game.view.sightlines import Gaze, Sightlines, pixels
from game.view.text import Colour

_UNSEEN: Colour = (104, 108, 136)  # he knows his village, so it is dimmed and not blacked out
_CLEAR: Colour = (255, 255, 255)
_COARSENESS = 6  # it is drawn small and stretched, which softens its edge
_INTO_WALLS, _ROUND_HIM = 0.35, 0.9  # tiles


def draw_fog(surface: pygame.Surface, lens: Lens, guard: Figure, sightlines: Sightlines) -> None:
    sheet = pygame.Surface((surface.width // _COARSENESS, surface.height // _COARSENESS), 0, surface)
    sheet.fill(_UNSEEN)
    scale = sheet.width / surface.width
    apex, tile = complex(*lens.to_screen(guard.at)) * scale, lens.tile * scale
    pygame.draw.circle(sheet, _CLEAR, (apex.real, apex.imag), _ROUND_HIM * tile)
    if cone := guard.cone:
        reach = max(cone.near, cone.far, _ROUND_HIM)
        fan = sightlines.fan([Gaze(guard.at, reach, reach, guard.facing, cone.half_angle)])
        rim = fan.directions * (fan.lengths + _INTO_WALLS)
        pygame.draw.polygon(sheet, _CLEAR, pixels(np.concatenate([rim, [0]]) * tile + apex))
    surface.blit(pygame.transform.smoothscale(sheet, surface.size), special_flags=pygame.BLEND_RGB_MULT)
