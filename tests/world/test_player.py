"""The player's commands: move, sneak, lunge, grab, throw, devour, lure and use."""

import pytest

from tests.scenario import Scenario


@pytest.mark.parametrize(("sneak", "speed"), [(False, 4.4), (True, 2.2)])
def test_he_runs_and_sneaks(sneak, speed):
    s = Scenario("#@" + "." * 12 + "#").hold(move=1, sneak=sneak).wait(0.5)
    start = s.player.at
    assert s.wait(1).player.distance_to(start) == pytest.approx(speed, abs=0.01)


def test_a_diagonal_is_no_faster():
    s = Scenario("\n".join(["@" + "." * 9] + ["." * 10] * 9)).hold(move=1 + 1j).wait(0.5)
    start = s.player.at
    assert s.wait(1).player.distance_to(start) == pytest.approx(4.4, abs=0.01)


def test_corners_do_not_snag():
    s = Scenario("#...#...#\n#@......#\n#...#...#").stage("place", "player", at=[1, 0.7]).hold(move=1).wait(2)
    assert s.player.at.real > 6


class TestLunge:
    def test_it_is_a_loud_three_tile_leap_with_a_cooldown(self):
        s = Scenario("#@.........#").do("lunge", at=[9, 0])
        assert s.player.distance_to(4 + 0j) < 0.05 and s.events("noise")[0]["range"] == 7
        s.do("lunge", at=[9, 0])
        assert [event["t"] for event in s.events("did", deed="lunge")] == [0, 3]

    @pytest.mark.parametrize(("obstacle", "cleared"), [("-", True), ("#", False), ("+", False)])
    def test_it_clears_a_fence_and_nothing_else(self, obstacle, cleared):
        s = Scenario(f"#@{obstacle}...#").hold(move=1).wait(1)
        assert s.player.at.real < 2
        assert (s.do("lunge", at=[5, 0]).player.at.real > 2) is cleared

    def test_landing_on_a_fence_leaves_him_beside_it(self):
        s = Scenario("#@....#\n#.---.#").stage("place", "player", at=[1, 1]).do("lunge", at=[4, 1])
        assert s.world.terrain.tile_at(s.player.at) == "."

    def test_it_knocks_an_enemy_down(self):
        assert Scenario("#@..K..#").do("lunge", "knight")["knight"].state == "downed"

    def test_unless_he_is_ready_and_facing_you(self):
        s = Scenario("#@.<K..#").provoke("knight").do("lunge", "knight")
        assert "downed" not in s["knight"].states and s.events("hit", who="player")[0]["weapon"] == "spear"

    def test_a_ready_man_with_his_back_turned_falls(self):
        assert Scenario("#@..K..#").hold(who="knight").do("lunge", "knight")["knight"].state == "downed"


class TestDevour:
    @pytest.mark.parametrize(("sign", "who", "seconds"), [("P", "peasant", 1.2), ("K", "knight", 3)])
    def test_it_takes_longer_in_armour(self, sign, who, seconds):
        assert Scenario(f"#@{sign}#").do("devour", who).events("devoured")[0]["t"] == seconds

    def test_it_heals_and_leaves_only_blood_and_what_he_carried(self):
        s = Scenario("#@P.#")
        s.player.body.health = 50
        scene = s.do("devour", "peasant").session.scene()
        assert (s.player.health, len(scene.figures), len(scene.stains)) == (65, 1, 1)
        assert [prop.kind for prop in scene.props] == ["fork"]
        assert [noise["range"] for noise in s.events("noise")] == [2]

    def test_damage_interrupts_it(self):
        s = Scenario("#P@K#").hold(press=["attack"], who="peasant").do("devour", "knight").wait(4)
        assert not s.events("devoured") and s["knight"].why_he_entered("staggered") == "a blow saved him"

    @pytest.mark.parametrize("verb", ["grab", "devour"])
    @pytest.mark.parametrize(("before", "screams"), [(None, True), ("stun", False), ("down", False)])
    def test_a_man_taken_from_the_front_screams_unless_stunned_or_prone(self, verb, before, screams):
        s = Scenario("#@P#", peasant={"facing": "west"})
        s.run(*[{"stage": before, "who": "peasant"}] * bool(before), {"do": verb, "target": "peasant"})
        assert [noise["range"] for noise in s.events("noise", kind="scream")] == [8] * screams

    @pytest.mark.parametrize(("x", "reached"), [(2.6, True), (2.7, False)])
    def test_he_reaches_a_tile_past_his_body(self, x, reached):
        s = Scenario("#@.P#").stage("place", "peasant", at=[x, 0]).do("devour", "peasant")
        assert bool(s.events("devoured")) is reached


