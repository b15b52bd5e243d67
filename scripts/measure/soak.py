"""Random levels and random commands, for hours of game time: `python -m scripts.measure.soak [HOURS [FIRST_SEED]]`.

Each night is a minute of play, a restored snapshot, another minute, and then as long as it takes to calm down.
"""

import sys
import traceback

from tests.generated import calms_down, leave, unruly_night


def soak(hours: float, seed: int) -> int:
    seconds, nights, broken, slowest = 0.0, 0, 0, 0.0
    while seconds < hours * 3600:
        try:
            session, watchdog = unruly_night(seed + nights, seed + nights, 60)
            session.restore(session.snapshot())
            watchdog.play(60)
            leave(session)
            slowest = max(slowest, calms_down(session, watchdog))
            seconds += session.world.seconds
        except Exception:
            broken, seconds = broken + 1, seconds + 60
            print(f"seed {seed + nights}: {traceback.format_exc(limit=-1)}", flush=True)
        nights += 1
    print(
        f"{seconds / 3600:.1f} hours in {nights} nights; {broken} broken; the slowest alarm took {slowest:.0f} s to die"
    )
    return broken


if __name__ == "__main__":
    hours, first_seed = [*sys.argv[1:], *["10", "1000"][len(sys.argv) - 1 :]]
    sys.exit(bool(soak(float(hours), int(first_seed))))
