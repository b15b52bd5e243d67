"""Two players: a second gamepad at this screen, and hosting and joining from the menus."""

import itertools
import json
import socket
import sys

import pygame
import pytest

from game.net.guest import Guest
from game.view.camera import tile_size
from game.view.figures import Cast, models
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.world import conditions
from tests.app.driving import YARD, post
from tests.app.test_gamepad import VirtualPad
from tests.net.loopback import LOOPBACK, Table, wait_for
from tests.scenario import Scenario

FIELD = YARD | {"map": ["." * 90] * 30, "enemies": [], "goals": [], "checkpoints": [[10, 6]]}


@pytest.fixture
def plug(game):
    if sys.platform != "linux":
        pytest.skip("it finds pygame's own SDL through /proc")
    pads = []
    yield lambda: pads.append(VirtualPad(game)) or pads[-1]
    for pad in reversed(pads):
        pad.unplug()


@pytest.fixture
def partner(game, plug):
    """The gamepad of a second player, who has joined one at the keys."""
    pad = plug()
    game.open(FIELD, record=game.folder / "play.json").keys("d")
    pad.press("start")
    return pad


def standing(game):
    return [player.id for player in game.play.session.world.standing]


def put_second(game, place):
    world = game.play.session.world
    conditions.teleport(world, world.players[1], place)
    game.run(1)
    return game.play.picture.lens


def test_a_spare_gamepad_joins_drives_its_own_maw_with_its_own_prompts_and_leaves(game, partner):
    first, second = game.play.session.world.players
    game.hold("w")
    partner.tilt("left", 1j)
    game.run(0.2)
    assert first.move.imag < 0 < second.move.imag
    assert (game.play.picture.prompts["devour"], game.play.picture.second_prompts["devour"]) == ("F", "X")
    partner.press("back")
    assert standing(game) == ["player"] and game.ticks > 12, "his Back is no retry"


def test_of_two_gamepads_the_first_players_pauses_and_the_other_joins(game, plug):
    first, second = plug(), plug()
    game.open(FIELD)
    alone = game.pixels()
    game.playing.invites = False
    game.app._draw()
    assert pygame.image.tobytes(game.app.window.surface, "RGB") != alone, "the screen said how to join"
    first.press("a", "start")
    assert game.screen == "Pause"
    first.press("start")
    second.press("start")
    assert (game.screen, standing(game)) == ("Playing", ["player", "player-2"])
    second.unplug()
    first.press("start")
    assert standing(game) == ["player"]


def test_the_camera_zooms_out_to_frame_both_and_then_keeps_to_the_first(game, partner):
    whole = tile_size(game.app.window.surface.size)
    lens = put_second(game, 36 + 6j)
    assert lens.tile < whole and lens.shows(36 + 6j, -2) and lens.shows(game.player.at, -2)
    lens = put_second(game, 85 + 6j)
    assert lens.tile > whole * 0.6 and lens.shows(game.player.at, -2) and not lens.shows(85 + 6j)
    assert put_second(game, 6 + 6j).tile == whole


def test_the_zoom_glides(game, partner):
    world, tiles = game.play.session.world, [game.play.picture.lens.tile]
    conditions.teleport(world, world.players[1], 85 + 6j)
    for _ in range(40):
        game.frame()
        tiles.append(game.play.picture.lens.tile)
    assert {before - after for before, after in itertools.pairwise(tiles)} == {0, 2}


def test_the_second_maw_has_another_outline():
    def outline(player):
        surface, maw = pygame.Surface((200, 200), pygame.SRCALPHA), models.figure("maw", lit=True, player=player)
        Cast(ViewOptions()).draw_bodies(surface, Lens((200, 200), 60, (100, 100)), models.scene(figures=[maw]))
        return pygame.mask.from_surface(surface).count()

    assert outline(2) > outline(1) * 1.04


def test_when_the_first_falls_the_camera_follows_the_second_who_brings_him_back(game, partner):
    put_second(game, 7 + 6j)
    conditions.set_condition(game.play.session.world, game.player, "killed", "for the test")
    game.run(0.1)
    assert game.play.scene.viewer.id == "player-2"
    partner.tilt("left", 1)
    game.until(lambda: game.player.alive)
    assert game.play.scene.viewer.id == "player"


def test_he_stays_through_a_fresh_start(game, partner):
    game.playing.restart()
    game.frame()
    assert standing(game) == ["player", "player-2"]


def test_the_recording_ends_where_he_joined_and_says_so(game, partner, capsys):
    game.run(1)
    assert game.playing.recording() is None, "nor does a crash leave one"
    game.app.pop()
    steps = json.loads((game.folder / "play.json").read_text())["steps"]
    assert 0 < sum(step["ticks"] for step in steps) < 5 and not any("who" in step for step in steps)
    assert "cannot be recorded" in capsys.readouterr().err


def test_hosting_from_the_menu_lasts_from_level_to_level_and_stops_at_the_title(game, capsys):
    game.app.choose(host_address=LOOPBACK, host_port=0)
    game.choose("Play together", "Host a night")
    address, code = game.app.host.addresses[0], game.app.host.code
    assert game.screen == "Nights" and f"{address} --code {code}" in capsys.readouterr().err
    guest = Guest(address, code, "maw")
    game.keys("return")
    assert wait_for(lambda: guest.take()[0], game.frame).name == game.play.level.name
    game.keys("escape", "escape")
    assert game.screen == "Title" and "stopped hosting" in wait_for(lambda: guest.ended)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)


def test_joining_from_the_menu_with_a_wrong_code_and_then_the_right_one(game, monkeypatch):
    table, heard = Table(Scenario("#@..K#").session), []
    monkeypatch.setattr(game.app.sound, "update", lambda scene, events: heard.extend(events))
    try:
        game.choose("Play together", "Join a night")
        for text in (str(table.address), "0"):
            post(pygame.TEXTINPUT, text=text)
            game.keys("w", "return")
        table.until(lambda: game.screen == "Parting", game.frame)
        assert "wrong code" in game.app.top.why
        game.keys("escape", "backspace")
        post(pygame.TEXTINPUT, text=table.host.code.lower())
        game.keys("return")
        table.until(lambda: any(event.name == "did" for event in heard), lambda: game.keys("c"))
        game.keys("escape")
        game.choose("Leave")
        table.until(lambda: not table.partners)
    finally:
        table.close()
