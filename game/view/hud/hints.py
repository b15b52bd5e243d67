"""A level's hint, with each "{command}" shown as its button."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.view.hud.widgets import blank, column, keycap, plate, row, words
from game.view.palette import MIST


class Token(NamedTuple):
    text: str
    is_button: bool = False


def tokens(hint: str, prompts: Mapping[str, str]) -> tuple[Token, ...]:
    """Words, each with the space that follows it, and buttons. Braces round anything else are only text."""
    found = []
    for part in re.split(r"(\{\w+\})", hint):
        if part.startswith("{") and part.endswith("}") and part[1:-1] in prompts:
            found.append(Token(prompts[part[1:-1]], is_button=True))
        else:
            found += [Token(word) for word in re.findall(r"\n|[^\s]{1,40} ?| ", part)]
    return tuple(found)


@lru_cache(maxsize=4)
def hint_panel(parts: tuple[Token, ...], em: int, width: int) -> Surface:
    lines = [[blank(0, em * 1.35)]]
    for token in parts:
        image = keycap(token.text, em) if token.is_button else words(token.text, em * 1.05)
        if token.text == "\n" or sum(each.width for each in lines[-1]) + image.width > width:
            lines.append([blank(0, em * 1.35)])
        if token.text != "\n":
            lines[-1].append(image)
    return plate(column([row(line) for line in lines], align=0.5), em * 1.3, MIST)
