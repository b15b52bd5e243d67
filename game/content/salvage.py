"""Makes a level of data that breaks the schema, so that its other problems are reported in the same run."""

import copy
from typing import Any

from pydantic import ValidationError

from game.content.document import KeyPath
from game.content.fields import STAND_IN
from game.content.level import Level

# A wrong value is dropped if it is optional. These take the place of the rest, so that every entry keeps its index.
_SOMETHING = {"kind": STAND_IN, "at": [0, 0]}
_REQUIRED = _SOMETHING | {
    "format": 1,
    "map": ["."],
    "player": {"at": [0, 0]},
    "text": STAND_IN,
    "when": {"alarm": True},
}
_ENTRIES = {
    "map": ".",
    "enemies": _SOMETHING,
    "things": _SOMETHING,
    "decor": _SOMETHING,
    "patrol": [0, 0],
    "checkpoints": [0, 0],
    "goals": {"reach": [0, 0]},
    "hints": {"at": [0, 0], "text": STAND_IN},
    "triggers": {"when": {"alarm": True}, "text": STAND_IN},
    "open": STAND_IN,
    "bring": STAND_IN,
}
_PASSES = 4  # dropping a value can leave its object wrong, and so on outward


class Doubts:
    """The paths whose values are stand-ins. Nothing that is found wrong at or under one is worth saying."""

    def __init__(self) -> None:
        self.paths: set[KeyPath] = set()

    def __contains__(self, path: KeyPath) -> bool:
        return any(path[:length] in self.paths for length in range(len(path) + 1))

    def about(self, key: str) -> bool:
        return any(path[0] == key for path in self.paths)


def salvaged(data: Any, doubts: Doubts) -> Level | None:
    """Changes `data` as it goes. None if it is past saving."""
    for _ in range(_PASSES if isinstance(data, dict) else 0):
        try:
            return Level.model_validate(data)
        except ValidationError as error:
            for found in error.errors(include_url=False, include_context=False, include_input=False):
                doubts.paths.add(_mend(data, found["loc"], unknown=found["type"] == "extra_forbidden"))
    return None


def _mend(data: Any, path: KeyPath, *, unknown: bool) -> KeyPath:
    """Returns the part of the path that was mended: a place that is written bare has no "at" to step into."""
    holder, depth = data, 0
    while depth + 1 < len(path) and _has_member(holder, path[depth], path[depth + 1]):
        holder, depth = holder[path[depth]], depth + 1
    key = path[depth] if path else ""
    if isinstance(holder, list):
        holder[int(key)] = copy.deepcopy(_ENTRIES[str(path[depth - 1])])
    elif key in _REQUIRED and not unknown and (depth == 0 or path[0] not in ("kinds", "weapons")):
        holder[key] = copy.deepcopy(_REQUIRED[str(key)])
    else:
        holder.pop(key, None)
    return path[: depth + 1] or ("",)


def _has_member(holder: Any, key: str | int, next_key: str | int) -> bool:
    inner = holder.get(key) if isinstance(holder, dict) else holder[key]
    if isinstance(next_key, int):
        return isinstance(inner, list) and next_key < len(inner)
    return isinstance(inner, dict) and next_key != "[key]"
