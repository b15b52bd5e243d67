"""Sight cones. They are solid where the guard would see you now, and hatched where he would if you were lit."""

from dataclasses import dataclass

import numpy as np
import pygame

from game.session.scene import Aggro, Cone, Figure, Scene
from game.view.lens import Lens
from game.view.sightlines import Points, Sightlines, pixels
from game.view.text import Colour


@dataclass(frozen=True, slots=True)
class _Style:
    colour: Colour
    strength: float
    teeth: float  # the height of the saw-teeth on the near zone's rim, in tiles, so that colour is not the only sign

    def at(self, alpha: int) -> tuple[int, int, int, int]:
        return *self.colour, round(alpha * self.strength)


_Zone = tuple[_Style, list[list[float]]]


# In the order that they are drawn, so the most alarmed is on top.
_STYLES: dict[Aggro, _Style] = {
    "relaxed": _Style((214, 232, 255), 1.0, 0.0),
    "suspicious": _Style((255, 222, 96), 1.15, 0.13),
    "agitated": _Style((255, 70, 60), 1.3, 0.3),
}
_FAR_ALPHA, _NEAR_ALPHA, _FAR_LINE_ALPHA, _NEAR_LINE_ALPHA = 46, 48, 70, 190


@dataclass(frozen=True, slots=True)
class _Shape:
    """A cone's two zones, as offsets from its apex."""

    cast_for: tuple[object, ...]
    near: Points
    far: Points | None


def _hatching(size: tuple[int, int], period: int) -> pygame.Surface:
    """White, with diagonal stripes of opacity. It is a period wider than the screen, to scroll with the ground."""
    stripe = np.clip(255 * (period * 0.17 + 0.5 - np.abs(np.arange(period) - period / 2)), 36, 215).astype(np.uint8)
    width, height = size[0] + period, size[1]
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    image.fill("white")
    diagonals = np.lib.stride_tricks.sliding_window_view(np.resize(stripe, width + height - 1), height)
    pygame.surfarray.pixels_alpha(image)[:] = diagonals
    return image


class Cones:
    def __init__(self, sightlines: Sightlines) -> None:
        self._sightlines = sightlines
        self._shapes: dict[str, _Shape] = {}
        self._sheet = self._hatching = pygame.Surface((0, 0))
        self._period = 1

    def doors_moved(self) -> None:
        self._shapes.clear()

    def draw(self, surface: pygame.Surface, lens: Lens, scene: Scene, shade: pygame.Surface) -> None:
        """`shade` is opaque where the screen is lit. It is drawn over."""
        watchers = [
            (figure, figure.cone)
            for aggro in _STYLES
            for figure in scene.figures
            if figure.aggro == aggro and figure.cone and lens.shows(figure.at, figure.cone.far)
        ]
        self._shapes = {figure.id: self._shape(figure, cone) for figure, cone in watchers}
        if not watchers:
            return
        if self._sheet.size != lens.size:
            self._period = max(5, lens.tile // 6)
            self._sheet = pygame.Surface(lens.size, pygame.SRCALPHA)
            self._hatching = _hatching(lens.size, self._period)

        # All share one sheet and overwrite each other, so ten that overlap are no thicker than one.
        near, far = [], []
        for figure, _ in watchers:
            shape, style, apex = self._shapes[figure.id], _STYLES[figure.aggro], complex(*lens.to_screen(figure.at))
            near.append((style, pixels(shape.near * lens.tile + apex)))
            if shape.far is not None:
                far.append((style, pixels(shape.far * lens.tile + apex)))
        areas = self._fill(far, _FAR_ALPHA)
        if areas:
            area = areas[0].unionall(areas)
            scroll = -sum(lens.origin) % self._period
            shade.blit(self._hatching, area, area.move(scroll, 0), pygame.BLEND_RGBA_MAX)
            self._sheet.blit(shade, area, area, pygame.BLEND_RGBA_MULT)
        areas += self._outline(far, _FAR_LINE_ALPHA)
        areas += self._fill(near, _NEAR_ALPHA)
        areas += self._outline(near, _NEAR_LINE_ALPHA)
        if areas:
            area = areas[0].unionall(areas)
            surface.blit(self._sheet, area, area)
            self._sheet.fill(0, area)

    def _fill(self, zones: list[_Zone], alpha: int) -> list[pygame.Rect]:
        areas = [pygame.draw.polygon(self._sheet, style.at(alpha), outline) for style, outline in zones]
        return [area for area in areas if area]

    def _outline(self, zones: list[_Zone], alpha: int) -> list[pygame.Rect]:
        areas = [pygame.draw.aalines(self._sheet, style.at(alpha), True, outline) for style, outline in zones]
        return [area for area in areas if area]

    def _shape(self, figure: Figure, cone: Cone) -> _Shape:
        # Once he is hunting you in plain sight his far zone tells nothing, and a mob's would cover the fight.
        engaged = figure.aggro == "agitated" and figure.sees_viewer
        cast_for = (figure.at, figure.facing, cone, figure.aggro, engaged)
        known = self._shapes.get(figure.id)
        if known and known.cast_for == cast_for:
            return known
        reaches = (cone.near,) if engaged else (cone.near, cone.far)
        fan = self._sightlines.fan(figure.at, reaches, figure.facing, cone.half_angle)
        notches = _STYLES[figure.aggro].teeth * np.abs(fan.steps % 2 - 1)
        near = fan.directions * np.minimum(fan.lengths, cone.near - notches)
        return _Shape(cast_for, np.append(near, 0), None if engaged else np.append(fan.ends(), 0))
