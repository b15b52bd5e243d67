"""The level select."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.app import catalogue
from game.app.app import App
from game.app.catalogue import Entry, Summary
from game.app.saves.progress import MEDALS
from game.app.screens.opening import open_level
from game.app.ui.listing import Listing
from game.app.ui.rows import Button, Caption, Row, draw_label
from game.app.ui.text import counted, duration, line
from game.app.ui.woodcut import medal
from game.view.hud.widgets import row
from game.view.palette import BLOOD, BONE, GOLD, MIST, SLATE

_LOOK_EVERY = 0.5  # seconds between looks at the user's folder


@dataclass
class NightRow(Row):
    app: App
    entry: Entry
    summary: Summary

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        best = self.app.progress.value.levels.get(self.entry.key)
        if self.summary.problems:
            right = line(counted(self.summary.problems, "problem"), em * 0.9, em * 8, BLOOD, "bold")
        else:
            medals = [medal(name, round(em * 1.5), won=bool(best and name in best.medals)) for name in MEDALS]
            time = line(f"{duration(best.seconds)}  " if best else "—  ", em * 0.9, em * 5, BONE if best else SLATE)
            right = row([time, *medals], em * 0.15)
        surface.blit(right, right.get_rect(midright=area.midright))
        draw_label(surface, str(self.entry.number or "·"), area, em, MIST, "title")
        room = Rect(area.left + em * 1.7, area.top, area.width - right.width - em * 2.2, area.height)
        draw_label(surface, self.summary.name, room, em * 1.05, GOLD if selected else BONE, "title")

    def accept(self) -> None:
        open_level(self.app, self.entry)


class Nights(Listing):
    name = "Choose a night"
    width = 32
    row_height = 1.8
    has_notes = True

    def __init__(self, app: App, at: Entry | None) -> None:
        super().__init__(app)
        self._folder = catalogue.own_folder(app.folder) if app.folder else None
        self._wait = _LOOK_EVERY
        self.refresh()
        keys = [each.entry.key if isinstance(each, NightRow) else None for each in self.rows]
        self.selected = keys.index(at.key) if at and at.key in keys else self.selected

    def make_rows(self) -> list[Row]:
        def rows(entries: list[Entry]) -> list[Row]:
            return [NightRow(self.app, entry, catalogue.summary_of(entry)) for entry in entries]

        own = rows(catalogue.own(self._folder, self.app.settings.dropped_levels))
        caption = [Caption("Your own levels")] if own else []
        return [*rows(catalogue.shipped()), *caption, *own, Button("Back", self.back)]

    def note(self) -> str:
        folder = f", or put it in\n{self._folder}" if self._folder else "."
        return f"To play a level of your own, drop its file on this window{folder}"

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = _LOOK_EVERY
            if self.make_rows() != self.rows:
                self.refresh()


def show_nights(app: App, at: Entry | None = None) -> None:
    app.back_to(app.screens[0])
    app.push(Nights(app, at))
