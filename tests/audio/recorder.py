"""Records what the loudspeakers would play, through SDL's disk driver.

    python -m tests.audio.recorder fight|riot FOLDER

It writes FOLDER/mix.raw (16-bit stereo) and FOLDER/events.pickle, and prints a few figures. The length of the
recording is its clock, so a busy machine slows the game and the sound together.
"""

import os
import pickle
import sys
import time
from pathlib import Path

import numpy as np

from game.audio.clips import RATE
from game.audio.soundscape import BUFFER, Soundscape, Volumes
from game.content.loading import load_level, load_script
from game.session.session import Session
from game.world import events as ev
from game.world.geometry import TICK, heading
from tests.audio.scenes import HERE, figure, maw, scene, stage

FOLDER = Path(__file__).parent


def fight():
    session = Session(load_level(FOLDER / "fight.json"), seed=0)
    session.play(load_script(FOLDER / "fight-script.json"))

    def ticks():
        for _ in range(220):
            events = session.tick()
            yield session.scene(), events

    return session.stage, ticks()


def riot():
    """Thirty men within two tiles, all striking, shouting and dying under the bell. No real fight is this loud."""
    looks = ("knight", "peasant", "shieldman")
    men = [
        figure(looks[n % 3], HERE + 1.4 * heading(n), str(n), velocity=4, aggro="agitated", sees_viewer=True)
        for n in range(30)
    ]

    def uproar(man):
        return [
            ev.Alert(man.id, "bell", HERE, 0, [], HERE, 60),
            ev.Alert(man.id, "sighting", HERE, 0, [], man.at, 12),
            ev.StateChanged(man.id, "idle", "shocked", "", man.at),
            ev.Blow(man.id, "spear", man.at, HERE, 0.1),
            ev.Hit(man.id, "player", 15, int(man.id) % 2 == 0, man.kind, "claw", man.at, 1),
            ev.Hit("player", man.id, 15, False, "maw", "spear", HERE, 1),
            ev.Devoured(f"friend of {man.id}", "player", "peasant", man.at),
            ev.Destroyed("pot", "pot", man.at),
            ev.Destroyed("barrel", "barrel", man.at),
        ]

    def ticks():
        for tick in range(120):
            # First all at once, out of near silence; then one after another.
            loud = men if tick == 30 else [men[tick % 30]] if tick > 30 else []
            yield scene(*men, t=tick * TICK, viewer=maw(velocity=4)), [event for man in loud for event in uproar(man)]

    return stage(), ticks()


def record(ground, ticks, folder):
    """Notes each event with the span of samples during which the soundscape was told of it."""
    raw = folder / "mix.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(raw))
    began = time.perf_counter()
    sound = Soundscape(Volumes(1, 1, 1))
    opened = time.perf_counter()
    sound.enter(ground)
    assert sound.wait_until_loaded()
    print(f"opened in {1000 * (opened - began):.0f} ms, loaded in {time.perf_counter() - began:.2f} s")

    def wait_for(sample):
        while (recorded := raw.stat().st_size // 4) < sample:
            time.sleep(0.003)
        return recorded

    noted, costs, due = [], [], 0
    for view, events in ticks:
        before = wait_for(due)
        began = time.perf_counter()
        sound.update(view, events)
        costs.append(1000 * (time.perf_counter() - began))
        after = wait_for(0)
        noted += [(event, before, after) for event in events]
        due = max(due, before - 3 * BUFFER) + RATE * TICK
    wait_for(due + RATE / 2)
    sound.close()
    (folder / "events.pickle").write_bytes(pickle.dumps(noted))
    print(f"update: mean {np.mean(costs):.2f} ms, p99 {np.percentile(costs, 99):.2f} ms, most {max(costs):.2f} ms")
    print(f"peak: {np.abs(np.fromfile(raw, np.int16) / 32768).max():.2f} of full scale")


if __name__ == "__main__":
    record(*{"fight": fight, "riot": riot}[sys.argv[1]](), Path(sys.argv[2]))
