"""Short messages over any screen. They block nothing."""

from functools import lru_cache

from pygame import Surface

from game.app.pace import LONGEST_FRAME
from game.app.ui.text import excerpt, line
from game.view.hud.widgets import column, plate
from game.view.palette import BONE, GOLD, MIST

_MOST = 3
_MOST_LINES = 6


class Toasts:
    def __init__(self) -> None:
        self.showing: dict[tuple[str, str], float] = {}  # each heading and text, with the seconds that it has left
        self._changed = False

    def post(self, text: str, seconds: float = 2.5, heading: str = "") -> None:
        self.showing[heading, text] = seconds
        self._changed = True

    def withdraw(self, heading: str) -> None:
        self.showing = {key: left for key, left in self.showing.items() if key[0] != heading}
        self._changed = True

    def update(self, seconds: float) -> bool:
        """Returns whether they need drawing again."""
        before, seconds = len(self.showing), min(seconds, LONGEST_FRAME)
        self.showing = {key: left - seconds for key, left in self.showing.items() if left > seconds}
        changed, self._changed = self._changed or len(self.showing) != before, False
        return changed

    def draw(self, surface: Surface, em: int) -> None:
        top = em * 3
        for heading, text in list(self.showing)[-_MOST:]:
            panel = _panel(heading, text, em, min(em * 32, round(surface.width * 0.46)))
            top = surface.blit(panel, panel.get_rect(midtop=(surface.width // 2, top))).bottom + em // 3


@lru_cache(maxsize=8)
def _panel(heading: str, text: str, em: int, width: int) -> Surface:
    parts = [line(heading, em * 1.5, width, GOLD, "title")] if heading else []
    if text:
        parts.append(excerpt(text, em * 1.05, width, _MOST_LINES, BONE, "italic" if heading else "body"))
    return plate(column(parts, em * 0.2, align=0.5), em * 1.4, MIST)
