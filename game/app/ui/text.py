"""Lettering that keeps within its room, whatever a user has written."""

from functools import lru_cache

from pygame import Surface

from game.view.hud.widgets import words
from game.view.palette import BONE
from game.view.text import Colour, Face, font

_MOST_LETTERS = 400  # more than any window shows on one line


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=256)
def line(text: str, em: float, width: float, colour: Colour = BONE, face: Face = "body") -> Surface:
    """One line, cut short with an ellipsis if it must be. It is cached, so do not draw on it."""
    text, measure = printable(text)[:_MOST_LETTERS], font(face, round(em)).size
    if measure(text)[0] > width:
        while text and measure(f"{text}…")[0] > width:
            text = text[: -1 - len(text) // 60]
        text = f"{text.rstrip()}…"
    # Some letters have no width, and the font refuses a line of only those.
    return words(text if measure(text)[0] else " ", em, colour, face)


def paragraph(text: str, em: float, width: float, colour: Colour = BONE, face: Face = "body") -> Surface:
    if "\n" not in text and font(face, round(em)).size(printable(text))[0] <= width:
        return line(text, em, width, colour, face)
    return words(f"{text} ", em, colour, face, round(width))


@lru_cache(maxsize=16)
def excerpt(text: str, em: float, width: float, lines: int, colour: Colour = BONE, face: Face = "body") -> Surface:
    """A paragraph of so many lines at most, cut short with an ellipsis if it must be."""
    height = font(face, round(em)).get_linesize() * (lines + 0.5)
    image = paragraph(text, em, width, colour, face)
    while image.height > height:
        text = text[: int(len(text) * min(height / image.height + 0.05, 0.95))]
        image = paragraph(f"{text.rstrip()}…", em, width, colour, face)
    return image


def clipped(image: Surface, height: float) -> Surface:
    return image.subsurface(0, 0, image.width, min(image.height, max(round(height), 1)))


def duration(seconds: float) -> str:
    minutes, tenths = divmod(int(seconds * 10 + 1e-6), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
