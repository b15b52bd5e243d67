"""The title screen, at the bottom of the stack."""

import math

from pygame import Rect, Surface

from game.app import catalogue
from game.app.app import App
from game.app.forethought import get_ready
from game.app.screens.nights import show_nights
from game.app.screens.opening import open_level
from game.app.screens.options import Options
from game.app.screens.together import Together
from game.app.ui.listing import Listing
from game.app.ui.painting import Painting, painting
from game.app.ui.rows import Button, Row
from game.app.ui.text import line
from game.app.ui.woodcut import dim
from game.view.art import sprite
from game.view.palette import BONE, INK, MOONLIGHT

_FRAME = 1 / 20  # seconds; only the fireflies and the eyes move
_MENU_TEXT = 1.2  # against that of other menus
_FIREFLIES = 16
_BANKS = (Rect(400, 440, 200, 400), Rect(1300, 660, 280, 180))  # in the painting, on each side of the Maw
_EYES = (930, 572)  # in the painting
_BLINK_EVERY, _BLINK = 4.7, 0.16


class Title(Listing):
    is_scenery = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._clock = 0.0
        self._getting_ready = get_ready(app.window, self._next_night() or catalogue.shipped()[0])

    def make_rows(self) -> list[Row]:
        app = self.app
        rows: list[Row] = []
        if night := self._next_night():
            text = "Begin" if night.number == 1 else f"Continue: night {night.number}"
            rows.append(Button(text, lambda: open_level(app, night)))
        return [
            *rows,
            Button("Choose a night", lambda: show_nights(app, night)),
            Button("Play together", lambda: app.push(Together(app))),
            Button("Options", lambda: app.push(Options(app))),
            Button("Quit", app.quit),
        ]

    def back(self) -> None:
        self.selected = len(self.rows) - 1  # one press too many on the way out of a level should not quit

    def update(self, seconds: float) -> None:
        # Not in `shown`, since the way from one level to the next passes through here.
        self.app.stop_hosting()
        self.app.second_pad.leave()
        next(self._getting_ready, None)
        if self.app.focused:
            before, self._clock = self._clock, self._clock + seconds
            if before // _FRAME != self._clock // _FRAME:
                self.app.redraw()

    def draw(self, surface: Surface) -> None:
        self._draw_pond(surface)
        em, unit = round(self.app.em * _MENU_TEXT), min(surface.height / 100, surface.width / 160)
        left = round(unit * 9)
        top = round(surface.height * 0.12)
        for colour, drop in ((INK, unit * 0.7), (BONE, 0)):
            name = surface.blit(
                line("Duskmaw", unit * 15, surface.width, colour, "title"), (left + drop / 2, top + drop)
            )
        motto = line("Something in the millpond is hungry.", unit * 3.9, surface.width, MOONLIGHT, "italic")
        surface.blit(motto, (left + unit, name.bottom - unit * 1.5))
        pitch = round(em * 1.75)
        rows = Rect(left, 0, em * 11.5, pitch * len(self.rows))
        rows.centery = round(surface.height * 0.66)
        self.draw_rows(surface, rows, pitch, em)

    def draw_behind(self, surface: Surface) -> None:
        self._draw_pond(surface)
        dim(surface)

    def _next_night(self) -> catalogue.Entry | None:
        return next((entry for entry in catalogue.shipped() if entry.key not in self.app.progress.value.levels), None)

    def _draw_pond(self, surface: Surface) -> None:
        pond = painting("title", surface.size)
        surface.blit(pond.image)
        if self._clock % _BLINK_EVERY < _BLINK_EVERY - _BLINK:
            surface.blit(*sprite("menu/eyes", round(pond.scale * 100)).at(pond.to_screen(*_EYES)))
        for index in range(_FIREFLIES):
            self._draw_firefly(surface, pond, index)

    def _draw_firefly(self, surface: Surface, pond: Painting, index: int) -> None:
        t = self._clock + index * 37
        bank = _BANKS[index % len(_BANKS)]
        x = bank.left + index * 397 % bank.width + 46 * math.sin(t * 0.31) + 14 * math.sin(t * 0.83)
        y = bank.top + index * 151 % bank.height + 30 * math.sin(t * 0.43 + index)
        if (glow := round(4 * math.sin(t * 0.9))) > 0:
            surface.blit(*sprite("menu/firefly", round(pond.scale * (12 + glow * 7))).at(pond.to_screen(x, y)))
