"""What is amiss: each thing is noticed once, and points to its own place."""

import pytest

from tests.scenario import Scenario

BEAT = """
    ######################
    #@#1K..........P....2#
    ###..................#
    ######################"""


def on_his_beat(**level):
    return Scenario(BEAT, knight={"patrol": [1, 2]}, **level)


def test_he_finds_a_body_and_searches_round_it_while_the_player_hides_far_away():
    s = on_his_beat().stage("kill", "peasant")
    s.until("knight", "search")
    assert s["knight"].why_he_entered("investigate") == "he saw a body"
    assert [(alert["kind"], alert["at"]) for alert in s.events("alert")] == [("body", 15 + 1j)]
    assert s.session.garrison.hunts.active[1].lead.at == 15 + 1j


def test_a_corpse_on_his_route_raises_one_alarm_and_not_one_a_lap():
    s = on_his_beat().stage("kill", "peasant").wait(150)
    assert s["knight"].states.count("alerted") == s["knight"].states.count("investigate") == 1
    assert s["knight"].states[-4:].count("patrol") == 2


def test_nor_one_for_each_who_passes():
    s = Scenario("#@#1K.......P2" + "." * 45 + "P#", knight={"patrol": [1, 2]}).stage("kill", "peasant")
    s.until("knight", "return", within=60)
    s.stage("place", "peasant2", at=[14, 0], facing="west").wait(5)
    assert s["peasant"].body.shrouded and s["peasant2"].changes == []


@pytest.mark.parametrize(("ambient", "state"), [(0.2, "idle"), (1, "investigate")])
def test_a_body_in_the_far_zone_is_seen_only_if_lit(ambient, state):
    s = Scenario("#@#K.....P#", ambient=ambient).stage("kill", "peasant").wait(1)
    assert s["knight"].state == state


def test_grass_hides_a_body():
    s = Scenario("#@#K,,V,,#", ambient=1).stage("kill", "villager").wait(5)
    assert s["knight"].changes == []


def test_a_floating_body_is_found_once_from_the_bank():
    s = Scenario("#@#K..P~~~~~#", ambient=1).stage("disarm", "peasant").stage("kill", "peasant")
    s.stage("place", "peasant", at=[10, 0]).wait(90)
    assert len(s.events("alert", kind="body")) == 1 and s["knight"].state == "idle"


def test_those_told_of_a_body_do_not_find_it_again():
    s = Scenario("#@#K.V~~~~#\n###K..~~~~#", ambient=1).stage("kill", "villager").stage("place", "villager", at=[9, 0])
    assert len(s.wait(90).events("alert", kind="body")) == 1


def test_a_body_that_is_gone_when_he_gets_there_raises_no_alarm():
    s = Scenario("#@1#K......V#", ambient=1).stage("kill", "villager")
    s.until("knight", "investigate")
    s.stage("place", "villager", at=1).until("knight", "look_around")
    assert s.events("alert") == []


def test_a_body_turns_him_aside_from_a_noise():
    s = Scenario("#@#K.....V......1#").stage("kill", "villager").stage("noise", at=1, range=20)
    s.until("knight", "alerted")
    assert s["knight"].distance_to("villager") < 1.5


def test_a_searcher_covers_a_body_without_a_new_alarm():
    s = Scenario("#1#K......@.V..#").stage("kill", "villager").provoke("knight").stage("place", "player", at=1)
    s.until("knight", "idle", within=60)
    assert s["villager"].body.shrouded and s.events("alert", kind="body") == []


def test_he_wakes_a_downed_man():
    s = Scenario("#@#K.....P#", ambient=1).stage("down", "peasant")
    assert s.until("peasant", "getting_up") < 3
    assert s["peasant"].why == "knight helped him up"


def test_he_notices_blood_once_and_is_on_edge():
    s = Scenario("#1#<K....@V#", ambient=1, villager={"wander": 0}).do("devour", "villager")
    s.stage("place", "player", at=1).stage("place", "knight", at=[4, 0], facing="east").wait(50)
    assert s["knight"].why_he_entered("investigate") == "he saw blood"
    assert s["knight"].states.count("investigate") == 1 and s["knight"].mind.on_edge


def test_he_notices_a_dropped_weapon_but_not_one_that_belongs_there():
    s = Scenario("#@#K..f...#1P#", ambient=1).wait(2)
    assert s["knight"].changes == []
    s.stage("place", "peasant", at=[8, 0]).stage("kill", "peasant").stage("place", "peasant", at=1).wait(40)
    assert s["knight"].why_he_entered("investigate") == "he saw something that a man had dropped"
    assert s["knight"].states.count("investigate") == 1


