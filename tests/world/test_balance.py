"""Scripted fights, each over 20 seeds. The fighters are in tests/fights.py."""

import pytest

from tests.fights import trial


def wins(name):
    return [outcome for outcome, _ in trial(name)].count("won")


def test_a_peasant_is_easy_alone():
    assert all(outcome == "won" and health >= 60 for outcome, health in trial("a peasant, mashing"))


@pytest.mark.parametrize(
    "name",
    [
        "a knight, mashing",
        "a knight, standing and trading",
        "three peasants, standing and trading",
        "three men, standing and trading",
    ],
)
def test_the_player_dies(name):
    assert [outcome for outcome, _ in trial(name)] == ["lost"] * 20


@pytest.mark.parametrize("name", ["a knight, flanking", "a knight, punishing his recovery"])
def test_skill_beats_a_knight(name):
    assert wins(name) >= 18


@pytest.mark.parametrize(
    "name",
    [
        "three calm men, sprinting at their faces",
        "three calm men, lunge then devour",
        "three men, lunge then devour",
        "a knight, lunge then devour",
        "three men, circling to their backs",
        "a knight, circling to his back",
        "three men, holding a doorway",
        "three men, from the water's edge",
    ],
)
def test_no_cheap_trick_wins_every_time(name):
    assert wins(name) <= 15
