"""The real program under Xvfb, worked by xdotool."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from game.app import catalogue
from tests.app.desktop import Display, Game, wait_for
from tests.app.driving import AMBUSH, PANTRY, write

WON, LOST = "The night is yours", "The night is lost"


@pytest.fixture(scope="module")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        needed = os.environ.get("CI") == "true" or os.environ.get("DUSKMAW_NEEDS_XVFB") == "1"
        (pytest.fail if needed else pytest.skip)(f"a real window needs {' and '.join(missing)}")
    server = Display()
    yield server
    server.close()


@pytest.fixture
def run(display, tmp_path):
    games = []

    def run_one(*arguments):
        display.xdotool("mousemove", 0, 0)  # off the menus, where it would select a row
        games.append(Game(display, tmp_path, *arguments))
        return games[-1].open()

    yield run_one
    display.xdotool("keyup", "a", "d")
    for game in games:
        game.process.kill()
        game.process.communicate()


@pytest.fixture
def pantry(tmp_path):
    return write(tmp_path / "pantry.json", PANTRY | {"goals": [{"devour": "cook"}]})


def win(game, devour="f"):
    game.hold("d")
    game.wait_for_screen(WON, lambda: game.keys(devour))
    game.release("d")


def sim(level, script):
    command = [sys.executable, "-m", "game", "sim", level, "--script", script]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return [json.loads(line) for line in lines]


def stored(folder, name):
    return json.loads((folder / "duskmaw" / f"{name}.json").read_text())


def test_real_keys_and_clicks_win_a_level_and_the_recording_wins_it_alike(run, pantry, tmp_path):
    record = tmp_path / "play.json"
    game = run("play", pantry, "--record", record, "--seed", 7)
    game.wait_for_screen("The Pantry")
    game.point(1000, 360)
    game.keys("F5", "F9", "r", "c")  # the lure last, since going back to a save forgets a press of the same frame
    game.click(3)
    game.click(1)
    win(game)
    steps, events = json.loads(record.read_text())["steps"], sim(pantry, record)
    assert {"quicksave", "quickload", "retry"} <= {step["do"] for step in steps}
    assert {"lure", "grab", "attack", "devour"} <= {verb for step in steps for verb in step.get("press", ())}
    assert any(step.get("aim", [0])[0] > 0 for step in steps)
    (best,) = stored(tmp_path, "progress")["levels"].values()
    assert any(event["event"] == "devoured" for event in events)
    assert (events[-1]["outcome"], sorted(events[-1]["medals"])) == ("won", best["medals"])
    assert events[-1]["t"] == pytest.approx(best["seconds"], abs=0.002)
    assert game.stop() == (0, "")
    run("play", pantry, "--script", record).wait_for_screen(WON)


def test_from_the_title_through_a_win_and_out_and_the_progress_is_kept(run, pantry, tmp_path):
    (tmp_path / "duskmaw").mkdir()
    level = shutil.copy(pantry, catalogue.own_folder(tmp_path / "duskmaw"))
    game = run()
    game.keys("Down", "Return")
    game.wait_for_screen("Choose a night")
    game.keys("Up", "Up", "Return")
    game.wait_for_screen("The Pantry")
    game.keys("Return")
    win(game)
    game.keys("Escape", "Escape", "Escape", "Return")
    assert game.finish() == (0, "")
    kept = stored(tmp_path, "progress")["levels"]
    assert "feast" in kept[level]["medals"]
    game = run("play", pantry)
    win(game)
    assert stored(tmp_path, "progress")["levels"].items() > kept.items()


def test_a_rebound_key_works_on_the_next_run(run, pantry, tmp_path):
    game = run()
    game.keys("Up", "Up", "Return", "Up", "Up", "Return")
    game.wait_for_screen("Controls")
    game.keys(*["Down"] * 8, "Return", "g")
    wait_for((tmp_path / "duskmaw" / "settings.json").exists, "the settings")
    assert game.stop() == (0, "")
    assert stored(tmp_path, "settings")["controls"] == {"devour": ["key:g", None, "pad:x"]}
    win(run("play", pantry), devour="g")


def test_it_lays_itself_out_anew_when_resized(run):
    game = run()
    game.xdotool("windowsize", game.window, 1900, 1060)

    def click_where_options_is_only_in_the_large_window():
        game.point(200, 765)
        game.click(1)

    game.wait_for_screen("Options", click_where_options_is_only_in_the_large_window)
    game.xdotool("windowsize", game.window, 960, 540)
    game.keys("Escape")
    game.wait_for_screen("")
    assert game.stop() == (0, "")


def test_losing_the_focus_pauses_and_after_a_death_one_key_plays_again(run, tmp_path):
    other = run()
    game = run("play", write(tmp_path / "ambush.json", AMBUSH))
    game.wait_for_screen("The Ambush")
    other.focus()
    game.wait_for_screen("Paused")
    game.focus()
    game.keys("Escape")
    game.wait_for_screen(LOST)
    game.keys("r")
    game.wait_for_screen("The Ambush")