class TestGrab:
    def test_a_held_man_slows_him_and_breaks_free_in_six_seconds(self):
        s = Scenario("#@P" + "." * 20 + "#").do("grab", "peasant").hold(move=1).wait(0.5)
        start = s.player.at
        assert s.wait(1).player.distance_to(start) == pytest.approx(4.4 * 0.6, abs=0.02)
        assert s["peasant"].distance_to("player") < 0.7
        assert s.wait(5)["peasant"].spells_in("grabbed") == [6]

    def test_the_hold_lasts_when_he_bumps_a_wall(self):
        s = Scenario("#@P.#..#").do("grab", "peasant").hold(move=1, aim=1).wait(3)
        assert s["peasant"].state == "grabbed" and s["peasant"].at.real < 3.5

    def test_a_corpse_is_dragged_as_long_as_he_likes_and_let_go(self):
        s = Scenario("#,,,@V#").stage("kill", "villager").do("grab", "villager").go([2, 0]).wait(10).do("grab")
        assert s["villager"].at.real < 2.5 and s["villager"].body.held_by is None

    def test_a_man_who_was_downed_stays_down_when_let_go(self):
        assert (
            Scenario("#@V.#").stage("down", "villager").do("grab", "villager").do("grab")["villager"].state == "downed"
        )

    @pytest.mark.parametrize("condition", ["stun", "kill"])
    def test_walking_into_a_stunned_man_or_a_corpse_pushes_it(self, condition):
        s = Scenario("#@V.......#").stage(condition, "villager").hold(move=1).wait(1)
        assert s["villager"].at.real > 4

    def test_of_two_things_in_reach_he_takes_the_one_nearer_his_aim(self):
        assert Scenario("#f@o#").do("grab", at=[9, 2]).player.holds == "pot"

    def test_a_barrel_set_down_blocks_the_way_where_it_stands(self):
        s = Scenario("#1@O...#").do("grab", "barrel").go([4, 0]).do("grab", at=[5, 0])
        assert s.thing("barrel").at == 5 and not s.world.ways_with(None).connects(1 + 0j, 6 + 0j)
        assert s.hold(move=1).wait(1).player.at.real < 4.4