@pytest.mark.parametrize(("sign", "light"), [("*", "brazier"), ("i", "sconce")])
def test_he_relights_a_snuffed_light(sign, light):
    s = Scenario(f"#1#K......{sign}@#\n###.........#").stage("sees", "knight", value=False).do("use", light)
    assert not s.is_lit(9 + 0j)
    s.stage("place", "player", at=1).until("knight", "look_around")
    assert s["knight"].why_he_entered("investigate") == "he saw that a light was out"
    assert s.is_lit(9 + 0j) and not s["knight"].mind.on_edge


def test_a_light_that_was_never_lit_is_nothing_amiss():
    assert Scenario("#@#K...*#", brazier={"burning": False}).wait(3)["knight"].changes == []


def test_a_light_that_he_cannot_reach_is_given_up_on():
    s = Scenario("#1#K..~~~~*@#").stage("sees", "knight", value=False).do("use", "brazier")
    s.stage("place", "player", at=1).wait(45)
    assert s["knight"].states == ["investigate", "look_around", "return", "idle"]


def test_he_shuts_a_door_left_open():
    s = Scenario("#1#K....+@#", ambient=1).do("use", at=[8, 0]).stage("place", "player", at=1)
    s.until("knight", "look_around")
    assert s["knight"].why_he_entered("investigate") == "he saw a door left open"
    assert not s.session.scene().doors[0].open


def test_enemies_shut_doors_behind_them_and_do_not_suspect_each_other():
    s = Scenario("#@#K1..+...2#\n###P...######", ambient=1, knight={"patrol": [1, 2]}).wait(30)
    assert len(s.events("did", deed="shut")) >= 2 and s["peasant"].changes == []


def test_one_man_deals_with_a_clue_and_the_other_leaves_it_to_him():
    s = Scenario("#1#K....+@#\n###P....###", ambient=1).do("use", at=[8, 0]).stage("place", "player", at=1).wait(8)
    assert [bool(s[name].changes) for name in ("knight", "peasant")] == [True, False]


def test_a_lantern_misses_his_leader_and_then_goes_home():
    s = (
        Scenario("#1#@K.L>...#", knight={"patrol": [4 + 0j]}, lantern={"follows": "knight"})
        .wait(0.5)
        .stage("sees", "lantern", value=False)
    )
    s.stage("disarm", "knight").stage("kill", "knight").stage("place", "knight", at=1)
    assert s.until("lantern", "investigate") == pytest.approx(10, abs=0.5)
    assert s["lantern"].why == "he misses a companion"
    s.until("lantern", "idle")


def test_no_reference_goes_stale_when_a_lanterns_leader_is_devoured():
    s = Scenario("#1#@K..L>..#", lantern={"follows": "knight"}).stage("sees", "lantern", value=False)
    s.do("devour", "knight").stage("place", "player", at=1).wait(60)
    assert s["lantern"].state == "idle"


def test_he_notices_a_neighbours_empty_post():
    s = Scenario("#@1#K....P#", ambient=1)
    s.stage("disarm", "peasant").stage("kill", "peasant").stage("place", "peasant", at=1).wait(40)
    assert s["knight"].why_he_entered("investigate") == "he misses a companion"
    assert s["knight"].states.count("investigate") == 1


def test_a_body_in_the_players_grip_is_no_clue_until_he_lets_go():
    s = Scenario("#K.....V@#", ambient=1).stage("sees", "knight", value=False)
    s.stage("kill", "villager").do("grab", "villager").wait(2)
    assert s["knight"].changes == []
    s.do("grab").until("knight", "investigate", within=0.5)


def test_a_body_beside_the_clue_that_he_came_for_raises_the_alarm():
    s = Scenario("#1#K.......*@#V#").stage("sees", "knight", value=False).do("use", "brazier")
    s.stage("place", "player", at=1).until("knight", "investigate")
    s.wait_for(lambda: s["knight"].distance_to(11 + 0j) < 1.5)
    s.stage("place", "villager", at=s["knight"].at - 1).stage("kill", "villager").until("knight", "alerted", within=2)
    assert s.events("alert", kind="body")


@pytest.mark.parametrize(("sign", "who"), [("P", "peasant"), ("L", "lantern"), ("S", "shieldman")])
def test_a_calm_man_picks_up_what_he_dropped(sign, who):
    s = Scenario(f"###.....#\n#@#..{sign}..#\n###.....#")
    carried = s[who].body.holds, s[who].body.offhand
    s.stage("down", who).wait(40)
    assert (s[who].body.holds, s[who].body.offhand) == carried
