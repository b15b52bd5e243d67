"""What `check` finds in a level that loads: places out of reach, and a start in plain sight."""

import json

import pytest

from game.cli import main
from game.content.loading import as_document, level_in, script_in
from game.session.session import Session
from game.tools.check import problems_of


def level(*rows, **keys):
    return {"format": 1, "map": list(rows), "player": {"at": [0, 0]}} | keys


def messages(data):
    return [problem.message for problem in problems_of(as_document(data))]


def assert_only(data, words):
    found = messages(data)
    assert len(found) == (words is not None) and all(words in message for message in found), found


def lock(x, key, **more):
    return {"kind": "door", "at": [x, 0], "locked": key} | more


def key(x, name):
    return {"kind": "key", "id": name, "at": [x, 0]}


@pytest.mark.parametrize(
    ("between", "things", "words"),
    [
        ("+", [], None),
        ("=", [], None),
        ("#", [], "walls shut it off"),
        ("~", [], "enemies do not swim"),
        ("-", [], "a fence is in the way"),
        (".", [{"kind": "barrel", "at": [7, 0]}], "barrel"),
        ("+", [lock(7, "k"), key(1, "k")], "enemies unlock none"),
    ],
)
def test_a_patrol_point_must_be_within_a_walk(between, things, words):
    guard = {"kind": "knight", "at": [6, 0], "patrol": [[6, 0], [9, 0]]}
    assert_only(level(f".......{between}..", enemies=[guard], things=things), words)


def test_a_patrol_may_pass_a_door_that_a_trigger_opens():
    guard = {"kind": "knight", "at": [6, 0], "patrol": [[9, 0]]}
    things, triggers = [lock(7, "k", id="gate"), key(1, "k")], [{"when": {"alarm": True}, "open": "gate"}]
    assert messages(level(".......+..", enemies=[guard], things=things, triggers=triggers)) == []


@pytest.mark.parametrize(
    ("between", "things", "words"),
    [
        ("~~~", [], None),
        (".-.", [], None),
        ("--.", [], None),
        ("...", [{"kind": "barrel", "at": [3, 0]}], None),
        ("---", [], "too thick for a lunge"),
        (".#.", [], "walls shut it off"),
        ("...", [{"kind": "brazier", "at": [3, 0]}], "a brazier or a bell"),
    ],
)
def test_the_player_swims_lunges_and_shifts_barrels(between, things, words):
    assert_only(level(f"..{between}...", things=things, goals=[{"reach": [7, 0]}]), words)


def test_a_lunge_does_clear_the_thickest_fence_that_check_allows():
    session = Session(level_in(as_document(level("..--....", "..--....", "..--....", player={"at": [1.4, 1]}))))
    session.play(script_in(as_document({"format": 1, "steps": [{"do": "lunge", "at": [7, 1]}]})))
    for _ in range(60):
        session.tick()
    assert session.world.players[0].at.real > 3.5


def test_nobody_passes_between_walls_that_touch_at_a_corner():
    assert_only(level("..#..", "...#.", "...#.", goals=[{"reach": [3, 0]}]), "walls shut it off")


def test_keys_open_doors_in_turn():
    doors, goals = [lock(3, "first"), lock(7, "second")], [{"reach": [10, 0]}]
    assert messages(level("...+...+...", things=[*doors, key(1, "first"), key(5, "second")], goals=goals)) == []
    swapped = messages(level("...+...+...", things=[*doors, key(5, "first"), key(1, "second")], goals=goals))
    assert [message.split(" at ")[0] for message in swapped] == [
        'the player cannot reach the key "first"',
        "the player cannot reach the goal",
    ]


def test_a_key_just_behind_its_door_is_out_of_reach():
    assert_only(level("..+..", things=[lock(2, "k"), key(3, "k")]), "a locked door is in the way")


def test_a_key_that_an_enemy_holds_opens_its_door_in_play_too():
    warden = {"id": "warden", "kind": "villager", "at": [4, 0], "holds": "key", "asleep": True}
    data = level("......+...", enemies=[warden], things=[lock(6, "warden.key")], goals=[{"reach": [9, 0]}])
    assert messages(data) == []
    steps = [{"stage": "kill", "who": "warden"}, {"do": "go", "to": "warden.key"}]
    steps += [{"do": "grab", "target": "warden.key"}, {"do": "devour", "target": "warden"}, {"do": "go", "to": [9, 0]}]
    session = Session(level_in(as_document(data)))
    session.play(script_in(as_document({"format": 1, "steps": steps})))
    for _ in range(600):
        session.tick()
    assert session.world.progress.outcome == "won"


