"""A host with no window, and the means to talk to it. Everything here binds and connects to 127.0.0.1 only."""

import asyncio
import random
import socket
import time

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.content.level import PLAYER
from game.net.addresses import Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.messages import VERSION, Hello
from game.net.worker import Worker
from game.world.geometry import TICK

LOOPBACK = "127.0.0.1"
PATIENCE = 20  # seconds; only a failing test waits this long


def wait_for(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        meanwhile()
        time.sleep(TICK)
    return found


def closed_port():
    with socket.create_server((LOOPBACK, 0)) as own:
        return own.getsockname()[1]


def reason_for_closing(connection):
    try:
        while True:
            connection.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd.reason if closed.rcvd else ""


class Table:
    """Hosts a session, one tick each time that it is asked."""

    def __init__(self, session):
        self.session, self.host = session, Host(Address(LOOPBACK, 0))
        self.address = self.host.addresses[0]
        self._guests = []

    def tick(self):
        self.host.attend(self.session)
        self.host.steer()
        self.host.show(self.session.tick())

    def until(self, condition, meanwhile=lambda: None):
        return wait_for(condition, lambda: (meanwhile(), self.tick()))

    def guest(self, role="maw", code=None, address=None):
        self._guests.append(Guest(address or self.address, code or self.host.code, role))
        self._guests[-1].wait_for_answer()
        return self._guests[-1]

    def caller(self, **options):
        """A bare websocket, to say what no guest would."""
        return connect(f"ws://{LOOPBACK}:{self.address.port}", proxy=None, close_timeout=0.1, **options)

    def greet(self, connection, role="maw"):
        connection.send(Hello(version=VERSION, code=self.host.code, role=role).model_dump_json())
        self.until(lambda: self.host.seat)

    @property
    def partners(self):
        return [player for player in self.session.world.standing if player.id != PLAYER]

    def close(self):
        for guest in self._guests:
            guest.close()
        self.host.close()


class Relay:
    """Passes bytes on to a port, in order, late by half of `round_trip` and by up to `jitter` more or less."""

    def __init__(self, port, round_trip=0.0, jitter=0.0):
        self._port, self._delay, self._jitter = port, round_trip / 2, jitter
        self._dice = random.Random(0)
        self._socket = socket.create_server((LOOPBACK, 0))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.address = Address(*self._socket.getsockname())
        self.bytes = {"up": 0, "down": 0}
        self.cut = False  # as by a pulled cable: nothing passes, and nobody is told
        self._worker = Worker(self._serve)
        self._worker.start()

    def close(self):
        self._worker.stop()

    async def _serve(self):
        async with await asyncio.start_server(self._join, sock=self._socket):
            await asyncio.Future()

    async def _join(self, from_guest, to_guest):
        from_host, to_host = await asyncio.open_connection(LOOPBACK, self._port)
        ways = self._carry(from_guest, to_host, "up"), self._carry(from_host, to_guest, "down")
        try:
            await asyncio.gather(*ways, return_exceptions=True)
        except asyncio.CancelledError:
            to_host.close()
            to_guest.close()

    async def _carry(self, reader, writer, way):
        loop, due = asyncio.get_running_loop(), 0.0
        while data := await reader.read(2**16):
            self.bytes[way] += len(data)
            due = max(due + 1e-6, loop.time() + self._delay + self._dice.uniform(-self._jitter, self._jitter))
            if not self.cut:
                loop.call_at(due, writer.write, data)
        loop.call_at(due + 1e-6, writer.close)
