"""`duskmaw host` and `duskmaw join`, each in its own process, with keys."""

import signal
import subprocess
import sys

import pytest
from websockets.sync.client import connect

from game.cli import main
from game.net import guest as guest_module
from game.net.messages import VERSION, Hello
from tests.app.driving import write
from tests.net.loopback import LOOPBACK, closed_port, reason_for_closing
from tests.net.peer import Peer

# A sleeper lies at each end, so that holding one key brings a Maw within reach of him.
LARDER = {
    "format": 1,
    "name": "The Larder",
    "map": ["###########", "#.........#", "###########"],
    "player": {"at": [5, 1]},
    "enemies": [{"kind": "villager", "at": at, "asleep": True} for at in ([1, 1], [9, 1])],
    "goals": [{"devour": 2}],
}
CELL = {
    "format": 1,
    "map": ["#########", "#.......#", "#########"],
    "player": {"at": [1, 1]},
    "enemies": [{"id": "gaoler", "kind": "peasant", "at": [7, 1], "facing": "east"}],
}
MAWS = "sorted(figure.id for figure in scene.figures if figure.player)"


@pytest.fixture
def start(tmp_path):
    peers = []

    def start_one(*arguments):
        peers.append(Peer(tmp_path / str(len(peers)), *arguments))
        return peers[-1]

    yield start_one
    for peer in peers:
        peer.kill()


def host_of(level, start, tmp_path):
    host = start("host", write(tmp_path / "level.json", level), "--bind", LOOPBACK, "--port", 0)
    port, code = host.invitation()
    (tmp_path / "level.json").unlink()  # the guest needs no copy
    return host, f"{LOOPBACK}:{port}", code


def test_they_win_together_after_the_guest_is_killed_and_bad_messages_are_refused(start, tmp_path):
    host, address, code = host_of(LARDER, start, tmp_path)
    guest = start("join", address, "--code", code)
    guest.until(f"{MAWS} == ['player', 'player-2']")
    guest.kill()
    host.until(f"{MAWS} == ['player']")

    for message, verdict in (("{", "not a command"), ("x" * 5000, "exceeds limit")):
        with connect(f"ws://{address}", proxy=None) as caller:
            caller.send(Hello(version=VERSION, code=code, role="maw").model_dump_json())
            caller.send(message)
            assert verdict in reason_for_closing(caller)
        host.until(f"scene.t > {host.ask('scene.t')} + 0.1")

    guest = start("join", address, "--code", code)
    guest.until("scene.viewer.id == 'player-2'")
    guest.until("abs(scene.allies[0].at - scene.viewer.at) > 0.3")
    west, east = sorted((host, guest), key=lambda peer: peer.ask("scene.viewer.at.real"))
    for peer, way, eaten in ((west, "a", 1), (east, "d", 2)):
        peer.hold(way)
        peer.until("any(offer.verb == 'devour' for offer in scene.offers)")
        peer.until(f"scene.tally.devoured == {eaten}", lambda peer=peer: peer.tap("f"))
    for peer in (host, guest):
        assert peer.until("scene.result and scene.result.outcome") == "won"
    assert not host.ask("len(app.progress.value.levels)"), "two earn no medals"

    host.ask("app.quit()")
    assert guest.until("getattr(app.top, 'why', None)") == "The host has stopped hosting."
    assert host.process.wait() == 0


def test_a_guest_guard_strikes_the_maw_and_the_ai_takes_him_back(start, tmp_path):
    host, address, code = host_of(CELL, start, tmp_path)
    guest = start("join", address, "--code", code, "--as", "guard")
    guest.until("scene.viewer.id == 'gaoler'")
    assert guest.ask(MAWS) == []
    guest.hold("a")
    guest.until(MAWS)
    host.until("scene.viewer.health < 100", lambda: guest.ask("click()"))
    gaoler = "screen.play.session.world.actors['gaoler'].stance.state"
    assert host.ask(gaoler) == "controlled"
    if sys.platform != "win32":
        guest.process.send_signal(signal.SIGSTOP)
        host.until("not screen.play.session.world.actors['gaoler'].move")
        host.until(f"scene.t > {host.ask('scene.t')} + 0.2")
    guest.kill()
    host.until(f"{gaoler} != 'controlled'")


def test_a_wrong_code_version_or_address_is_explained(table, capsys, monkeypatch):
    def refusal(*arguments):
        assert main(["join", *map(str, arguments)]) == 1
        return capsys.readouterr().err

    assert "wrong code" in refusal(table.address, "--code", "000000")
    assert "Nobody is hosting at" in refusal(f"{LOOPBACK}:{closed_port()}", "--code", "000000")
    assert "not an address" in refusal("two words")
    monkeypatch.setattr(guest_module, "VERSION", "0.0.1")
    assert "same version" in refusal(table.address, "--code", table.host.code)


def test_a_port_in_use_is_explained(table, capsys, tmp_path):
    level = write(tmp_path / "level.json", CELL)
    assert main(["host", str(level), "--bind", LOOPBACK, "--port", str(table.address.port)]) == 1
    assert "already in use" in capsys.readouterr().err


def test_playing_alone_imports_no_network():
    probe = "import sys, game.cli.play; sys.exit(bool({'websockets', 'game.net.messages'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True).returncode == 0
