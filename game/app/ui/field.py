"""A row to type in, which a gamepad can fill too, a letter at a time."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.app.ui.rows import Row, draw_label
from game.app.ui.text import line
from game.view.palette import BONE, GOLD, SLATE

_WIDTH = 14  # ems


@dataclass
class Field(Row):
    text: str
    value: str
    letters: str  # those that a gamepad turns through
    most: int
    capitals: bool = False

    def add(self, typed: str) -> None:
        kept = "".join(letter for letter in typed if "!" <= letter <= "~")
        self.value = (self.value + (kept.upper() if self.capitals else kept))[: self.most]

    def accept(self) -> None:
        self.add(self.letters[0])

    def adjust(self, step: int) -> bool:
        index = self.letters.find(self.value[-1]) if self.value else -1
        self.value = self.value[:-1] + self.letters[(index + step) % len(self.letters)]
        return True

    def click(self, x: int) -> None:
        """It only takes the selection."""

    def draw(self, surface: Surface, area: Rect, em: int, selected: bool) -> None:
        draw_label(surface, self.text, area, em, GOLD if selected else BONE)
        box = Rect(area.right - em * _WIDTH, area.top, em * _WIDTH, area.height).inflate(0, -em * 0.4)
        rule = max(1, em // 14)
        pygame.draw.line(surface, GOLD if selected else SLATE, box.bottomleft, box.bottomright, rule)
        shown = line(self.value, em * 1.1, box.width - em, BONE, "bold")
        end = surface.blit(shown, shown.get_rect(midleft=box.midleft)).right if self.value else box.left
        if selected:
            pygame.draw.line(surface, GOLD, (end + rule, box.top), (end + rule, box.bottom - em * 0.2), rule)
