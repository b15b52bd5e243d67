"""The alert bus: shouts, runners and bells, and how every alarm dies down."""

import pytest

from tests.scenario import Scenario

ROAD = """
    ##########################################
    #1#@.<P........P>..........P>............#
    ##########################################"""
FAR_APART = """
    ##########################################
    #1#@.<P.......................P>.........#
    ##########################################"""
BELFRY = """
    ##############################################################
    #1#@.<P.........&.......................................P>...#
    ###..........................................................#
    ##############################################################"""


def seen_and_gone(s, who="peasant"):
    return s.provoke(who).stage("place", "player", at=1)


def test_a_shout_alerts_those_within_twelve_tiles():
    s = Scenario(ROAD).stage("place", "peasant2", at=[17.9, 1]).stage("place", "peasant3", at=[18.6, 1])
    assert seen_and_gone(s).events("alert")[0]["heard_by"] == ["peasant2"]
    assert (s["peasant2"].state, s["peasant2"].why) == ("alerted", "peasant shouted the player's place")
    assert s["peasant3"].state == "idle"


def test_it_goes_by_open_path_and_not_through_walls():
    assert Scenario("#@.<P#P#").provoke("peasant").events("alert")[0]["heard_by"] == []


def test_he_goes_where_he_was_told():
    s = seen_and_gone(Scenario(ROAD))
    s.until("peasant2", "search")
    assert s["peasant2"].distance_to(3 + 1j) < 1.6


def test_he_does_not_shout_what_he_was_only_told():
    s = seen_and_gone(Scenario(ROAD)).wait(15)
    assert {alert["who"] for alert in s.events("alert")} == {"peasant"}
    assert s["peasant3"].changes == []


def test_but_shouts_what_he_then_sees():
    s = Scenario(ROAD).provoke("peasant")
    s.wait_for(lambda: s.events("alert", who="peasant2"))
    assert s["peasant2"].states[:2] == ["alerted", "chase"]


def test_in_a_long_fight_the_players_place_is_called_again_by_one_man():
    s = Scenario("#.....#\n#P.@<P#\n#.....#").provoke("peasant", "peasant2").wait(13)
    assert 3 <= len(s.events("alert")) - 1 <= 4


def test_a_witness_silenced_before_he_shouts_tells_nobody():
    s = Scenario("#@P...........P>#", peasant={"facing": "west"})
    s.until("peasant", "shocked")
    s.do("devour", "peasant").wait(5)
    assert s.events("alert") == [] and s["peasant2"].changes == []


def test_a_silent_kill_behind_his_back_goes_unnoticed():
    s = Scenario("#@P...P>...#", ambient=1).do("devour", "peasant").wait(30)
    assert s["peasant2"].changes == []


def test_a_man_whom_nobody_heard_runs_to_tell_the_nearest():
    s = seen_and_gone(Scenario(FAR_APART))
    s.until("peasant", "reinforce")
    assert (s["peasant"].why, s["peasant"].icon) == ("nobody heard his shout", "shout")
    s.until("peasant2", "alerted")
    assert len({alert["id"] for alert in s.events("alert")}) == 1
    s.until("peasant2", "search")
    assert s["peasant"].states[:4] == ["chase", "alerted", "reinforce", "alerted"]
    assert s["peasant2"].distance_to(3 + 1j) < 1.6


def test_a_man_who_was_heard_does_not():
    s = seen_and_gone(Scenario(ROAD))
    s.until("peasant", "search")
    assert "reinforce" not in s["peasant"].states


def test_a_runner_who_sees_the_player_chases_at_once():
    s = seen_and_gone(Scenario(FAR_APART))
    s.until("peasant", "reinforce")
    assert s.stage("sees", "peasant", value=True).until("peasant", "chase") <= 0.05


def test_a_runner_does_not_know_who_is_dead_and_tries_each_post():
    s = Scenario("#1#@.<P.............P>.............P>#").stage("kill", "peasant2").stage("kill", "peasant3")
    seen_and_gone(s).until("peasant", "reinforce")
    s.until("peasant", "alerted")
    assert s["peasant"].why == "he found nobody to tell"
    assert s["peasant"].distance_to("peasant3") < 2


def test_a_runner_rings_a_bell_which_reaches_far_further():
    s = seen_and_gone(Scenario(BELFRY))
    s.until("peasant2", "alerted")
    assert s["peasant2"].why == "peasant rang the bell"
    assert s.events("alert", kind="bell")[0]["at"] == 3 + 1j


def test_a_second_runner_turns_back_when_he_hears_the_bell():
    s = Scenario("#1#@.<P" + "." * 30 + "&...P#").stage("kill", "peasant2")
    seen_and_gone(s).until("peasant", "reinforce")
    garrison = s.session.garrison
    garrison.bus.ring(s["peasant2"].mind, garrison.bells[0], s["peasant"].mind.lead)
    s.until("peasant", "alerted", within=1)
    assert s["peasant"].why == "the bell has told everyone"


def test_the_all_clear_turns_back_those_still_on_their_way():
    s = Scenario(ROAD, peasant2={"stats": {"run": 0.3}})
    seen_and_gone(s).until("peasant2", "look_around")
    assert s["peasant2"].why == "peasant called the all clear"


def test_a_fresh_shout_draws_a_searcher():
    s = seen_and_gone(Scenario(ROAD))
    s.until("peasant2", "search")
    s.stage("place", "peasant3", at=s["peasant2"].at + 5).stage("place", "player", at=[40, 1]).provoke("peasant3")
    assert s["peasant2"].state == "alerted"


@pytest.mark.parametrize("bell", [False, True])
def test_with_nothing_new_all_are_back_on_their_routes_within_two_minutes(bell):
    crowd = [{"kind": kind, "at": [44 + n if bell else 8 + n, 2]} for n, kind in enumerate(["peasant", "knight"] * 5)]
    s = seen_and_gone(Scenario(BELFRY, enemies=[{"id": "peasant", "kind": "peasant", "at": [6, 1]}, *crowd]))
    s.wait_for(lambda: all(s[actor.id].states for actor in s.world.people))
    assert bool(s.events("alert", kind="bell")) is bell
    s.wait_for(lambda: all(actor.state == "idle" for actor in s.world.people), within=120 - s.now)
    assert s.world.progress.alarms == 1


def test_old_news_does_not_replace_what_he_has_seen_since():
    s = seen_and_gone(Scenario(FAR_APART))
    s.until("peasant", "reinforce")
    s.stage("place", "player", at=[40, 1]).stage("suspicion", "peasant2", value=1).stage("place", "player", at=1)
    s.session.garrison.bus.deliver(s["peasant2"].mind, s["peasant"].mind.beliefs.news)
    assert s["peasant2"].mind.lead.at == 40 + 1j
