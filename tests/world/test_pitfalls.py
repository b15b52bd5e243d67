"""Nothing leaks through walls, nobody gets stuck, and no zero vector breaks anything."""

import math
import random

import numpy as np
import pytest

from game.world.commands import GoTo
from game.world.orders import command
from game.world.terrain import Terrain
from tests.scenario import Scenario

TOUCHING = """
    ######
    #@.###
    #..###
    ###..#
    ###.P#
    ######"""


class TestWallsThatTouchOnlyAtACorner:
    def test_no_sight(self):
        s = Scenario(TOUCHING, ambient=1, peasant={"facing": 225}).stage("place", "player", at=[2, 2]).wait(1)
        assert s["peasant"].suspicion == 0

    def test_no_light(self):
        s = Scenario(TOUCHING, things=[{"kind": "torch", "at": [2, 2]}])
        assert not s.is_lit(3 + 3j) and not s.is_lit(4 + 4j)

    def test_no_sound(self):
        assert Scenario(TOUCHING).stage("noise", at=[2, 2], range=30)["peasant"].state == "idle"

    def test_no_arrow_or_throw(self):
        s = Scenario(TOUCHING, things=[{"id": "bow", "kind": "bow", "at": [2, 1]}]).do("grab", "bow")
        s.do("attack", "peasant").wait(1).do("throw", "peasant").wait(1)
        assert s.events("hit") == [] and s.thing("bow").at.real < 2.5

    def test_no_path_or_body(self):
        s = Scenario(TOUCHING).do("lunge", "peasant").hold(move=1 + 1j).wait(2)
        assert s.player.at.real < 2.5 and not s.world.ways_with(None).connects(2 + 2j, 3 + 3j)

    def test_no_line_at_any_angle(self):
        dice, terrain = random.Random(1), Terrain([".#", "#."])
        for _ in range(3000):
            start = complex(dice.uniform(-0.49, 0.49), dice.uniform(-0.49, 0.49))
            through = 0.5 + 0.5j + dice.choice([0, 1e-12, 1e-7, 1e-3]) * dice.choice([1, -1, 1j, -1j])
            end = through + (through - start) * 0.5
            assert not terrain.clear_line(start, end) and not terrain.clear_line(end, start)


@pytest.mark.parametrize("barrier", "#+")
class TestSomeoneJustBehindAWallOrDoor:
    def pressed_against_it(self, barrier, **level):
        s = Scenario(f"#.@{barrier}K#", knight={"facing": "west"}, **level)
        return s.stage("place", "player", at=[2.17, 0]).stage("place", "knight", at=[3.83, 0])

    @pytest.mark.parametrize("verb", ["attack", "grab", "devour", "lunge"])
    def test_cannot_be_clawed_grabbed_devoured_or_leapt_on(self, barrier, verb):
        s = self.pressed_against_it(barrier).hold(who="knight").do(verb, "knight")
        assert s["knight"].health == 120 and not {"grabbed", "downed"} & set(s["knight"].states)

    def test_cannot_be_speared(self, barrier):
        s = self.pressed_against_it(barrier).hold(press=["attack"], who="knight").wait(1)
        assert s.events("blow") and s.events("hit") == []


@pytest.mark.parametrize("sign", "fOV")
def test_a_throw_at_full_speed_at_the_seam_of_two_tiles_stays_on_this_side(sign):
    for y in (0.5, 1.5, 1.49):
        s = Scenario(f"#{sign}...#...#\n#@...#...#\n#....###.#").do("grab", at=[1, 0])
        s.stage("place", "player", at=[3.9, y]).do("throw", at=[30, y]).wait(1)
        places = [event["at"] for event in s.events("noise")] + [prop.at for prop in s.session.scene().props]
        assert places and all(place.real < 4.5 for place in [*places, *(actor.at for actor in s.world.rows)])


@pytest.mark.parametrize("gap", "+.")
def test_a_crowd_that_runs_for_one_door_all_gets_through(gap):
    s = Scenario(f"""
        #PPPP..#......###
        #KKKK..{gap}....1.#@#
        #PPPP..#......###
        #SSSS..#......###""")
    s.world.make_noise(s.mark[1], 30, "scream")
    s.wait_for(lambda: all(actor.at.real > 7.5 for actor in s.world.people), within=12)


@pytest.mark.parametrize("gap", "+~")
def test_a_gap_in_a_fence_can_be_passed(gap):
    assert Scenario(f"..1..\n--{gap}--\n..@..").go(1).player.distance_to(1) < 0.2


@pytest.mark.parametrize("speed", [1.4, 4.4])
def test_an_order_given_again_and_again_still_gets_him_through_a_door(speed):
    s = Scenario("#@..#...#\n#...+..1#\n#...#...#")
    while s.player.distance_to(1) > 0.3:
        command(s.world, s.player.body, GoTo(s.mark[1], speed))
        assert s.wait(0.05).now < 8 / speed


def test_two_who_meet_in_a_passage_both_get_by():
    s = Scenario("#@#1P......P2#", peasant={"patrol": [2]}, peasant2={"patrol": [1]})
    s.wait_for(lambda: s["peasant"].distance_to(2) < 0.3 and s["peasant2"].distance_to(1) < 0.3, within=10)


def test_a_man_standing_in_a_passage_is_not_ploughed_along():
    s = Scenario("#@#P..K.....1#", peasant={"patrol": [1]})
    s.until("peasant", "idle", within=9)
    assert s["knight"].distance_to(6 + 0j) < 0.6


def test_paths_keep_clear_of_walls():
    s = Scenario("#@#1P....#\n###.###..#\n#######..#\n###2.....#", peasant={"patrol": [2]})
    walls = np.array([complex(*cell) for cell in s.world.terrain.cells("#")])
    while s["peasant"].state == "patrol":
        s.tick()
        offsets = walls - s["peasant"].at
        gaps = np.hypot(np.maximum(abs(offsets.real) - 0.5, 0), np.maximum(abs(offsets.imag) - 0.5, 0))
        assert gaps.min() > 0.335
    assert s["peasant"].distance_to(2) < 0.2


def test_enemies_keep_out_of_deep_water_and_wade_the_shallows():
    s = Scenario("#@#P.~~.1#\n###..==..#", peasant={"patrol": [1]})
    s.wait_for(lambda: s["peasant"].at.real > 5.5)
    assert s["peasant"].at.imag > 0.7


def test_a_patrol_point_that_he_cannot_reach_is_passed_over():
    s = Scenario("#@#1P..#2#", peasant={"patrol": [1, 2]}).wait(20)
    assert s["peasant"].states.count("patrol") >= 4


@pytest.mark.parametrize("verb", ["attack", "lunge", "grab", "throw", "devour", "lure", "use"])
def test_the_cursor_on_the_player_and_two_bodies_on_one_spot(verb):
    s = Scenario("#.....#\n#@o.P.#\n#.....#").do("grab", "pot").stage("place", "peasant", at=[1, 1])
    s.hold(aim=0j, press=[verb]).wait(3)
    assert all(math.isfinite(abs(actor.at) + actor.facing) for actor in s.world.rows)
    assert s.session.scene().t > 3


def test_the_maps_edge_is_solid():
    s = Scenario("...\n.@.\n...").do("lunge", at=[-5, -5]).hold(move=-1 - 1j).wait(2)
    assert s.player.at == pytest.approx(-0.17 - 0.17j, abs=0.03)
