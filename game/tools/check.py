"""Every problem of a level: those that stop it loading, those that stop it being won, and warnings."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from game.content.document import BadFileError, Document, Fault, KeyPath, Problem
from game.content.loading import Reading, find_level, read_level
from game.content.rules import load_rules
from game.tools.cautions import warnings_for
from game.tools.layout import Layout
from game.tools.reachability import patrol_faults, player_faults


def problems_in(level: str | Path) -> list[Problem]:
    """`level` is a path, or the name of a shipped level."""
    try:
        return problems_of(Document.read(find_level(level)))
    except BadFileError as error:
        return error.problems


def problems_of(document: Document) -> list[Problem]:
    reading = read_level(document, load_rules())
    runs = reading.level if not reading.faults else None
    return document.problems(chain(reading.faults, _unreachable(reading), warnings_for(runs) if runs else ()))


def _unreachable(reading: Reading) -> Iterator[Fault]:
    if reading.level is None or reading.doubts.about("map"):
        return
    layout = Layout(reading.level, load_rules().extended_by(reading.level))
    faulty = {fault.path for fault in reading.faults}

    def is_sound(path: KeyPath) -> bool:
        return path not in faulty and path not in reading.doubts

    yield from patrol_faults(layout, is_sound)
    # A misspelt key or trigger would make all that lies behind its door seem out of reach.
    locks_are_sound = not layout.locked or not any(
        path[0] == "triggers" or path[-1] == "locked" for path in faulty if path
    )
    if is_sound(("player", "at")) and locks_are_sound:
        yield from player_faults(layout, is_sound)
