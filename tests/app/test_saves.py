"""Progress and settings on the disk."""

import json
import signal
import subprocess
import sys

import pytest

from game.app.saves.files import SaveFile, write_atomically
from game.app.saves.progress import Progress
from game.content.loading import as_document, script_in
from tests.app.driving import PANTRY

# It stops for good before its Nth line of saving, to be killed there.
SAVER_THAT_STOPS = """
import sys
from pathlib import Path
from game.app.saves import files
from game.app.saves.progress import Progress

saves, left = files.SaveFile(Path(sys.argv[1]), Progress, sys.exit), int(sys.argv[2])

def trace(frame, event, _):
    global left
    if event == "line" and (left := left - 1) < 0:
        print("stopped", flush=True)
        sys.stdin.read()
    return trace if frame.f_code.co_name == "write_atomically" else None

sys.settrace(trace)
saves.update(lambda progress: progress.with_win("second", 2, []))
"""
BUSY_SAVER = """
import sys
from pathlib import Path
from game.app.saves.files import SaveFile
from game.app.saves.progress import Progress

saves = SaveFile(Path(sys.argv[1]), Progress, sys.exit)
print("ready", flush=True)
sys.stdin.readline()
for number in range(30):
    saves.update(lambda progress: progress.with_win(f"{sys.argv[2]}{number}", 1, []))
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.json"


def opened(path, reports=None):
    return SaveFile(path, Progress, pytest.fail if reports is None else reports.append)


def win(saves, level, seconds=10, medals=()):
    saves.update(lambda progress: progress.with_win(level, seconds, medals))


def child(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_medals_add_up_and_the_best_time_stands(path):
    win(opened(path), "mill", 50, ["swift"])
    win(opened(path), "mill", 90, ["unseen"])
    best = opened(path).value.levels["mill"]
    assert (best.seconds, best.medals) == (50, ["swift", "unseen"])


@pytest.mark.skipif(sys.platform == "win32", reason="it looks for SIGKILL")
def test_a_kill_before_any_line_of_a_save_loses_nothing_and_leaves_no_lock(path):
    outcomes = []
    for lines in range(100):
        path.unlink(missing_ok=True)
        win(opened(path), "first")
        with child(SAVER_THAT_STOPS, path, lines) as saver:
            if not saver.stdout.readline():
                break
            saver.kill()
        assert saver.returncode == -signal.SIGKILL
        outcomes.append(sorted(opened(path).value.levels))
    assert saver.returncode == 0
    assert {tuple(levels) for levels in outcomes} == {("first",), ("first", "second")}


def test_two_copies_saving_at_once_keep_each_others_wins(path):
    with child(BUSY_SAVER, path, "a") as one, child(BUSY_SAVER, path, "b") as other:
        assert one.stdout.readline() == other.stdout.readline() == "ready\n"
        one.stdin.close()
        other.stdin.close()
    assert (one.returncode, other.returncode) == (0, 0)
    assert len(opened(path).value.levels) == 60


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": 1, "levels": {"mi',
        b"\xff\xfe\x00\x01",
        b"[]",
        b"[" * 100_000,
        b'{"levels": {}}',
        b'{"format": 1, "levels": {"mill": {"seconds": NaN, "medals": []}}}',
    ],
    ids=["empty", "cut short", "not text", "not an object", "deep", "no format", "not a number"],
)
def test_each_damaged_file_is_set_aside_and_reported(path, damage):
    for number in (1, 2):
        reports = []
        path.write_bytes(damage)
        win(opened(path, reports), "mill")
        aside = path.with_name(f"progress.damaged-{number}.json")
        assert aside.read_bytes() == damage
        assert len(reports) == 1
        assert str(aside) in reports[0]
    assert "mill" in opened(path).value.levels


def test_damage_done_while_the_game_runs_costs_no_progress(path):
    saves = opened(path, [])
    win(saves, "first")
    path.write_text("oops")
    win(saves, "second")
    assert path.with_name("progress.damaged-1.json").read_text() == "oops"
    assert set(opened(path).value.levels) == {"first", "second"}


def test_a_file_from_a_newer_version_is_left_whole(path):
    newer, reports = '{"format": 2, "levels": "quite another shape"}', []
    path.write_text(newer)
    saves = opened(path, reports)
    win(saves, "mill")
    assert path.read_text() == newer
    assert "mill" in saves.value.levels
    assert len(reports) == 1
    assert "newer" in reports[0]


def test_unknown_keys_are_written_back(path):
    path.write_text('{"format": 1, "pets": 3, "levels": {"mill": {"seconds": 9, "medals": [], "stars": 2}}}')
    win(opened(path), "mill")
    stored = json.loads(path.read_text())
    assert (stored["pets"], stored["levels"]["mill"]["stars"]) == (3, 2)


def test_a_save_that_failed_is_made_with_the_next(tmp_path):
    path, reports = tmp_path / "not yet" / "progress.json", []
    saves = opened(path, reports)
    win(saves, "first")
    assert "could not be saved" in reports[0]
    path.parent.mkdir()
    win(opened(path), "another copy's")
    win(saves, "second")
    assert set(opened(path).value.levels) == {"first", "second", "another copy's"}


def test_writing_follows_a_link_and_leaves_no_draft(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_atomically(tmp_path / "link", "text")
    assert (tmp_path / "real").read_text() == "text"
    assert {each.name for each in tmp_path.iterdir()} == {"link", "real"}


def test_a_win_and_a_setting_are_there_on_the_next_run(start):
    game = start()
    game.app.choose(gore=False)
    game.open(PANTRY).win_the_pantry()
    app = start().app
    assert not app.settings.gore
    assert [best.medals for best in app.progress.value.levels.values()] == [["feast", "swift", "unseen"]]


@pytest.mark.parametrize("help_", ["script", "inspector", "teleport"])
def test_a_play_that_was_helped_earns_nothing(game, help_):
    script = script_in(as_document({"format": 1, "steps": [{"do": "wait", "seconds": 0.1}]}))
    game.open(PANTRY, script=script if help_ == "script" else None, watch=help_ == "teleport")
    game.point(game.pixel_of(4 + 1j))
    game.keys(*{"script": [], "inspector": ["f3", "f3"], "teleport": ["t"]}[help_])
    game.win_the_pantry()
    assert not game.app.progress.value.levels
    game.keys("r")
    game.win_the_pantry()
    assert game.app.progress.value.levels


def test_it_plays_where_no_data_folder_can_be_made(start, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "a file" / "home"))
    game = start()
    assert "won't be kept" in game.toasts
    game.choose("Choose a night")
    game.open(PANTRY).win_the_pantry()
    assert game.app.progress.value.levels


def test_damaged_settings_are_reported_on_the_screen(start, tmp_path):
    (tmp_path / "duskmaw").mkdir()
    (tmp_path / "duskmaw" / "settings.json").write_text('{"format": 1, "text_size": 400}')
    game = start()
    assert "settings.damaged-1.json" in game.toasts
    assert game.app.settings.text_size == 1
