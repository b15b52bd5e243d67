import argparse
import sys
from contextlib import closing

from game.app.app import App
from game.app.catalogue import entry_for
from game.app.launch import launch
from game.app.play import Setup
from game.app.screens.playing import Playing
from game.content.loading import find_level, load_level
from game.net.addresses import Address, NetError
from game.net.host import Host


def run(options: argparse.Namespace) -> int:
    path = find_level(options.level)
    level = load_level(path)
    try:
        host = Host(Address(options.bind, options.port))
    except NetError as error:
        print(f"duskmaw: {error}", file=sys.stderr)
        return 1

    def begin(app: App) -> None:
        app.start_hosting(host)
        playing = Playing(app, entry_for(path), level, Setup())
        app.push(playing)
        playing.show_briefing()

    with closing(host):
        return launch(begin)
