"""Writes a level as a person would lay it out, with a schema beside it for his editor."""

import errno
import json
from itertools import count
from pathlib import Path
from typing import Any

from game.content.document import BadFileError, Document
from game.content.schema import TITLE, schema_text

# Not .json, so that it is never taken for one of the levels in its folder.
_SCHEMA_FILE = "duskmaw-level{}.schema"


def refuse_to_overwrite(path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "this is a folder: name a file in it", str(path))
    if path.exists() or path.is_symlink():
        raise FileExistsError(errno.EEXIST, "this file exists already: pass --force to overwrite it", str(path))


def write_level(level: dict[str, Any], path: Path, *, overwrite: bool) -> None:
    if not overwrite or path.is_dir():
        refuse_to_overwrite(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    schema = _place_for_schema(path)
    with path.open("w" if overwrite else "x", encoding="utf-8") as file:
        file.write(level_text({"$schema": f"./{schema.name}"} | level))
    schema.write_text(schema_text(), encoding="utf-8")


def level_text(level: dict[str, Any]) -> str:
    """One row of the map, or one entry, to a line."""
    return "{\n" + ",\n".join(f"  {_json(key)}: {_spread(value)}" for key, value in level.items()) + "\n}\n"


def _spread(value: Any) -> str:
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {_json(entry)}" for entry in value) + "\n  ]"
    return _json(value)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _place_for_schema(level: Path) -> Path:
    """The first name that is free, or that holds an earlier copy."""
    names = (level.with_name(_SCHEMA_FILE.format(f"-{number}" if number > 1 else "")) for number in count(1))
    return next(path for path in names if path != level and not path.is_symlink() and _is_free(path))


def _is_free(path: Path) -> bool:
    try:
        data = Document.read(path).data
    except BadFileError:
        return not path.exists()
    return isinstance(data, dict) and data.get("title") == TITLE
