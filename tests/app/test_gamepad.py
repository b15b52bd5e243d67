"""A virtual gamepad, plugged into SDL itself, so that its events come the way a real one's do."""

import ctypes
import json
import sys
from pathlib import Path

import pygame
import pytest

from game.app.input.controls import PAD_AXES, PAD_BUTTONS
from game.content import loading
from tests.app.driving import PANTRY, YARD, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds pygame's own SDL through /proc")

GAME_CONTROLLER = 1
BUTTONS = {name: number for number, name in PAD_BUTTONS.items()}


class VirtualPad:
    def __init__(self, game):
        mapped = Path("/proc/self/maps").read_text().splitlines()
        self._sdl = ctypes.CDLL(next(line.split(maxsplit=5)[-1] for line in mapped if "/libSDL2-2" in line))
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._game = game
        self._index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, len(PAD_AXES), len(BUTTONS), 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        game.frame()

    def press(self, *names):
        for name in names:
            for down in (1, 0):
                self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[name], down)
                self._game.frame()

    def tilt(self, stick, way):
        first = {"left": pygame.CONTROLLER_AXIS_LEFTX, "right": pygame.CONTROLLER_AXIS_RIGHTX}[stick]
        self.set_axis(first, way.real)
        self.set_axis(first + 1, way.imag)
        self._game.frame()

    def set_axis(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(value * 32767)))

    def choose(self, *texts):
        for text in texts:
            self._game.select(text, lambda: self.press("dpad_down"))
            self.press("a")

    def unplug(self):
        if self._joystick:
            self._sdl.SDL_JoystickClose(self._joystick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._joystick = None
            self._game.frame()


@pytest.fixture
def pad(game):
    plugged = VirtualPad(game)
    yield plugged
    plugged.unplug()


def test_a_gamepad_alone_gets_from_the_title_through_a_win_and_out(game, pad, tmp_path, monkeypatch):
    (folder := tmp_path / "shipped").mkdir()
    write(folder / "01-pantry.json", PANTRY)
    monkeypatch.setattr(loading, "LEVELS", folder)
    pad.choose("Options")
    pad.press("dpad_left", "b")
    assert game.app.settings.master_volume == 0.7
    pad.choose("Choose a night", "The Pantry")
    pad.press("a")
    assert game.play.picture.prompts["devour"] == "X"
    pad.tilt("left", 1)
    game.until(lambda: game.play.scene.tally.devoured, lambda: pad.press("x"))
    pad.tilt("left", -1)
    game.until(lambda: game.screen == "Result")
    pad.tilt("left", 0j)
    pad.press("b", "b")
    pad.choose("Quit")
    assert "01-pantry" in game.app.progress.value.levels
    assert not game.app.running


def test_pulling_it_out_pauses_and_lets_go_and_it_works_when_plugged_in_again(game, pad):
    game.open(YARD)
    pad.tilt("left", 1j)
    pad.unplug()
    assert (game.screen, game.app.top.note()) == ("Pause", "The gamepad was unplugged.")
    assert game.app.prompts["devour"] == "F"
    again = VirtualPad(game)
    again.press("start")
    assert (game.screen, game.player.move) == ("Playing", 0)
    again.unplug()


def test_a_drifting_stick_moves_nothing_and_a_light_push_creeps(game, pad):
    game.open(YARD)
    pad.tilt("left", 0.15)
    assert game.player.move == 0
    pad.tilt("left", 0.5)
    assert 0 < game.player.move.real <= game.player.kind.walk


def test_the_tilt_places_a_lure_and_the_mark_outlasts_the_thumb(game, pad):
    game.open(YARD)
    reached = []
    for tilt in (0.5, 0.8):
        pad.tilt("right", tilt)
        game.run(0.4)
        reached.append(game.play.scene.aim - game.player.at)
    assert 2 < reached[0].real < reached[1].real - 2
    for springing_back in (0.4, 0):
        pad.tilt("right", springing_back)
    pad.press("lb")
    lure = next(step for step in json.loads(game.play.recording())["steps"] if step.get("press") == ["lure"])
    assert complex(*lure["aim"]) == pytest.approx(reached[1], abs=0.1)


def test_a_throw_a_little_wide_finds_the_man(game, pad):
    game.open(YARD | {"player": {"at": [6, 6]}, "things": [{"kind": "pot", "at": [7, 6]}]})
    pad.press("b")
    pad.tilt("right", 0.85 + 0.13j)
    game.run(0.4)
    pad.press("rb")
    game.run(1)
    assert game.play.session.world.actors["guard"].state == "stunned"


def test_a_blow_with_the_stick_at_rest_turns_to_the_man_beside(game, pad):
    game.open(YARD | {"player": {"at": [11.5, 7]}})
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)
    game.run(0.5)
    guard = game.play.session.world.actors["guard"]
    assert guard.health < guard.kind.health


def test_a_gamepad_rebinds_itself(game, pad):
    pad.choose("Options", "Controls", "devour")
    pad.press("b")
    assert game.screen == "Rebinding"
    assert (game.app.prompts["devour"], game.app.prompts["grab"]) == ("B", "X")
