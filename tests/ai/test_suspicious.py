"""Glimpses and noises: surprised, wary, investigate, watch and look_around."""

import pytest

from tests.scenario import Scenario

LANE = """
    ##################
    #P.......@.......#
    ###############.##
    #1...............#
    ##################"""
CORNER = """
    ###########
    #@#P....2.#
    #########.#
    ###1......#
    ###########"""
GROUP = """
    ######################
    #@#..................#
    ###.P.P........1.....#
    ###..L...............#
    ######################"""


def test_sight_at_half_surprises_him_and_he_stops_and_turns():
    s = Scenario("#P1......2#\n#........@#", ambient=1, peasant={"patrol": [2, 1]})
    s.until("peasant", "surprised")
    assert 0.5 <= s["peasant"].suspicion < 0.55
    where = s.wait(0.2)["peasant"].at
    assert s.wait(0.2)["peasant"].distance_to(where) < 0.02
    assert (s["peasant"].icon, s["peasant"].aggro) == ("?", "suspicious")
    assert 5 < s["peasant"].facing < 15


def test_he_turns_wary_if_he_still_sees_something_and_edges_toward_it():
    s = Scenario(LANE, ambient=1, difficulty="easy")
    s.until("peasant", "wary")
    assert s["peasant"].why == "he still sees something"
    assert 0.1 < s.wait(0.3)["peasant"].distance_to(1 + 1j) < 0.3
    assert s["peasant"].icon == "?"


def test_he_investigates_a_glimpse_that_is_gone():
    s = Scenario(LANE, ambient=1)
    s.until("peasant", "surprised")
    s.stage("place", "player", at=1).until("peasant", "look_around")
    assert s["peasant"].states == ["surprised", "investigate", "look_around"]
    assert s["peasant"].distance_to(9 + 1j) < 0.6


def test_a_wary_man_investigates_when_it_is_gone():
    s = Scenario(LANE, ambient=1)
    s.until("peasant", "wary")
    s.stage("place", "player", at=1).until("peasant", "investigate", within=1)
    assert (s["peasant"].why, s["peasant"].icon) == ("what he saw is gone", "?")


def test_a_second_glimpse_makes_an_investigating_man_wary():
    s = Scenario(LANE, ambient=1)
    s.until("peasant", "wary")
    s.stage("place", "player", at=1).until("peasant", "investigate")
    s.stage("place", "player", at=[9, 1]).until("peasant", "wary", within=0.1)


def test_a_man_who_came_for_a_noise_is_surprised_by_what_he_sees():
    s = Scenario(LANE, ambient=1).stage("noise", at=[6, 1])
    s.until("peasant", "surprised", within=1)


def test_no_noise_draws_his_eyes_from_what_he_sees():
    s = Scenario(LANE, ambient=1)
    s.until("peasant", "surprised")
    assert s.stage("noise", at=[2, 1])["peasant"].state == "surprised"


def test_he_goes_to_the_noise_and_not_to_the_player():
    s = Scenario(CORNER).stage("noise", at=2)
    assert s["peasant"].why == "he heard a noise"
    s.until("peasant", "look_around")
    assert s["peasant"].distance_to(2) < 0.6


@pytest.mark.parametrize(("carries", "state"), [(8, "idle"), (15, "investigate")])
def test_noise_travels_round_corners_and_not_through_walls(carries, state):
    assert Scenario(CORNER).stage("noise", at=1, range=carries)["peasant"].state == state


@pytest.mark.parametrize(
    ("between", "carries", "state"), [(".", 5, "investigate"), ("+", 5, "idle"), ("+", 9, "investigate")]
)
def test_a_shut_door_muffles_it(between, carries, state):
    assert Scenario(f"#@#P.{between}.1#").stage("noise", at=1, range=carries)["peasant"].state == state


def test_noises_raise_the_meter_but_never_fill_it():
    s = Scenario(CORNER)
    meters = [s.stage("noise", at=2)["peasant"].suspicion for _ in range(10)]
    assert meters[0] == 0.25 and max(meters) == 0.75
    assert s["peasant"].states == ["investigate"]


def test_a_newer_noise_turns_him_aside():
    s = Scenario(CORNER).stage("noise", at=2).wait(1).stage("noise", at=1, range=20)
    s.until("peasant", "look_around")
    assert s["peasant"].distance_to(1) < 0.6


@pytest.mark.parametrize(("ground", "heard_at"), [(".", 4), ("_", 6), ("=", 6)])
def test_footsteps_carry_further_on_boards_and_in_shallows(ground, heard_at):
    s = Scenario(f"#{ground}@{ground * 12}P#").hold(move=1)
    s.until("peasant", "investigate")
    assert s["peasant"].why == "he heard footsteps"
    assert heard_at - 1.6 < s["peasant"].distance_to("player") <= heard_at


def test_sneaking_is_silent():
    s = Scenario("#_@_______P#").go("peasant", sneak=True)
    assert s.events("noise") == [] and s["peasant"].changes == []


