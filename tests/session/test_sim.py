"""`duskmaw sim`, `shot` and `bench`, as outside tools see them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import main
from tests.scenario import Scenario

LEVEL = {
    "format": 1,
    "map": ["############", "#,,........#", "#,,......###", "#.......#..#", "############"],
    "player": {"at": [1, 1]},
    "enemies": [{"id": "cook", "kind": "peasant", "at": [7, 1]}, {"kind": "villager", "at": [9, 3]}],
    "things": [{"kind": "torch", "at": [10, 3]}],
    "goals": [{"devour": "cook"}, {"reach": [1, 1]}],
}
WIN = [{"do": "go", "to": "cook", "sneak": True}, {"do": "devour", "target": "cook"}, {"do": "go", "to": [1, 1]}]


@pytest.fixture
def files(tmp_path):
    def write(*steps, **header):
        (tmp_path / "level.json").write_text(json.dumps(LEVEL))
        lines = ",\n".join(json.dumps(step) for step in steps)
        (tmp_path / "script.json").write_text(json.dumps({"format": 1, **header})[:-1] + f', "steps": [\n{lines}]}}')
        return [str(tmp_path / "level.json"), *["--script", str(tmp_path / "script.json")] * bool(steps)]

    return write


@pytest.fixture
def sim(files, capsys):
    def run(*steps, options=(), status=0, **header):
        assert main(["sim", *files(*steps, **header), *options]) == status
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()], err

    return run


def test_a_win_prints_the_same_bytes_in_any_process(files):
    command = [sys.executable, "-m", "game", "sim", *files(*WIN), "--every", "0.5"]
    first, second = (subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12")
    last = json.loads(first.splitlines()[-1])
    assert first == second and (last["event"], last["outcome"], last["medals"]) == ("end", "won", ["unseen"])


@pytest.mark.parametrize(
    ("steps", "options", "stops_at"),
    [
        ([], [], 10),
        ([], ["--seconds", "0"], 0),
        ([{"do": "wait", "seconds": 1.5}], [], 1.5),
        ([{"do": "wait", "seconds": 1.5}], ["--seconds", "3"], 3),
        ([{"do": "wait", "seconds": 90}], [], 90),
        ([{"do": "input", "ticks": 30, "move": [0, 1]}], [], 0.5),
    ],
)
def test_when_it_stops(sim, steps, options, stops_at):
    last = sim(*steps, options=options)[0][-1]
    assert (last["t"], last["outcome"]) == (stops_at, "stopped")


def test_samples_start_at_zero_after_the_first_stage_steps(sim):
    events, _ = sim(
        {"stage": "place", "who": "cook", "at": [5, 2], "facing": "north"}, options=["--every", "1", "--seconds", "2"]
    )
    samples = [event for event in events if event["event"] == "sample"]
    player, cook, villager, torch = samples[:4]
    assert [sample["t"] for sample in samples] == [0] * 4 + [1] * 4 + [2] * 4
    assert player.items() >= {"who": "player", "at": [1, 1], "hp": 100, "holds": None, "lit": False}.items()
    assert cook.items() >= {"at": [5, 2], "facing": 270, "holds": "fork", "state": "idle", "icon": None}.items()
    assert (villager["who"], villager["aggro"], villager["suspicion"]) == ("villager-1", "relaxed", 0)
    assert cook["vulnerable"] == ["unaware", "calm"] and torch["burning"]


def test_the_seed_comes_from_the_option_or_else_the_script(sim):
    wait, every = {"do": "wait", "seconds": 8}, ["--every", "1"]
    assert (
        sim(wait, options=every, seed=3)
        == sim(wait, options=[*every, "--seed", "3"], seed=4)
        != sim(wait, options=every)
    )


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"do": "go", "to": [9, 3], "timeout": 5}, ":3:1: step 2 (go) could not be done: after 5 s, player is at"),
        ({"do": "wait", "until": {"who": "all", "aggro": "agitated"}}, "after 60 s, cook is relaxed, not agitated"),
        (
            {"do": "expect", "that": {"who": "cook", "near": [1, 1]}},
            "cook is at [7.0, 1.0], not within 1 of [1.0, 1.0]",
        ),
        ({"do": "expect", "that": {"who": "cook", "facing": "south"}}, "cook faces 0 degrees"),
        ({"do": "devour", "target": "cock"}, ':3:28: unknown id "cock": did you mean "cook"?'),
        ({"do": "wait", "until": {"who": "cook", "state": "chasing"}}, 'did you mean "chase"?'),
        ({"do": "lunge", "who": "cook"}, "a peasant cannot lunge"),
        ({"stage": "place", "at": [0, 0]}, "that place is in a wall"),
        ({"stage": "stun"}, '"who" is missing'),
        ({"do": "quickload"}, "there is no quicksave"),
    ],
)
def test_a_step_that_cannot_be_done_is_an_error_that_names_it(sim, step, message):
    assert message in sim({"do": "wait", "seconds": 0.1}, step, status=1)[1]


def test_an_attempt_that_the_rules_refuse_is_not(sim):
    assert sim({"do": "devour", "target": "cook"})[0][-1]["outcome"] == "stopped"


def test_a_recording_from_another_version_still_plays_and_the_game_says_so(sim):
    events, err = sim(*WIN, version="0.0.1")
    assert events[-1]["outcome"] == "won" and "recorded with version '0.0.1'" in err


@pytest.mark.parametrize(
    "call", [["sim"], ["sim", "x", "--seconds", "nan"], ["shot", "x", "-o", "a.png", "--size", "1x1"]]
)
def test_a_wrong_call_is_status_two(call):
    with pytest.raises(SystemExit, match="2"):
        main(call)


def test_shot_saves_a_frame_of_the_size_asked(files, tmp_path):
    assert main(["shot", *files(*WIN), "--seconds", "2", "--size", "960x540", "-o", str(tmp_path / "frame.png")]) == 0
    frame = pygame.image.load(tmp_path / "frame.png")
    assert frame.size == (960, 540) and pygame.surfarray.array3d(frame).std() > 15


def test_shot_names_a_folder_that_is_not_there(files, tmp_path, capsys):
    assert main(["shot", *files(), "-o", str(tmp_path / "none" / "frame.png")]) == 1
    assert "frame.png: No such file or directory" in capsys.readouterr().err


@pytest.mark.parametrize("options", [["--no-draw", "--hunt"], ["--size", "640x360"]])
def test_bench_prints_its_figures(files, options, capsys):
    assert main(["bench", *files(), "--ticks", "30", "--json", *options]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert list(figures) == ["tick", "frame"]
    assert list(figures["tick"]) == list(figures["frame"]) == ["mean_ms", "p99_ms", "max_ms"]


@pytest.mark.parametrize(("verb", "target"), [("devour", "peasant2"), ("grab", "pot"), ("use", "sconce2")])
def test_a_step_with_a_target_out_of_reach_takes_nothing_else(verb, target):
    s = Scenario("#i@P.....Poi#").do(verb, target)
    assert not (s.events("grabbed") or s.events("devoured") or s.events("doused"))


def test_a_noise_staged_in_a_wall_sounds_beside_it():
    assert Scenario("#@#P..##").stage("noise", at=[6, 0])["peasant"].state == "investigate"


def test_men_walk_round_a_ballista_that_was_moved():
    s = Scenario("#@#P..2..1#\n###.B.....#", peasant={"patrol": [1]}).stage("place", "ballista", at=2)
    s.wait_for(lambda: s["peasant"].distance_to(1) < 0.3, within=8)


def test_no_command_writes_over_a_level_or_a_written_script(files, capsys):
    level, _, script = files(*WIN)
    before = Path(level).read_bytes(), Path(script).read_bytes()
    assert main(["play", level, "--record", level]) == main(["play", level, "--record", script]) == 1
    assert capsys.readouterr().err.count("is not a recording") == 2
    with pytest.raises(SystemExit, match="2"):
        main(["shot", level, "-o", level])
    assert (Path(level).read_bytes(), Path(script).read_bytes()) == before
