import argparse
from pathlib import Path

from game.app.app import App
from game.app.catalogue import entry_for
from game.app.launch import launch
from game.app.play import Setup
from game.app.screens.playing import Playing
from game.cli.running import script_for, seed_for
from game.content.document import BadFileError, Problem
from game.content.loading import find_level, load_level, load_script


def run(options: argparse.Namespace) -> int:
    path = find_level(options.level)
    level, script = load_level(path), script_for(options)
    if options.record and not _may_record_over(options.record):
        raise BadFileError([Problem(str(options.record), 1, 1, "this is not a recording, so it is not written over")])
    setup = Setup(seed_for(options, script), script, options.record, options.watch)

    def begin(app: App) -> None:
        playing = Playing(app, entry_for(path), level, setup)
        try:
            playing.play.write_record()  # a file that cannot be written should be known before the play, not after
        except OSError as error:
            raise SystemExit(f"{error.filename}: {error.strerror}") from None
        app.push(playing)
        playing.show_briefing()

    return launch(begin)


def _may_record_over(path: Path) -> bool:
    """A slip of the shell's completion must not cost a level, or a script that someone wrote."""
    try:
        return not (path.is_file() and path.stat().st_size) or load_script(path).script.version is not None
    except BadFileError:
        return False
