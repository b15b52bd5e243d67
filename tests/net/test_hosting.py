"""A host lets in only the guest who has the code, and nothing that anyone sends can stop his game."""

import json
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.net import server
from game.net.addresses import Address, NetError, read_address
from game.net.gate import Gate
from game.net.host import Host
from game.net.link import Link
from game.net.messages import VERSION, Frame, Hello
from game.world.events import Restored
from tests.net.loopback import LOOPBACK, PATIENCE, Relay, reason_for_closing, wait_for
from tests.scenario import Scenario


def hello(code):
    return Hello(version=VERSION, code=code, role="maw")


def test_a_guest_drives_his_own_maw_and_no_other(table):
    guest = table.guest(code=table.host.code.lower())
    table.until(lambda: table.partners and table.partners[0].at.real > 2, lambda: guest.give(1))
    assert table.session.world.players[0].move == 0
    guest.close()
    table.until(lambda: not table.partners)


def test_a_wrong_code_and_a_second_guest_are_told_why(table):
    assert "wrong code" in table.guest(code="é?").ended
    assert table.guest().admitted
    assert "already has a guest" in table.guest().ended


def test_another_version_is_told_the_hosts(table):
    with table.caller() as caller:
        caller.send(json.dumps({"version": "9.0", "code": table.host.code, "role": "maw", "hat": "tall"}))
        assert VERSION in reason_for_closing(caller)


def test_guesses_run_out_for_one_address_and_for_all_and_come_back_with_time():
    now = [0.0]
    gate = Gate(lambda: now[0])
    answers = [gate.objection_to(hello("0"), "one") for _ in range(6)]
    assert ["Too many" in answer for answer in answers] == [False] * 5 + [True]
    assert "Too many" in gate.objection_to(hello(gate.code), "one")
    assert gate.objection_to(hello(gate.code), "another") is None
    assert sum("wrong code." in gate.objection_to(hello("0"), f"mask {n}") for n in range(100)) == 15
    now[0] = 10
    assert gate.objection_to(hello(gate.code), "one") is None


def test_a_web_page_is_refused(table):
    with pytest.raises(InvalidStatus, match="403"), table.caller(origin="http://127.0.0.1"):
        pass


@pytest.mark.parametrize(
    "message",
    [
        "not JSON",
        b"\x80\x04K\x01.",
        '{"move": [9, 0]}',
        '{"move": [NaN, 0]}',
        '{"aim": [1e5, 0]}',
        '{"press": ["quickload"]}',
        '{"who": "player", "move": [1, 0]}',
        "[" * 900,
        '{"move": [1, 0]}' + " " * 100_000,
    ],
    ids=lambda message: repr(message[:20]),
)
def test_what_is_not_a_command_ends_the_visit_and_moves_nobody(table, message):
    with table.caller() as caller:
        table.greet(caller)
        caller.send(message)
        reason = reason_for_closing(caller)
    assert "not a command" in reason or "exceeds limit" in reason
    table.until(lambda: not table.partners)
    assert table.session.world.players[0].move == 0


def test_a_guard_cannot_do_what_only_a_maw_can(table):
    guest, knight = table.guest("guard"), table.session.world.actors["knight"]
    events = []

    def press_everything():
        guest.give(1, press=["lunge", "lure", "devour", "throw"])
        events.extend(event for frame in guest.take()[1] for event in frame.events)

    table.until(lambda: knight.at.real > 4, press_everything)
    assert not [event for event in events if event.name == "did"] and not knight.usable_at


@pytest.mark.parametrize("flood", [lambda caller: caller.send("{}"), lambda caller: caller.pong(b"x" * 120)])
def test_a_flood_ends_the_visit(table, flood, monkeypatch):
    monkeypatch.setattr(server, "SILENCE", PATIENCE * 2)
    with table.caller() as caller:
        table.greet(caller)
        with suppress(ConnectionClosed):
            for _ in range(20_000):
                flood(caller)
        table.until(lambda: not table.host.has_guest)


def test_only_a_few_may_wait_at_the_door(table, monkeypatch):
    with ExitStack() as stack:
        for _ in range(server.MOST_FROM_ONE_ADDRESS):
            stack.enter_context(socket.create_connection(table.address))
        assert "did not answer" in table.guest().ended
    wait_for(lambda: table.guest().admitted)


def test_one_who_vanishes_lets_go_and_can_come_back(table):
    relay = Relay(table.address.port)
    first = table.guest(address=relay.address)
    table.until(lambda: table.partners and table.partners[0].move, lambda: first.give(1))
    relay.cut = True
    table.until(lambda: not table.partners[0].move, lambda: first.give(1))
    second = table.guest()
    assert table.until(lambda: second.take()[1])[0].scene.viewer.id == "player-2"
    relay.close()


def test_one_who_stays_silent_is_given_up(table, monkeypatch):
    monkeypatch.setattr(server, "SILENCE", 0.3)
    with table.caller() as caller:
        table.greet(caller, "guard")
        assert "heard nothing" in reason_for_closing(caller)
    table.until(lambda: table.session.controller_of("knight") is table.session.ai)


def test_frames_for_a_slow_guest_do_not_pile_up_and_his_level_is_never_dropped(table):
    link = Link("maw")
    link.post(table.session.stage)
    for tick in range(1000):
        link.post(Frame(tick, None, []))
    stage, *frames = iter(link.take_post, None)
    assert stage is table.session.stage and [frame.tick for frame in frames] == list(range(992, 1000))


def test_the_guest_follows_the_host_through_a_fresh_start_and_into_another_level(table):
    guest = table.guest()
    first = table.until(lambda: guest.take()[0])
    table.session = type(table.session)(table.session.level)
    table.until(lambda: any(isinstance(e, Restored) for frame in guest.take()[1] for e in frame.events))
    assert guest.take()[0] is first
    table.session = Scenario("#@..#").session
    table.until(lambda: guest.take()[0].rows == ["#...#"] and table.partners)


def test_a_level_with_no_guard_says_so(table):
    table.session = Scenario("#@.G#").session
    guest = table.guest("guard")
    assert "no guard" in table.until(lambda: guest.ended)


def test_when_he_stops_the_guest_is_told_and_nothing_listens(table):
    guest = table.guest()
    with pytest.raises(NetError, match="in use"):
        Host(table.address)
    table.host.close()
    assert "stopped hosting" in wait_for(lambda: guest.ended)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(table.address)


def test_addresses_are_read_as_they_are_written():
    for address in (Address(LOOPBACK), Address(LOOPBACK, 80), Address("::1", 80), Address("localhost")):
        assert read_address(f" {address} ") == address
    for text in ("", ":80", "a:b", "a:99999", "a:0", "ws://a/", "a b", "me@a", "a..b"):
        with pytest.raises(NetError, match="not an address"):
            read_address(text)
