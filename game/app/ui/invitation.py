"""The note at the screen's right edge that says how someone else can join."""

from functools import lru_cache

from pygame import Surface

from game.app.ui.text import line
from game.view.hud.widgets import column, keycap, plate, row
from game.view.palette import BONE, GOLD, MIST

_MOST_ADDRESSES = 3


def draw_invitations(surface: Surface, panels: list[Surface], em: int) -> None:
    top = round(em * 2.9)  # under the clock
    for panel in panels:
        top = surface.blit(panel, panel.get_rect(topright=(surface.width - em // 2, top))).bottom + em // 3


@lru_cache(maxsize=2)
def to_a_guest(addresses: tuple[str, ...], code: str, em: int) -> Surface:
    lines = [line("A guest can join at", em * 0.9, em * 14, MIST)]
    lines += [line(address, em * 1.2, em * 14, BONE, "bold") for address in addresses[:_MOST_ADDRESSES]]
    lines += [line("with the code", em * 0.9, em * 14, MIST), line(" ".join(code), em * 1.6, em * 14, GOLD, "bold")]
    return plate(column(lines, align=0.5), em * 1.2, GOLD)


@lru_cache(maxsize=2)
def to_a_second_pad(button: str, em: int) -> Surface:
    before, after = (line(text, em * 0.9, em * 14) for text in ("Second player:", "on a spare gamepad"))
    return plate(row([before, keycap(button, em), after], em * 0.35), em)
