"""Blows, blocks, stuns and falls."""

import pytest

from game.session.controllers import Hands
from tests.scenario import Scenario

LINE = """
    ###########
    #.........#
    #..@K.....#
    #.........#
    ###########"""


def facing_him(kind="knight", **entry):
    return Scenario(LINE, ambient=1, knight={"kind": kind, "facing": "west"} | entry)


def reach_past_the_body(weapon, **level):
    """The furthest gap between two bodies at which a man's blow lands, found by trying."""
    for gap in range(240, 0, -5):
        s = Scenario("#P.....@#", peasant={"holds": weapon}, **level).stage("place", "player", at=[1.66 + gap / 100, 0])
        if s.hold(press=["attack"], who="peasant").wait(0.6).events("hit"):
            return gap / 100
    return None


def test_the_basic_thrust_reaches_about_a_tile_past_the_body_and_a_spear_further():
    assert reach_past_the_body("fork") == pytest.approx(1.1, abs=0.051)
    assert reach_past_the_body("spear") == pytest.approx(1.45, abs=0.05)


def test_moving_the_tip_point_changes_the_reach():
    assert reach_past_the_body("fork", weapons={"fork": {"tip": [2.35, 0]}}) == pytest.approx(2.1, abs=0.051)


def test_a_blow_is_a_capsule_from_handle_to_tip():
    s = Scenario("#P.....@#").hold(press=["attack"], who="peasant").wait(1)
    (blow,) = s.events("blow")
    assert (blow["handle"], blow["tip"], blow["radius"]) == (1.05, 2.35, 0.08)


@pytest.mark.parametrize(("ticks_late", "hit"), [(-1, True), (0, False)])
def test_it_is_cast_for_exactly_one_tick(ticks_late, hit):
    s = Scenario("#P.....@#").hold(press=["attack"], who="peasant").wait((25 + ticks_late) / 60)
    assert bool(s.stage("place", "player", at=[2, 0]).wait(1).events("hit")) is hit


def test_health_reports_damage_and_death_for_players_enemies_and_props():
    s = Scenario("#o@P....<K#", ambient=1).do("attack", "peasant").do("attack", "peasant").do("attack", "pot")
    s.wait_for(lambda: s.outcome)
    assert [event["who"] for event in s.events("died")] == ["peasant", "pot", "player"]
    assert sum(hit["damage"] for hit in s.events("hit", who="player")) == 100
    assert s.outcome == "lost"


def test_a_hit_from_behind_stuns_for_five_seconds():
    s = Scenario(LINE).do("attack", "knight")
    assert (s["knight"].state, s["knight"].why, s["knight"].health) == ("stunned", "struck from behind", 105)
    assert s.wait(6)["knight"].spells_in("stunned") == [5]


@pytest.mark.parametrize(
    ("kind", "during", "stuns"),
    [("peasant", "windup", True), ("knight", "windup", False), ("knight", "recovery", True)],
)
def test_a_frontal_hit_stuns_in_his_recovery_or_in_an_unarmoured_windup(kind, during, stuns):
    s = facing_him(kind).stage("place", "player", at=[1, 1]).hold(press=["attack"], who="knight")
    s.until("knight", during)
    s.stage("place", "player", at=[3, 2]).do("attack", "knight")
    assert not s.events("hit", who="knight")[0]["blocked"]
    assert ("stunned" in s["knight"].states) is stuns


@pytest.mark.parametrize(("kind", "blocked"), [("knight", True), ("peasant", False)])
def test_a_ready_knight_blocks_frontal_blows(kind, blocked):
    s = facing_him(kind).hold(who="knight").do("attack", "knight")
    assert [(hit["blocked"], hit["damage"]) for hit in s.events("hit")] == [(blocked, 0 if blocked else 15)]


def test_a_calm_knight_does_not():
    assert not facing_him().do("attack", "knight").events("hit")[0]["blocked"]


def claw_thrice(s, pause=0.0):
    for _ in range(3):
        s.stage("place", "player", at=s["knight"].at - 1).do("attack", "knight").wait(pause)
    return s


