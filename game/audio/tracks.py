"""A long loop, of which only the next few seconds are ever decoded."""

import math
from pathlib import Path

import numpy as np
import pygame
import soundfile  # type: ignore[import-untyped]
from numpy.typing import NDArray

from game.audio.clips import RATE

BLOCK = RATE // 3  # samples decoded at a time
BLOCKS = 6  # in a ring
EMPTY = bytes(4 * BLOCK * BLOCKS)
UNREADABLE = (soundfile.SoundFileError, OSError, ValueError)


class Decoder:
    """Reads a file as if it repeated without end."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = file = soundfile.SoundFile(path)
        if file.samplerate != RATE or file.channels > 2 or not file.frames:
            raise ValueError(f"a loop must be mono or stereo, at {RATE} Hz, and not empty")
        self.length: int = file.frames
        self._next = 0  # the sample of the file that would be read next

    def block(self, number: int) -> NDArray[np.float32]:
        """Scaled to 16 bits here, as libsndfile would wrap a sample that is over full scale."""
        wave = np.empty((BLOCK, self._file.channels), np.float32)
        done = 0
        while done < BLOCK:
            start = (number * BLOCK + done) % self.length
            # In an Ogg file, libsndfile can miss any sample but the first. So the way forward is to read.
            if start < self._next:
                self._next = self._file.seek(0)
            while self._next < start:
                self._read_into(wave[done : done + start - self._next])
            done += self._read_into(wave[done : done + self.length - start])
        wave *= 32768
        return wave.clip(-32768, 32767, out=wave)

    def _read_into(self, wave: NDArray[np.float32]) -> int:
        count: int = self._file.buffer_read_into(wave, "float32")
        if not count:
            raise ValueError("it ends too soon")
        self._next += count
        return count


class Ring(pygame.mixer.Sound):
    """A short sound that SDL plays round and round, while `feed` writes the track into it ahead of SDL.

    Queueing blocks on a channel would not do: SDL then waits for Python's lock at every block, and a late one
    puts that layer of the music behind the others for good.
    """

    def __init__(self, decoder: Decoder) -> None:
        super().__init__(buffer=EMPTY)
        self.decoder = decoder
        self.ready = False  # it holds the start of the track, and is not in use
        self._holds = [-1] * BLOCKS  # which block of the track is in each slot

    def feed(self, played: int) -> bool:
        """Decodes the first block that is missing after `played` samples, and returns whether one was.

        The block before the one being played is left alone, as `played` may run a little ahead of SDL.
        """
        first = played // BLOCK
        for block in range(first, first + BLOCKS - 1):
            slot = block % BLOCKS
            if self._holds[slot] != block:
                pygame.sndarray.samples(self)[slot * BLOCK : (slot + 1) * BLOCK] = self.decoder.block(block)
                self._holds[slot] = block
                return True
        return False

    def rewind(self) -> None:
        while self.feed(0):
            pass
        self.ready = True


class Track:
    def __init__(self, path: Path) -> None:
        decoder = Decoder(path)
        blocks = map(decoder.block, range(math.ceil(decoder.length / BLOCK)))
        self._peak = max(float(np.abs(block).max()) for block in blocks) / 32768
        self._rings = [Ring(decoder)]
        self._rings[0].rewind()

    def sound(self) -> Ring:
        """A second ring is made, and kept, if the last play is still fading out. A new one is silent until fed."""
        ring = next((ring for ring in self._rings if ring.ready), None)
        if ring is None:
            ring = Ring(Decoder(self._rings[0].decoder.path))
            self._rings = [self._rings[-1], ring]
        ring.ready = False
        return ring

    def peak_after(self, seconds: float) -> float:
        return self._peak
