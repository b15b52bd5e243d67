"""Why a game could not be joined, or has ended."""

from collections.abc import Callable

from pygame import Surface

from game.app.app import App
from game.app.ui.card import Card
from game.app.ui.rows import Button
from game.app.ui.text import paragraph


class Parting(Card):
    width = 24

    def __init__(self, app: App, why: str, join_again: Callable[[], None], was_admitted: bool) -> None:
        self.why, self._join_again = why, join_again
        again = [Button("Join again", self._again)] if was_admitted else []
        super().__init__(app, "Disconnected" if was_admitted else "Not joined", [*again, Button("Back", app.pop)])

    def body(self, em: int, width: int) -> Surface:
        return paragraph(self.why, em, width)

    def _again(self) -> None:
        self.app.pop()
        self._join_again()
