import argparse

from game.cli.running import run_out, start
from game.session.journal import line_of, record_of, samples
from game.world.events import End
from game.world.geometry import TICK

_UNSCRIPTED_SECONDS = 10


def run(options: argparse.Namespace) -> int:
    session, script = start(options)
    seconds = _UNSCRIPTED_SECONDS if options.seconds is None and script is None else options.seconds
    sampled = 0
    for tick, events in enumerate(run_out(session, script, seconds)):
        records = [record_of(event) for event in events if not isinstance(event, End)]
        if options.every and (tick + 0.5) * TICK >= sampled * options.every:
            sampled += 1
            records += samples(session.garrison)
        for record in records:
            print(line_of(record))
    progress = session.world.progress
    print(
        line_of(record_of(End(progress.outcome or "stopped", progress.medals, progress.why, t=session.world.seconds)))
    )
    return 0
