"""The thread in which all waiting on the network is done, so that the game's own never waits."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from game.net.messages import HEARTBEAT

_PARTING = 2.0  # seconds that a goodbye may take

# websockets logs a traceback for each stranger who knocks wrongly, and the player has no use for those.
QUIET = logging.Logger("duskmaw.net", logging.CRITICAL)


class Worker:
    def __init__(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._loop = asyncio.new_event_loop()
        self._nudged = asyncio.Event()
        self._task = self._loop.create_task(work())
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def nudge(self) -> None:
        """From any thread: there is something to send."""
        self._call(self._nudged.set)

    async def nudged(self) -> None:
        """Waits for a nudge, or until a heartbeat is due."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT):
                await self._nudged.wait()
        self._nudged.clear()

    def stop(self) -> None:
        self._call(self._task.cancel)
        self._thread.join(_PARTING)

    def _call(self, function: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the work has ended already
            self._loop.call_soon_threadsafe(function)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
