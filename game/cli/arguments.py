"""The subcommands and their options."""

import argparse
import importlib
import re
from collections.abc import Callable
from pathlib import Path

from game.net.addresses import DEFAULT_PORT, EVERYWHERE

_LEVEL = "a level's file, or the name of a shipped level"
_LONGEST_RUN = 1_000_000


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="duskmaw", description="Duskmaw. With no command, opens the title screen.")
    top.set_defaults(run=_runner("title"))
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, purpose: str, module: str = "") -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(run=_runner(module or name))
        return added

    play = command("play", "play one level")
    _add_run_options(play)
    play.add_argument("--watch", action="store_true", help="reload the level whenever its file is saved")
    play.add_argument("--record", type=Path, metavar="FILE", help="write the play as a script")

    host = command("host", "play one level, and let a guest join it across your network")
    host.add_argument("level", metavar="LEVEL", help=_LEVEL)
    host.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="%(default)s by default; 0 for any")
    host.add_argument("--bind", default=EVERYWHERE, metavar="ADDRESS", help="listen at only this one of your addresses")

    join = command("join", "join a level that someone is hosting")
    join.add_argument("address", metavar="ADDRESS", help="as on the host's screen")
    join.add_argument("--code", metavar="CODE", help="as on the host's screen; without it, the game asks")
    join.add_argument("--as", dest="role", choices=("maw", "guard"), default="maw", help="whom to play")

    sim = command("sim", "run without a window, and print events as JSON Lines")
    _add_run_options(sim, timed=True)
    sim.add_argument("--every", type=_interval, metavar="SECONDS", help="also print a sample of everyone this often")

    shot = command("shot", "save the frame that a player would see")
    _add_run_options(shot, timed=True)
    shot.add_argument("-o", "--output", type=_png, required=True, metavar="FILE.png")
    shot.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")

    check = command("check", "report every problem in levels, as FILE:LINE:COLUMN: message")
    check.add_argument("levels", nargs="+", metavar="LEVEL", help=_LEVEL)

    plan = command("plan", "draw the whole level for its designer: routes, light, what is watched, the safest way")
    plan.add_argument("level", metavar="LEVEL", help=_LEVEL)
    plan.add_argument("-o", "--output", type=_png, required=True, metavar="FILE.png")
    plan.add_argument("--seconds", type=_watch, metavar="N", help="watch the patrols for this long; 120 by default")
    plan.add_argument("--seed", type=int, default=0, metavar="N", help="decides where the wanderers go")

    new = command("new", "write a small working level to start from, and its schema beside it")
    new.add_argument("file", type=Path, metavar="FILE")
    new.add_argument("--tiled", action="store_true", help="make FILE a folder that holds a Tiled project instead")
    new.add_argument("--force", action="store_true", help="overwrite what is there")

    command("schema", "print the JSON Schema of a level")

    convert = command("import", "convert a map that Tiled saved as JSON into a level", "tiled_import")
    convert.add_argument("map", type=Path, metavar="MAP.tmj")
    convert.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.json")
    convert.add_argument("--force", action="store_true", help="overwrite what is there")

    bench = command("bench", "time ticks and frames")
    bench.add_argument("level", nargs="?", metavar="LEVEL", help=f"{_LEVEL}; the default is the first night")
    bench.add_argument("--hunt", action="store_true", help="keep every enemy within 24 tiles after the player")
    bench.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH")
    bench.add_argument("--no-draw", action="store_true", help="time ticks only")
    bench.add_argument("--ticks", type=_count, default=1200, metavar="N")
    bench.add_argument("--json", action="store_true", help="print the figures as JSON")
    return top


def _add_run_options(command: argparse.ArgumentParser, *, timed: bool = False) -> None:
    command.add_argument("level", metavar="LEVEL", help=_LEVEL)
    command.add_argument("--script", type=Path, metavar="FILE", help="let a script play")
    command.add_argument("--seed", type=int, metavar="N", help="the default is the script's, or else 0")
    if timed:
        command.add_argument("--seconds", type=_seconds, metavar="N", help="stop after this much game time")


def _runner(name: str) -> Callable[[argparse.Namespace], int]:
    return lambda options: importlib.import_module(f"game.cli.{name}").run(options)


def _number(text: str, least: float, most: float) -> float:
    try:
        if least <= float(text) <= most:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least:g} to {most:,}")


def _seconds(text: str) -> float:
    return _number(text, 0, _LONGEST_RUN)


def _watch(text: str) -> float:
    return _number(text, 0, 3600)


def _interval(text: str) -> float:
    return _number(text, 0.001, _LONGEST_RUN)


def _port(text: str) -> int:
    return int(_number(text, 0, 65535))


def _count(text: str) -> int:
    return int(_number(text, 1, _LONGEST_RUN))


def _png(text: str) -> Path:
    """So that a slip cannot write a picture over the level."""
    if not text.lower().endswith(".png"):
        raise argparse.ArgumentTypeError(f"{text!r} should end in .png")
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[xX\u00d7](\d+)", text.strip())
    if not found or not (320 <= int(found[1]) <= 7680 and 180 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size from 320x180 to 7680x4320")
    return int(found[1]), int(found[2])
