"""The guest's end of the connection. It trusts nothing that the host sends."""

import asyncio
import socket
import threading
from collections import deque
from collections.abc import Iterable

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.content.script import Verb
from game.net import messages
from game.net.addresses import Address
from game.net.gate import Allowance
from game.net.messages import FARTHEST_AIM, LARGEST_FROM_HOST, REFUSED, SILENCE, VERSION, Command, Frame, Hello, Role
from game.net.vetting import vetted_event, vetted_scene, vetted_stage
from game.net.worker import QUIET, Worker
from game.session.scene import Stage
from game.world.geometry import Vec, capped

_BACKLOG = 64  # frames that the game has yet to take
_MESSAGE_BURST, _MESSAGES_A_SECOND = 600, 200
_BYTES_PER_MESSAGE = 32 * 1024  # a larger one counts as several
_STAGE_COUNTS_AS = 100  # each has the guest paint a level


class Guest:
    """It starts to connect when it is made. Nothing that the game calls waits, but for `close`."""

    def __init__(self, address: Address, code: str, role: Role) -> None:
        self.address, self.code, self.role = address, code, role
        self.admitted = False
        self.ended: str | None = None  # why, for the player to read
        self.aim: Vec | None = None  # as last given
        self._lock = threading.Lock()
        self._stage: Stage | None = None
        self._frames: deque[Frame] = deque(maxlen=_BACKLOG)
        self._commands: deque[Command] = deque(maxlen=_BACKLOG)
        self._settled = threading.Event()
        self._worker = Worker(self._visit)
        self._worker.start()

    def again(self) -> "Guest":
        return Guest(self.address, self.code, self.role)

    def wait_for_answer(self) -> None:
        """Until he is admitted, or it has ended."""
        self._settled.wait()

    def give(self, move: Vec = 0j, aim: Vec | None = None, *, sneak: bool = False, press: Iterable[Verb] = ()) -> None:
        """As `Hands.give`. It stands only for a moment, so call it on every tick."""
        self.aim = None if aim is None else capped(aim, FARTHEST_AIM)
        self._commands.append(Command(move=capped(complex(move), 1), aim=self.aim, sneak=sneak, press=list(press)))
        self._worker.nudge()

    def take(self) -> tuple[Stage | None, list[Frame]]:
        """The level that he is in, and those of its frames that have come since last asked."""
        with self._lock:
            frames = list(self._frames)
            self._frames.clear()
            return self._stage, frames

    def close(self) -> None:
        self._worker.stop()

    async def _visit(self) -> None:
        why = "You have left."
        try:
            why = await self._call()
        finally:
            self.ended = why
            self._settled.set()

    async def _call(self) -> str:
        """Returns why it ended."""
        try:
            # With a socket of our own, no redirect and no proxy can lead anywhere but where the player asked.
            opened = await asyncio.to_thread(socket.create_connection, self.address, SILENCE)
        except OSError as error:
            return f"Nobody is hosting at {self.address}: {error.strerror or 'there was no answer'}."
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            connection = await connect(
                "ws://duskmaw/",
                sock=opened,
                proxy=None,
                max_size=LARGEST_FROM_HOST,
                open_timeout=SILENCE,
                close_timeout=0.5,
                ping_interval=None,
                logger=QUIET,
            )
        except (OSError, ValueError, WebSocketException):
            opened.close()
            return f"Whatever is at {self.address} did not answer as a Duskmaw host."
        speaking = asyncio.create_task(self._speak(connection))
        try:
            return await self._listen(connection)
        finally:
            speaking.cancel()
            await connection.close()

    async def _speak(self, connection: ClientConnection) -> None:
        try:
            await connection.send(
                Hello(
                    version=VERSION, code=self.code[:40].encode(errors="replace").decode(), role=self.role
                ).model_dump_json()
            )
            while True:
                if not self._commands:
                    await self._worker.nudged()
                command = self._commands.popleft() if self._commands else Command()
                await connection.send(command.model_dump_json(exclude_defaults=True))
        except ConnectionClosed:
            return

    async def _listen(self, connection: ClientConnection) -> str:
        allowance = Allowance(_MESSAGE_BURST, _MESSAGES_A_SECOND)
        try:
            while True:
                async with asyncio.timeout(SILENCE):
                    data = await connection.recv()
                message = messages.read(data)
                weight = 1 + len(data) // _BYTES_PER_MESSAGE + _STAGE_COUNTS_AS * isinstance(message, Stage)
                if not all(allowance.take() for _ in range(weight)):
                    return "The host sent more than a game needs."
                self._keep(message)
                self.admitted = True
                self._settled.set()
        except ValueError:
            return "The host sent something that cannot be drawn."
        except TimeoutError:
            return "The host has stopped answering."
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code == REFUSED and closed.rcvd.reason:
                # It is printed, and a terminal would obey a control character.
                return "".join(letter for letter in closed.rcvd.reason if letter.isprintable())
            return "The connection to the host was lost."

    def _keep(self, message: messages.FromHost) -> None:
        with self._lock:
            if isinstance(message, Stage):
                self._stage = vetted_stage(message)
                self._frames.clear()
            elif isinstance(message, Frame):
                if self._stage is None:
                    raise ValueError("a frame came before its stage")
                events = [vetted_event(event) for event in message.events]
                self._frames.append(Frame(message.tick, vetted_scene(message.scene, self._stage), events))
