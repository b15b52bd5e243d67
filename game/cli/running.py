"""What `play`, `sim` and `shot` share: the level, the script and the seed that the options ask for."""

import argparse
import sys
from collections.abc import Iterator

from game.content.loading import LoadedScript, load_level, load_script
from game.session.recording import game_version
from game.session.scripted import Scripted
from game.session.session import Session
from game.world.events import Event
from game.world.geometry import ticks


def script_for(options: argparse.Namespace) -> LoadedScript | None:
    loaded = load_script(options.script) if options.script else None
    if loaded and loaded.script.version not in (None, game_version()):
        note = f"was recorded with version {loaded.script.version!r}, so retuned rules may play it differently"
        print(f"{options.script}: {note}", file=sys.stderr)
    return loaded


def seed_for(options: argparse.Namespace, loaded: LoadedScript | None) -> int:
    seed: int | None = options.seed
    return seed if seed is not None else (loaded.script.seed or 0) if loaded else 0


def start(options: argparse.Namespace) -> tuple[Session, Scripted | None]:
    level, loaded = load_level(options.level), script_for(options)
    session = Session(level, seed_for(options, loaded), loaded.script.difficulty if loaded else "normal")
    return session, session.play(loaded) if loaded else None


def run_out(session: Session, script: Scripted | None, seconds: float | None) -> Iterator[list[Event]]:
    """Yields the events before the first tick, and then those of each tick, once its stage steps have been taken.

    It stops at a win or a loss; otherwise after `seconds` if given, and else when the script ends.
    """
    ticks_left, events = (-1 if seconds is None else ticks(seconds)), list[Event]()
    while True:
        try:
            session.take_commands()
        finally:  # what led up to a step that failed is still worth having
            yield events + session.take_events()
        if session.over or ticks_left == 0 or (seconds is None and (script is None or script.finished)):
            return
        events, ticks_left = session.tick(), ticks_left - 1
