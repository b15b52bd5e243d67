"""The pause menu."""

from typing import TYPE_CHECKING

from pygame import Surface

from game.app.screens.nights import show_nights
from game.app.screens.options import Options
from game.app.screens.together import Together
from game.app.ui.listing import Listing
from game.app.ui.rows import Button, Row

if TYPE_CHECKING:
    from game.app.screens.playing import Playing


class Pause(Listing):
    name = "Paused"

    def __init__(self, playing: "Playing", why: str = "") -> None:
        super().__init__(playing.app)
        self._playing, self._why = playing, why
        self.has_notes = bool(why)

    def make_rows(self) -> list[Row]:
        app, playing, keys = self.app, self._playing, self.app.prompts
        rows: list[Row] = [Button("Resume", self.back, keys["pause"])]
        if playing.has_checkpoint:
            rows.append(Button("Last checkpoint", playing.retry, keys["retry"]))
        return [
            *rows,
            Button("Start again", playing.restart, "" if playing.has_checkpoint else keys["retry"]),
            Button("Quicksave", playing.quicksave, keys["quicksave"]),
            Button("Quickload", playing.quickload, keys["quickload"]),
            Button("Briefing", playing.open_briefing),
            Button("Play together", lambda: app.push(Together(app, in_a_level=True))),
            Button("Options", lambda: app.push(Options(app))),
            Button("Choose a night", lambda: show_nights(app, playing.entry)),
            Button("Quit the game", app.quit),
        ]

    def note(self) -> str:
        return self._why

    def shortcut(self, action: str) -> None:
        if action == "pause":
            self.back()
        else:
            self._playing.use_save(action)

    def draw(self, surface: Surface) -> None:
        self.rows = self.make_rows()  # the buttons named in them follow the device in use
        super().draw(surface)
