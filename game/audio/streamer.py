"""The thread that keeps every playing ring fed."""

import logging
import queue
import threading
import time
from typing import NamedTuple

import pygame

from game.audio.clips import RATE
from game.audio.cues import SOUNDS
from game.audio.tracks import UNREADABLE, Ring

SILENCE = SOUNDS / "silence.ogg"
REST = 0.2  # seconds between rounds, once every ring is full
BREATHER = 0.002  # seconds after each ring, so that a frame on the same core never sits out a whole round

log = logging.getLogger(__name__)


class Stream(NamedTuple):
    ring: Ring
    channel: pygame.mixer.Channel
    began: int


def samples_mixed() -> int:
    return pygame.mixer.music.get_pos() * RATE // 1000


class Streamer:
    def __init__(self) -> None:
        # SDL does not tell how far a channel has played, and a device's clock drifts from the computer's. But pygame
        # counts all that is mixed while its one music stream plays.
        pygame.mixer.music.load(SILENCE)
        pygame.mixer.music.play(loops=-1)
        self._arrivals: queue.SimpleQueue[Stream | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="sound streamer", daemon=True)
        self._thread.start()

    def follow(self, ring: Ring, channel: pygame.mixer.Channel) -> None:
        """Feeds a ring that has just been started, for as long as the channel plays it."""
        self._arrivals.put(Stream(ring, channel, samples_mixed()))

    def close(self) -> None:
        self._arrivals.put(None)
        self._thread.join()

    def _run(self) -> None:
        streams: list[Stream] = []
        busy = False
        while True:
            try:
                arrival = self._arrivals.get(block=not busy, timeout=REST)
            except queue.Empty:
                streams, busy = fed(streams)
                continue
            if arrival is None:
                return
            streams.append(arrival)
            busy = True


def fed(streams: list[Stream]) -> tuple[list[Stream], bool]:
    """One block each, so that none waits for another to fill. Returns those still playing, and whether any took one."""
    playing, busy = [], False
    for stream in streams:
        ring, channel, began = stream
        try:
            if channel.get_sound() is ring:
                busy |= ring.feed(max(0, samples_mixed() - began))
                playing.append(stream)
            else:
                ring.rewind()
        except UNREADABLE as error:
            log.warning("%s cannot be played: %s", ring.decoder.path, error)
            pygame.sndarray.samples(ring).fill(0)
        time.sleep(BREATHER)
    return playing, busy
