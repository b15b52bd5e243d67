"""Time, input, and the ways a play is held up or begun again."""

import json

import pygame
import pytest

from game.app.pace import LONGEST_FRAME, Pace
from game.world.geometry import TICK
from tests.app.driving import AMBUSH, PANTRY, YARD, post


def ticks_in(pace, seconds, speed=1.0):
    return len(list(pace.ticks(seconds, speed)))


def test_the_game_is_the_same_at_30_and_144_frames_a_second(start):
    def played_at(rate):
        game = start().open(YARD)
        for key in "ds":
            game.hold(key)
            for _ in range(rate // 2):
                game.frame(1 / rate)
        return game.ticks, game.play.session.snapshot()

    slow, fast = played_at(30), played_at(144)
    assert slow[0] == 60
    assert slow == fast


def test_frames_between_two_ticks_show_different_moments(game):
    game.open(YARD).hold("d")
    game.run(0.5)
    tick, before = game.ticks, game.pixels()
    game.frame(TICK / 2)
    assert game.ticks == tick
    assert game.pixels() != before


def test_a_stall_is_not_made_up(game):
    game.open(YARD).hold("d")
    game.frame(2.0)
    game.frame(0)
    assert game.ticks == round(LONGEST_FRAME / TICK)


def test_hit_stop_holds_the_ticks_back_and_they_are_not_made_up():
    pace = Pace()
    pace.hold(5 * TICK)
    assert [ticks_in(pace, TICK) for _ in range(8)] == [0, 0, 0, 0, 0, 1, 1, 1]


def test_a_devouring_stops_the_world_for_a_moment(game):
    game.open(PANTRY).point(game.pixel_of(5 + 1j))
    game.play.place_player(5 + 1j)
    game.keys("f")
    game.run(2)
    assert game.play.scene.tally.devoured == 1
    assert 100 < game.ticks < 120


def test_game_speed_sets_the_rate_of_ticks(game):
    game.app.choose(game_speed=0.5)
    game.open(YARD).run(1)
    assert game.ticks == 30


def test_a_tap_within_one_frame_counts_even_if_that_frame_has_no_tick(game):
    game.open(YARD)
    for key in ("s", "space"):
        game.hold(key)
        game.release(key)
    game.frame(TICK / 4)
    assert game.ticks == 0
    game.frame()
    assert json.loads(game.play.recording())["steps"] == [
        {"do": "input", "ticks": 1, "move": [0, 1], "press": ["lunge"]}
    ]


def test_the_mouse_aims_and_may_lie_on_the_player(game):
    game.open(YARD)
    game.click(game.pixel_of(game.player.at))
    game.point(game.pixel_of(4 + 3j))
    game.frame()
    assert abs(game.play.scene.aim - (4 + 3j)) < 0.2


@pytest.mark.parametrize("toggles", [False, True])
def test_sneak_is_held_or_toggled(game, toggles):
    game.app.choose(holds_toggle=toggles)
    game.open(YARD).hold("lshift")
    game.frame()
    assert game.player.sneaking
    game.release("lshift")
    game.frame()
    assert game.player.sneaking == toggles
    game.keys("lshift")
    assert not game.player.sneaking


def test_losing_the_focus_pauses_and_a_pause_draws_nothing(game):
    game.open(YARD)
    post(pygame.WINDOWFOCUSLOST)
    game.frame()
    assert game.screen == "Pause"
    assert not any(game.frame(0.1) for _ in range(10))
    assert game.ticks == 0


def test_the_key_that_resumes_is_not_also_a_lunge(game):
    game.open(YARD).keys("escape", "space")
    game.run(0.2)
    assert game.screen == "Playing"
    assert "lunge" not in game.play.recording()


@pytest.mark.parametrize("waits_for_the_result", [False, True])
def test_one_key_leads_from_death_to_playing(game, waits_for_the_result):
    game.open(AMBUSH).until(lambda: game.screen == "Result" if waits_for_the_result else game.play.ended)
    assert game.play.sighting.kind == "knight"
    game.keys("r")
    assert (game.screen, game.ticks, game.player.health) == ("Playing", 1, 100)
    assert game.play.sighting is None


def test_retry_goes_to_the_checkpoint_and_start_again_to_the_start(game):
    game.open(YARD | {"checkpoints": [[4, 9]]}).hold("s")
    game.run(1)
    game.release("s")
    game.keys("r")
    assert 7 < game.player.at.imag < 9
    game.keys("escape")
    game.choose("Start again")
    assert game.player.at == 4 + 6j


def test_quickload_goes_back_to_the_quicksave_or_says_that_there_is_none(game):
    game.open(YARD).keys("f9")
    assert "no quicksave" in game.toasts
    game.keys("f5")
    game.hold("s")
    game.run(0.5)
    game.release("s")
    game.keys("f9")
    assert game.player.at == 4 + 6j
