"""Goals, medals, checkpoints and triggers."""

import pytest

from tests.scenario import Scenario


def eat(s, name):
    return s.go(name, sneak=True).do("devour", name)


def test_reach_counts_only_after_the_other_goals():
    s = Scenario("#1..@P#", goals=[{"reach": 1}, {"devour": "peasant"}]).go(1, sneak=True)
    assert eat(s, "peasant").outcome is None
    assert s.go(1).outcome == "won" and s.player.distance_to(1) == pytest.approx(1, abs=0.1)


def test_a_place_is_not_reached_through_a_wall():
    assert Scenario("#1#\n#+#\n#@#", goals=[{"reach": [1, 0.4]}]).hold(move=-1j).wait(1).outcome is None


def test_a_level_without_goals_is_a_sandbox():
    assert eat(Scenario("#@P#"), "peasant").wait(1).outcome is None


@pytest.mark.parametrize(
    ("level", "medals"),
    [
        ({"goals": [{"devour": 1}]}, ["unseen"]),
        ({"goals": [{"devour": 1}], "par": 2}, ["unseen", "swift"]),
        ({"goals": [{"devour": 2}], "par": 2}, ["unseen", "feast"]),
    ],
)
def test_medals(level, medals):
    s = Scenario("#@P..P>#G#", **level)
    eat(eat(s, "peasant"), "peasant2")
    assert s.events("end")[0]["medals"] == medals


def test_a_full_meter_loses_unseen_even_if_he_never_shouts():
    s = Scenario("#@P#", peasant={"facing": "west"}, goals=[{"devour": 1}])
    s.until("peasant", "shocked")
    assert s.do("devour", "peasant").events("end")[0]["medals"] == ["feast"]


@pytest.mark.parametrize(("goal", "why"), [("peasant", "Nothing is left of the peasant"), (1, "Too few are left")])
def test_a_goal_that_can_no_longer_be_met_loses_and_says_why(goal, why):
    s = Scenario("#@P#", goals=[{"devour": goal}]).stage("kill", "peasant")
    for _ in range(3):
        s.do("attack", "peasant")
    assert s.outcome == "lost" and s.events("end")[0]["why"].startswith(why)


def test_retry_goes_back_to_the_last_checkpoint_or_else_the_start():
    s = Scenario("#@.....1.....2#", checkpoints=[1]).go([3, 0]).run({"do": "retry"})
    assert (s.player.at, s.now) == (1, 0)
    s.go(2).stage("kill", "player").wait(0.1).run({"do": "retry"})
    assert s.outcome is None and s.player.distance_to(1) < 1.6 and s.player.health == 100


def test_no_checkpoint_is_taken_in_the_middle_of_an_alarm():
    s = Scenario("#1..@.....<P#", checkpoints=[1]).provoke("peasant").go(1)
    assert s.events("saved") == []


def test_entering_an_area_shows_text_once():
    s = Scenario("#@.....1#", triggers=[{"when": {"enter": 1}, "text": "Mind the {step}."}]).go(1)
    assert s.session.scene().hint == "Mind the {step}."
    assert s.wait(6).session.scene().hint is None and len(s.events("trigger")) == 1


def test_a_death_opens_a_locked_door():
    door = {"id": "gate", "kind": "door", "at": [4, 0], "locked": "key"}
    s = Scenario("#@P.+.k#", things=[door], triggers=[{"when": {"death": "peasant"}, "open": "gate"}])
    assert s.do("devour", "peasant").wait(0.1).session.scene().doors[0].open


def test_an_alarm_brings_reinforcements_who_were_not_there_before():
    s = Scenario("#@..<P" + "." * 14 + "KL#", triggers=[{"when": {"alarm": True}, "bring": ["knight", "lantern"]}])
    s.stage("noise", at=[19, 0], range=3).wait(1)
    assert s["knight"].changes == [] and not s.is_lit(21 + 0j) and s.session.scene().tally.people == 1
    s.provoke("peasant").wait(0.1)
    assert s["knight"].state == "alerted" and s.is_lit(21 + 0j) and s.session.scene().tally.people == 3
