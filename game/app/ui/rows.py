"""The rows of a list."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from game.app.ui.text import line
from game.view.hud.widgets import keycap
from game.view.palette import BONE, GOLD, MIST
from game.view.text import Colour, Face


class Row:
    selectable = True
    note = ""  # shown under the list while the row is selected

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        pass

    def accept(self) -> None:
        pass

    def adjust(self, step: int) -> bool:
        """Left or right was pressed. Returns whether that changed anything."""
        return False

    def point(self, x: int, *, dragging: bool) -> bool:
        """The mouse has moved over it. Returns whether that changed anything."""
        return False

    def click(self, x: int) -> None:
        self.accept()


def draw_label(surface: Surface, text: str, area: Rect, em: float, colour: Colour, face: Face = "body") -> None:
    image = line(text, em, area.width, colour, face)
    surface.blit(image, image.get_rect(midleft=area.midleft))


def draw_centred(surface: Surface, image: Surface, area: Rect) -> None:
    surface.blit(image, image.get_rect(center=area.center))


@dataclass
class Button(Row):
    text: str
    action: Callable[[], object]
    key: str = ""  # the label of a button that does the same
    note: str = ""

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        colour = GOLD if selected else BONE
        if self.key:
            cap = keycap(self.key, round(em * 0.8), MIST)
            surface.blit(cap, cap.get_rect(midright=area.midright))
        draw_label(surface, self.text, area, em * 1.05, colour, "title")

    def accept(self) -> None:
        self.action()


@dataclass
class Caption(Row):
    text: str
    selectable = False

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        draw_label(surface, self.text, area.move(0, em * 0.15), em * 0.9, MIST, "italic")