def test_he_looks_around_for_five_to_ten_seconds_from_side_to_side():
    spells = []
    for seed in range(12):
        s, facings = Scenario(CORNER, seed=seed).stage("noise", at=[4, 1]), set()
        s.until("peasant", "look_around")
        s.wait_for(lambda s=s, facings=facings: facings.add(s["peasant"].facing) or s["peasant"].state == "return")
        spells += s["peasant"].spells_in("look_around")
        assert {60, 300} <= {round(facing / 20) * 20 for facing in facings}
    assert 5 <= min(spells) < 6 and 9 < max(spells) <= 10


def test_he_gets_as_near_as_he_can_to_a_noise_that_he_cannot_reach():
    s = Scenario("#@#P...~~~1~#").stage("noise", at=1)
    s.until("peasant", "look_around")
    assert s["peasant"].distance_to(6 + 0j) < 0.4


def test_he_gives_up_on_a_noise_that_takes_too_long_to_reach():
    s = Scenario(CORNER, peasant={"stats": {"walk": 0.1}}).stage("noise", at=2)
    s.until("peasant", "look_around")
    assert s["peasant"].why == "he gave up trying to get there"


def test_in_a_group_one_goes_to_look_while_the_others_watch_him():
    s = Scenario(GROUP).stage("noise", at=1, range=14)
    assert [s[name].state for name in ("peasant", "peasant2", "lantern")] == ["watch", "investigate", "watch"]
    s.until("peasant2", "return")
    assert s["peasant"].distance_to(4 + 2j) < 0.1
    s.until("peasant", "idle", within=2)


def test_a_lantern_goes_with_his_leader():
    s = Scenario(GROUP, lantern={"follows": "peasant2"}).stage("noise", at=1, range=14)
    s.until("peasant2", "look_around")
    assert s["lantern"].distance_to("peasant2") < 2
    s.until("lantern", "look_around", within=1)


def test_a_watcher_goes_after_a_man_who_does_not_come_back():
    s = (
        Scenario("#@#P.P........1#", peasant2={"patrol": [5 + 0j]})
        .stage("noise", at=1, range=14)
        .wait(4)
        .stage("kill", "peasant2")
    )
    s.until("peasant", "investigate")
    assert s["peasant"].why == "peasant2 has not come back"


def test_everyone_runs_to_a_scream():
    s = Scenario("#P@...P.P#").do("grab", "peasant")
    assert [s[name].state for name in ("peasant2", "peasant3")] == ["investigate"] * 2
    assert s["peasant2"].why == "he heard a scream"


class TestLures:
    DRAWING = """
        ########################
        #@.#...................#
        #..#.1..P.........P.P..#
        #..#.2.............L...#
        ########################"""

    def lure_and_wait(self, s, mark):
        s.do("lure", at=mark)
        s.until("peasant", "return")

    def test_a_lure_draws_him_to_where_the_voice_was(self):
        s = Scenario(self.DRAWING).do("lure", at=1)
        assert s["peasant"].why == "he heard a voice"
        s.until("peasant", "look_around")
        assert s["peasant"].distance_to(1) < 0.6

    def test_a_third_within_six_tiles_brings_two_men_and_a_light(self):
        s = Scenario(self.DRAWING)
        self.lure_and_wait(s, 1)
        self.lure_and_wait(s, 2)
        assert s["peasant2"].changes == []
        s.until("peasant", "idle")
        s.do("lure", at=1)
        names = ("peasant", "peasant2", "peasant3", "lantern")
        assert [s[name].state for name in names] == ["investigate", "investigate", "idle", "investigate"]
        s.until("lantern", "look_around")
        assert s.is_lit(1)

    def test_but_not_one_far_from_the_others(self):
        s = Scenario(self.DRAWING)
        s["peasant"].mind.beliefs.lures = [12 + 2j, 12 + 3j]
        s.do("lure", at=1)
        assert s["peasant"].why == "he heard a voice"


def test_he_says_what_he_thinks_and_does_not_repeat_himself():
    s = Scenario(CORNER)
    for _ in range(4):
        s.stage("noise", at=2).until("peasant", "return")
    lines = [event["text"] for event in s.events("said")]
    speech = s.session.rules.speech
    assert set(lines[::2]) <= set(speech["noise"]) and set(lines[1::2]) <= set(speech["nothing"])
    assert len(set(lines)) > 2
    assert next(figure for figure in s.session.scene().figures if figure.id == "peasant").speech == lines[-1]


def test_an_armed_man_goes_to_look_though_an_unarmed_one_is_nearer():
    s = Scenario("#@#P.V.....1#", villager={"wander": 0}).stage("noise", at=1, range=10)
    assert (s["peasant"].state, s["villager"].state) == ("investigate", "watch")


def test_a_wary_man_is_not_flipped_by_a_moments_loss_of_sight():
    s = Scenario(LANE, ambient=1, difficulty="easy")
    s.until("peasant", "wary")
    s.stage("sees", "peasant", value=False).wait(0.25).stage("sees", "peasant", value=None).wait(0.1)
    assert s["peasant"].states == ["surprised", "wary"]


def test_a_line_does_not_outlast_the_mood_that_it_was_said_in():
    s = Scenario("#P.@#\n#P..#")
    s.until("peasant2", "shocked")
    lines = [figure.speech for figure in s.session.scene().figures]
    assert not set(lines) & set(s.session.rules.speech["glimpse"])
