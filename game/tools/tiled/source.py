"""A Tiled map that is being converted: its layers, the names that it may use, and the notes on what is left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from game.content.document import BadFileError, Document, Fault, KeyPath
from game.content.rules import validated
from game.tools.tiled.format import Layer, Map
from game.tools.tiled.library import Library

MOST_BYTES = 64_000_000  # as a list of numbers, each layer of the largest map takes 3 MB


@dataclass(frozen=True)
class Shown:
    """A layer that is visible, with the offsets of the groups that it is in."""

    layer: Layer
    path: KeyPath
    offset: complex  # in pixels


class Source:
    def __init__(self, path: Path) -> None:
        self.document = Document.read(path, MOST_BYTES, most_values=MOST_BYTES)
        self.notes: list[Fault] = []
        data = self.document.data
        if not isinstance(data, dict) or "layers" not in data:
            self.refuse((), 'this is not a map from Tiled: it has no "layers"')
        self.map = validated(self.document, Map)
        if self.map.orientation != "orthogonal":
            self.refuse(("orientation",), f"the map is {self.map.orientation}, but only an orthogonal one can be used")
        self.library = Library(self.map.tilesets, path.parent)
        self.layers = list(self._shown(self.map.layers, (), 0j))

    def note(self, path: KeyPath, message: str) -> None:
        self.notes.append(Fault(path, message, warning=True))

    def refuse(self, path: KeyPath, message: str) -> NoReturn:
        raise BadFileError(self.document.problems([Fault(path, message), *self.notes]))

    def in_tiles(self, pixels: complex) -> complex:
        return complex(pixels.real / self.map.tilewidth, pixels.imag / self.map.tileheight)

    def _shown(self, layers: list[Layer], under: KeyPath, offset: complex) -> Iterator[Shown]:
        for index, layer in enumerate(layers):
            path, shifted = (*under, "layers", index), offset + complex(layer.offsetx, layer.offsety)
            if not layer.visible:
                self.note(path, f'the layer "{layer.name}" is hidden, so it is left out')
            elif layer.type not in ("group", "tilelayer", "objectgroup"):
                self.note(path, f'the {layer.type} "{layer.name}" is left out: a level has only tiles and objects')
            else:
                for each in layer.properties:
                    if (each.name, layer.type) != ("tile", "tilelayer"):
                        self.note(path, f'the property "{each.name}" of the layer "{layer.name}" is not used')
                if layer.type == "group":
                    yield from self._shown(layer.layers, path, shifted)
                else:
                    yield Shown(layer, path, shifted)
