"""Those with empty hands: flee, cowering and get_weapon; the lantern, the villager and the goose."""

from tests.scenario import Scenario

OPEN = """
    ######################
    #....................#
    #@.<L................#
    #....................#
    ######################"""


def test_a_lantern_flees_alerts_others_and_never_attacks():
    s = Scenario("#@.<L........P>...#\n#.................#")
    s.until("lantern", "flee")
    assert s.events("alert")[0]["heard_by"] == ["peasant"]
    s.stage("invulnerable").wait(30)
    assert "windup" not in s["lantern"].states and s.events("blow", who="lantern") == []


def test_he_turns_to_watch_once_far_enough():
    s = Scenario(OPEN, ambient=1).provoke("lantern").wait(4)
    assert 7.5 <= s["lantern"].distance_to("player") < 9
    assert (s["lantern"].state, s["lantern"].sees) == ("flee", True)
    assert abs(s["lantern"].facing - 180) < 15


def test_and_runs_again_when_the_player_comes_closer():
    s = Scenario(OPEN, ambient=1).provoke("lantern").wait(4)
    watched_from = s["lantern"].at
    s.go([5, 2], sneak=True).wait(2)
    assert s["lantern"].distance_to(watched_from) > 2


def test_footsteps_keep_him_running_when_he_cannot_see():
    s = Scenario(OPEN).provoke("lantern").go([17, 2]).wait(0.5)
    assert s["lantern"].at.real > 18


def test_meeting_a_wall_he_takes_another_way():
    s = Scenario("""
        ##############
        #@.<L.#......#
        #####.#.####.#
        #####...####.#
        ##############""").provoke("lantern")
    s.wait(4)
    assert s["lantern"].at.real > 7
    assert "cowering" not in s["lantern"].states


def test_cornered_he_cowers():
    s = Scenario("#1.......@.<L#", ambient=1).provoke("lantern")
    s.until("lantern", "cowering", within=1)
    assert s.wait(6)["lantern"].state == "cowering"


def test_a_cowering_man_bolts_when_the_way_opens():
    s = Scenario(
        """
        ########
        #....@L#
        #.....##
        #####.##
        #####.##
        #####.##
        ########""",
        ambient=1,
        lantern={"facing": "west"},
    ).provoke("lantern")
    s.until("lantern", "cowering", within=1)
    s.stage("place", "player", at=[1, 1]).until("lantern", "flee", within=2.5)
    assert s["lantern"].why == "he sees a way out"


def test_a_cowering_man_left_alone_has_got_away():
    s = Scenario("#1#@.<L#").provoke("lantern")
    s.until("lantern", "cowering")
    s.stage("place", "player", at=1).until("lantern", "look_around", within=4)


def test_one_who_has_got_away_runs_for_help():
    s = Scenario("#@.<L" + "." * 28 + "P>#").provoke("lantern")
    s.until("lantern", "reinforce")
    s.until("peasant", "alerted")
    assert s["lantern"].state == "alerted", "he brings his light along"


def test_a_villager_who_has_told_them_does_not_go_back():
    s = Scenario("#@.<V" + "." * 28 + "P>#").provoke("villager")
    s.until("peasant", "alerted")
    assert s["villager"].states == ["flee", "reinforce", "look_around"]


def test_a_lantern_drops_his_torch_when_killed_and_it_burns_on():
    s = Scenario(OPEN).stage("kill", "lantern").wait(60)
    assert s.thing("lantern.torch").holder is None and s.is_lit(6 + 2j)


def test_a_lantern_never_takes_a_weapon():
    s = Scenario("#@.<L.f./.........#").provoke("lantern").wait(8)
    assert s["lantern"].holds == "torch" and "get_weapon" not in s["lantern"].states


def test_but_takes_up_his_torch_again():
    s = (
        Scenario("#1#@.<L....#\n###........#")
        .provoke("lantern")
        .stage("down", "lantern")
        .stage("place", "player", at=1)
    )
    s.wait_for(lambda: s["lantern"].holds == "torch", within=14)


def test_an_enemy_holding_a_torch_is_unarmed():
    s = Scenario("#@.<P........#", peasant={"holds": "torch"}).provoke("peasant")
    assert s["peasant"].state == "flee" and "unarmed" in s["peasant"].vulnerable


