"""Where each tuft, pebble, fence post and tree stands. A chunk always gets the same ones."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.view.ground.patterns import FACE
from game.view.ground.site import Site
from game.view.squares import CHUNK
from game.view.themes import Theme
from game.world.geometry import Cell, Vec

_TUFT_SPOTS = (-0.3 - 0.18j, 0.18 - 0.2j, -0.08 + 0.08j, 0.36 + 0.12j, -0.32 + 0.36j, 0.14 + 0.42j)
_AFLOAT = ("pads", "pads", "lily")
_WADING = ("sunken-stones", "sunken-stones", "sunken-stones", "rushes")
_FENCING = ("post", "rails-across", "rails-down")


class Piece(NamedTuple):
    at: Vec
    art: str


class Patch(NamedTuple):
    """One chunk's pieces, by the layer that they are painted in."""

    flat: list[Piece]
    tufts: list[Piece]
    fences: list[Piece]
    high: list[Piece]  # trees, and all that is on top of walls


def northmost_first(pieces: list[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: (piece.at.imag, piece.at.real))


class Scatter:
    def __init__(self, site: Site, theme: Theme) -> None:
        self._site = site
        self._theme = theme
        self.patch = lru_cache(maxsize=512)(self._sow)

    def all_art(self) -> set[str]:
        theme = self._theme
        sown = {*theme.tufts, *theme.trees, *theme.litter, *theme.weeds, *theme.creepers, *_AFLOAT, *_WADING, *_FENCING}
        return sown | {theme.battlement} if theme.battlement else sown

    def _sow(self, chunk: Cell) -> Patch:
        chance = Random(chunk[0] * 7919 + chunk[1] * 104729 + 10**9)
        patch = Patch([], [], [], [])
        for y in range(chunk[1] * CHUNK, (chunk[1] + 1) * CHUNK):
            for x in range(chunk[0] * CHUNK, (chunk[0] + 1) * CHUNK):
                self._sow_cell((x, y), patch, chance)
        return patch

    def _sow_cell(self, cell: Cell, patch: Patch, chance: Random) -> None:
        site, theme, middle = self._site, self._theme, complex(*cell)

        def near(place: Vec, spread: float) -> Vec:
            return place + complex(chance.uniform(-spread, spread), chance.uniform(-spread, spread))

        match site.tile(cell):
            case ",":
                patch.tufts.extend(Piece(near(middle + spot, 0.11), chance.choice(theme.tufts)) for spot in _TUFT_SPOTS)
            case "." if site.value(site.turf, cell) > 0.55:
                if chance.random() < 0.5:
                    patch.flat.append(Piece(near(middle, 0.35), chance.choice(theme.weeds)))
            case "." if chance.random() < 0.2:
                patch.flat.append(Piece(near(middle, 0.35), chance.choice(theme.litter)))
            case "~" if chance.random() < 0.1:
                patch.flat.append(Piece(near(middle, 0.2), chance.choice(_AFLOAT)))
            case "=" if chance.random() < 0.45:
                patch.flat.append(Piece(near(middle, 0.25), chance.choice(_WADING)))
            case "-":
                patch.fences.extend(self._fence(cell))
            case "#" if site.value(site.woods, cell) and sum(cell) % 2:
                patch.high.append(Piece(near(middle, 0.3), chance.choice(theme.trees)))
            case "#" if (
                site.value(site.wall, cell) and not site.value(site.house, cell) and not site.value(site.woods, cell)
            ):
                if theme.battlement:
                    patch.high.extend(Piece(at, theme.battlement) for at in self._merlons(cell))
                if theme.creepers and chance.random() < 0.3:
                    patch.high.append(Piece(near(middle - 0.12j, 0.14), chance.choice(theme.creepers)))

    def _merlons(self, cell: Cell) -> Iterator[Vec]:
        """One on each corner of a wall's top that overlooks open ground."""
        x, y = cell
        for across in (-1, 1):
            for down in (-1, 1):
                side, end = (self._site.tile(other) != "#" for other in ((x + across, y), (x, y + down)))
                thin = down < 0 and self._site.tile((x, y + 1)) != "#"
                if (side or end) and not thin:
                    yield complex(x + across * 0.27, y + (0.25 - FACE * end if down > 0 else -0.25) + 0.06)

    def _fence(self, cell: Cell) -> Iterator[Piece]:
        x, y = cell
        middle = complex(x, y)
        joined = False
        for step, art in ((1, "rails-across"), (1j, "rails-down")):
            for side in (step, -step):
                neighbour = self._site.tile((x + int(side.real), y + int(side.imag)))
                joined |= neighbour in "#-"
                # A pair of fence tiles shares one length of rail.
                if neighbour == "#" or (neighbour == "-" and side == step):
                    yield Piece(middle + side / 2, art)
        if not joined:
            yield Piece(middle, "rails-across")
        yield Piece(middle + 0.01j, "post")
