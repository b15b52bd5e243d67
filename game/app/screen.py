"""What the main loop asks of a screen."""

from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Surface

from game.app.input.controls import Control

if TYPE_CHECKING:
    from game.app.app import App
    from game.session.session import Session


class Screen:
    """Screens lie in a stack. Only the top one gets input and time; it is drawn when `app.redraw` has been called."""

    name = ""  # for the window's title
    is_scenery = False  # it fills the window, and shows behind the menus above it
    shows_cursor = True
    repeats_keys = False
    takes_every_key = False
    invites = False  # it says how a second gamepad joins, if there is one

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def open_session(self) -> "Session | None":
        """The game here that a second player could join."""
        return None

    def press(self, control: Control) -> None:
        pass

    def press_second(self, control: Control) -> None:
        """A press on the second player's gamepad."""
        self.press(control)

    def type(self, text: str) -> None:
        """Only while the screen has started pygame's text input."""

    def point(self, pixel: tuple[int, int]) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass

    def tend(self, seconds: float) -> None:
        """Called on each frame, even under other screens."""

    def draw(self, surface: Surface) -> None:
        pass

    def draw_behind(self, surface: Surface) -> None:
        """Draws scenery as the ground for a menu."""

    def interrupt(self, why: str) -> None:
        """The player has lost the window or the gamepad."""

    def shown(self) -> None:
        """It has come to the top."""

    def covered(self) -> None:
        pass

    def recording(self) -> tuple[Path, str] | None:
        """If a level is being played here: its file, and the play as a script."""
        return None

    def close(self) -> None:
        pass
