"""How an armed enemy fights: blocking, windup, attack and recovery; turns; archers, stones and the ballista."""

import pytest

from game.world.actor import STRIKING
from tests.scenario import Scenario

DUEL = """
    ################
    #..............#
    #..............#
    #.@....<P......#
    #..............#
    #..............#
    ################"""
RANGE = """
    ##################
    #................#
    #................#
    #.@.....<A.......#
    #................#
    #................#
    ##################"""
TURRET = "\n".join(["." * 16] * 8 + [".B........@....."] + ["." * 16] * 8)


def duel(kind="peasant", **level):
    s = Scenario(DUEL, ambient=1, peasant={"kind": kind} | level.pop("entry", {}), **level)
    return s.provoke("peasant")


def test_the_round_of_a_fight():
    s = duel(weapons={"fork": {"knockback": 0}}).wait(3.5)
    assert s["peasant"].states == [
        "chase",
        "windup",
        "attack",
        "recovery",
        "blocking",
        "windup",
        "attack",
        "recovery",
        "blocking",
    ]
    assert [hit["damage"] for hit in s.events("hit", who="player")] == [20, 20]


@pytest.mark.parametrize("kind", ["peasant", "knight", "shieldman"])
def test_a_melee_windup_is_under_half_a_second_and_the_attack_is_one_tick(kind):
    s = duel(kind).wait(6)
    assert all(0.3 < spell < 0.5 for spell in s["peasant"].spells_in("windup"))
    assert set(s["peasant"].spells_in("attack")) == {0.0167}
    assert len(s.events("blow")) == s["peasant"].states.count("attack") >= 2


def test_he_waits_out_his_cooldown_in_blocking():
    s = duel(weapons={"fork": {"knockback": 0}})
    s.until("peasant", "attack")
    struck = s.now
    s.until("peasant", "blocking")
    assert s["peasant"].icon == "shield"
    s.until("peasant", "windup")
    assert s.now - struck == pytest.approx(1.2, abs=0.1)


def test_recovery_is_set_by_the_weapon_and_may_be_nothing():
    assert set(duel(weapons={"fork": {"recovery": 0.8}}).wait(4)["peasant"].spells_in("recovery")) == {0.8}
    states = duel(weapons={"fork": {"recovery": 0, "knockback": 0}}).wait(2)["peasant"].states
    assert states == ["chase", "windup", "attack", "blocking"]


@pytest.mark.parametrize(("times_range", "state"), [(1.15, "blocking"), (1.25, "chase")])
def test_he_goes_back_to_chase_only_beyond_one_point_two_times_his_range(times_range, state):
    s = duel(entry={"stats": {"run": 0.01}}, weapons={"fork": {"knockback": 0}}).stage("place", "player", at=[6.5, 3])
    s.until("peasant", "recovery")
    his_range = s.session.rules.weapons["fork"].reach + 0.33 + 0.2
    s.stage("place", "player", at=s["peasant"].at - his_range * times_range).wait(0.6)
    assert s["peasant"].states[-2:] == ["recovery", state]


def test_he_steps_in_during_his_windup():
    s = duel()
    s.until("peasant", "windup")
    s.stage("place", "player", at=s["peasant"].at - 2.1).wait(0.5)
    assert s.events("hit", who="player")


@pytest.mark.parametrize(("moved_after", "hit"), [(0.1, True), (0.3, False)])
def test_he_tracks_the_player_until_he_is_committed(moved_after, hit):
    s = duel()
    s.until("peasant", "windup")
    s.wait(moved_after).stage("place", "player", at=s["peasant"].at - 1.2 + 0.9j).wait(0.35)
    assert bool(s.events("hit", who="player")) is hit


