"""A sound that is held whole in memory."""

from array import array
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 44_100
SLICES_PER_SECOND = 50
LONGEST_MONO = 3.0  # seconds; doubling a longer clip would take a frame too long
BOTH_SIDES = np.uint32(0x0001_0001)  # times a 16-bit sample, it gives a stereo frame


@dataclass(slots=True)
class Clip:
    """SDL plays only stereo, so a short mono clip is kept at half the size and doubled for each play."""

    samples: NDArray[np.uint16] | pygame.mixer.Sound
    peaks: "array[float]"  # for each slice of time, the highest sample from there to the end, from 0 to 1

    def sound(self) -> pygame.mixer.Sound:
        if isinstance(self.samples, pygame.mixer.Sound):
            return self.samples
        frames = self.samples.astype(np.uint32)
        frames *= BOTH_SIDES
        return pygame.mixer.Sound(buffer=frames.data)

    def peak_after(self, seconds: float) -> float:
        index = int(seconds * SLICES_PER_SECOND) if seconds > 0 else 0
        return self.peaks[index if index < len(self.peaks) else -1]


def measured(sound: pygame.mixer.Sound) -> Clip:
    samples = pygame.sndarray.samples(sound).reshape(-1)
    starts = np.arange(0, len(samples), 2 * RATE // SLICES_PER_SECOND)
    highs, lows = np.maximum.reduceat(samples, starts) / 32768, np.minimum.reduceat(samples, starts) / 32768
    peaks = array("f", np.maximum.accumulate(np.maximum(highs, -lows)[::-1])[::-1])
    left, right = samples[::2], samples[1::2]
    mono = len(left) <= LONGEST_MONO * RATE and np.array_equal(left, right)
    return Clip(left.astype(np.uint16) if mono else sound, peaks)
