"""Who may come in: the code, the version, and how often anyone may try."""

import secrets
import time
from collections.abc import Callable

from game.net.addresses import CODE_LETTERS
from game.net.messages import VERSION, Hello

_CODE_LENGTH = 6
_MOST_REMEMBERED = 256  # addresses

Clock = Callable[[], float]


class Allowance:
    """So many at once, and so many more each second."""

    def __init__(self, burst: float, per_second: float, clock: Clock = time.monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left, self._counted_at = burst, clock()

    @property
    def spent(self) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left < 1

    def take(self) -> bool:
        if self.spent:
            return False
        self._left -= 1
        return True


class Gate:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self._clock = clock
        self._guesses: dict[str, Allowance] = {}
        self._all_guesses = Allowance(20, 0.5, clock)  # a guesser may have many addresses

    def objection_to(self, hello: Hello, address: str) -> str | None:
        if hello.version != VERSION:
            return f"The host has Duskmaw {VERSION}. Both need the same version."
        guesses = self._guesses.get(address) or Allowance(5, 0.1, self._clock)
        # Even the right code is turned away now, or guessing could go on at full speed.
        if guesses.spent or self._all_guesses.spent:
            return "Too many wrong codes have been tried. Wait ten seconds."
        typed = hello.code.upper().replace(" ", "").replace("-", "")
        if secrets.compare_digest(typed.encode(), self.code.encode()):
            return None
        guesses.take()
        self._all_guesses.take()
        self._guesses[address] = guesses
        if len(self._guesses) > _MOST_REMEMBERED:
            del self._guesses[next(iter(self._guesses))]
        return "That is the wrong code. The right one is on the host's screen."
