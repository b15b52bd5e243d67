"""The sound files, measured and ready to play."""

import logging
import random
import threading

import pygame

from game.audio.clips import Clip, measured
from game.audio.cues import SOUNDS
from game.audio.music import LAYERS, TITLE
from game.audio.surroundings import LOOPS
from game.audio.tracks import UNREADABLE, Track

STREAMED = frozenset({*LAYERS, *LOOPS, TITLE})

log = logging.getLogger(__name__)


class Bank:
    """Holds each file GROUP/CUE.TAKE.ogg, or GROUP/CUE.THROAT.TAKE.ogg for a voice."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._takes: dict[tuple[str, str], list[Clip | Track]] = {}

    def load(self, cancelled: threading.Event) -> None:
        for path in sorted(SOUNDS.glob("*/*.ogg")):
            if cancelled.is_set():
                return
            name, _, throat = path.stem.rsplit(".", 1)[0].partition(".")
            cue = f"{path.parent.name}/{name}"
            try:
                clip = Track(path) if cue in STREAMED else measured(pygame.mixer.Sound(path))
            except (pygame.error, *UNREADABLE) as error:
                log.warning("%s cannot be played: %s", path, error)
            else:
                self._takes.setdefault((cue, throat), []).append(clip)

    def pick(self, cue: str, throat: str = "") -> Clip | Track | None:
        """Any take but the one picked last, which is kept at the end of its list."""
        takes = self._takes.get((cue, throat))
        if not takes:
            return None
        takes.append(takes.pop(self._dice.randrange(max(1, len(takes) - 1))))
        return takes[-1]
