"""Rows that change a setting."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.ui.rows import Row, draw_centred, draw_label
from game.app.ui.text import line
from game.view.palette import BONE, GOLD, MIST, SLATE

_DIAL_WIDTH = 9.5  # ems
_NOTCHES = 10


@dataclass
class Dial(Row):
    app: App
    text: str
    setting: str
    note: str = field(default="", kw_only=True)
    area: Rect = field(default_factory=Rect, init=False)  # of the part that turns, as last drawn

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        self.area = Rect(area.right - em * _DIAL_WIDTH, area.top, em * _DIAL_WIDTH, area.height)
        words = Rect(area.topleft, (self.area.left - area.left, area.height))
        draw_label(surface, self.text, words, em, GOLD if selected else BONE)

    def _set(self, value: object) -> bool:
        changed: bool = value != getattr(self.app.settings, self.setting)
        if changed:
            self.app.choose(**{self.setting: value})
        return changed


@dataclass
class Choice(Dial):
    names: Mapping[object, str]  # of each value, in order

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        super().draw(surface, area, em, selected)
        value, colour = getattr(self.app.settings, self.setting), GOLD if selected else SLATE
        draw_centred(surface, line(self.names.get(value, str(value)), em, self.area.width, BONE, "bold"), self.area)
        y = self.area.centery
        for tip, way in ((self.area.left, 1), (self.area.right, -1)):
            base = tip + way * em * 0.45
            pygame.draw.polygon(surface, colour, [(tip, y), (base, y - em * 0.3), (base, y + em * 0.3)])

    def adjust(self, step: int) -> bool:
        values, value = list(self.names), getattr(self.app.settings, self.setting)
        return self._set(values[(values.index(value) + step) % len(values) if value in values else 0])

    def accept(self) -> None:
        self.adjust(1)

    def click(self, x: int) -> None:
        self.adjust(-1 if self.area.left - self.area.height < x < self.area.left + self.area.width / 3 else 1)


@dataclass
class Slider(Dial):
    """From 0 to 1, as a row of teeth."""

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        super().draw(surface, area, em, selected)
        value = getattr(self.app.settings, self.setting)
        figure = line(f"{value:.0%}", em * 0.85, em * 3, MIST)
        surface.blit(figure, figure.get_rect(midright=self.area.midright))
        self.area.width -= round(em * 2.3)
        pitch, top = self.area.width / _NOTCHES, self.area.centery - em * 0.38
        for notch in range(_NOTCHES):
            left, full = self.area.left + notch * pitch, notch < round(value * _NOTCHES)
            tooth = [(left, top), (left + pitch * 0.8, top), (left + pitch * 0.4, top + em * (0.85 if full else 0.5))]
            colour = (GOLD if selected else BONE) if full else SLATE
            pygame.draw.polygon(surface, colour, tooth)
            pygame.draw.aalines(surface, colour, True, tooth)

    def adjust(self, step: int) -> bool:
        return self._turn_to(getattr(self.app.settings, self.setting) + step / _NOTCHES)

    def point(self, x: int, *, dragging: bool) -> bool:
        if not dragging or x < self.area.left - self.area.height:
            return False
        return self._turn_to((x - self.area.left) / self.area.width + 0.5 / _NOTCHES)

    def click(self, x: int) -> None:
        self.point(x, dragging=True)

    def _turn_to(self, value: float) -> bool:
        return self._set(min(max(round(value * _NOTCHES), 0), _NOTCHES) / _NOTCHES)
