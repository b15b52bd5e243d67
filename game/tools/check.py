"""Every problem of a level: those that stop it loading, those that stop it being won, and warnings."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from game.ai.sight import PERCEIVED, Exposure, look
from game.content.document import BadFileError, Document, Fault, KeyPath, Problem
from game.content.fields import shown
from game.content.level import Level
from game.content.loading import Reading, find_level, read_level
from game.content.rules import load_rules
from game.session.session import Session
from game.tools.layout import Layout
from game.tools.reachability import patrol_faults, player_faults
from game.world.geometry import ticks

_FIRST_MOMENT = ticks(1)  # too short for a player to take in where he is


def problems_in(level: str | Path) -> list[Problem]:
    """`level` is a path, or the name of a shipped level."""
    try:
        return problems_of(Document.read(find_level(level)))
    except BadFileError as error:
        return error.problems


def problems_of(document: Document) -> list[Problem]:
    reading = read_level(document, load_rules())
    runs = reading.level if not reading.faults else None
    return document.problems(chain(reading.faults, _unreachable(reading), _seen_at_the_start(runs) if runs else ()))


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


def _seen_at_the_start(level: Level) -> Iterator[Fault]:
    session = Session(level.model_copy(update={"goals": [], "checkpoints": []}))
    world, minds = session.world, session.garrison.rows
    for _ in range(_FIRST_MOMENT):
        player = Exposure(world, world.players[0])
        for watcher in world.near(player.at, 32):
            if not watcher.is_player and (how := look(minds[watcher.row], player)) in PERCEIVED:
                start = level.enemies[watcher.row - 1].at
                advice = "move one of them, turn him, or start in darkness or tall grass"
                message = f"the player starts in plain sight of {watcher.id} at {shown(start)} ({how}): {advice}"
                yield Fault(("player", "at"), message, warning=True)
                return
        session.tick()
