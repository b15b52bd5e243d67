"""However he comes to face the player, what he does next depends on his hands alone."""

import pytest

from game.world import holding
from tests.scenario import Scenario

YARD = """
    ##################
    #1#.@...<K.......#
    ###..............#
    ###..............#
    ##################"""


def hidden(s):
    return s.stage("place", "player", at=1)


def forewarned(s):
    s["knight"].mind.beliefs.warned_at = s.world.tick


def calm(s):
    forewarned(s)
    return lambda: s.stage("suspicion", "knight", value=1)


def staring(s):
    s.stage("sees", "knight", value=True).until("knight", "surprised")
    return calm(s)


def shocked(s):
    s.stage("suspicion", "knight", value=1)
    return lambda: s.wait_for(lambda: s["knight"].state != "shocked")


def hunting(s):
    hidden(s.provoke("knight")).until("knight", "search")
    return lambda: s.stage("suspicion", "knight", value=1)


def struck_while_calm(s):
    return lambda: s.go("knight", sneak=True).stage("sees", "knight", value=True).wait(0.05).do("attack", "knight")


def struck_while_shocked(s):
    s.go("knight", sneak=True).stage("sees", "knight", value=True).stage("suspicion", "knight", value=1)
    return lambda: s.do("attack", "knight")


@pytest.mark.parametrize("situation", [calm, staring, shocked, hunting, struck_while_calm, struck_while_shocked])
@pytest.mark.parametrize(("hands", "state"), [("armed", "chase"), ("a weapon near", "get_weapon"), ("empty", "flee")])
def test_armed_he_chases_and_unarmed_he_fetches_a_weapon_or_flees(situation, hands, state):
    s = Scenario(YARD, things=[{"id": "spare", "kind": "fork", "at": [1, 1]}]).stage("sees", "knight", value=False)
    come_to_face_him, before = situation(s), len(s["knight"].states)
    if hands != "armed":
        s.stage("disarm", "knight")
    if hands == "a weapon near":
        holding.moved(s.world, s.thing("spare"), complex(s["knight"].at.real, 2))
    come_to_face_him()
    assert s["knight"].states[before] == state


def test_a_chaser_who_loses_his_weapon_takes_another():
    s = Scenario("#@.......<P.f#", ambient=1).provoke("peasant").stage("disarm", "peasant")
    s.until("peasant", "get_weapon", within=0.2)


def test_a_chaser_stunned_from_behind_comes_round_to_where_the_blow_came_from():
    s = Scenario(YARD).provoke("knight").stage("sees", "knight", value=False).wait(0.05)
    s.stage("place", "player", at=s["knight"].at + 0.9).do("attack", "knight")
    struck_from = s["knight"].mind.beliefs.assault.at
    s.until("knight", "alerted")
    assert s["knight"].mind.lead.at == struck_from


def test_a_chaser_hit_from_the_front_fights_on():
    s = Scenario("#@.<P#", ambient=1, peasant={"stats": {"run": 0, "health": 99}}).provoke("peasant")
    s.stage("place", "player", at=[3, 0])["peasant"].body.usable_at["attack"] = 10**6
    assert s.do("attack", "peasant")["peasant"].states == ["chase", "blocking"]


def test_a_cowering_man_who_is_struck_tries_to_run_again():
    s = Scenario("#@L#", lantern={"facing": "west"}).provoke("lantern")
    s.until("lantern", "cowering")
    assert s.do("attack", "lantern")["lantern"].changes[2]["why"] == "he was attacked"


@pytest.mark.parametrize(("gap", "state"), [(4, "alerted"), (20, "reinforce")])
def test_a_cowering_lantern_left_alone_lights_the_search_or_fetches_help(gap, state):
    s = Scenario(f"#1#L<@{'.' * gap}P>#", lantern={"facing": "east"}).stage("sees", "peasant", value=False)
    s.provoke("lantern").until("lantern", "cowering")
    hidden(s).until("lantern", state, within=7)


def test_a_follower_on_edge_does_not_wait_for_a_fallen_leader():
    s = Scenario("#@#<L.K#", lantern={"follows": "knight"})
    s["lantern"].mind.beliefs.on_edge_until = 10**6
    s.stage("disarm", "knight").stage("stun", "knight").until("lantern", "return", within=0.3)


def test_a_runner_who_finds_one_post_empty_goes_on_to_the_next():
    s = Scenario("#P>" + "." * 20 + "@.<P" + "." * 17 + "P>#1#").stage("kill", "peasant3")
    hidden(s.provoke("peasant2")).until("peasant", "alerted", within=40)
    assert max(alert["origin"].real for alert in s.events("alert")) > 40