class TestThrow:
    def thrown(self, sign, thing, at_sign):
        s = Scenario(f"#{sign}@...{at_sign}..#").do("grab", thing)
        (target,) = s.world.people
        return s.do("throw", target.id).wait(0.5)

    def test_it_lands_where_its_arc_showed_with_a_noise(self):
        s = Scenario("#f@.........#").do("grab", "fork").hold(aim=20).wait(0.1)
        end = s.session.scene().arc.end
        s.hold(aim=20, press=["throw"]).wait(1)
        assert end == 10 and s.events("noise")[0]["at"] == pytest.approx(end)

    def test_a_pot_shatters_loudly(self):
        s = Scenario("#o@......#").do("grab", "pot").do("throw", at=[7, 0]).wait(1)
        assert s.thing("pot") is None and [noise["range"] for noise in s.events("noise")] == [8]

    @pytest.mark.parametrize(
        ("sign", "thing", "man", "stunned"),
        [("o", "pot", "P", True), ("t", "torch", "P", True), ("o", "pot", "K", False)],
    )
    def test_light_things_stun_the_unarmoured(self, sign, thing, man, stunned):
        s = self.thrown(sign, thing, man)
        assert s.events("hit", weapon=thing) and bool(s.events("state", to="stunned")) is stunned

    def test_a_pot_splashes_and_floats_in_deep_water(self):
        s = Scenario("#o@..~~~#").do("grab", "pot").do("throw", at=[6, 0]).wait(1)
        assert s.thing("pot") and [noise["kind"] for noise in s.events("noise")] == ["splash"]

    def test_a_barrel_knocks_even_a_knight_down(self):
        assert self.thrown("O", "barrel", "K")["knight"].state == "downed"

    def test_a_thrown_man_knocks_another_down(self):
        s = Scenario("#<V@...K..#").do("grab", "villager").do("throw", "knight").wait(0.5)
        assert (s["villager"].state, s["knight"].state) == ("downed", "downed")

    @pytest.mark.parametrize(("man", "health"), [("S", 0), ("K", 95)])
    def test_a_spear_kills_the_unarmoured(self, man, health):
        assert self.thrown("/", "spear", man).world.people[0].health == health

    def test_a_throw_passes_over_a_fence(self):
        assert Scenario("#f@.-...#").do("grab", "fork").do("throw", at=[6, 0]).wait(1).thing("fork").at.real > 5.9

    def test_a_man_thrown_into_deep_water_drowns_loudly_and_floats(self):
        s = Scenario("#<K@.~~~~#").do("grab", "knight").do("throw", at=[6, 0]).wait(5)
        assert s["knight"].why == "he drowned" and s.events("noise", kind="splash")[0]["range"] == 8
        assert s.go("knight").do("devour", "knight").events("devoured")

    def test_so_does_one_let_go_there(self):
        assert Scenario("#<K@~~~~#").do("grab", "knight").go([6, 0]).do("grab")["knight"].why == "he drowned"

    def test_and_a_downed_man_pushed_in(self):
        s = Scenario("#@K~~~#").stage("down", "knight").hold(move=1).wait(1)
        assert s["knight"].why == "he drowned"


def test_a_corpse_can_be_destroyed():
    s = Scenario("#@V#").stage("kill", "villager")
    for _ in range(3):
        s.do("attack", "villager")
    assert s.events("destroyed", who="villager") and len(s.session.scene().figures) == 1


@pytest.mark.parametrize(("aim", "heard"), [(5, 5), (20, 8)])
def test_a_lure_sounds_within_seven_tiles(aim, heard):
    assert Scenario("#@" + "." * 20 + "#").do("lure", at=[aim, 0]).events("noise")[0]["at"] == heard


def test_a_lure_aimed_into_a_wall_sounds_before_it():
    assert 3 < Scenario("#@..####").do("lure", at=[6, 0]).events("noise")[0]["at"].real < 3.5


def test_a_lure_has_a_cooldown():
    s = Scenario("#@...#").do("lure", at=[3, 0]).do("lure", at=[3, 0])
    assert [noise["t"] for noise in s.events("noise")] == [0, 4]


class TestDoors:
    def test_use_opens_and_shuts_a_door(self):
        s = Scenario("#@+..#").do("use", at=[2, 0]).go([3, 0]).do("use", at=[2, 0])
        assert [event["deed"] for event in s.events("did")] == ["open", "shut"]

    def test_a_door_does_not_shut_on_someone(self):
        s = Scenario("#@+..#").go([2, 0]).do("use", at=[2, 0])
        assert s.session.scene().doors[0].open

    def test_a_locked_door_needs_its_key_and_enemies_have_none(self):
        s = Scenario("#k.@+.1#", things=[{"kind": "door", "at": [4, 0], "locked": "key"}]).do("use", at=[4, 0])
        assert s.events("did", deed="rattle") and not s.world.ways_with(None).connects(3 + 0j, 6 + 0j)
        s.go("key").do("grab", "key").go(1)
        assert s.events("did", deed="unlock") and s.world.ways_with(None).connects(3 + 0j, 6 + 0j)