def test_a_villager_takes_up_a_weapon_that_lies_close_and_fights():
    s = Scenario("#@.<V..f....#", ambient=1).provoke("villager")
    assert s["villager"].state == "get_weapon"
    s.until("villager", "windup")
    assert s["villager"].holds == "fork"


def test_he_takes_one_that_he_passes_as_he_flees():
    s = Scenario("#@.<V......f.....#").provoke("villager")
    s.until("villager", "chase")
    assert s["villager"].states == ["flee", "get_weapon", "chase"]


def test_two_do_not_run_for_the_same_weapon():
    s = Scenario("#@.<V.f.......#\n#..<V.........#").provoke("villager", "villager2")
    assert (s["villager"].state, s["villager2"].state) == ("get_weapon", "flee")


def test_he_flees_if_the_player_takes_it_first():
    s = Scenario("#@f..<V........#", ambient=1).provoke("villager").do("grab", "fork")
    s.until("villager", "flee", within=0.5)


def test_he_does_not_run_for_a_weapon_that_he_cannot_reach():
    assert Scenario("#@.<V.-f#").provoke("villager")["villager"].state == "flee"


def test_he_gives_up_on_a_weapon_that_he_does_not_get_to():
    s = Scenario("#@.<V...f#", villager={"stats": {"run": 0.2}}).provoke("villager").wait(12)
    assert s["villager"].states.count("get_weapon") == 1 and s["villager"].state != "get_weapon"


def test_a_disarmed_chaser_flees():
    s = Scenario("#@......<P........#", ambient=1).provoke("peasant").stage("disarm", "peasant")
    s.until("peasant", "flee", within=0.2)


def test_a_man_who_was_knocked_down_picks_his_weapon_up():
    s = Scenario("#1#@..<K..#\n###.......#").provoke("knight").stage("down", "knight").stage("place", "player", at=1)
    s.wait_for(lambda: s["knight"].holds == "spear", within=14)


def test_an_unarmed_man_who_is_struck_runs():
    s = Scenario("#@V..........#", villager={"wander": 0, "stats": {"health": 100}}).do("attack", "villager")
    s.until("villager", "flee", within=5.1)


class TestGoose:
    FARM = """
        ##################
        #@..<G.......P>..#
        #....G...........#
        ##################"""

    def test_it_wanders(self):
        s = Scenario("#@#....G....#")
        s.wait_for(lambda: s["goose"].distance_to(7 + 0j) > 0.8, within=6)
        assert s["goose"].state == "wander"

    def test_startled_it_honks_and_a_man_comes_to_look(self):
        s = Scenario(self.FARM, goose={"wander": 0}, goose2={"wander": 0}).go([3, 1], sneak=True)
        s.until("goose", "flee", within=1)
        assert s.events("noise", kind="honk")
        assert s["peasant"].why == "he heard a goose"
        assert s.events("alert") == [] and s.world.progress.unseen

    def test_a_noise_startles_it_and_the_flock_falls_quiet_again(self):
        s = Scenario(self.FARM).stage("place", "player", at=[1, 2]).stage("noise", at=[5, 1], range=3).wait(30)
        assert len(s.events("noise", kind="honk")) == 2
        assert s["goose"].states == ["flee", "return", "wander"]

    def test_it_is_no_meal_and_no_kill(self):
        s = Scenario("#@G#", goose={"wander": 0}).do("devour", "goose")
        assert s.events("devoured") and (s.world.progress.devoured, s.world.progress.kills) == (0, 0)

    def test_let_go_it_honks(self):
        s = Scenario("#@G......#", goose={"wander": 0}).do("grab", "goose").do("grab")
        s.until("goose", "flee", within=1)

    def test_it_goes_home_after_a_stun(self):
        Scenario("#@#..G..#").stage("stun", "goose").until("goose", "return", within=5.1)


def test_a_lantern_does_not_fight_even_if_the_level_hands_him_a_spear():
    assert Scenario("#@.<L......#", lantern={"holds": "spear"}).provoke("lantern")["lantern"].state == "flee"


def test_a_lantern_keeps_away_for_as_long_as_the_fight_goes_on():
    s = Scenario("#@.<K<L............#\n#..................#").provoke("knight", "lantern").wait(30)
    assert s["lantern"].states == ["alerted", "flee"]


def test_a_goose_opens_no_door():
    s = Scenario("#@#.G+....#", goose={"wander": 6}).wait(40)
    assert s.events("did", deed="open") == []
