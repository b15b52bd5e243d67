"""An enemy about his duty: idle, patrol, wander, follow, return and asleep."""

import pytest

from tests.scenario import Scenario

ROUTE = """
    ##############
    #@#1P.2....3.#
    ##############"""
YARD = """
    ##################
    #@#..............#
    ###..............#
    ###......V.......#
    ###..............#
    ###..............#
    ##################"""
ESCORT = """
    ######################
    #@#..................#
    ###.K1..............2#
    ###.L................#
    ######################"""


def stops(s, who):
    """The mark at which each of his waits began."""
    places = [change["at"] for change in s[who].changes if change["to"] == "idle"]
    return [min(s.mark, key=lambda mark: abs(s.mark[mark] - place)) for place in places]


def test_a_man_with_nothing_to_do_stands_at_his_post():
    s = Scenario(ROUTE, peasant={"facing": "north"}).wait(20)
    assert (s["peasant"].state, s["peasant"].facing, s["peasant"].icon) == ("idle", 270, None)
    assert s["peasant"].changes == []
    assert s["peasant"].distance_to(4 + 1j) < 0.01


def test_a_patrol_goes_back_and_forth():
    s = Scenario(ROUTE, peasant={"patrol": [1, 2, 3]}).wait(28)
    assert stops(s, "peasant") == [1, 2, 3, 2, 1, 2]


def test_a_looping_patrol_goes_from_its_last_point_to_its_first():
    s = Scenario(ROUTE, peasant={"patrol": [1, 2, 3], "loop": True}).wait(26)
    assert stops(s, "peasant") == [1, 2, 3, 1, 2]


def test_he_waits_two_seconds_at_each_point_by_default():
    s = Scenario(ROUTE, peasant={"patrol": [1, 2]}).wait(15)
    assert s["peasant"].spells_in("idle") == [2, 2, 2]


def test_a_point_may_have_its_own_wait_and_facing():
    s = Scenario(ROUTE, peasant={"patrol": [{"at": 2, "wait": 3.5, "facing": "south"}, 3]})
    s.until("peasant", "idle")
    assert s.wait(1)["peasant"].facing == 90
    s.until("peasant", "patrol")
    assert s["peasant"].spells_in("idle") == [3.5]


def test_he_walks_straight_through_a_point_with_no_wait():
    s = Scenario(ROUTE, peasant={"patrol": [1, {"at": 2, "wait": 0}, 3]}).wait(11)
    assert stops(s, "peasant") == [1, 3]


def test_he_walks_at_his_kinds_speed():
    s = Scenario(ROUTE, peasant={"patrol": [3, 1]}).wait(1)
    start = s["peasant"].at
    assert s.wait(2)["peasant"].distance_to(start) == pytest.approx(2.8, abs=0.02)


def test_a_wanderer_keeps_near_home_and_pauses_one_to_four_seconds():
    s, pauses, still_since, furthest = Scenario(YARD), [], 0.0, 0
    while s.now < 120:
        was_walking = s["villager"].mind.state.walking
        s.tick()
        furthest = max(furthest, s["villager"].distance_to(9 + 3j))
        if was_walking != s["villager"].mind.state.walking:
            pauses += [] if was_walking else [s.now - still_since]
            still_since = s.now
    assert s["villager"].changes == []
    assert 2 < furthest < 3.3
    assert 1 <= min(pauses) < 1.5 and 3.5 < max(pauses) <= 4


def test_a_wanderer_gives_up_on_a_spot_after_six_seconds():
    s = Scenario(YARD, villager={"stats": {"walk": 0.1}})
    s.wait_for(lambda: s["villager"].mind.state.walking)
    assert s.wait_for(lambda: not s["villager"].mind.state.walking) == pytest.approx(6)


def test_a_lantern_keeps_beside_his_leader_and_lights_his_way():
    s = Scenario(ESCORT, knight={"patrol": [1, 2]}, lantern={"follows": "knight"})
    for _ in range(60):
        s.wait(0.5)
        assert s["lantern"].distance_to("knight") < 2.5
        assert s.is_lit(s["knight"].at)
    assert s["lantern"].state == "follow"
    assert s["knight"].states.count("idle") == 3


def test_he_returns_to_his_post_and_takes_up_its_facing():
    s = Scenario(ROUTE, peasant={"facing": "north"}).stage("noise", at=3, range=8)
    s.until("peasant", "idle")
    assert s["peasant"].states == ["investigate", "look_around", "return", "idle"]
    assert s.wait(1)["peasant"].facing == 270
    assert s["peasant"].distance_to(4 + 1j) < 0.2


def test_he_rejoins_his_route_at_the_nearest_point():
    s = Scenario(ROUTE, peasant={"patrol": [1, 2]}).stage("noise", at=3, range=12)
    s.until("peasant", "patrol")
    assert stops(s, "peasant") == [2]


def test_a_follower_rejoins_his_leader():
    s = Scenario(ESCORT, lantern={"follows": "knight"}).stage("stun", "lantern").stage("place", "lantern", at=2)
    s.until("lantern", "follow")
    assert s["lantern"].states == ["stunned", "look_around", "return", "follow"]
    assert s["lantern"].distance_to("knight") < 3.5


def test_a_wanderer_goes_home():
    s = Scenario(YARD).stage("noise", at=[16, 3], range=10)
    s.until("villager", "wander")
    assert s["villager"].distance_to(9 + 3j) < 2


def test_a_man_pushed_off_his_post_goes_back():
    s = Scenario("#@.P.....#").stage("sees", "peasant", value=False).hold(move=1, sneak=True)
    s.until("peasant", "return")
    assert s["peasant"].why == "he was pushed off his post"


def test_a_sleeper_sees_nothing_and_hears_only_what_is_near():
    s = Scenario("#1.2.@.<P#", ambient=1, peasant={"asleep": True}).stage("noise", at=1, range=8).wait(3)
    assert (s["peasant"].state, s["peasant"].icon, s["peasant"].suspicion) == ("asleep", "sleep", 0)
    assert s.stage("noise", at=2, range=9)["peasant"].state == "investigate"


def test_a_touch_wakes_a_sleeper():
    s = Scenario("#@.P.#", peasant={"asleep": True}).hold(move=1, sneak=True)
    s.until("peasant", "surprised", within=1)
