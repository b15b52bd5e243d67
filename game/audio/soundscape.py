"""All that the rest of the game needs to know about sound."""

import logging
import random
import threading
from typing import ClassVar, Literal

import pygame

from game.audio.bank import Bank
from game.audio.clips import RATE
from game.audio.cues import load_cues
from game.audio.director import Director
from game.audio.mixer import Mixer, Playing
from game.audio.music import TITLE
from game.audio.streamer import Streamer
from game.audio.volumes import Volumes
from game.session.scene import Scene, Stage
from game.world.events import Event

__all__ = ["Soundscape", "UiCue", "Volumes"]

UiCue = Literal["move", "accept", "back", "medal"]

BUFFER = 1024  # samples, or 23 ms; SDL waits for Python's lock whenever a sound ends, so a shorter one can run dry

log = logging.getLogger(__name__)


class Soundscape:
    """It begins in the menus. Without an audio device, every method does nothing.

    The short files are decoded on another thread. SDL holds its audio lock while it decodes, so a call to it then
    would stall a frame: until the last file is in, this only notes what is wanted.
    """

    _latest: ClassVar["Soundscape | None"] = None

    def __init__(self, volumes: Volumes) -> None:
        if Soundscape._latest:
            Soundscape._latest.close()  # SDL has one mixer, and it must not be reopened under another's threads
        Soundscape._latest = self
        self._volumes = volumes
        self._dice = random.Random()
        self._cues = load_cues()
        self._bank = Bank(self._dice)
        self._stage: Stage | None = None
        self._paused = False
        self._mixer: Mixer | None = None
        self._streamer: Streamer | None = None
        self._director: Director | None = None
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._loader: threading.Thread | None = None
        try:
            pygame.mixer.quit()  # pygame.init() may have opened it in another format
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        except pygame.error as error:
            log.info("playing without sound: %s", error)
        else:
            self._loader = threading.Thread(target=self._load, name="sound loader")
            self._loader.start()
            pygame.register_quit(self.close)  # SDL must not be shut down under the threads

    @property
    def volumes(self) -> Volumes:
        return self._volumes

    @volumes.setter
    def volumes(self, volumes: Volumes) -> None:
        with self._lock:
            self._volumes = volumes
            if self._mixer:
                self._mixer.set_volumes(volumes)

    def wait_until_loaded(self) -> bool:
        """Returns whether there is sound. The game has no need to wait; a recording does."""
        if self._loader:
            self._loader.join()
        return self._mixer is not None

    def enter(self, stage: Stage) -> None:
        with self._lock:
            self._stage, self._paused = stage, False
            self._set_scene()

    def leave(self) -> None:
        with self._lock:
            if self._stage is not None:
                self._stage, self._paused = None, False
                self._set_scene()

    def pause(self, paused: bool) -> None:
        with self._lock:
            self._paused = paused and self._stage is not None
            if self._mixer:
                self._mixer.pause(self._paused)

    def update(self, scene: Scene, events: list[Event]) -> None:
        with self._lock:
            if self._director:
                self._director.update(scene, events)

    def ui(self, cue: UiCue) -> None:
        sound = self._cues[f"ui/{cue}"]
        with self._lock:
            if self._mixer and (clip := self._bank.pick(sound.name)):
                self._mixer.flush()  # no tick has cleared away what has ended
                self._mixer.add(Playing(sound, clip, 1, 1))
                self._mixer.flush()

    def close(self) -> None:
        self._closed.set()
        self.wait_until_loaded()
        with self._lock:
            if self._streamer:
                self._streamer.close()
            if self._loader:
                pygame.mixer.quit()
            self._loader = self._streamer = self._mixer = self._director = None
            self._bank = Bank(self._dice)

    def _load(self) -> None:
        self._bank.load(self._closed)
        try:
            self._streamer = Streamer()
        except (pygame.error, OSError) as error:
            log.warning("playing without sound: %s", error)
            return
        with self._lock:
            if not self._closed.is_set():
                self._mixer = Mixer(self._volumes, self._streamer)
                self._set_scene()

    def _set_scene(self) -> None:
        if not (mixer := self._mixer):
            return
        mixer.fade_out([sound for sound in mixer.playing if sound.cue.group != "ui"], 0.5)
        mixer.pause(self._paused)
        self._director = None
        if self._stage is not None:
            self._director = Director(self._stage, self._cues, self._bank, mixer, self._dice)
        elif theme := self._bank.pick(TITLE):
            mixer.add(Playing(self._cues[TITLE], theme, 1, 1, loop=True, fade_in=0.8, limited=False))
        mixer.flush()
