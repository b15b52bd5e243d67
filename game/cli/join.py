import argparse
import sys
from contextlib import closing

from game.app.app import App
from game.app.launch import launch
from game.app.screens.joining import Joining
from game.app.screens.visiting import visit
from game.net.addresses import NetError, read_address
from game.net.guest import Guest


def run(options: argparse.Namespace) -> int:
    try:
        address = read_address(options.address)
    except NetError as error:
        return _refuse(str(error))

    def ask_for_the_code(app: App) -> None:
        app.choose(joins_as=options.role)
        app.push(Joining(app, str(address)))

    if options.code is None:
        return launch(ask_for_the_code)
    with closing(Guest(address, options.code, options.role)) as guest:
        guest.wait_for_answer()
        return _refuse(guest.ended) if guest.ended else launch(lambda app: visit(app, guest))


def _refuse(why: str) -> int:
    print(f"duskmaw: {why}", file=sys.stderr)
    return 1
