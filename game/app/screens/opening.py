"""The way from a menu into a level."""

from pathlib import Path

from game.app.app import App
from game.app.catalogue import Entry, entry_for
from game.app.screens.problems import Problems
from game.content.document import BadFileError
from game.content.loading import load_level

_MOST_DROPPED = 20


def open_level(app: App, entry: Entry) -> bool:
    """Shows the level's briefing, or what is wrong with it. Returns whether it could be opened."""
    # The rules and the picture take half a second to import, which the title screen should not wait for.
    from game.app.play import Setup
    from game.app.screens.briefing import Briefing
    from game.app.screens.playing import Playing

    try:
        level = load_level(entry.path)
    except BadFileError as error:
        app.push(Problems(app, error.problems))
        return False
    app.back_to(app.screens[0])
    playing = Playing(app, entry, level, Setup())
    app.push(playing)
    app.push(Briefing(playing, begun=False))
    return True


def open_dropped(app: App, path: Path) -> None:
    entry = entry_for(path)
    if open_level(app, entry) and entry.number is None:
        others = [each for each in app.settings.dropped_levels if each != entry.key]
        app.choose(dropped_levels=[*others, entry.key][-_MOST_DROPPED:])
