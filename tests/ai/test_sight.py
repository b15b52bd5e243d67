"""What an enemy sees, and how it fills his meter."""

import cmath
import math

import pytest

from game.session.insight import insight_of
from tests.scenario import Scenario

FIELD = "\n".join(["." * 25] * 11 + ["@" + "." * 11 + "P" + "." * 12] + ["." * 25] * 11)
POST = 12 + 11j


def placed(distance, degrees=0, **level):
    """The player stands this far from a peasant, and this far round from where he faces."""
    s = Scenario(FIELD, **level)
    return s.stage("place", "player", at=POST + cmath.rect(distance, math.radians(degrees)))


def why(s):
    return insight_of(s.session.garrison, "peasant").sight.split(" (")[0]


@pytest.mark.parametrize(
    ("distance", "degrees", "ambient", "sees", "reason"),
    [
        (2.9, 0, 0.2, True, "in his near zone"),
        (3.1, 0, 0.2, False, "too dark"),
        (8.9, 0, 1, True, "lit"),
        (9.1, 0, 1, False, "too far"),
        (2, 54, 1, True, "in his near zone"),
        (2, -54, 1, True, "in his near zone"),
        (2, 56, 1, False, "outside his cone"),
        (2, 180, 1, False, "outside his cone"),
    ],
)
def test_his_cone_has_a_near_zone_and_a_far_one(distance, degrees, ambient, sees, reason):
    s = placed(distance, degrees, ambient=ambient).wait(0.1)
    assert (s["peasant"].sees, why(s)) == (sees, reason)


@pytest.mark.parametrize(("between", "sees"), [("#", False), ("+", False), ("-", True), (",", True), ("~", True)])
def test_only_walls_and_shut_doors_block_sight(between, sees):
    assert Scenario(f"#P.{between}.@#", ambient=1).wait(0.1)["peasant"].sees is sees


def test_he_sees_through_an_open_door():
    s = Scenario("#P..+@#", ambient=1).do("use", at=[4, 0]).wait(0.1)
    assert s["peasant"].sees


def test_a_flame_shows_the_player_in_the_far_zone_and_the_game_says_so():
    s = Scenario("#P.....@..*#")
    s.until("peasant", "shocked")
    assert s.events("spotted")[0]["why"] == "lit by the brazier, 6 tiles"


@pytest.mark.parametrize(("distance", "seconds"), [(1.2, 0.5), (8.9, 2)])
def test_sight_fills_the_meter_faster_up_close(distance, seconds):
    s = placed(distance, ambient=1)
    assert 2 * s.wait_for(lambda: s["peasant"].suspicion >= 0.5) == pytest.approx(seconds, abs=0.11)


def test_running_in_his_near_zone_fills_it_at_once():
    s = placed(2.5).hold(move=1j).wait(0.05)
    assert s["peasant"].suspicion == 1


def test_sneaking_there_does_not():
    s = placed(2.5).hold(move=1j, sneak=True).wait(0.1)
    assert 0 < s["peasant"].suspicion < 0.5


def test_it_fills_faster_when_he_is_investigating():
    def rise(s):
        start = s["peasant"].suspicion
        return s.stage("sees", "peasant", value=True).wait(0.2)["peasant"].suspicion - start

    calm, roused = placed(11), placed(11).stage("noise", at=POST - 5)
    assert rise(roused) == pytest.approx(1.5 * rise(calm), rel=0.01)


@pytest.mark.parametrize(("difficulty", "rate"), [("easy", 0.65), ("hard", 1.3)])
def test_difficulty_changes_the_rate(difficulty, rate):
    normal, other = (
        placed(8, ambient=1, difficulty=each).wait(0.5)["peasant"].suspicion for each in ("normal", difficulty)
    )
    assert other == pytest.approx(normal * rate)


def test_the_meter_falls_slowly():
    s = placed(11).stage("suspicion", "peasant", value=0.4)
    assert s.wait(1)["peasant"].suspicion == pytest.approx(0.32)
    assert s.wait(5)["peasant"].suspicion == 0


def test_it_does_not_fall_while_he_investigates():
    s = placed(11).stage("noise", at=POST - 7).stage("suspicion", "peasant", value=0.4).wait(2)
    assert (s["peasant"].state, s["peasant"].suspicion) == ("investigate", 0.4)
    s.until("peasant", "look_around")
    assert s.wait(1)["peasant"].suspicion < 0.4


