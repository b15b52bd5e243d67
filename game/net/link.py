"""One admitted guest, as the host's two threads share him. Nothing here waits, and nothing grows without bound."""

import threading
import time
from collections import deque

from game.content.script import Verb
from game.net.messages import Command, Frame, FromHost, Role
from game.session.scene import Stage

_BACKLOG = 8  # frames; a guest who is further behind misses the oldest
_LETS_GO = 0.6  # seconds of silence after which he is taken to hold nothing down


class Link:
    def __init__(self, role: Role) -> None:
        self.role = role
        self.ended: str | None = None  # why; either thread may set it
        self._lock = threading.Lock()
        self._command = Command()
        self._presses: dict[Verb, None] = {}
        self._heard_at = time.monotonic()
        self._stage: Stage | None = None
        self._frames: deque[Frame] = deque(maxlen=_BACKLOG)

    @property
    def silent(self) -> bool:
        return time.monotonic() - self._heard_at > _LETS_GO

    def end(self, why: str) -> None:
        self.ended = self.ended or why

    def hear(self, command: Command) -> None:
        with self._lock:
            self._command, self._heard_at = command, time.monotonic()
            self._presses |= dict.fromkeys(command.press)

    def take_command(self) -> Command:
        """What he holds down now, with each press since this was last asked."""
        with self._lock:
            presses, self._presses = list(self._presses), {}
            return Command() if self.silent else self._command.model_copy(update={"press": presses})

    def post(self, message: Stage | Frame) -> None:
        with self._lock:
            if isinstance(message, Frame):
                self._frames.append(message)
            else:
                self._stage = message
                self._frames.clear()

    def take_post(self) -> FromHost | None:
        with self._lock:
            stage, self._stage = self._stage, None
            return stage or (self._frames.popleft() if self._frames else None)
