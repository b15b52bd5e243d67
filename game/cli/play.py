import argparse

from game.app.app import App
from game.app.catalogue import entry_for
from game.app.launch import launch
from game.app.play import Setup
from game.app.screens.playing import Playing
from game.cli.running import script_for, seed_for
from game.content.loading import find_level, load_level


def run(options: argparse.Namespace) -> int:
    path = find_level(options.level)
    level, script = load_level(path), script_for(options)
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
