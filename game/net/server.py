"""The host's listening socket: it admits one guest at a time, and trusts nothing that he sends."""

import asyncio
import ipaddress
import os
import socket
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import ValidationError
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from game.net import messages
from game.net.addresses import Address, NetError
from game.net.gate import Allowance, Gate
from game.net.link import Link
from game.net.messages import LARGEST_FROM_GUEST, REFUSED, SILENCE, Command, Hello, Idle
from game.net.worker import QUIET, Worker

MOST_FROM_ONE_ADDRESS, _MOST_CONNECTIONS = 4, 16
_GREETING = 3.0  # seconds for the handshake, and again for the hello
_PARTING = 0.5
# A guest sends 60 a second, and all that he sent during a stall of the network arrives at once.
_COMMAND_BURST, _COMMANDS_A_SECOND = 400, 120
_BYTES_PER_READ = 256  # a read counts as one message for each so many bytes
_SEND_BUFFER = 64 * 1024  # what waits in the system's buffer is growing stale, and cannot be skipped


class _Caller(ServerConnection):
    """A connection that is counted from its first byte, so that the limits hold before the handshake, and for pings."""

    def __init__(self, callers: dict["_Caller", str], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._callers = callers
        self._reads = Allowance(_COMMAND_BURST * 4, _COMMANDS_A_SECOND * 4)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address: str = (transport.get_extra_info("peername") or [""])[0]
        others = list(self._callers.values())
        if len(others) >= _MOST_CONNECTIONS or others.count(self.address) >= MOST_FROM_ONE_ADDRESS:
            self.transport.abort()
        else:
            self._callers[self] = self.address

    def data_received(self, data: bytes) -> None:
        if all(self._reads.take() for _ in range(1 + len(data) // _BYTES_PER_READ)):
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._callers.pop(self, None)
        super().connection_lost(exc)


class Server:
    def __init__(self, address: Address) -> None:
        self._socket = _listen(address)
        self.address = Address(address.host, self._socket.getsockname()[1])
        self.gate = Gate()
        self.link: Link | None = None  # the latest guest
        self._callers: dict[_Caller, str] = {}
        self.worker = Worker(self._serve)
        self.worker.start()

    def close(self) -> None:
        self.worker.stop()
        self._socket.close()

    async def _serve(self) -> None:
        server = await serve(
            self._receive,
            sock=self._socket,
            create_connection=partial(_Caller, self._callers),  # type: ignore[arg-type]
            origins=[None],  # a browser always names its page, so no web page can reach the game
            # The widest window, so that each frame is sent as its differences from the last.
            extensions=[ServerPerMessageDeflateFactory(server_max_window_bits=15, compress_settings={"level": 4})],
            compression=None,
            max_size=LARGEST_FROM_GUEST,
            open_timeout=_GREETING,
            close_timeout=_PARTING,
            ping_interval=None,
            server_header=None,
            logger=QUIET,
        )
        try:
            await asyncio.Future()
        finally:
            server.close(close_connections=False)
            await asyncio.gather(*(_part(caller, "The host has stopped hosting.") for caller in list(self._callers)))

    async def _receive(self, connection: ServerConnection) -> None:
        try:
            async with asyncio.timeout(_GREETING):
                hello = Hello.model_validate_json(await connection.recv())
        except (TimeoutError, ValidationError, ConnectionClosed):
            await _part(connection, "That was not the greeting of a Duskmaw guest.")
            return
        objection = self.gate.objection_to(hello, self._callers.get(connection, ""))  # type: ignore[call-overload]
        # One who has vanished without a word may be the very one who is knocking.
        if not objection and self.link and not (self.link.ended or self.link.silent):
            objection = "The host already has a guest."
        await _part(connection, objection or await self._entertain(connection, Link(hello.role)))

    async def _entertain(self, connection: ServerConnection, link: Link) -> str:
        """Returns why it ended."""
        if self.link:
            self.link.end("Another guest has taken your place.")
        self.link = link
        tasks = [asyncio.create_task(each(connection, link)) for each in (_listen_to, self._speak_to)]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            link.end("The connection was lost.")
            for task in tasks:
                task.cancel()
        return link.ended or ""

    async def _speak_to(self, connection: ServerConnection, link: Link) -> None:
        try:
            while not link.ended:
                message = link.take_post()
                if message is None:
                    await self.worker.nudged()
                async with asyncio.timeout(SILENCE):
                    await connection.send(messages.write(message or link.take_post() or Idle()))
        except TimeoutError:
            link.end("The connection was too slow.")
        except ConnectionClosed:
            return


async def _listen_to(connection: ServerConnection, link: Link) -> None:
    allowance = Allowance(_COMMAND_BURST, _COMMANDS_A_SECOND)
    try:
        while allowance.take():
            async with asyncio.timeout(SILENCE):
                link.hear(Command.model_validate_json(await connection.recv()))
        link.end("The host was sent too many messages.")
    except ValidationError:
        link.end("The host was sent something that is not a command.")
    except TimeoutError:
        link.end("The host heard nothing for too long.")
    except ConnectionClosed:
        return


async def _part(connection: ServerConnection, why: str) -> None:
    """Says why, if he is listening."""
    with suppress(TimeoutError, ConnectionClosed):
        async with asyncio.timeout(_PARTING):
            if connection.response:
                await connection.close(REFUSED, why)
    connection.transport.abort()


def _listen(address: Address) -> socket.socket:
    try:
        family = socket.AF_INET6 if ipaddress.ip_address(address.host).version == 6 else socket.AF_INET
        listener = socket.create_server(address, family=family, backlog=_MOST_CONNECTIONS)
    except ValueError:
        raise NetError(f"Cannot host at {address.host!r}, which is not an IP address.") from None
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise NetError(f"Cannot host on port {address.port} of {address.host}: {why}.") from None
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits both
    return listener
