"""Converts a map that Tiled saved as JSON into a level."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.document import Problem
from game.content.fields import suggestion
from game.content.rules import load_rules, pictures
from game.tools.tiled.entries import SORTS, Entries
from game.tools.tiled.grid import TERRAIN, grid_of, terrain_named
from game.tools.tiled.items import by_name, items_of
from game.tools.tiled.properties import Entry, Properties, listed
from game.tools.tiled.source import Source

_HEADING = ("name", "briefing", "par", "theme", "ambient")
_SETTINGS = ("kinds", "weapons", "empty", "snap")  # these decide how the rest is read
_PATH = ("properties",)


@dataclass(frozen=True)
class Converted:
    level: dict[str, Any]
    notes: list[Problem]  # on all that was left out or changed


def convert(path: Path) -> Converted:
    """Raises `BadFileError` if no level can be made of it. The level that is made has yet to be checked."""
    source = Source(path)
    given = by_name(source.map.properties)
    early = {name: given.pop(name) for name in list(given) if name.partition(".")[0] in _SETTINGS}
    settings = Properties(source, lambda number: None).read(early, _SETTINGS, "the map", _PATH)
    empty = terrain_named(settings.get("empty"))
    if "empty" in settings and not empty:
        source.refuse(_PATH, f'"empty" should name a tile{suggestion(str(settings["empty"]), TERRAIN)}')

    sort_of = _sorts(settings)
    grid = grid_of(source, empty, lambda class_: class_.strip().lower() in sort_of)
    entries = Entries(source, list(items_of(source, grid)), sort_of, grid.rows, settings.get("snap") is not False)
    heading = entries.properties.read(given, [*_HEADING, *_SETTINGS, "devour"], "the map", _PATH)
    level: Entry = {"format": 1} | {key: heading[key] for key in _HEADING if key in heading} | entries.level()
    level["goals"][:0] = [{"devour": prey} for prey in listed(heading.get("devour", [])) if prey]
    level |= {key: settings[key] for key in ("kinds", "weapons") if key in settings}
    return Converted(
        {key: value for key, value in level.items() if value != []}, source.document.problems(source.notes)
    )


def _sorts(settings: Entry) -> dict[str, str]:
    """The sort of entry that each class makes."""
    rules = load_rules()
    kinds, weapons = (own if isinstance(own := settings.get(key), dict) else {} for key in ("kinds", "weapons"))
    enemies = [name for name, kind in rules.kinds.items() if kind.role != "player"]
    return (
        dict.fromkeys(pictures("decor"), "decor")
        | dict.fromkeys([*rules.things, "door", *map(str.lower, weapons)], "thing")
        | dict.fromkeys([*enemies, *map(str.lower, kinds)], "enemy")
        | {sort: sort for sort in SORTS}
    )
