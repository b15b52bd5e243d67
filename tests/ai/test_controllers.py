"""Any controller can drive any actor, and be swapped while the game runs."""

import pytest

from game.world.commands import Move, Press
from game.world.orders import command
from tests.scenario import Scenario

YARD = """
    ################
    #@#1K.....2....#
    ###...........3#
    ################"""


def test_a_guards_ai_is_swapped_for_a_script_and_back_in_mid_game():
    s = Scenario(YARD, knight={"patrol": [1, 2]}).wait(4)
    assert s["knight"].state == "patrol"

    script = s.session.play(s.script({"do": "go", "to": 3}, {"do": "attack", "at": [14, 0]}), "knight")
    s.wait_for(lambda: script.finished)
    assert s["knight"].distance_to(3) < 0.3 and s.events("blow", who="knight")
    assert s.stage("noise", at=2).wait(2)["knight"].state == "controlled", "his own mind no longer stirs him"

    s.session.attach("knight", s.session.ai)
    s.until("knight", "patrol")
    assert s["knight"].distance_to(2) < 0.3


def test_a_step_for_someone_else_borrows_him():
    s = Scenario(YARD).run({"do": "go", "who": "knight", "to": 2})
    assert s["knight"].distance_to(2) < 0.3
    s.until("knight", "idle")


def test_the_ai_can_drive_the_player():
    s = Scenario("#...@...#")
    s.session.attach("player", s.session.ai)
    s.wait_for(lambda: s.player.distance_to(4 + 0j) > 0.8)


def test_a_person_driving_a_guard_is_never_calm_and_is_aware_of_what_the_guard_sees():
    s = Scenario("#K.....@#").hold(who="knight").wait(0.1)
    assert s["knight"].vulnerable == ["unaware"]
    assert s.hold(move=1, who="knight").wait(1)["knight"].vulnerable == []


def test_conditions_of_the_body_hold_under_any_controller():
    s = Scenario(YARD).hold(move=1, who="knight").stage("stun", "knight").wait(4.9)
    assert s["knight"].distance_to(4 + 1j) < 0.1
    assert s.wait(1)["knight"].distance_to(4 + 1j) > 2


@pytest.mark.parametrize(
    ("who", "order"), [("knight", Press("devour")), ("ballista", Move(1)), ("player", Press("honk"))]
)
def test_an_actor_takes_only_the_commands_that_it_declares(who, order):
    s = Scenario("#@.K.B#")
    assert not command(s.world, s[who].body, order)


def test_a_level_with_two_players_is_lost_only_when_both_are_dead():
    s = Scenario("#@..#", partners=1).stage("kill", "player-2").wait(1)
    assert s.outcome is None
    assert s.stage("kill", "player").wait(0.1).outcome == "lost"
