"""The three medals side by side, each with what it asks."""

from collections.abc import Collection

from pygame import Surface

from game.app.saves.progress import MEDALS
from game.app.ui.text import duration, line
from game.app.ui.woodcut import medal
from game.view.hud.widgets import blank, column, row
from game.view.palette import GOLD, MIST


def medal_row(won: Collection[str], par: float | None, em: int, width: int, size: float = 3.2) -> Surface:
    asks = MEDALS | {"swift": f"Win in under {duration(par).removesuffix('.0')}" if par else "No par is set"}
    room = min(width // len(asks), em * 8)
    cells = [
        [
            blank(room, 0),
            medal(name, round(em * size), won=name in won),
            line(name.capitalize(), em * 0.95, room, GOLD if name in won else MIST, "title"),
            line(ask, em * 0.75, room, MIST),
        ]
        for name, ask in asks.items()
    ]
    return row([column(cell, align=0.5) for cell in cells])