def test_at_most_two_of_a_crowd_attack_at_once_and_each_gets_his_turn():
    s = Scenario("#P.....<P#\n#P..@..<P#\n#P.....<P#\n#........#", ambient=1)
    men = [actor.id for actor in s.world.people]
    s.provoke(*men)
    most = 0
    while s.now < 14:
        s.tick()
        most = max(most, sum(s[man].state in STRIKING for man in men))
    assert most == 2
    assert all(s[man].states.count("attack") >= 2 for man in men)
    assert any(change["why"] == "in range, and waiting for his turn" for change in s.events("state"))


def test_blows_do_not_hurt_his_own_side():
    s = Scenario("#@<P<K#", ambient=1).provoke("peasant", "knight").wait(8)
    assert {hit["who"] for hit in s.events("hit")} == {"player"}


@pytest.mark.parametrize("perch", ["~~~@~~~", "..@...-"])
def test_he_throws_stones_at_a_player_he_cannot_reach(perch):
    s = Scenario(f"#{perch}..<P#", ambient=1).stage("sees", "peasant", value=True).provoke("peasant").wait(5)
    assert {hit["weapon"] for hit in s.events("hit", who="player")} == {"stone"}
    assert s["peasant"].holds == "fork"


def test_but_goes_round_if_he_can():
    s = Scenario("#@.-..<P#\n#..-....#\n#.......#", ambient=1).provoke("peasant").wait(4)
    assert {hit["weapon"] for hit in s.events("hit", who="player")} == {"fork"}


class TestArcher:
    def test_he_is_as_frail_as_a_peasant(self):
        assert Scenario(RANGE)["archer"].health == Scenario(DUEL)["peasant"].health

    def test_he_shows_his_line_of_aim_and_his_arrow_takes_time_to_fly(self):
        s = Scenario(RANGE, ambient=1).provoke("archer")
        s.until("archer", "windup")
        assert s.session.scene().figures[1].aim_line.real < 2
        s.until("archer", "attack")
        assert s.wait_for(lambda: s.events("hit")) == pytest.approx(0.5, abs=0.05)
        assert s.events("hit")[0]["damage"] == 25

    def test_an_arrow_can_be_dodged_and_stops_in_the_wall(self):
        s = Scenario(RANGE, ambient=1).provoke("archer")
        s.until("archer", "attack")
        s.hold(move=1j).wait(1)
        assert s.events("hit") == []
        assert s.events("did", deed="stick")[0]["at"].real == pytest.approx(0.5, abs=0.05)

    def test_he_keeps_his_distance(self):
        s = Scenario(RANGE, ambient=1).stage("place", "player", at=[7.5, 3]).provoke("archer").wait(4)
        assert s["archer"].distance_to("player") >= 3.5

    def test_he_comes_closer_to_shoot(self):
        s = Scenario(RANGE, ambient=1).stage("place", "archer", at=[16, 3]).stage("sees", "archer", value=True)
        s.provoke("archer").wait_for(lambda: s.events("hit"), within=4)

    def test_he_steps_aside_and_does_not_shoot_through_a_friend(self):
        friend = {"id": "friend", "kind": "lantern", "at": [6, 3], "asleep": True, "stats": {"run": 0}}
        s = Scenario(
            RANGE, ambient=1, enemies=[{"id": "archer", "kind": "archer", "at": [9, 3], "facing": 180}, friend]
        )
        s.provoke("archer").wait(4)
        assert {hit["who"] for hit in s.events("hit")} == {"player"}

    def test_a_held_man_stops_arrows(self):
        s = Scenario("#@K.....<A#", ambient=1).stage("sees", "archer", value=False).do("grab", "knight")
        s.stage("sees", "archer", value=True).provoke("archer").wait(3)
        assert {hit["who"] for hit in s.events("hit")} == {"knight"}


