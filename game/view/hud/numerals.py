"""Each player's number, which marks his Maw, his panel and the arrow toward him."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.session.scene import Scene
from game.view.hud.widgets import blank, words
from game.view.lens import Lens
from game.view.palette import BONE, INK

_OVER_HEAD = 0.95  # tiles


@lru_cache(maxsize=16)
def numeral(player: int, side: int) -> Surface:
    """Light on dark for odd players and dark on light for even ones, to be told apart from the corner of an eye."""
    ground, ink = (INK, BONE) if player % 2 else (BONE, INK)
    image = blank(side, side)
    middle = image.get_rect().center
    pygame.draw.aacircle(image, ink, middle, side / 2 - 1)
    pygame.draw.aacircle(image, ground, middle, side / 2 - 1 - max(1, side // 14))
    figure = words(str(player), side * 0.8, ink, "bold")
    inked = figure.get_bounding_rect()
    image.blit(figure, inked.move_to(center=middle), inked)
    return image


def draw_numerals(surface: Surface, lens: Lens, scene: Scene, em: int) -> None:
    for figure in scene.figures if scene.allies else ():
        if figure.player and figure.health > 0:
            badge = numeral(figure.player, round(em * 1.2))
            surface.blit(badge, badge.get_rect(center=lens.to_screen(figure.at - 1j * _OVER_HEAD)))
