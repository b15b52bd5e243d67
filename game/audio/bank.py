"""The sound files, decoded and measured."""

import logging
import random
import threading
from dataclasses import dataclass

import numpy as np
import pygame

from game.audio.cues import SOUNDS

RATE = 44_100
SLICES_PER_SECOND = 50

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Clip:
    sound: pygame.mixer.Sound
    peaks: list[float]  # for each slice of time, the highest sample from there to the end, from 0 to 1

    def peak_after(self, seconds: float) -> float:
        return self.peaks[min(max(0, int(seconds * SLICES_PER_SECOND)), len(self.peaks) - 1)]


def measured(sound: pygame.mixer.Sound) -> Clip:
    samples = pygame.sndarray.samples(sound).reshape(-1)
    starts = np.arange(0, len(samples), 2 * RATE // SLICES_PER_SECOND)
    highs, lows = np.maximum.reduceat(samples, starts) / 32768, np.minimum.reduceat(samples, starts) / 32768
    return Clip(sound, np.maximum.accumulate(np.maximum(highs, -lows)[::-1])[::-1].tolist())


class Bank:
    """Holds each file GROUP/CUE.TAKE.ogg, or GROUP/CUE.THROAT.TAKE.ogg for a voice."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._takes: dict[tuple[str, str], list[Clip]] = {}

    def load(self, cancelled: threading.Event) -> None:
        for path in sorted(SOUNDS.glob("*/*.ogg")):
            if cancelled.is_set():
                return
            name, _, throat = path.stem.rsplit(".", 1)[0].partition(".")
            try:
                clip = measured(pygame.mixer.Sound(path))
            except (pygame.error, OSError) as error:
                log.warning("%s cannot be played: %s", path, error)
            else:
                self._takes.setdefault((f"{path.parent.name}/{name}", throat), []).append(clip)

    def pick(self, cue: str, throat: str = "") -> Clip | None:
        """Any take but the one picked last, which is kept at the end of its list."""
        takes = self._takes.get((cue, throat))
        if not takes:
            return None
        takes.append(takes.pop(self._dice.randrange(max(1, len(takes) - 1))))
        return takes[-1]