@pytest.mark.parametrize(
    ("when", "opens"),
    [({"enter": [1, 0]}, True), ({"enter": [8, 0]}, False), ({"death": "out"}, True), ({"death": "in"}, False)],
)
def test_a_trigger_opens_the_way_only_if_it_can_be_set_off(when, opens):
    enemies = [{"id": name, "kind": "peasant", "at": [x, 0]} for name, x in (("out", 4), ("in", 9))]
    things, triggers = [lock(6, "k", id="gate"), key(8, "k")], [{"when": when, "open": "gate"}]
    found = messages(level("......+...", enemies=enemies, things=things, triggers=triggers, goals=[{"devour": "in"}]))
    assert any("cannot reach in at" in message for message in found) != opens


def test_prey_that_only_his_own_death_would_bring_never_comes():
    late = {"id": "late", "kind": "peasant", "at": [4, 0]}
    triggers = [{"when": {"death": "late"}, "bring": "late"}]
    assert_only(level(".....", enemies=[late], triggers=triggers, goals=[{"devour": "late"}]), "never comes")


def test_a_count_is_of_the_people_within_reach():
    enemies = [{"kind": "peasant", "at": [x, 0]} for x in (3, 6)]
    assert_only(level(".....#.", enemies=enemies, goals=[{"devour": 2}]), "can reach only 1")


def test_a_checkpoint_out_of_reach_is_reported_with_the_other_mistakes():
    found = messages(level("..#...", checkpoints=[[5, 0], [2, 0]], nmae=""))
    assert [message.split(" at ")[0].split(":")[0] for message in found] == [
        "the player cannot reach the checkpoint",
        "the checkpoint is in the wall",
        'unknown key "nmae"',
    ]


@pytest.mark.parametrize(
    ("row", "guard", "ambient", "seen"),
    [
        (".......", {"at": [2, 0]}, 0.2, True),
        (".......", {"at": [6, 0]}, 1, True),
        (".......", {"at": [4, 0], "patrol": [[1, 0]]}, 0.2, True),
        (".......", {"at": [6, 0]}, 0.2, False),
        (",......", {"at": [2, 0]}, 1, False),
        (".+.....", {"at": [2, 0]}, 1, False),
        (".......", {"at": [2, 0], "asleep": True}, 1, False),
        (".......", {"at": [2, 0], "facing": "east"}, 1, False),
    ],
)
def test_a_start_in_plain_sight(row, guard, ambient, seen):
    data = level(row, ambient=ambient, enemies=[{"kind": "knight", "facing": "west"} | guard])
    assert_only(data, "plain sight of knight-1" if seen else None)


def test_a_watcher_is_found_far_from_the_corner_of_a_large_map():
    guard = {"kind": "knight", "at": [150, 152], "facing": "north"}
    assert_only(level(*["." * 200] * 200, player={"at": [150, 150]}, enemies=[guard]), "plain sight")


def test_a_heap_of_enemies_is_warned_of():
    assert_only(level(".#......", enemies=[{"kind": "peasant", "at": [5, 0]}] * 9), "spread them out")


def test_a_warning_leaves_the_status_0_and_an_unreachable_goal_still_runs(tmp_path, capsys):
    seen, walled = tmp_path / "seen.json", tmp_path / "walled.json"
    seen.write_text(json.dumps(level("...", enemies=[{"kind": "knight", "at": [2, 0], "facing": "west"}])))
    walled.write_text(json.dumps(level("..#..", goals=[{"reach": [4, 0]}])))
    assert main(["check", str(seen)]) == 0
    assert capsys.readouterr().err.startswith(f"{seen}:1:48: warning: the player starts in plain sight")
    assert main(["check", str(walled), str(seen)]) == 1
    assert [line.split(":")[0] for line in capsys.readouterr().err.splitlines()] == [str(walled), str(seen)]
    assert main(["sim", str(walled), "--seconds", "0.1"]) == 0
