"""Tall grass round those who are in it. The painted tufts are covered over, and drawn again leaning away."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame

from game.session.scene import Figure, Scene
from game.view.art import Blit, sprite
from game.view.ground.painter import chunks_near
from game.view.ground.scatter import Piece, Scatter, northmost_first
from game.view.lens import Lens
from game.view.text import Colour
from game.view.themes import Theme
from game.world.geometry import Vec, unit

_PARTED = 0.85  # tiles from a figure within which tufts lean
_HOLLOW = 1.3  # tiles across
_LEAN_STEP = 10  # degrees; each step is a cached sprite
_FIRELIT: Colour = (255, 232, 150)


@lru_cache(maxsize=4)
def _hollow(colour: str, tile: int) -> pygame.Surface:
    across = np.linspace(-1, 1, round(tile * _HOLLOW))
    image = pygame.Surface((len(across),) * 2, pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = np.clip((1 - np.hypot(across[:, None], across)) * 900, 0, 255)
    return image


class Grass:
    def __init__(self, scatter: Scatter, theme: Theme) -> None:
        self._scatter = scatter
        self._floor = theme.textures["thicket"].colours[0]

    def parted(self, lens: Lens, scene: Scene) -> Iterator[Blit]:
        """Before the light."""
        hollow = _hollow(self._floor, lens.tile)
        for figure in self._waders(lens, scene):
            yield hollow, lens.to_screen(figure.at - _HOLLOW / 2 * (1 + 1j))
            for tuft, at, lean in self._pushed(figure, scene.t):
                yield sprite(f"ground/{tuft.art}", lens.tile, lean).at(lens.to_screen(at))

    def cover(self, surface: pygame.Surface, lens: Lens, scene: Scene, moon: Colour) -> None:
        """After the bodies: the tufts in front of each stand over him."""
        for figure in self._waders(lens, scene):
            tint = _FIRELIT if figure.lit else moon
            for tuft, at, lean in self._pushed(figure, scene.t):
                if at.imag > figure.at.imag + 0.15 and abs(at - figure.at) < 0.72:
                    surface.blit(*sprite(f"ground/{tuft.art}", lens.tile, lean, tint).at(lens.to_screen(at)))

    @staticmethod
    def _waders(lens: Lens, scene: Scene) -> list[Figure]:
        return [each for each in scene.figures if each.cover == "grass" and each.height < 0.2 and lens.shows(each.at)]

    def _pushed(self, figure: Figure, t: float) -> Iterator[tuple[Piece, Vec, int]]:
        """Each tuft near a figure, with where it is pushed to and how far it leans."""
        patches = [self._scatter.patch(key) for key in chunks_near(figure.at, _PARTED + 0.2)]
        near = [tuft for patch in patches for tuft in patch.tufts if abs(tuft.at - figure.at) < _PARTED]
        rustle = min(abs(figure.velocity), 3) * 4
        for tuft in northmost_first(near):
            away = unit(tuft.at - figure.at)
            push = 1 - abs(tuft.at - figure.at) / _PARTED
            lean = (away.real * 75 + rustle * math.sin(t * 14 + tuft.at.real * 9)) * push
            yield tuft, tuft.at + away * push * 0.4, round(lean / _LEAN_STEP) * _LEAN_STEP