class TestBallista:
    def thinks(self, s, seconds):
        """The ticks on which it thought."""
        due, times = s.session.garrison.due, []
        for _ in range(round(seconds * 60)):
            before = due[1]
            s.tick()
            times += [s.world.tick] * bool(due[1] != before)
        return times

    def test_it_scans_and_thinks_every_two_seconds(self):
        s, facings = Scenario(TURRET), []
        assert self.thinks(s, 6) == [120, 240, 360]
        for _ in range(4):
            facings.append(s.wait(2)["ballista"].facing)
        assert facings == [315, 0, 45, 0] and s["ballista"].state == "acquire"

    def test_it_tracks_twenty_times_a_second(self):
        s = Scenario(TURRET, ambient=1, ballista={"stats": {"turn": 0.001}}).stage("place", "player", at=[10, 11])
        s.until("ballista", "track")
        assert len(self.thinks(s, 2)) == 40

    def test_it_turns_at_a_limited_rate_and_fires_only_on_target(self):
        s = Scenario(TURRET, ambient=1).stage("place", "player", at=[7, 14]).stage("sees", "ballista", value=True)
        s.stage("suspicion", "ballista", value=1)
        assert s.until("ballista", "windup") == pytest.approx((45 - 3) / 70, abs=0.11)

    def test_it_leads_a_moving_target(self):
        s = Scenario(TURRET, ambient=1).stage("place", "player", at=[9, 4]).stage("suspicion", "ballista", value=1)
        s.hold(move=1j, sneak=True).wait_for(lambda: s.events("hit", who="player"), within=2.5)

    def test_it_returns_to_acquire_when_its_target_is_gone(self):
        s = Scenario(TURRET, ambient=1)
        s.until("ballista", "track")
        s.stage("place", "player", at=[0, 0]).until("ballista", "acquire", within=2)
        assert s["ballista"].distance_to(1 + 8j) < 0.001

    def test_it_can_be_wrecked_only_from_behind(self):
        s = Scenario("#1B@#").stage("sees", "ballista", value=False).do("attack", "ballista")
        assert s.events("hit")[0]["blocked"]
        s.stage("place", "player", at=1).do("devour", "ballista")
        assert s["ballista"].vulnerable == [] and not s.events("devoured")
        for _ in range(3):
            s.do("attack", "ballista")
        assert s["ballista"].states == ["killed"] and s.world.progress.kills == 0


def test_he_who_has_waited_longest_has_the_next_turn():
    s = Scenario("#@#PPPP#").hold(press=["attack"], who="peasant").hold(press=["attack"], who="peasant2")
    s.tick()
    first, second = (s[name].mind.knows for name in ("peasant4", "peasant3"))
    assert not first.has_turn() and not second.has_turn()
    s.stage("stun", "peasant")
    assert not second.has_turn() and first.has_turn()


def test_he_throws_no_stone_through_a_friend():
    s = Scenario("#~~@~~.L~P#", ambient=1)
    s.hold(who="lantern").stage("sees", "peasant", value=True).provoke("peasant").wait(3)
    assert "windup" not in s["peasant"].states
    s.stage("down", "lantern").until("peasant", "windup", within=0.5)


def test_a_ballista_cannot_turn_beyond_its_arc():
    s = Scenario(TURRET).stage("place", "player", at=[0, 12]).stage("sees", "ballista", value=True)
    s.stage("suspicion", "ballista", value=1).wait(4)
    assert s["ballista"].facing == 60 and s.events("did", deed="shoot") == []


@pytest.mark.parametrize("kind", ["peasant", "archer"])
def test_a_weapon_lost_in_the_windup_strikes_no_blow(kind):
    s = duel(kind)
    s.until("peasant", "windup")
    assert s.stage("disarm", "peasant").wait(2).events("hit") == []


def test_a_man_let_go_from_behind_turns_before_he_strikes():
    s = Scenario("#.@P...#").stage("invulnerable").do("grab", "peasant").wait(1).do("grab")
    s.until("peasant", "recovery")
    assert s.events("hit", who="player")


def test_he_does_not_raise_and_drop_his_guard_behind_a_player_who_is_running_away():
    s = Scenario("#P..@" + "." * 40 + "#", ambient=1).provoke("peasant").hold(move=0.7)
    s["peasant"].body.usable_at["attack"] = 10**6
    assert s.wait(6)["peasant"].states == ["chase"]
