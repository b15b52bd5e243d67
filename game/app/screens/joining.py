"""Where a guest enters the host's address and code."""

import pygame

from game.app.app import App
from game.app.input.controls import Control
from game.app.input.navigation import MEANINGS
from game.app.ui.dials import Choice
from game.app.ui.field import Field
from game.app.ui.listing import Listing
from game.app.ui.rows import Button, Row
from game.net.addresses import CODE_LETTERS, NetError, read_address

_ROLES: dict[object, str] = {"maw": "A second Maw", "guard": "A guard"}
_NEVER_TYPED = ("key:up", "key:down", "key:return", "key:kp_enter", "key:escape")


class Joining(Listing):
    name = "Join a night"
    width = 26
    has_notes = True

    def __init__(self, app: App, address: str = "") -> None:
        super().__init__(app)
        self._address = Field("Address", address or app.settings.joined_address, "0123456789.:", most=64)
        self._code = Field("Code", "", CODE_LETTERS, most=12, capitals=True)
        self.selected = 1 if self._address.value else 0

    @property
    def _field(self) -> Field | None:
        row = self.rows[self.selected]
        return row if isinstance(row, Field) else None

    def make_rows(self) -> list[Row]:
        role = Choice(self.app, "Play as", "joins_as", _ROLES, note="A guard sees and hears only what that guard does.")
        return [self._address, self._code, role, Button("Join", self._join), Button("Back", self.back)]

    def note(self) -> str:
        if not self._field:
            return super().note()
        if self.app.devices.pad_in_use:
            return "Left and right change the last letter. A adds one, and X removes one."
        return "Type it as it is on the host's screen."

    def press(self, control: Control) -> None:
        field = self._field
        if field and MEANINGS.get(control) == "clear":
            field.value = field.value[:-1]
        elif field and control in ("key:return", "key:kp_enter"):
            self._go_on(field)
        elif not (field and control.startswith("key:")) or control in _NEVER_TYPED:
            super().press(control)

    def type(self, text: str) -> None:
        if self._field:
            self._field.add(text)

    def shown(self) -> None:
        super().shown()
        pygame.key.start_text_input()

    def covered(self) -> None:
        pygame.key.stop_text_input()

    def close(self) -> None:
        pygame.key.stop_text_input()

    def _go_on(self, field: Field) -> None:
        if field is self._code:
            self._join()
        else:
            self.navigate("down")

    def _join(self) -> None:
        from game.app.screens.visiting import visit
        from game.net.guest import Guest

        try:
            address = read_address(self._address.value)
        except NetError as error:
            self.app.toasts.post(str(error), 5)
            return
        self.app.choose(joined_address=str(address))
        visit(self.app, Guest(address, self._code.value, self.app.settings.joins_as))
