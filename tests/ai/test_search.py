"""Search by inference, and at random."""

import pytest

from tests import hides
from tests.scenario import Scenario

FORK = """
    ###############################
    #1#...........................#
    ###...........................#
    ###.............@.............#
    ###...........................#
    ###############.K.#############
    ###############...#############
    ###############################"""


def searching(drawing=FORK, heading=0j, **level):
    """They saw the player in the middle of the hall, moving this way, and have just begun to search."""
    s = Scenario(drawing, **level)
    people = [actor.id for actor in s.world.people]
    s.stage("invulnerable").hold(move=heading).wait(0.04).provoke(*people).stage("place", "player", at=1)
    s.wait_for(lambda: all(s[name].state == "search" for name in people))
    return s


def chances(s):
    (hunt,) = s.session.garrison.hunts.active.values()
    return dict(zip(hunt.places.tolist(), hunt.weights(), strict=True))


@pytest.mark.parametrize("heading", [1, -1])
def test_the_map_favours_his_heading_and_they_go_that_way_first(heading):
    s = searching(heading=heading)
    assert chances(s)[16 + 8 * heading + 3j] > 5 * chances(s)[16 - 8 * heading + 3j]
    assert (s.wait(2)["knight"].at.real - 16) * heading > 2


def test_it_favours_darkness():
    weights = chances(searching(things=[{"kind": "sconce", "at": [26, 1]}], knight={"stats": {"sight": {"far": 3}}}))
    assert weights[8 + 2j] > 4 * weights[24 + 2j]


def test_it_favours_cover():
    weights = chances(searching(FORK.replace("###...........................#", "###.....................,,,...#", 1)))
    assert weights[24 + 2j] > 4 * weights[8 + 2j]


def test_it_spreads_at_his_speed():
    s = searching()
    (hunt,) = s.session.garrison.hunts.active.values()
    hunt.lead.tick = s.world.tick - 60
    assert chances(s)[12 + 1j] > 0 and chances(s)[9 + 1j] == 0


def test_it_is_cleared_wherever_one_of_them_looks():
    s = searching(heading=1)
    before = chances(s)
    s.wait(1)
    ahead = min(before, key=lambda place: abs(place - s["knight"].at))
    assert chances(s)[ahead] < before[ahead] / 100 or before[ahead] == 0
    assert sum(chances(s).values()) < 0.9 * sum(before.values())
    assert chances(s)[6 + 2j] == before[6 + 2j]


def test_searchers_share_one_map_and_split_its_peaks():
    s = searching(FORK.replace(".K.", "KK.")).wait(3)
    assert len(s.session.garrison.hunts.active) == 1
    assert s["knight"].distance_to("knight2") > 4


def test_with_men_to_spare_one_holds_a_way_out():
    s = searching("""
        ########################
        #1#.....#..............#
        ###.....#..............#
        ###.....#.......@......#
        ###....................#
        ###############KKK######
        ###############.K.######
        ########################""").wait(6)
    (keeper,) = [actor.id for actor in s.world.people if s[actor.id].mind.state.plan.holding_exit]
    assert s[keeper].distance_to(8 + 4j) < 0.5


def test_a_lantern_is_brought_along():
    s = searching(FORK.replace(".K.", ".KL"), lantern={"follows": "knight"}).wait(3)
    for _ in range(10):
        assert s.wait(1).is_lit(s["knight"].at)


@pytest.mark.parametrize(("squad", "by_inference"), [(".PP", False), (".PK", True)])
def test_peasants_search_by_inference_only_when_a_soldier_leads_them(squad, by_inference):
    s = searching(FORK.replace(".K.", squad)).wait(0.5)
    assert (s["peasant"].mind.state.plan.hunt is not None) is by_inference


def test_it_is_a_setting_of_the_kind():
    s = searching(knight={"stats": {"search": "random"}})
    assert s.session.garrison.hunts.active == {}


def test_the_map_is_dropped_when_the_last_searcher_stops():
    s = searching().stage("stun", "knight")
    assert s.session.garrison.hunts.active == {}


def test_inference_finds_far_more_than_random_spots():
    assert hides.share_found(12, "inference") >= hides.share_found(12, "random") + 0.25


def test_one_who_stops_at_the_nearest_corner_is_usually_found_and_one_who_keeps_moving_escapes():
    assert hides.share_found(5, "inference", hides.nearest_corner) >= 0.8
    assert hides.share_found(5, "inference", hides.far_away) <= 0.2


def test_a_searcher_leaves_the_best_peak_to_the_man_who_has_taken_it():
    s = searching(FORK.replace(".K.", "KK."), heading=1).stage("place", "knight", at=[16, 4])
    s.stage("place", "knight2", at=[16, 4])
    (hunt,) = s.session.garrison.hunts.active.values()
    hunt.members["knight2"] = None
    assert abs(hunt.take_spot(s["knight"].mind) - hunt.take_spot(s["knight2"].mind)) > 2


def test_looking_at_a_wall_clears_nothing_behind_it():
    s = searching(FORK.replace("###.............@.....", "###.............@.#..."))
    (hunt,) = s.session.garrison.hunts.active.values()
    hunt.clear_what_is_seen(s.stage("place", "knight", at=[17, 3], facing="east")["knight"].mind)
    assert hunt.is_cleared(17 + 3j) and not hunt.is_cleared(19 + 3j)