def test_he_feels_a_bump_from_behind():
    s = placed(1, 180).hold(move=1, sneak=True)
    assert s.until("peasant", "surprised") < 0.4
    assert why(s) == "he felt him"


@pytest.mark.parametrize(("distance", "sees"), [(5.8, True), (6.3, False)])
def test_once_agitated_he_keeps_the_player_in_sight_in_the_dark_to_six_tiles(distance, sees):
    s = placed(2)
    s.until("peasant", "shocked")
    assert s.stage("place", "player", at=POST + distance).wait(0.1)["peasant"].sees is sees


def test_a_man_who_is_only_suspicious_does_not():
    s = placed(2.5)
    s.until("peasant", "surprised")
    assert not s.stage("place", "player", at=POST + 4).wait(0.1)["peasant"].sees


def test_nor_does_an_agitated_man_who_has_lost_sight():
    s = placed(2)
    s.until("peasant", "shocked")
    s.stage("place", "player", at=POST + 10).wait(0.1).stage("place", "player", at=POST + 5).wait(0.1)
    assert not s["peasant"].sees


@pytest.mark.parametrize("cover", [",", "~"])
class TestCover:
    def test_it_hides_a_player_who_keeps_still_or_sneaks(self, cover):
        s = Scenario(f"#P.{cover}{cover}{cover}@{cover}#", ambient=1).wait(1).go([3, 0], sneak=True).wait(1)
        assert (s["peasant"].suspicion, why(s)) == (0, "hidden in cover")

    def test_but_not_one_who_runs(self, cover):
        s = Scenario(f"#P....{cover}@{cover}{cover}{cover}#", ambient=1).hold(move=1).wait(0.1)
        assert s["peasant"].sees

    def test_nor_from_a_man_within_a_tile(self, cover):
        assert Scenario(f"#P{cover}@{cover}#").stage("place", "player", at=[2.2, 0]).wait(0.1)["peasant"].sees

    def test_nor_from_one_who_watched_him_go_in(self, cover):
        s = Scenario(f"#P.....@{cover}{cover}#", ambient=1).wait(0.1).go([8, 0], sneak=True)
        s.until("peasant", "shocked", within=3)
        assert "saw you take cover" in s.events("spotted")[0]["why"]

    def test_acting_from_it_shows_him_for_three_seconds(self, cover):
        s = Scenario(f"#{cover}@{cover}#").hold(press=["attack"])
        s.tick()
        assert s.wait_for(lambda: s.session.scene().viewer.hidden) == pytest.approx(3, abs=0.02)


def test_grass_does_not_hide_a_burning_torch():
    s = Scenario("#P#..,t,@,#").go("torch", sneak=True).do("grab", "torch").wait(4)
    assert not s.session.scene().viewer.hidden


@pytest.mark.parametrize("condition", ["stun", "down", "kill"])
def test_a_senseless_man_senses_nothing(condition):
    s = Scenario("#P.@#", ambient=1).stage(condition, "peasant").stage("noise", at=[2, 0]).wait(4)
    assert (s["peasant"].suspicion, len(s["peasant"].states), why(s)) == (0, 1, "he is in no state to see")


def test_a_held_man_senses_nothing_and_cannot_shout():
    s = Scenario("#@P....P>#").do("grab", "peasant").stage("sees", "peasant", value=True).wait(5)
    assert s["peasant"].states == ["grabbed"]
    assert not s["peasant"].sees and not s.events("alert") and not s.events("spotted")


def test_of_two_players_he_watches_the_nearer():
    s = Scenario("#P..1...@#", ambient=1, partners=1).stage("place", "player-2", at=1).wait(0.1)
    assert s["peasant"].mind.beliefs.quarry == "player-2"


def test_running_in_his_far_zone_does_not_fill_the_meter_at_once():
    s = placed(7, ambient=1).hold(move=1j).wait(0.3)
    assert 0 < s["peasant"].suspicion < 0.5


def test_a_man_who_falls_senseless_stops_seeing_and_speaking_on_that_tick():
    s = placed(2)
    s.until("peasant", "surprised")
    figure = s.stage("stun", "peasant").session.scene().figures[1]
    assert (figure.sees_viewer, figure.speech, figure.cone) == (False, None, None)


def test_a_gooses_full_meter_costs_no_medal():
    s = Scenario("#@<G#", goose={"wander": 0}).stage("suspicion", "goose", value=1)
    assert s["goose"].state == "flee" and s.world.progress.unseen
