"""Loads levels and scripts. Each loader raises `BadFileError`, with every problem at its line and column."""

import json
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.content.document import MOST_PROBLEMS, BadFileError, Document, Fault, Problem
from game.content.explain import explain
from game.content.fields import suggestion
from game.content.folders import LEVELS
from game.content.level import Level
from game.content.level_checks import level_faults
from game.content.rules import Rules, load_rules, validated
from game.content.salvage import Doubts, salvaged
from game.content.script import Script

# A recording takes up to 16 MB an hour.
MOST_SCRIPT_BYTES, MOST_SCRIPT_VALUES = 100_000_000, 15_000_000


@dataclass(frozen=True)
class LoadedScript:
    """A script with its text, so that a step which fails can be pointed at."""

    script: Script
    document: Document


@dataclass(frozen=True)
class Reading:
    """As much of a level as could be read. With any fault, it is fit only for finding more."""

    level: Level | None
    faults: list[Fault]
    doubts: Doubts


def shipped_levels() -> dict[str, Path]:
    return {path.stem: path for path in sorted(LEVELS.glob("*.json"))}


def find_level(level: str | Path) -> Path:
    """The file meant by a path, or by the name of a shipped level."""
    path, shipped = Path(level), shipped_levels()
    if str(level) in shipped and not path.is_file():
        return shipped[str(level)]
    if str(level) == path.stem and not path.exists():
        message = f"there is no such file, and no shipped level of that name{suggestion(str(level), shipped)}"
        raise BadFileError([Problem(str(level), 1, 1, message)])
    return path


def load_level(level: str | Path) -> Level:
    return level_in(Document.read(find_level(level)))


def level_in(document: Document, rules: Rules | None = None) -> Level:
    reading = read_level(document, rules or load_rules())
    document.refuse(reading.faults)
    assert reading.level is not None
    return reading.level


def read_level(document: Document, rules: Rules) -> Reading:
    doubts, faults = Doubts(), list[Fault]()
    if isinstance(document.data, dict) and "format" not in document.data and "tilesets" in document.data:
        return Reading(None, [Fault((), "this is a Tiled map: convert it with duskmaw import")], doubts)
    if isinstance(document.data, dict) and "map" not in document.data and "steps" in document.data:
        return Reading(None, [Fault((), "this is a script, not a level: give it after --script")], doubts)
    try:
        level: Level | None = Level.model_validate(document.data)
    except ValidationError as error:
        faults += islice(explain(error, Level), MOST_PROBLEMS + 1)
        level = salvaged(json.loads(document.text), doubts) if error.error_count() <= MOST_PROBLEMS else None
    if level:
        found = (fault for fault in level_faults(level, rules, doubts) if fault.path not in doubts)
        faults += islice(found, MOST_PROBLEMS + 1)
    return Reading(level, faults, doubts)


def load_script(path: str | Path) -> LoadedScript:
    return script_in(Document.read(Path(path), MOST_SCRIPT_BYTES, MOST_SCRIPT_VALUES))


def script_in(document: Document) -> LoadedScript:
    script = validated(document, Script)
    document.refuse([])
    return LoadedScript(script, document)


def as_document(data: Any, name: str = "<data>") -> Document:
    """For a level or script that was made in Python."""
    return Document(name, json.dumps(data, indent=1))
