"""The real mix, as SDL would send it to the loudspeakers with every volume at its top."""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
from scipy.signal import correlate

from game.audio.clips import RATE
from game.audio.cues import SOUNDS
from game.audio.soundscape import BUFFER
from game.world import events as ev

LIKENESS = 0.2  # unrelated sound scores about 0.1


def recorded(name, folder):
    command = [sys.executable, "-m", "tests.audio.recorder", name, str(folder)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    mix = np.fromfile(folder / "mix.raw", np.int16).reshape(-1, 2) / 32768
    return mix, pickle.loads((folder / "events.pickle").read_bytes())


def likeness(mix, cue, earliest, latest):
    """How well the opening of any take of the cue matches the mix, starting between two samples; from 0 to 1.

    It compares slopes rather than samples, or the drums would drown everything.
    """
    best = 0.0
    for path in SOUNDS.glob(f"{cue}.*"):
        take = np.diff(pygame.sndarray.array(pygame.mixer.Sound(path))[: RATE // 3].mean(axis=1))
        heard = np.diff(mix[earliest : latest + len(take)].mean(axis=1))
        power = correlate(heard**2, np.ones(len(take)), "valid") * (take @ take)
        best = max(best, (correlate(heard, take, "valid") / np.sqrt(np.maximum(power, 1e-9))).max())
    return best


def cue_for(event):
    match event:
        case ev.StateChanged(to="shocked"):
            return "sting/shock"
        case ev.StateChanged(to="windup", who="knight"):
            return "fight/windup"
        case ev.Alert(kind="sighting"):
            return "voice/shout"
        case ev.Hit(who="player"):
            return "maw/hurt"
        case ev.Hit(who="knight"):
            return "fight/parry" if event.blocked else "fight/armour"
        case ev.Did(deed="bite"):
            return "maw/bite"
        case ev.Devoured():
            return "maw/crunch"
    return None


def test_a_fight_has_each_cue_at_its_event_and_does_not_clip(bank, tmp_path):
    mix, events = recorded("fight", tmp_path)
    assert 0.3 < np.abs(mix).max() < 0.98
    expected = [(cue, before, after) for event, before, after in events if (cue := cue_for(event))]
    assert len({cue for cue, _, _ in expected}) >= 5, "the script no longer makes much of a fight"
    for cue, before, after in expected:
        # SDL may have mixed one buffer that it has not written, and written one that is not yet on the disk.
        there = likeness(mix, cue, before, after + 4 * BUFFER)
        just_before = likeness(mix, cue, before - 5 * BUFFER, before - BUFFER)
        assert there > max(LIKENESS, 1.3 * just_before), f"{cue} at {before / RATE:.2f} s"


def test_thirty_men_fighting_under_the_bell_are_loud_and_do_not_clip(tmp_path):
    mix, events = recorded("riot", tmp_path)
    assert np.abs(mix).max() < 0.98
    assert mix[events[0][1] : events[-1][2]].std() > 0.04
