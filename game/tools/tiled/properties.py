"""Turns Tiled's custom properties into the keys of a level. A property has the name of the key that it sets."""

import re
from collections.abc import Callable, Collection
from typing import Any

from game.content.document import BadFileError, Document, KeyPath
from game.content.fields import suggestion
from game.tools.tiled.format import Property
from game.tools.tiled.source import Source

Entry = dict[str, Any]

_TEXT = {"id", "name", "briefing", "text", "locked", "follows", "death", "patrol", "enemy"}
_LISTS = ("bring", "open", "devour")  # Tiled has no lists, so there may be bring, bring2, bring3
_NOTHING = ("", "none", "nothing")


class Properties:
    def __init__(self, source: Source, id_of: Callable[[int], str | None]) -> None:
        self._source, self._id_of = source, id_of

    def read(self, given: dict[str, Property], keys: Collection[str], owner: object, path: KeyPath) -> Entry:
        """A dot steps into an object: stats.sight.arc."""
        entry: Entry = {}
        for name, each in given.items():
            key, *inner = re.sub(rf"^({'|'.join(_LISTS)})[ _]?\d+$", r"\1", name).split(".", 8)
            if key not in keys:
                self._source.note(path, f'the property "{name}" of {owner} is not used{suggestion(key, keys)}')
            elif each.type == "object":
                if target := self._id_of(each.value if type(each.value) is int else 0):
                    _put(entry, [key, *inner], target)
                elif each.value not in (0, "0"):
                    self._source.note(path, f'the property "{name}" of {owner} refers to nothing that is in the level')
            elif [key, *inner][-1] in ("holds", "offhand") and str(each.value).strip().lower() in _NOTHING:
                _put(entry, [key, *inner], None)
            elif each.value != "":
                _put(entry, [key, *inner], str(each.value) if key in _TEXT else _parsed(each.value))
        return entry


def listed(value: Any) -> list[Any]:
    """The parts of a value that may be several, apart by commas."""
    if isinstance(value, list):
        return [part for each in value for part in listed(each)]
    return [_parsed(part.strip()) for part in value.split(",")] if isinstance(value, str) else [value]


def _parsed(value: Any) -> Any:
    """Text that is JSON, such as 3 or true or {"health": 60}, is read as that."""
    if isinstance(value, dict):
        return {key: _parsed(member) for key, member in value.items()}
    if not isinstance(value, str):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    try:
        return Document("", value).data
    except BadFileError:
        return value


def _put(entry: Entry, keys: list[str], value: Any) -> None:
    for key in keys[:-1]:
        if not isinstance(entry.get(key), dict):
            entry[key] = {}
        entry = entry[key]
    entry[keys[-1]] = listed([entry[keys[-1]], value]) if keys[-1] in _LISTS and keys[-1] in entry else value
