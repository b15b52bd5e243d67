"""Every action, with its two keys and its gamepad button."""

import math
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input.bindings import ACTIONS, PAD_SLOT
from game.app.input.controls import Control, is_pad, label
from game.app.ui.listing import Listing
from game.app.ui.rows import Button, Row, draw_centred, draw_label
from game.app.ui.text import line
from game.view.hud.widgets import keycap
from game.view.palette import BLOOD, BONE, GOLD, MIST, SLATE

_COLUMNS = ("Key", "Other key", "Gamepad")
_COLUMN_SHARE = 0.225  # of a row's width
_PATIENCE = 5.0  # seconds; every button can be bound, so waiting is the one sure way to cancel


def _cells(row: Rect) -> list[Rect]:
    width = row.width * _COLUMN_SHARE
    return [Rect(row.right - width * (len(_COLUMNS) - slot), row.top, width, row.height) for slot in range(3)]


@dataclass
class BindingRow(Row):
    screen: "Rebinding"
    action: str
    cells: list[Rect] = field(default_factory=list)

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        screen, self.cells = self.screen, _cells(area)
        slots = screen.app.bindings.slots[self.action]
        room = Rect(area.topleft, (self.cells[0].left - area.left, area.height))
        draw_label(surface, ACTIONS[self.action].title, room, em * 0.95, GOLD if selected else BONE)
        for slot, (cell, control) in enumerate(zip(self.cells, slots, strict=True)):
            chosen = selected and slot == screen.slot
            if chosen:
                pygame.draw.rect(surface, SLATE, cell.inflate(0, -em * 0.3), border_radius=em // 5)
            if chosen and screen.takes_every_key:
                image = line("press…", em * 0.9, cell.width, GOLD, "italic")
            elif control:
                image = keycap(label(control)[:18], round(em * 0.8), GOLD if chosen else BONE)
            elif self._lacks(slot):
                image = line("none!", em * 0.9, cell.width, BLOOD, "bold")
            else:
                image = line("—", em * 0.9, cell.width, BONE if chosen else SLATE)
            draw_centred(surface, image, cell)

    def _lacks(self, slot: int) -> bool:
        """Whether a device that usually has this action now has not."""
        first, second, _ = self.screen.app.bindings.slots[self.action]
        usual = ACTIONS[self.action]
        return bool(usual.pad if slot == PAD_SLOT else usual.key and slot == 0 and not (first or second))

    def adjust(self, step: int) -> bool:
        self.screen.slot = (self.screen.slot + step) % len(_COLUMNS)
        return True

    def point(self, x: int, *, dragging: bool) -> bool:
        before = self.screen.slot
        self.screen.slot = next((slot for slot, cell in enumerate(self.cells) if x < cell.right), before)
        return self.screen.slot != before

    def click(self, x: int) -> None:
        self.point(x, dragging=False)
        self.accept()

    def accept(self) -> None:
        self.screen.listen()


class Rebinding(Listing):
    name = "Controls"
    width = 36
    row_height = 1.45
    has_notes = True
    head_height = 1.2

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slot = PAD_SLOT if app.devices.pad_in_use else 0
        self._time_left = 0.0
        self._news = ""

    def make_rows(self) -> list[Row]:
        rows: list[Row] = [BindingRow(self, action) for action in ACTIONS]
        return [*rows, Button("Reset to defaults", self._reset), Button("Back", self.back)]

    def listen(self) -> None:
        self.takes_every_key, self._time_left = True, _PATIENCE

    def press(self, control: Control) -> None:
        row, self._news = self.rows[self.selected], ""
        if not (self.takes_every_key and isinstance(row, BindingRow)):
            super().press(control)
        elif control == "key:escape" and (row.action != "pause" or self.slot == PAD_SLOT):
            self.takes_every_key = False
        else:
            self.takes_every_key = False
            if is_pad(control) == (self.slot == PAD_SLOT):  # a press on the other device cancels
                self._bind(row.action, control)

    def navigate(self, meaning: str) -> None:
        row = self.rows[self.selected]
        if meaning == "clear" and isinstance(row, BindingRow):
            self.app.choose(controls=self.app.bindings.changes_with(row.action, self.slot, None))
        else:
            super().navigate(meaning)

    def point(self, pixel: tuple[int, int]) -> None:
        if not self.takes_every_key:
            super().point(pixel)

    def update(self, seconds: float) -> None:
        if self.takes_every_key:
            shown, self._time_left = math.ceil(self._time_left), self._time_left - seconds
            self.takes_every_key = self._time_left > 0
            if math.ceil(self._time_left) != shown:
                self.app.redraw()

    def note(self) -> str:
        if not self.takes_every_key:
            return self._news
        wanted = "a gamepad button, or push a stick" if self.slot == PAD_SLOT else "a key or a mouse button"
        return f"Press {wanted}. To leave it as it is, wait {math.ceil(self._time_left)} s."

    def prompts(self) -> list[tuple[str, str]]:
        does = {"accept": "Change", "clear": "Clear", "back": "Back"}
        return [] if self.takes_every_key else [(self.button_for(meaning), text) for meaning, text in does.items()]

    def draw_head(self, surface: Surface, area: Rect, em: int) -> None:
        for text, cell in zip(_COLUMNS, _cells(area.inflate(-em * 1.2, 0)), strict=True):
            draw_centred(surface, line(text, em * 0.85, cell.width, MIST, "italic"), cell)

    def _bind(self, action: str, control: Control) -> None:
        bindings = self.app.bindings
        rival, old = bindings.holder_of(control), bindings.slots[action][self.slot]
        self.app.choose(controls=bindings.changes_with(action, self.slot, control))
        self.app.sound.ui("accept")
        if rival and rival != action:
            instead = f"which now has {label(old)}" if old else "which has nothing in its place"
            self._news = f"{label(control)} was taken from “{ACTIONS[rival].title}”, {instead}."

    def _reset(self) -> None:
        self.app.choose(controls={})
        self._news = "Every control is as it first was."
