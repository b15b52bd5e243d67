"""Turns the uneven time between frames into whole ticks."""

from collections.abc import Iterator

from game.world.geometry import TICK

LONGEST_FRAME = 0.1  # seconds; the rest of a longer one is a stall, and is not made up


class Pace:
    def __init__(self) -> None:
        self._owed = 0.0
        self._held = 0.0

    @property
    def blend(self) -> float:
        """How far the picture stands from the tick before last to the last."""
        return 1.0 if self._held else min(self._owed / TICK, 1.0)

    def hold(self, seconds: float) -> None:
        """Hit-stop: no tick comes until this much more time has gone by."""
        self._held = max(self._held, seconds)

    def ticks(self, seconds: float, speed: float = 1.0) -> Iterator[None]:
        self._owed += min(seconds, LONGEST_FRAME) * speed
        while True:
            waited = min(self._held, self._owed)
            self._held, self._owed = self._held - waited, self._owed - waited
            if self._owed < TICK - 1e-9:
                return
            self._owed = max(self._owed - TICK, 0.0)
            yield
