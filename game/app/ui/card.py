"""A page to read, with a row of buttons under it. What is too long for it scrolls."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.ui import woodcut
from game.app.ui.menu import Menu
from game.app.ui.rows import Button, draw_centred
from game.app.ui.text import line
from game.view.palette import BONE, GOLD, SLATE

_SCROLLS = {"up": -2, "down": 2, "scroll_up": -3, "scroll_down": 3}  # in ems


class Card(Menu):
    width = 30.0  # in ems
    colour = BONE  # of the heading
    place = (0.5, 0.5)  # in the room that it leaves: from the left, and from the top

    def __init__(self, app: App, name: str, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self.name, self.buttons = name, buttons
        self.selected = 0
        self.areas: list[Rect] = []  # of the buttons, as last drawn
        self._scroll = 0

    def body(self, em: int, width: int) -> Surface:
        raise NotImplementedError

    def navigate(self, meaning: str) -> None:
        pointer = self.app.devices.pointer
        if meaning in _SCROLLS:
            self._scroll += _SCROLLS[meaning] * self.app.em
        elif meaning in ("left", "right"):
            self.selected = (self.selected + (1 if meaning == "right" else -1)) % len(self.buttons)
            self.app.sound.ui("move")
        elif meaning == "accept":
            self._choose(self.selected)
        elif meaning == "click" and pointer and (index := Rect(pointer, (1, 1)).collidelist(self.areas)) >= 0:
            self._choose(index)

    def point(self, pixel: tuple[int, int]) -> None:
        if (index := Rect(pixel, (1, 1)).collidelist(self.areas)) not in (-1, self.selected):
            self.selected = index
            self.app.sound.ui("move")
            self.app.redraw()

    def draw(self, surface: Surface) -> None:
        em, room = self.app.em, self.room(surface, self.width)
        margin, head, foot = round(em * 0.9), woodcut.heading_height(em), round(em * 2.5)
        body = self.body(em, room.width - em * 3)
        shown = max(1, min(body.height, room.height - 2 * margin - head - foot))
        page = Rect(0, 0, room.width, 2 * margin + head + shown + foot)
        page.left = round(em * 0.75 + (surface.width - em * 1.5 - page.width) * self.place[0])
        page.top = round(room.top + (room.height - page.height) * self.place[1])
        woodcut.draw_page(surface, page, em)
        inside = page.inflate(-em * 3, -2 * margin)
        woodcut.draw_heading(surface, self.name, inside, em, self.colour)
        self._scroll = min(max(self._scroll, 0), body.height - shown)
        surface.blit(body, (page.centerx - body.width // 2, inside.top + head), (0, self._scroll, body.width, shown))
        if shown < body.height:
            track = Rect(inside.right + em * 0.4, inside.top + head, max(3, em * 0.25), shown)
            woodcut.draw_scrollbar(surface, track, self._scroll / body.height, shown / body.height)
        self._draw_buttons(surface, Rect(inside.left, inside.bottom - em * 1.8, inside.width, em * 1.7), em)

    def _draw_buttons(self, surface: Surface, strip: Rect, em: int) -> None:
        wanted = [
            max(line(button.text, em, strip.width, face="title").width, em * 4) + em * 1.8 for button in self.buttons
        ]
        squeeze = min(1.0, strip.width / sum(wanted))
        left = strip.centerx - sum(wanted) * squeeze / 2
        self.areas = []
        for index, (button, width) in enumerate(zip(self.buttons, wanted, strict=True)):
            area = Rect(left, strip.top, width * squeeze, strip.height).inflate(-em * 0.4, 0)
            if index == self.selected:
                woodcut.draw_highlight(surface, area, em)
            else:
                pygame.draw.polygon(surface, SLATE, woodcut.cut_corners(area, em * 0.3), max(1, em // 20))
            colour = GOLD if index == self.selected else BONE
            draw_centred(surface, line(button.text, em * squeeze, area.width, colour, "title"), area)
            self.areas.append(area)
            left += width * squeeze

    def _choose(self, index: int) -> None:
        self.app.sound.ui("accept")
        self.buttons[index].accept()
