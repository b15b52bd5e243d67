"""The screens, by keyboard and by mouse."""

import pygame
import pytest

from game.app import catalogue
from game.app.input.bindings import ACTIONS, DEFAULTS, PAD_SLOT, Bindings
from game.app.ui.text import duration, line, paragraph
from game.content import loading
from tests.app.driving import PANTRY, YARD, post, write

AWKWARD_TEXTS = ["W" * 2000, "{0} %s {__class__} <b>", "\u200b", "a\n" * 900, "\u202e\x1b[2J 水車小屋 🐺", " "]


@pytest.fixture
def two_nights(tmp_path, monkeypatch):
    (folder := tmp_path / "shipped").mkdir()
    write(folder / "01-first.json", PANTRY)
    write(folder / "02-last.json", PANTRY | {"name": "The Larder"})
    monkeypatch.setattr(loading, "LEVELS", folder)


def click_row(game, text):
    top = game.app.top
    game.click(next(area.center for index, area in top.areas.items() if getattr(top.rows[index], "text", "") == text))


def test_the_nights_lead_one_to_the_next_and_then_to_the_ending(two_nights, game):
    game.choose("Begin")
    for name in ("The Pantry", "The Larder"):
        assert (game.screen, game.app.top.name, game.ticks) == ("Briefing", name, 0)
        game.keys("return")
        game.win_the_pantry()
        game.keys("return")
    assert game.screen == "Ending"
    game.keys("return")
    assert game.screen == "Title"
    assert set(game.app.progress.value.levels) == {"01-first", "02-last"}


def test_the_title_offers_the_first_night_not_yet_won(two_nights, start):
    start().app.progress.update(lambda progress: progress.with_win("01-first", 9, []))
    game = start()
    game.choose("Continue: night 2")
    assert game.app.top.name == "The Larder"


def test_the_mouse_alone_sets_options_and_starts_a_level(two_nights, game):
    click_row(game, "Options")
    music, speed = (row for row in game.app.top.rows if row.text in ("Music", "Game speed"))
    game.click((music.area.left + music.area.width * 0.25, music.area.centery))
    game.click(speed.area.midleft)
    assert (game.app.sound.volumes.music, game.app.settings.game_speed) == (0.3, 0.9)
    click_row(game, "Back")
    click_row(game, "Begin")
    game.click(game.app.top.areas[0].center)
    game.run(0.2)
    assert game.screen == "Playing"
    assert "attack" not in game.play.recording()


def test_options_changed_in_the_pause_reach_the_play(game):
    game.open(YARD).keys("escape")
    game.choose("Options", "Gore", "Flashes", "Text size", "Difficulty")
    game.keys("escape", "escape")
    options = game.play.picture.options
    assert (options.gore, options.flashes, options.text_size) == (False, False, 1.25)
    assert game.play.session.difficulty == "normal"
    game.keys("r")
    assert game.play.session.difficulty == "hard"


def test_a_held_key_goes_on_moving(game):
    game.choose("Options")
    game.hold("left")
    game.run(2)
    assert game.app.settings.master_volume == 0


def test_every_row_comes_into_view_in_the_smallest_window_with_the_largest_text(game):
    game.app.choose(text_size=1.5)
    for text in ("Options", "Controls"):
        game.choose(text)
        menu = game.app.top
        assert len(menu.areas) < len(menu.rows)
        for _ in menu.rows:
            game.keys("down")
            assert pygame.Rect(0, 0, 960, 540).contains(menu.areas[menu.selected])


def test_a_key_in_use_is_swapped_and_the_prompts_follow(game):
    game.choose("Options", "Controls", "devour")
    game.keys("q")
    assert "taken from “Throw”, which now has F" in game.app.top.note()
    game.app.back_to(game.app.screens[0])
    game.open(PANTRY).keys("q")
    assert '"press": ["devour"]' in game.play.recording()
    assert (game.play.picture.prompts["devour"], game.play.picture.prompts["throw"]) == ("Q", "F")
    assert game.playing.briefing.startswith("Press Q beside")


def test_rebinding_can_be_cancelled_cleared_and_reset(game):
    game.choose("Options", "Controls", "lure")
    game.keys("escape", "return")
    game.run(6)
    game.keys("g")
    assert (game.screen, game.app.settings.controls) == ("Rebinding", {})
    game.keys("delete")
    assert game.app.bindings.action_of("key:c") is None
    game.choose("Reset to defaults")
    assert game.app.bindings.action_of("key:c") == "lure"


def test_no_two_actions_share_a_default_and_escape_always_pauses():
    controls = [control for slots in DEFAULTS.values() for control in slots if control]
    assert len(controls) == len(set(controls))
    unbound = Bindings(dict.fromkeys(ACTIONS, (None, None, None)))
    assert unbound.action_of("key:escape") == "pause"


def test_prompts_name_four_directions_in_a_word(game):
    arrows = Bindings({way: (f"key:{way}", None, None) for way in ("up", "down", "left", "right")})
    swapped = Bindings(Bindings({}).changes_with("up", PAD_SLOT, "pad:y"))
    assert Bindings({}).prompts(pad=False)["move"] == "WASD"
    assert Bindings({}).prompts(pad=True)["move"] == "Left stick"
    assert arrows.prompts(pad=False)["move"] == "Arrows"
    assert swapped.prompts(pad=True)["use"] == "Left stick up"


def test_a_users_levels_are_listed_as_they_arrive_and_a_bad_one_shows_its_errors(game):
    game.choose("Choose a night")
    folder = catalogue.own_folder(game.app.folder)
    assert str(folder) in game.app.top.note()
    write(folder / "good.json", PANTRY)
    write(folder / "bad.json", PANTRY | {"colour": "red"})
    game.run(0.6)
    game.choose("bad.json")
    assert "colour" in game.app.top.problems[0].message
    game.keys("escape")
    game.choose("The Pantry")
    assert game.screen == "Briefing"


def test_a_dropped_level_opens_and_is_listed_from_then_on(start, tmp_path):
    game = start()
    post(pygame.DROPFILE, file=str(write(tmp_path / "my own level.json", YARD)))
    game.frame()
    assert game.app.top.name == "The Yard"
    game = start()
    game.choose("Choose a night", "The Yard")
    assert game.screen == "Briefing"


def test_dropping_something_else_does_not_end_the_play(game, tmp_path):
    game.open(YARD).run(0.5)
    post(pygame.DROPFILE, file=str(tmp_path))
    game.frame()
    assert game.screen == "Problems"
    game.keys("escape")
    assert game.ticks > 30


@pytest.mark.parametrize("text", AWKWARD_TEXTS, ids=range(len(AWKWARD_TEXTS)))
def test_a_users_text_keeps_to_its_room_on_every_screen(game, text):
    assert line(text, 20, 300).width <= 300
    assert paragraph(text, 20, 300).width <= 300
    write(catalogue.own_folder(game.app.folder) / "odd.json", PANTRY | {"name": text, "briefing": text})
    game.choose("Choose a night")
    game.keys("up", "up", "return")
    assert game.app.window.surface.get_rect().contains(game.app.top.areas[0])
    game.keys("return")
    game.app.top.show_briefing()
    game.keys("escape")
    assert game.screen == "Pause"


def test_a_time_is_never_rounded_up():
    assert [duration(seconds) for seconds in (0, 2.3, 59.99, 83.25)] == ["0:00.0", "0:02.3", "0:59.9", "1:23.2"]