def test_the_third_blow_within_two_seconds_breaks_his_guard_without_damage():
    s = claw_thrice(facing_him().hold(who="knight"))
    assert (s["knight"].why_he_entered("staggered"), s["knight"].health) == ("his guard was broken", 120)


def test_slower_blows_do_not():
    assert "staggered" not in claw_thrice(facing_him().hold(who="knight"), pause=0.4)["knight"].states


@pytest.mark.parametrize("kind", ["knight", "peasant"])
def test_frontal_attacks_do_not_hurt_a_man_in_blocking_nor_break_his_guard(kind):
    s = claw_thrice(facing_him(kind).hold(sneak=True, who="knight"))
    assert s["knight"].state == "blocking" and [hit["blocked"] for hit in s.events("hit")] == [True] * 3


def test_but_one_from_the_side_does():
    s = facing_him().hold(sneak=True, who="knight").stage("place", "player", at=[4, 1]).do("attack", "knight")
    assert s["knight"].health == 105


def test_a_shield_stops_everything_from_the_front_until_a_stun_makes_him_drop_it():
    s = Scenario("#.o/@O.<S#\n#........#").stage("sees", "shieldman", value=False).hold(who="shieldman")
    for thing in ("barrel", "spear", "pot"):
        s.go(thing).do("grab", thing).do("throw", "shieldman").wait(1)
    s.go("shieldman").do("attack", "shieldman")
    assert [hit["blocked"] for hit in s.events("hit", who="shieldman")] == [True] * 4
    s.stage("stun", "shieldman")
    assert s["shieldman"].holds == "sword" and s.thing("shieldman.shield").holder is None


def test_a_shieldman_picks_his_shield_up_again():
    s = (
        Scenario("#1#@..<S..#\n###.......#")
        .provoke("shieldman")
        .stage("stun", "shieldman")
        .stage("place", "player", at=1)
    )
    s.wait_for(lambda: s["shieldman"].body.offhand, within=9)
    assert s["shieldman"].holds == "sword"


def test_a_downed_man_lies_ten_seconds_drops_what_he_held_and_gets_up_in_one():
    s = Scenario(LINE).stage("down", "knight")
    assert s["knight"].holds is None
    s.wait(12)
    assert (s["knight"].spells_in("downed"), s["knight"].spells_in("getting_up")) == ([10], [1])


def test_a_killed_man_has_no_ai():
    s = Scenario(LINE).stage("kill", "knight").stage("noise", at=[5, 2]).wait(20)
    assert s["knight"].states == ["killed"]


@pytest.mark.parametrize("weapon", ["fork", "spear", "sword", "torch", "shield", "bow"])
def test_the_player_wields_any_dropped_weapon(weapon):
    s = Scenario("#.@K#", things=[{"id": "it", "kind": weapon, "at": [1, 0]}]).do("grab", "it").do("attack", "knight")
    (hit,) = s.wait(0.3).events("hit")
    assert (hit["weapon"], hit["damage"]) == (weapon, s.session.rules.weapons[weapon].damage)


def test_a_bow_gives_the_player_three_shots():
    s = Scenario("#)@.....#").do("grab", "bow")
    for _ in range(3):
        s.do("attack", at=[7, 0])
    assert len(s.events("did", deed="shoot")) == 3 and s.player.holds is None


def test_a_held_shield_guards_the_players_front():
    s = Scenario("#0@.....<A#", ambient=1).do("grab", "shield").provoke("archer").hold(aim=1).wait(2)
    assert [hit["blocked"] for hit in s.events("hit")] == [True]


def test_a_press_made_a_moment_early_is_kept_and_one_made_long_before_is_not():
    def blows(second_press_after):
        s = Scenario("#@.#").hold(press=["attack"]).wait(second_press_after).hold(press=["attack"]).wait(2)
        assert isinstance(s.session.controller_of("player"), Hands)
        return len(s.events("blow"))

    assert (blows(0.4), blows(0.1)) == (2, 1)


def test_difficulty_scales_the_damage_that_a_player_takes():
    s = Scenario("#P@#", difficulty="easy").hold(press=["attack"], who="peasant").wait(0.6)
    assert s.player.health == 88
