"""A page with rows to choose from, which scrolls if they do not fit."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.app.app import App
from game.app.ui import woodcut
from game.app.ui.menu import Menu
from game.app.ui.rows import Row
from game.app.ui.text import excerpt
from game.view.palette import MIST

_STEPS = {"up": -1, "down": 1, "left": -1, "right": 1, "scroll_up": -2, "scroll_down": 2}
_MOST_NOTE_LINES = 4


class Listing(Menu):
    width = 18.0  # in ems
    row_height = 1.65
    has_notes = False
    head_height = 0.0  # between the heading and the rows

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rows: Sequence[Row] = []
        self.selected = 0
        self.areas: dict[int, Rect] = {}  # of the rows in view, as last drawn
        self._first = 0
        self._follows_selection = True
        self._track = Rect()
        self._grabbed: int | None = None  # the row on which the mouse's button went down

    def make_rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def note(self) -> str:
        return self.rows[self.selected].note

    def draw_head(self, surface: Surface, area: Rect, em: int) -> None:
        pass

    def shown(self) -> None:
        self._grabbed = None
        self.refresh()

    def refresh(self) -> None:
        self.rows = self.make_rows()
        self.selected = min(self.selected, len(self.rows) - 1)
        while not self.rows[self.selected].selectable:
            self.selected = (self.selected + 1) % len(self.rows)
        self.app.redraw()

    def navigate(self, meaning: str) -> None:
        row, sound, pointer = self.rows[self.selected], self.app.sound, self.app.devices.pointer
        match meaning:
            case "up" | "down":
                self._step(_STEPS[meaning])
            case "left" | "right" if row.adjust(_STEPS[meaning]):
                sound.ui("move")
            case "scroll_up" | "scroll_down":
                self._first, self._follows_selection = self._first + _STEPS[meaning], False
            case "accept":
                sound.ui("accept")
                row.accept()
            case "click" if pointer:
                self._click(pointer)

    def point(self, pixel: tuple[int, int]) -> None:
        dragging = "mouse:left" in self.app.devices.held and self._grabbed is not None
        index = self._grabbed if dragging else self._row_at(pixel)
        if index is not None and (self.rows[index].point(pixel[0], dragging=dragging) or index != self.selected):
            self.selected, self._follows_selection = index, False
            self.app.sound.ui("move")
            self.app.redraw()

    def draw(self, surface: Surface) -> None:
        em, page = self.app.em, self.room(surface, self.width)
        pitch, margin = round(em * self.row_height), round(em * 0.9)
        head = woodcut.heading_height(em) + round(em * self.head_height)
        note = excerpt(self.note(), em * 0.8, page.width - em * 3.6, _MOST_NOTE_LINES, MIST, "italic")
        foot = round(max(em, note.height) + em * 0.4) if self.has_notes else 0
        count = max(1, min(len(self.rows), (page.height - 2 * margin - head - foot) // pitch))
        page.inflate_ip(0, 2 * margin + head + foot + count * pitch - page.height)
        woodcut.draw_page(surface, page, em)
        inside = page.inflate(-em * 2.6, -2 * margin)
        woodcut.draw_heading(surface, self.name, inside, em)
        rows = Rect(inside.left, inside.top + head, inside.width, count * pitch)
        self.draw_head(surface, Rect(rows.left, rows.top - em * self.head_height, rows.width, em), em)
        self.draw_rows(surface, rows, pitch, em)
        if foot:
            surface.blit(note, note.get_rect(center=(inside.centerx, rows.bottom + foot * 0.55)))

    def draw_rows(self, surface: Surface, area: Rect, pitch: int, em: int) -> None:
        count = area.height // pitch
        if self._follows_selection:  # a neighbour is kept in view on each side, to show that there is more
            self._first = min(max(self._first, self.selected + 2 - count), self.selected - (count > 2))
        self._first = max(0, min(self._first, len(self.rows) - count))
        self.areas = {}
        for index, row in list(enumerate(self.rows))[self._first : self._first + count]:
            slot = self.areas[index] = Rect(area.left, area.top + (index - self._first) * pitch, area.width, pitch)
            if index == self.selected:
                woodcut.draw_highlight(surface, slot, em)
            row.draw(surface, slot.inflate(-em * 1.2, 0), em, index == self.selected)
        self._track = Rect()
        if count < len(self.rows):
            self._track = Rect(area.right + em * 0.3, area.top, max(3, em * 0.25), area.height)
            woodcut.draw_scrollbar(surface, self._track, self._first / len(self.rows), count / len(self.rows))

    def _step(self, step: int) -> None:
        self.selected, self._follows_selection = (self.selected + step) % len(self.rows), True
        if self.rows[self.selected].selectable:
            self.app.sound.ui("move")
        else:
            self._step(step)

    def _click(self, pixel: tuple[int, int]) -> None:
        self._grabbed = self._row_at(pixel)
        if self._grabbed is not None:
            self.selected = self._grabbed
            self.app.sound.ui("accept")
            self.rows[self.selected].click(pixel[0])
        elif self._track and self._track.inflate(self.app.em, 0).collidepoint(pixel):
            middle = (pixel[1] - self._track.top) / self._track.height * len(self.rows)
            self._first, self._follows_selection = round(middle - len(self.areas) / 2), False

    def _row_at(self, pixel: tuple[int, int]) -> int | None:
        under = (index for index, area in self.areas.items() if area.collidepoint(pixel) and index < len(self.rows))
        return next((index for index in under if self.rows[index].selectable), None)
