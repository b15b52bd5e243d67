"""Enemies act only on what they saw, heard or were told."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import game.ai
from game.content.rules import amended, load_rules
from tests.scenario import Scenario

VILLAGE = """
    ##################################
    #~~~~~~~..........#.......,,,....#
    #~1~~2~~...K..L...#..P....,,,..A.#
    #~~~~~~~..........+..............#
    #~~~~~~~....*.@...#......&....V..#
    #~~~~~~~..........####.###.......#
    #~~~~~~~~~...P............G......#
    #~~~~~~~~~.................S.....#
    #~~~~3~~~~########################
    ##################################"""


def enemy_behaviour(hiding_place, seed):
    rules = load_rules()
    # Contact order alone can shift a crowd, and where the player's body lies can change that order.
    rules = replace(rules, tuning=amended(rules.tuning, {"combat": {"enemies_collide": False}}))
    s, track = Scenario(VILLAGE, seed=seed, rules=rules, lantern={"follows": "knight"}), []
    s.stage("kill", "peasant2").provoke("knight").stage("place", "player", at=[3, 5]).wait(0.1)
    s.stage("place", "player", at=hiding_place)
    for _ in range(70):
        track.append([(actor.at, actor.facing, actor.state) for actor in s.wait(1).world.rows[1:]])
    assert len(s.events("spotted")) == 1 and {"search", "return"} <= set(s["knight"].states)
    return s.log, track


@pytest.mark.parametrize("seed", range(2))
def test_where_an_unseen_unheard_player_hides_changes_nothing(seed):
    assert enemy_behaviour(1, seed) == enemy_behaviour(2, seed) == enemy_behaviour(3, seed)


def test_no_state_can_reach_the_player():
    """States and their tactics get a Mind and its Knowledge, and must not dig the world out of either."""
    folder = Path(game.ai.__file__).parent
    for path in [*folder.glob("states/*.py"), folder / "fighting.py", folder / "searching.py"]:
        names = {node.attr for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Attribute)}
        assert not names & {"world", "_world", "_garrison", "players", "_motion"}, path.name
