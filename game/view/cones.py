"""Sight cones. They are solid where the guard would see you now, and hatched where he would if you were lit."""

from typing import NamedTuple

import numpy as np
import pygame

from game.session.scene import Aggro, Scene
from game.view.allowance import Allowance
from game.view.backdrop import Backdrop
from game.view.lens import Lens
from game.view.sightlines import Points, Sightlines, outlines, pixels
from game.view.spans import slices_of, spans_of
from game.view.text import Colour
from game.view.watchers import Watcher, watchers_in


class _Style(NamedTuple):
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
_FAR_ALPHA, _NEAR_ALPHA, _FAR_LINE_ALPHA, _NEAR_LINE_ALPHA = 74, 84, 110, 196
_BARE_LINE: Colour = (226, 62, 58)
_COST_OF_ANY, _COST_EACH, _COST_PER_SCREEN, _COST_TO_SHOW_A_SCREEN = 0.25, 0.07, 2.6, 1.0


class _Zones(NamedTuple):
    """Outlines on the screen."""

    near: list[tuple[_Style, Points]]
    washed: list[tuple[_Style, Points]]
    outlined: list[Points]


def _zones(watchers: list[Watcher], lens: Lens, sightlines: Sightlines) -> _Zones:
    zones = _Zones([], [], [])
    if not watchers:
        return zones
    fan = sightlines.fan([watcher.gaze for watcher in watchers])
    apexes = np.array([complex(*lens.to_screen(watcher.gaze.origin)) for watcher in watchers])
    nears, teeth = np.array([(each.gaze.near, _STYLES[each.aggro].teeth) for each in watchers])[fan.gazes].T
    near_lengths = np.minimum(fan.lengths, nears - teeth * np.abs(fan.steps % 2 - 1))
    starts, rays = apexes[fan.gazes], fan.directions * lens.tile
    near_rims, far_rims = (outlines(starts + rays * lengths, fan.gazes) for lengths in (near_lengths, fan.lengths))
    further = np.bincount(fan.gazes, fan.lengths > nears).tolist()
    for index, watcher in enumerate(watchers):
        style, apex = _STYLES[watcher.aggro], apexes[index : index + 1]
        if lens.shows(watcher.gaze.origin, watcher.gaze.near):
            zones.near.append((style, np.concatenate([near_rims[index], apex])))
        if further[index] and watcher.far == "washed":
            zones.washed.append((style, np.concatenate([far_rims[index], apex])))
        elif further[index]:
            zones.outlined.append(np.concatenate([far_rims[index], apex]))
    return zones


class Cones:
    """A frame that cannot afford to paint them shows the last ones again, and does half the work for the next."""

    def __init__(self, sightlines: Sightlines, backdrop: Backdrop, lens: Lens) -> None:
        self._sightlines, self._backdrop = sightlines, backdrop
        self._fit(lens)

    def _fit(self, lens: Lens) -> None:
        self._pixels = np.full(lens.size[::-1], 0, np.uint32)
        self._sheet = pygame.image.frombuffer(self._pixels.data, lens.size, "BGRA")
        self._spans: list[pygame.Rect] = []  # the parts of the sheet that are in use
        self._zones, self._painted_for, self._half_done = _Zones([], [], []), lens, False
        self._cost = self._cost_to_show = 0.0

    def reserve(self, allowance: Allowance) -> None:
        """Call first in each frame, for the part that cannot wait."""
        allowance.spend(self._cost_to_show + self._cost / 2)

    def draw(self, surface: pygame.Surface, lens: Lens, scene: Scene, allowance: Allowance) -> None:
        if (self._painted_for.size, self._painted_for.tile) != (lens.size, lens.tile):
            self._fit(lens)
        jumped = not self._cost or abs(self._drift(lens)) > lens.tile / 2
        if jumped or (not self._half_done and allowance.grants(self._cost / 2)):
            self._begin(lens, scene)
        if self._half_done:
            self._finish()
            self._show(surface, lens)
        else:
            self._show(surface, lens)
            self._begin(lens, scene)

    def _drift(self, lens: Lens) -> complex:
        return complex(*lens.origin) - complex(*self._painted_for.origin)

    def _show(self, surface: pygame.Surface, lens: Lens) -> None:
        drift = self._drift(lens)
        for outline in self._zones.outlined:
            pygame.draw.lines(surface, _BARE_LINE, True, pixels(outline + drift))
        surface.blits([(self._sheet, span.move(drift.real, drift.imag), span) for span in self._spans], doreturn=False)

    def _begin(self, lens: Lens, scene: Scene) -> None:
        zones = self._zones = _zones(watchers_in(lens, scene), lens, self._sightlines)
        for span in self._spans:
            self._sheet.fill(0, span, pygame.BLEND_RGBA_MIN)
        # All share one sheet and overwrite each other, so ten that overlap are no thicker than one.
        for style, outline in zones.washed:
            pygame.draw.polygon(self._sheet, style.at(_FAR_ALPHA), pixels(outline))
        self._spans = spans_of(slices_of([outline for _, outline in zones.washed], lens), lens)
        self._painted_for, self._half_done = lens, True

    def _finish(self) -> None:
        sheet, zones, lens = self._sheet, self._zones, self._painted_for
        self._backdrop.hatch(self._pixels, lens, self._spans)
        for style, outline in zones.washed:
            pygame.draw.lines(sheet, style.at(_FAR_LINE_ALPHA), True, pixels(outline))
        near = [(style, pixels(outline)) for style, outline in zones.near]
        inked = [pygame.draw.polygon(sheet, style.at(_NEAR_ALPHA), corners) for style, corners in near]
        for style, corners in near:
            lines = pygame.draw.lines if style.teeth else pygame.draw.aalines  # smoothing shows only on a long curve
            inked.append(lines(sheet, style.at(_NEAR_LINE_ALPHA), True, corners))
        self._spans, self._half_done = spans_of(self._spans + inked, lens), False

        screens = sum(span.width * span.height for span in self._spans) / self._pixels.size
        shapes = len(zones.near) + len(zones.washed) + len(zones.outlined)
        self._cost = _COST_OF_ANY + _COST_EACH * shapes + _COST_PER_SCREEN * screens
        self._cost_to_show = _COST_TO_SHOW_A_SCREEN * screens
