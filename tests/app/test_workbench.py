"""The inspector, and the designer's reload and teleport."""

import json

import pygame
import pytest

from game.view.inspector import OVERLAYS
from tests.app.driving import AMBUSH, YARD, post, write

SQUAD = YARD | {
    "map": ["#" * 24, *["#" + "." * 22 + "#"] * 10, "#~~~" + "." * 19 + "#", "#" * 24],
    "player": {"at": [15, 4]},
    "enemies": [{"kind": "knight", "at": [17, 4], "facing": "west"}, {"kind": "knight", "at": [20, 8]}],
    "things": [{"kind": "brazier", "at": [14, 2]}],
    "goals": [],
}


def test_the_inspector_pauses_steps_and_slows(game):
    game.open(YARD).keys("f3", "p")
    tick = game.ticks
    assert not any(game.frame(0.1) for _ in range(3))
    game.keys("o", "o")
    assert game.ticks == tick + 2
    game.keys("i")
    game.run(1)
    assert game.ticks == tick + 2 + 15
    game.keys("p", "f3")
    game.run(1)
    assert game.ticks == tick + 2 + 15 + 61


def test_its_keys_do_nothing_while_it_is_shut(game):
    game.open(YARD).point(game.pixel_of(9 + 9j))
    game.keys("p", "t")
    assert (game.ticks, game.player.at, game.play.helped_by) == (2, 4 + 6j, "")


def test_a_click_on_an_enemy_shows_his_mind_and_is_no_attack(game):
    game.open(YARD).keys("f3")
    game.click(game.pixel_of(12 + 6j))
    game.keys("p")
    assert game.playing.workbench.inspector.selected == "guard"
    assert "attack" not in game.play.recording()
    with_his_mind = game.pixels()
    game.playing.workbench.inspector.selected = None
    assert game.pixels() != with_his_mind


def test_it_outlives_the_enemy_that_it_shows(game):
    game.open(YARD | {"player": {"at": [11, 6]}, "goals": []}).keys("f3", "n", "f")
    game.until(lambda: game.play.scene.tally.devoured)
    game.keys("n", "r")
    assert game.playing.workbench.inspector.selected == "guard"


def test_each_overlay_draws_something_in_a_hunt(game):
    game.open(SQUAD).keys("f3")
    garrison, inspector = game.play.session.garrison, game.playing.workbench.inspector
    game.until(lambda: game.play.scene.tally.alarms)
    game.play.place_player(1 + 11j)
    drawn = set()

    def look():
        lens = game.play.picture.lens
        for name in OVERLAYS.keys() - drawn:
            inspector.overlays, sheet = {name}, pygame.Surface(lens.size)
            inspector._draw_overlays(sheet, lens, garrison, 16)
            if any(pygame.image.tobytes(sheet, "RGB").strip(b"\0")):
                drawn.add(name)

    game.keys("c")
    game.until(lambda: drawn == OVERLAYS.keys(), look)
    inspector.overlays = set()
    game.keys("1", "2", "3", "4", "5", "3")
    assert inspector.overlays == OVERLAYS.keys() - {"noise"}


@pytest.mark.parametrize("by_rename", [False, True])
def test_a_save_is_loaded_with_the_player_in_his_place(game, by_rename):
    game.open(YARD, watch=True).hold("s")
    game.run(0.5)
    game.release("s")
    game.run(0.5)
    place = game.player.at
    if by_rename:
        game.path.rename(game.path.with_suffix(".bak"))
        game.frame(0.1)
        write(game.path.with_suffix(".new"), YARD | {"name": "Edited"}).rename(game.path)
    else:
        write(game.path, YARD | {"name": "Edited"})
    game.run(0.2)
    assert game.play.level.name == "Edited"
    assert abs(game.player.at - place) < 0.05
    assert abs(place - (4 + 6j)) > 1
    assert not game.playing.workbench.problems


def test_a_broken_save_shows_its_errors_over_the_last_good_level(game):
    game.open(YARD, watch=True)
    post(pygame.WINDOWFOCUSLOST)
    good = game.pixels()
    game.path.write_text('{"format": 1,}')
    game.run(0.2)
    assert (game.screen, game.play.level.name, game.ticks) == ("Playing", "The Yard", 0)
    assert "trailing comma" in game.playing.workbench.problems[0].message
    assert game.pixels() != good
    write(game.path, YARD)
    post(pygame.WINDOWFOCUSGAINED)
    game.run(0.3)
    assert not game.playing.workbench.problems
    assert game.ticks


def test_a_wall_built_on_the_player_sends_him_to_the_start(game):
    game.open(YARD, watch=True).play.place_player(4 + 1j)
    write(game.path, YARD | {"map": ["#" * 24, "#" * 24, *YARD["map"][2:]]})
    game.run(0.2)
    assert game.player.at == 4 + 6j


def test_a_save_is_loaded_from_under_the_result(game):
    game.open(AMBUSH, watch=True).until(lambda: game.screen == "Result")
    write(game.path, YARD)
    game.run(0.2)
    assert (game.screen, game.play.level.name, game.player.health) == ("Playing", "The Yard", 100)


def test_a_key_moves_the_player_to_the_tile_under_the_cursor_but_not_into_a_wall(game):
    game.open(YARD, watch=True).point(game.pixel_of(9.3 + 8.8j))
    game.keys("t")
    assert game.player.at == 9 + 9j
    assert {"stage": "place", "at": [9, 9]} in json.loads(game.play.recording())["steps"]
    game.point(game.pixel_of(9 + 12j))
    game.keys("t")
    assert game.player.at == 9 + 9j
    assert "cannot be put there" in game.toasts
