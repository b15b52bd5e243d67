"""Scripts that play in the window, and recordings that play the same again."""

import json
import os
import random
import subprocess
import sys

import pygame
import pytest

from game.app.launch import launch
from game.app.play import Play
from game.cli import main
from game.cli.running import run_out
from game.content.loading import as_document, load_script, script_in
from game.session.session import Session
from tests.app.driving import AMBUSH, PANTRY, YARD, write

BRAWL = YARD | {
    "player": {"at": [9, 6]},
    "enemies": [{"kind": kind, "at": [12, y], "wander": 3} for kind, y in (("peasant", 4), ("knight", 8))],
    "things": [{"kind": "pot", "at": [9, 7]}, {"kind": "torch", "at": [10, 5]}],
    "checkpoints": [[9, 6]],
    "goals": [],
}


def script(*steps, **header):
    return script_in(as_document({"format": 1, "steps": steps, **header}))


def story(events):
    return [repr(event) for event in events if event.name not in ("saved", "restored")]


@pytest.fixture
def seen(monkeypatch):
    """Every event that the window is shown."""
    events, present = [], Play._present
    monkeypatch.setattr(Play, "_present", lambda play, shown: events.extend(shown) or present(play, shown))
    return events


def simulated(level, path):
    loaded = load_script(path)
    session = Session(level, loaded.script.seed, loaded.script.difficulty)
    return story(event for events in run_out(session, session.play(loaded), None) for event in events)


@pytest.mark.parametrize("seed", range(2))
def test_a_recording_of_mashed_keys_plays_the_same_in_sim(game, seen, tmp_path, seed):
    dice, record = random.Random(seed), tmp_path / "play.json"
    game.app.choose(difficulty="hard")
    game.open(BRAWL, seed=seed, record=record).keys("f3", "n", "1", "2", "5")
    for turn in range(90):
        dice.choice([game.hold, game.release])(dice.choice(["w", "a", "s", "d", "lshift"]))
        if game.screen == "Playing":
            game.click(
                game.pixel_of(game.player.at + complex(dice.uniform(-3, 3), dice.uniform(-3, 3))), dice.choice([1, 3])
            )
            game.keys(dice.choice(["f", "q", "c", "space"]))
        game.keys(*{20: ["f5"], 45: ["f9"], 60: ["t"], 70: ["r"]}.get(turn, []))
        game.frame(dice.uniform(0, 0.1))
    level = game.play.level
    game.close()
    assert all(word in record.read_text() for word in ("quicksave", "quickload", "retry", "attack"))
    assert simulated(level, record) == story(seen)


def test_a_recording_is_written_on_a_loss_and_plays_on_through_the_retry(start, seen, tmp_path):
    record, game = tmp_path / "play.json", start()
    game.open(AMBUSH, record=record).until(lambda: game.play.ended)
    assert simulated(game.play.level, record) == story(seen)
    game.keys("r", "space")
    game.until(lambda: game.play.ended)
    played, game = story(seen), start()
    seen.clear()
    game.open(AMBUSH, script=load_script(record)).until(lambda: game.screen == "Result")
    assert story(seen) == played


def test_a_script_plays_alone_then_hands_over_and_both_are_recorded(game, seen, tmp_path):
    record = tmp_path / "play.json"
    steps = {"do": "quicksave"}, {"do": "go", "to": [3, 1], "sneak": True}
    game.open(PANTRY, script=script(*steps), record=record).hold("a")
    game.until(lambda: not game.play.scripted)
    assert game.player.at.real > 2.5
    game.release("a")
    game.keys("f9")
    assert game.player.at == 1 + 1j
    game.win_the_pantry()
    assert simulated(game.play.level, record) == story(seen)


def test_a_script_from_another_version_is_said_to_be_so(game):
    game.open(PANTRY, script=script(version="0.0.1"))
    assert "version 0.0.1" in game.toasts


def test_a_step_that_fails_is_status_1_with_its_message(game, tmp_path, capsys):
    game.close()
    steps = [{"do": "expect", "that": {"who": "cook", "state": "chase"}}]
    level, failing = write(tmp_path / "l.json", PANTRY), write(tmp_path / "s.json", {"format": 1, "steps": steps})
    assert main(["play", str(level), "--script", str(failing)]) == 1
    errors = capsys.readouterr().err
    assert "step 1 (expect) could not be done" in errors
    assert "crashed" not in errors


def test_a_record_that_cannot_be_written_is_known_before_the_play(game, tmp_path):
    game.close()
    with pytest.raises(SystemExit, match="missing"):
        main(["play", str(write(tmp_path / "l.json", PANTRY)), "--record", str(tmp_path / "missing" / "r.json")])


def test_a_crash_leaves_a_log_and_a_recording_and_says_where(game, tmp_path, capsys, monkeypatch):
    def tick_until_it_breaks(play, tick=Play.tick):
        if play.session.world.tick == 5:
            raise ZeroDivisionError("a fault in the game")
        return tick(play)

    game.close()
    monkeypatch.setattr(Play, "tick", tick_until_it_breaks)
    assert main(["play", str(write(tmp_path / "l.json", PANTRY)), "--record", str(tmp_path / "r.json")]) == 1
    errors, (left,) = capsys.readouterr().err, (tmp_path / "duskmaw").glob("duskmaw-crash-*")
    assert "Traceback" not in errors
    assert "tick_until_it_breaks" in (left / "log.txt").read_text()
    assert str(left / "log.txt") in errors
    assert str(left / "recording.json") in errors
    assert json.loads((left / "recording.json").read_text())["steps"] == [{"do": "input", "ticks": 5}]
    assert (tmp_path / "r.json").read_text() == (left / "recording.json").read_text()


def test_closing_the_window_is_status_0(game):
    game.close()
    assert launch(lambda app: pygame.event.post(pygame.Event(pygame.QUIT))) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment |= {"XDG_DATA_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    run = subprocess.run([sys.executable, "-m", "game"], env=environment, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout) == (1, "")
    assert "cannot open a window" in run.stderr
    assert "Traceback" not in run.stderr


def test_the_title_screen_does_not_wait_for_the_rules():
    code = "import sys, game.cli.title; sys.exit(any(name in sys.modules for name in ('scipy', 'pymunk')))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
