"""The tilesets and object templates of a map, whether they are in it or in files of their own."""

from bisect import bisect
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from game.content.document import BadFileError, Document
from game.content.loading import as_document
from game.content.rules import validated
from game.tools.tiled.format import TILE_BITS, Object, Template, Tile, Tileset
from game.tools.tiled.xml_files import read_xml

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Found:
    tileset: Tileset
    tile: Tile

    def __str__(self) -> str:
        return f'tile {self.tile.id} of "{self.tileset.name}"'


class Library:
    def __init__(self, tilesets: list[Tileset], folder: Path) -> None:
        self._folder = folder
        self._firsts = sorted(each.firstgid for each in tilesets)
        self._tilesets = {each.firstgid: each for each in tilesets}
        self._read = cache(_read)
        self._tiles: dict[int, dict[int, Tile]] = {}

    def tile(self, gid: int) -> Found | None:
        """None if no tileset holds it. A tileset's file is read only when one of its tiles is used."""
        index = bisect(self._firsts, gid & TILE_BITS)
        return self._tile_of(self._tilesets[self._firsts[index - 1]], gid, self._folder) if index else None

    def resolved(self, instance: Object) -> tuple[Object, Found | None]:
        """An object with all that it takes from its template and its tile, and that tile."""
        found = self.tile(instance.gid) if instance.gid else None
        if instance.template:
            path = self._folder / instance.template
            template: Template = self._read(path, Template)
            if template.tileset and template.object.gid and not instance.gid:
                found = self._tile_of(template.tileset, template.object.gid, path.parent)
            own = {key: getattr(instance, key) for key in instance.model_fields_set}
            own["properties"] = template.object.properties + instance.properties
            own["class_"] = instance.class_ or template.object.class_
            instance = template.object.model_copy(update=own)
        if found:
            class_, properties = instance.class_ or found.tile.class_, found.tile.properties + instance.properties
            instance = instance.model_copy(update={"class_": class_, "properties": properties})
        return instance, found

    def _tile_of(self, listed: Tileset, gid: int, folder: Path) -> Found:
        tileset: Tileset = self._read(folder / listed.source, Tileset) if listed.source else listed
        if id(tileset) not in self._tiles:
            self._tiles[id(tileset)] = {tile.id: tile for tile in tileset.tiles}
        number = (gid & TILE_BITS) - listed.firstgid
        return Found(tileset, self._tiles[id(tileset)].get(number) or Tile(id=number))


def _read(path: Path, model: type[M]) -> M:
    if path.suffix.lower() not in (".tsx", ".tx", ".xml"):
        return validated(Document.read(path), model)
    data = read_xml(path)
    try:
        return validated(as_document(data, str(path)), model)
    except BadFileError as error:  # its lines are those of the JSON that was made of it
        raise BadFileError(replace(problem, line=1, column=1) for problem in error.problems) from None
