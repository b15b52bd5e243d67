"""Turns frames that arrive unevenly into one scene on every tick, by playing them a little late.

How late follows the network: just enough to have covered the worst wait of the last two seconds.
"""

from collections import deque
from collections.abc import Iterable

from game.net.messages import Frame
from game.session.scene import Scene
from game.view.tween import between
from game.world.events import Event, Restored

# All in ticks.
_MEMORY = 120
_SPARE = 1.0  # kept in hand beyond the worst wait
_TOO_LATE = 40  # further behind than this, it jumps
_STALLED = 30
_EASING, _MOST_HASTE = 0.05, 0.1  # it catches up or drops back by playing up to a tenth faster or slower


class Playback:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque()  # from the last that the playhead has passed
        self._playhead = 0.0  # in the host's ticks
        self._now = 0  # in ours
        self._leads: deque[int] = deque(maxlen=_MEMORY)  # of the newest frame over our clock
        self._waited = 0

    @property
    def moving(self) -> bool:
        """Whether the last tick had anything new."""
        return not self._waited

    @property
    def stalled(self) -> bool:
        """The host has paused, or the network has."""
        return self._waited > _STALLED

    @property
    def delay(self) -> float:
        """How many ticks the picture is behind the newest frame."""
        return self._frames[-1].tick - self._playhead if self._frames else 0.0

    def tick(self, arrived: Iterable[Frame]) -> tuple[Scene, list[Event]] | None:
        """The scene to show now and the events that lead to it, or None if there is nothing new."""
        frames, first = self._frames, not self._frames
        for frame in arrived:
            if not frames or frame.tick > frames[-1].tick:
                frames.append(frame)
        if not frames:
            return None
        self._now += 1
        was = self._playhead
        self._advance(jump=first)
        self._waited = self._waited + 1 if self._playhead == was and not first else 0
        if self._waited:
            return None
        events: list[Event] = []
        while len(frames) > 1 and frames[1].tick <= self._playhead:
            frames.popleft()
            events += frames[0].events
        return self._scene(), events

    def _advance(self, *, jump: bool) -> None:
        newest = self._frames[-1].tick
        if jump or newest - self._playhead > _TOO_LATE:
            self._leads.clear()
            self._playhead = newest - 1
        self._leads.append(newest - self._now)
        behind = self._now + min(self._leads) - _SPARE - (self._playhead + 1)
        self._playhead = min(self._playhead + 1 + min(max(behind * _EASING, -_MOST_HASTE), _MOST_HASTE), newest)

    def _scene(self) -> Scene:
        before = self._frames[0]
        if len(self._frames) == 1:
            return before.scene
        after = self._frames[1]
        cut = after.scene.t < before.scene.t or after.scene.viewer.id != before.scene.viewer.id
        if cut or self._playhead <= before.tick or any(isinstance(event, Restored) for event in after.events):
            return before.scene
        return between(before.scene, after.scene, (self._playhead - before.tick) / (after.tick - before.tick))
