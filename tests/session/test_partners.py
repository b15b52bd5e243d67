"""A second player, who may come and go in mid-game."""

from tests.scenario import Scenario

HALL = """
    ########################
    #@....1....2......3..K4#
    ########################
    #5######################"""


def test_he_joins_beside_the_first_and_the_enemies_carry_on():
    s = Scenario(HALL, knight={"patrol": [3, 4]}).go(1).wait(1)
    knight_was = s["knight"].at, s["knight"].state
    assert s.session.add_partner() == "player-2"
    assert (s["knight"].at, s["knight"].state) == knight_was and s["player-2"].distance_to(1) < 0.5
    assert s.hold(move=1, who="player-2").wait(1)["player-2"].distance_to(1) > 1.5
    s.until("knight", "patrol")


def test_a_save_from_before_he_joined_brings_him_along_and_one_from_before_he_left_does_not():
    s = Scenario(HALL).go(1).run({"do": "quicksave"}).go(2)
    s.session.add_partner()
    assert s.run({"do": "quickload"})["player-2"].distance_to(1) < 0.5
    s.run({"do": "quicksave"}).session.remove_partner("player-2")
    for step in ("quickload", "retry"):
        assert [player.id for player in s.run({"do": step}).world.standing] == ["player"]
    assert s.session.add_partner() == "player-2"


def test_one_who_leaves_drops_his_load_and_hands_over_his_keys():
    s = Scenario("#k@t#", partners=1)
    s.run({"do": "grab", "who": "player-2", "target": "key"}, {"do": "grab", "who": "player-2", "target": "torch"})
    s.session.remove_partner("player-2")
    assert s.player.body.keys == ["key"] and s.thing("torch").holder is None


def test_a_fallen_partner_returns_at_the_next_checkpoint():
    s = Scenario(HALL, partners=1, checkpoints=[2]).stage("kill", "player-2").go(1)
    assert s["player-2"].state == "killed"
    assert s.go(2)["player-2"].health == 100 and s["player-2"].distance_to(2) < 1.5


def test_an_enemy_is_aware_of_each_separately():
    s = Scenario("#1.K.@#", partners=1).stage("place", "player-2", at=1).provoke("knight")
    assert set(s["knight"].body.aware) == {"player"}


def test_having_searched_for_one_he_goes_to_where_he_saw_the_other():
    s = Scenario(HALL, ambient=1, partners=1, knight={"facing": "west"})
    s.stage("place", "player", at=[19, 1]).stage("place", "player-2", at=[13, 1]).provoke("knight").wait(0.05)
    s.stage("place", "player", at=5).stage("place", "player-2", at=5)
    s.until("knight", "search")
    s.until("knight", "alerted")
    assert s["knight"].why == "he saw a second one, somewhere else"
    s.until("knight", "search")
    assert s["knight"].distance_to(13 + 1j) < 1.2
