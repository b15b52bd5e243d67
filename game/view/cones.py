"""Sight cones. They are solid where the guard would see you now, and hatched where he would if you were lit."""

from dataclasses import dataclass, replace

import numpy as np
import pygame

from game.session.scene import Aggro, Cone, Figure, Scene
from game.view.lens import Lens
from game.view.light import Light
from game.view.sightlines import Points, Sightlines, corners_of, pixels
from game.view.spans import spans_of
from game.view.text import Colour
from game.world.geometry import heading


@dataclass(frozen=True, slots=True)
class _Style:
    colour: Colour
    strength: float
    teeth: float  # the height of the saw-teeth on the near zone's rim, in tiles, so that colour is not the only sign

    def at(self, alpha: int) -> tuple[int, int, int, int]:
        return *self.colour, round(alpha * self.strength)


_STYLES: dict[Aggro, _Style] = {
    "relaxed": _Style((214, 232, 255), 1.0, 0.0),
    "suspicious": _Style((255, 222, 96), 1.15, 0.13),
    "agitated": _Style((255, 70, 60), 1.3, 0.3),
}
_MOST_SEARCHING, _MOST_ENGAGED = 10, 3
_FAR_ALPHA, _NEAR_ALPHA, _FAR_LINE_ALPHA, _NEAR_LINE_ALPHA = 74, 84, 110, 196


@dataclass(frozen=True, slots=True)
class _Shape:
    """A cone's two zones, as offsets from its apex."""

    cast_for: tuple[object, ...]
    near: Points
    far: Points | None


def _may_show(lens: Lens, figure: Figure, cone: Cone) -> bool:
    """A quick test, by a circle round the cone, that spares casting most of those that are off the screen."""
    reach = cone.near if _engaged(figure) else max(cone.near, cone.far)
    if cone.half_angle > 1:
        return lens.shows(figure.at, reach)
    return lens.shows(figure.at + heading(figure.facing) * reach * 0.55, reach * 0.85)


def _engaged(figure: Figure) -> bool:
    """Once he is hunting you in plain sight his far zone tells nothing, and a mob's would cover the fight."""
    return figure.aggro == "agitated" and figure.sees_viewer


def _watchers(lens: Lens, scene: Scene) -> list[tuple[Figure, Cone]]:
    """Whose cones to draw, in order. Of a mob only the nearest have one, or the screen would be all red."""
    shown = [(each, each.cone) for each in scene.figures if each.cone and _may_show(lens, each, each.cone)]
    shown.sort(key=lambda pair: abs(pair[0].at - scene.viewer.at))
    if scene.as_guard:  # his own, which is no danger to him
        return [(replace(figure, aggro="relaxed"), cone) for figure, cone in shown]
    calm = [pair for aggro in ("relaxed", "suspicious") for pair in shown if pair[0].aggro == aggro]
    searching = [pair for pair in shown if pair[0].aggro == "agitated" and not _engaged(pair[0])]
    engaged = [pair for pair in shown if _engaged(pair[0])]
    return calm + searching[: _MOST_SEARCHING // 2 if engaged else _MOST_SEARCHING] + engaged[:_MOST_ENGAGED]


def _wedge(rim: Points) -> Points:
    return np.concatenate([corners_of(rim), [0]])


class Cones:
    def __init__(self, sightlines: Sightlines) -> None:
        self._sightlines = sightlines
        self._shapes: dict[str, _Shape] = {}
        self._sheet = pygame.Surface((0, 0))
        self._spans: list[pygame.Rect] = []  # the parts of the sheet that are in use
        self._painted_for: Lens | None = None
        self.moving = 0  # how many had changed when the sheet was last painted

    def doors_moved(self) -> None:
        self._shapes.clear()

    def draw(self, surface: pygame.Surface, lens: Lens, scene: Scene, light: Light, may_lag: bool = False) -> None:
        """If it `may_lag`, the last frame's cones are shown again, moved with the camera."""
        was = self._painted_for or lens
        shift = lens.origin[0] - was.origin[0], lens.origin[1] - was.origin[1]
        near_enough = (was.size, was.tile) == (lens.size, lens.tile) and max(map(abs, shift)) < lens.tile / 4
        if not (may_lag and self._painted_for and near_enough):
            self._paint(lens, scene, light)
            shift = 0, 0
        surface.blits([(self._sheet, span.move(shift), span) for span in self._spans], doreturn=False)

    def _paint(self, lens: Lens, scene: Scene, light: Light) -> None:
        watchers, before = _watchers(lens, scene), self._shapes
        self._shapes = {figure.id: self._shape(figure, cone) for figure, cone in watchers}
        self.moving = sum(shape is not before.get(name) for name, shape in self._shapes.items())
        if self._sheet.size != lens.size:
            self._sheet = pygame.Surface(lens.size, pygame.SRCALPHA)
        for span in self._spans:
            self._sheet.fill(0, span, pygame.BLEND_RGBA_MIN)

        # All share one sheet and overwrite each other, so ten that overlap are no thicker than one.
        # Outlines stay arrays until drawn: thousands of small lists alive at once would wake the garbage collector.
        near, far = [], []
        for figure, cone in watchers:
            shape, style, apex = self._shapes[figure.id], _STYLES[figure.aggro], complex(*lens.to_screen(figure.at))
            if lens.shows(figure.at, cone.near):
                near.append((style, shape.near * lens.tile + apex))
            if shape.far is not None:
                far.append((style, shape.far * lens.tile + apex))
        for style, outline in far:
            pygame.draw.polygon(self._sheet, style.at(_FAR_ALPHA), pixels(outline))
        light.hatch(self._sheet, lens, spans_of([outline for _, outline in far], lens))
        for style, outline in far:
            pygame.draw.lines(self._sheet, style.at(_FAR_LINE_ALPHA), True, pixels(outline))
        for style, outline in near:
            pygame.draw.polygon(self._sheet, style.at(_NEAR_ALPHA), pixels(outline))
        for style, outline in near:
            pygame.draw.aalines(self._sheet, style.at(_NEAR_LINE_ALPHA), True, pixels(outline))
        self._spans, self._painted_for = spans_of([outline for _, outline in far + near], lens), lens

    def _shape(self, figure: Figure, cone: Cone) -> _Shape:
        engaged = _engaged(figure)
        cast_for = (figure.at, figure.facing, cone, figure.aggro, engaged)
        known = self._shapes.get(figure.id)
        if known and known.cast_for == cast_for:
            return known
        reaches = (cone.near,) if engaged else (cone.near, cone.far)
        fan = self._sightlines.fan(figure.at, reaches, figure.facing, cone.half_angle)
        notches = _STYLES[figure.aggro].teeth * np.abs(fan.steps % 2 - 1)
        near = fan.directions * np.minimum(fan.lengths, cone.near - notches)
        reaches_further = not engaged and fan.lengths.max() > cone.near
        return _Shape(cast_for, _wedge(near), _wedge(fan.ends()) if reaches_further else None)
