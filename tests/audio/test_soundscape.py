"""The soundscape as the game uses it."""

import shutil
import subprocess
import sys
import threading

import pygame
import pytest

from game.audio import bank
from game.audio.cues import SOUNDS
from game.audio.music import LAYERS
from game.audio.soundscape import Soundscape, Volumes
from game.audio.surroundings import LOOPS
from game.world.events import Alert, End, Restored
from tests.audio.scenes import HERE, figure, scene, stage

BELL = Alert("peasant", "bell", HERE, 1, [], HERE, 60)


@pytest.fixture(autouse=True)
def no_loudspeaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def sound():
    opened = Soundscape(Volumes())
    assert opened.wait_until_loaded()
    yield opened
    opened.close()


def sounding(sound):
    return {playing.cue.name for playing in sound._mixer.playing if not playing.fading}


def play(sound, *events):
    sound.update(scene(figure()), list(events))
    sound.update(scene(figure()), [])


def use_everything(sound):
    sound.ui("accept")
    sound.enter(stage())
    play(sound, BELL)
    sound.pause(True)
    sound.volumes = Volumes(master=0.1)
    sound.pause(False)
    sound.leave()
    assert sound.volumes.master == 0.1


def test_from_the_title_through_a_loss_and_a_quickload_and_back(sound):
    assert sounding(sound) == {"music/title"}
    sound.enter(stage())
    play(sound, BELL)
    assert sounding(sound) == {*LAYERS, *LOOPS, "thing/alarm"}
    play(sound, End("lost", [], ""))
    assert sounding(sound) == {"thing/alarm", "sting/lost"}
    play(sound, Restored("quicksave"))
    assert sounding(sound) - {"sting/restored"} == {*LAYERS, *LOOPS}
    sound.pause(True)
    sound.leave()
    assert sounding(sound) == {"music/title"}


def test_it_runs_with_no_audio_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sound = Soundscape(Volumes())
    assert not sound.wait_until_loaded()
    use_everything(sound)
    sound.close()


def test_nothing_waits_for_the_files_and_a_level_entered_meanwhile_is_heard(monkeypatch):
    go_on, load = threading.Event(), bank.Bank.load
    monkeypatch.setattr(bank.Bank, "load", lambda *arguments: go_on.wait(60) and load(*arguments))
    sound = Soundscape(Volumes())
    use_everything(sound)
    sound.enter(stage())
    go_on.set()
    assert sound.wait_until_loaded()
    play(sound)
    assert sounding(sound) == {*LAYERS, *LOOPS}
    sound.close()


def test_it_can_be_closed_at_once_and_twice():
    sound = Soundscape(Volumes())
    sound.close()
    sound.close()
    use_everything(sound)
    assert not pygame.mixer.get_init()


def test_a_second_soundscape_takes_over_from_the_first(sound):
    second = Soundscape(Volumes())
    assert second.wait_until_loaded() and not sound.wait_until_loaded()
    sound.close()
    assert sounding(second) == {"music/title"} and pygame.mixer.get_init()
    second.close()
    assert "sound streamer" not in [thread.name for thread in threading.enumerate()]


def test_pygame_can_be_shut_down_while_the_files_are_loading():
    program = "import pygame; from game.audio.soundscape import *; Soundscape(Volumes()); pygame.quit()"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_damaged_file_is_reported_and_the_rest_play(monkeypatch, tmp_path, caplog):
    shutil.copytree(SOUNDS / "ui", tmp_path / "ui")
    (tmp_path / "ui" / "accept.1.ogg").write_text("not a sound")
    (tmp_path / "music").mkdir()
    (tmp_path / "music" / "title.1.ogg").write_text("not a tune")
    monkeypatch.setattr(bank, "SOUNDS", tmp_path)
    sound = Soundscape(Volumes())
    assert sound.wait_until_loaded()
    use_everything(sound)
    sound.ui("medal")
    assert sounding(sound) == {"ui/medal"}
    assert "accept.1.ogg cannot be played" in caplog.text
    assert "title.1.ogg cannot be played" in caplog.text
    sound.close()
