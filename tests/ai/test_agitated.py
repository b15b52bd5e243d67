"""A full meter: shocked, chase, alerted and search."""

from itertools import pairwise

import pytest

from tests.scenario import Scenario

HALL = """
    ########################
    #P......@..............#
    #......................#
    #......................#
    ########################
    #1######################
    ########################"""


def vanish(s):
    return s.stage("place", "player", at=1)


def test_the_whole_loop_from_a_glimpse_back_to_his_post():
    s = Scenario(HALL, ambient=1)
    s.until("peasant", "chase")
    vanish(s).until("peasant", "idle", within=60)
    assert s["peasant"].states == [
        "surprised",
        "wary",
        "shocked",
        "chase",
        "alerted",
        "search",
        "look_around",
        "return",
        "idle",
    ]


def test_a_shocked_man_freezes_for_one_to_two_seconds_and_has_not_yet_shouted():
    spells = []
    for seed in range(15):
        s = Scenario(HALL, seed=seed, ambient=1).stage("suspicion", "peasant", value=1).wait(0.9)
        assert (s["peasant"].state, s["peasant"].icon, s["peasant"].aggro) == ("shocked", "!?", "agitated")
        assert s["peasant"].distance_to(1 + 1j) < 0.01 and s.events("alert") == []
        s.until("peasant", "chase")
        spells += s["peasant"].spells_in("shocked")
    assert 1 <= min(spells) < 1.2 and 1.8 < max(spells) <= 2


@pytest.mark.parametrize(("seconds", "state"), [(29.5, "chase"), (30.5, "shocked")])
def test_he_is_not_shocked_again_within_thirty_seconds(seconds, state):
    s = vanish(Scenario(HALL, peasant={"stats": {"run": 12}}).stage("suspicion", "peasant", value=1))
    assert s.wait(seconds)["peasant"].aggro != "agitated"
    assert s.stage("suspicion", "peasant", value=1)["peasant"].state == state


def test_nor_if_a_sighting_has_reached_him():
    s = Scenario(HALL)
    s["peasant"].mind.beliefs.warned_at = 0
    assert s.stage("suspicion", "peasant", value=1)["peasant"].states == ["chase"]


def test_a_wounded_man_skips_the_shock():
    s = Scenario(HALL)
    s["peasant"].body.health -= 1
    assert s.stage("suspicion", "peasant", value=1)["peasant"].states == ["chase"]


def test_a_blow_ends_the_shock():
    s = Scenario("#K@#")
    s.until("knight", "shocked")
    assert s.do("attack", "knight")["knight"].why_he_entered("chase") == "the player attacked him"


def test_he_shouts_and_runs_at_the_player():
    s = Scenario(HALL, ambient=1).provoke("peasant")
    assert (s["peasant"].icon, s.events("alert")[0]["kind"], s.events("alert")[0]["at"]) == ("!", "sighting", 8 + 1j)
    start = s.wait(0.4)["peasant"].at
    assert s.wait(0.5)["peasant"].distance_to(start) == pytest.approx(2.4, abs=0.05)


def test_out_of_sight_he_runs_to_where_he_last_saw_him():
    s = Scenario(HALL).provoke("peasant").stage("place", "player", at=[22, 3]).wait(2.9)
    assert s["peasant"].state == "chase"
    assert s["peasant"].distance_to(8 + 1j) < 0.7


def test_after_three_seconds_unseen_he_is_alerted():
    s = Scenario(HALL, ambient=1).provoke("peasant").wait(0.5)
    assert vanish(s).until("peasant", "alerted") == pytest.approx(3, abs=0.05)
    assert s["peasant"].icon == "alerted"


def test_he_searches_for_fifteen_seconds_from_arriving_within_ten_tiles():
    s, places = vanish(Scenario(HALL).provoke("peasant")), []
    s.until("peasant", "search")
    assert s["peasant"].distance_to(8 + 1j) < 1.1 and s["peasant"].icon == "search"
    s.wait_for(lambda: places.append(s["peasant"].at) or s["peasant"].state == "look_around")
    assert s["peasant"].spells_in("search") == [15]
    assert max(abs(place - (8 + 1j)) for place in places) <= 10
    assert sum(abs(a - b) for a, b in pairwise(places)) > 20


@pytest.mark.parametrize("state", ["alerted", "search"])
def test_a_hunting_man_who_sees_the_player_chases_at_once(state):
    s = vanish(Scenario(HALL).provoke("peasant"))
    s.until("peasant", state)
    assert s.stage("sees", "peasant", value=True).until("peasant", "chase") <= 0.05
    assert s["peasant"].suspicion == 1


@pytest.mark.parametrize("state", ["alerted", "search"])
def test_a_noise_draws_a_hunting_man(state):
    s = vanish(Scenario(HALL).provoke("peasant"))
    s.until("peasant", state)
    s.stage("noise", at=[21, 2], range=20)
    assert s["peasant"].state == "alerted"
    s.until("peasant", "search")
    assert s["peasant"].distance_to(21 + 2j) < 1.1


def test_a_chaser_who_has_lost_sight_turns_to_a_noise_at_his_elbow():
    s = vanish(Scenario(HALL).provoke("peasant")).wait(2)
    assert s.stage("noise", at=s["peasant"].at + 2j).wait(0.5)["peasant"].facing == pytest.approx(90, abs=5)


def test_a_man_struck_from_behind_comes_round_calling_for_help():
    s = Scenario("#1#@K.........P#").do("attack", "knight")
    vanish(s).until("knight", "alerted")
    assert s["knight"].states == ["stunned", "alerted"]
    assert [(alert["kind"], alert["heard_by"]) for alert in s.events("alert")] == [("help", ["peasant"])]


def test_a_man_hit_by_a_throw_knows_only_which_way_it_came():
    s = Scenario("#@o.....K.#").do("grab", "pot").do("throw", "knight").wait(0.7)
    assert s["knight"].state == "alerted"
    assert s["knight"].mind.beliefs.lead.at.real > 4


def test_an_agitated_man_keeps_his_tier_while_stunned_and_hunts_on_afterward():
    s = vanish(Scenario(HALL).provoke("peasant")).stage("stun", "peasant")
    assert (s["peasant"].aggro, s["peasant"].icon) == ("agitated", "stars")
    s.until("peasant", "alerted", within=5.1)


def test_for_a_minute_after_an_alarm_he_is_on_edge_and_detects_faster():
    def rise_of_his_meter(s):
        s.stage("suspicion", "peasant", value=0).stage("sees", "peasant", value=True).wait(0.2)
        meter = s["peasant"].suspicion
        s.stage("sees", "peasant", value=None)
        return meter

    s = vanish(Scenario(HALL).provoke("peasant"))
    s.until("peasant", "look_around")
    on_edge = rise_of_his_meter(s.wait(59))
    assert on_edge == pytest.approx(1.4 * rise_of_his_meter(s.wait(1)))
