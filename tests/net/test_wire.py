"""A scene crosses the wire whole, and a guest survives whatever a bad host sends in its place."""

import json
import random
import threading
from contextlib import contextmanager, suppress
from dataclasses import asdict

import pygame
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from game.audio.reactions import Reactions
from game.net import messages
from game.net.addresses import Address
from game.net.guest import Guest
from game.net.messages import Frame
from game.net.vetting import vetted_event, vetted_scene, vetted_stage
from game.session.scene import Decoration
from game.view.picture import Picture
from tests.net.loopback import LOOPBACK, wait_for
from tests.scenario import Scenario


@pytest.fixture(scope="module")
def brawl():
    """A stage, and a frame of a fight with nearly everything in it."""
    drawing = """
        ############
        #.*..<A..L.#
        #t@..<K.o..+
        #,,..<S..G.#
        ############"""
    s = Scenario(drawing, partners=1, ambient=1, checkpoints=[9 + 2j], goals=[{"devour": "knight"}])
    s.do("grab", "torch").provoke("knight", "archer", "shieldman")
    events = [event for _ in range(150) for event in s.session.tick()]
    return s.session.stage, Frame(7, s.session.scene(), list({type(event): event for event in events}.values()))


def leaves(value, path=()):
    if isinstance(value, dict | list | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*path, key))
    else:
        yield path, value


def test_a_frame_arrives_as_it_was_sent_to_within_its_rounding(brawl):
    stage, frame = brawl
    assert messages.read(messages.write(stage)) == stage
    arrived = messages.read(messages.write(frame))
    assert [type(event) for event in arrived.events] == [type(event) for event in frame.events]
    assert dict(leaves(asdict(arrived))) == pytest.approx(dict(leaves(asdict(frame))), abs=0.08)


def test_an_honest_host_with_outlandish_rules_is_not_refused():
    s = Scenario("#@.K#", knight={"stats": {"health": 0.001, "sight": {"arc": 360}}})
    assert messages.read(messages.write(Frame(0, s.session.scene(), []))).scene.figures[1].max_health == 0.01


def test_no_name_that_is_sent_becomes_a_path(brawl):
    stage, frame = (messages.read(messages.write(each)) for each in brawl)
    scene, path = frame.scene, "../hud/eye"
    stage.decor = [Decoration(path, 1 + 1j, 0)]
    scene.viewer.holds.look = scene.figures[2].look = scene.props[0].look = path
    scene.cooldowns[path] = 0
    assert path not in repr((vetted_stage(stage), vetted_scene(scene, stage)))


def test_whatever_passes_the_checks_can_be_drawn_and_heard(brawl):
    stage, frame = brawl
    text, dice = messages.write(frame), random.Random(0)
    picture, surface = Picture(stage, (320, 180)), pygame.Surface((320, 180))
    odd = {
        str: ["", "\0", "\u0301", "../x", "w" * 100, "maw", "goose", "ballista", "devouring", "windup", "player"],
        float: [0, -1, 0.01, 1, 2, 8, 16, 32, -2048, 2048, 1e6, 1e300, float("nan")],
    }
    spots = [
        (path, str if value is None or isinstance(value, str) else float) for path, value in leaves(json.loads(text))
    ]
    drawn = 0
    for _ in range(1200):
        data = json.loads(text)
        for (*way, last), kind in dice.sample(spots, 3):
            holder = data
            for key in way:
                holder = holder[key]
            holder[last] = dice.choice(odd[kind])
        try:
            bad = messages.read(json.dumps(data))
        except ValueError:
            continue
        scene, events = vetted_scene(bad.scene, stage), [vetted_event(event) for event in bad.events]
        picture.update(scene, events)
        picture.draw(surface, 0.5)
        Reactions(scene, events).calls()
        drawn += 1
    assert 100 < drawn < 1000


@contextmanager
def bad_host(says):
    def talk(connection):
        with suppress(ConnectionClosed):
            for message in says:
                connection.send(message)
            for _ in connection:
                pass

    with serve(talk, LOOPBACK, 0, close_timeout=0.1) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Address(*server.socket.getsockname())


@pytest.mark.parametrize(
    ("says", "verdict"),
    [
        (lambda _: ["{}"], "cannot be drawn"),
        (lambda brawl: [messages.write(brawl[1])], "cannot be drawn"),
        (lambda _: ['["stage", ["", "", ["##", "#"], 0, 0, []]]'], "cannot be drawn"),
        (lambda _: ['["stage", ["", "", ["é"], 0, 0, []]]'], "cannot be drawn"),
        (lambda _: [" " * (messages.LARGEST_FROM_HOST + 1)], "was lost"),
        (lambda brawl: [messages.write(brawl[0])] * 50, "more than a game needs"),
    ],
)
def test_a_guest_leaves_a_bad_host_and_says_why(brawl, says, verdict):
    with bad_host(says(brawl)) as address:
        guest = Guest(address, "code", "maw")
        assert verdict in wait_for(lambda: guest.ended)
