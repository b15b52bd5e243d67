"""Decides what sounds, and how loudly, on SDL's channels.

SDL adds its channels together and clips the sum. So the mixer works out how high that sum could go, turns
everything down before a loud sound starts, and eases back afterward.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import pygame

from game.audio.clips import Clip
from game.audio.cues import Cue
from game.audio.headroom import combined_peak
from game.audio.streamer import Streamer
from game.audio.tracks import Ring, Track
from game.audio.volumes import Volumes

MOST_AT_ONCE = 20  # not counting loops, nor sounds that are fading out
CHANNELS = 56
CEILING = 0.95  # of full scale
RECOVERY = 0.9  # how much of its gain the limiter wins back in a second
LATENCY = 0.08  # the most that the device is taken to lag behind the clock, in seconds
CUT = 0.06  # how long a sound takes to give way, in seconds
PAUSED_MUSIC = 0.35
NEVER_PAUSED = ("music", "sting", "ui")


@dataclass(slots=True, eq=False)
class Playing:
    cue: Cue
    clip: Clip | Track
    left: float
    right: float
    speaker: str | None = None
    loop: bool = False
    fade_in: float = 0.0
    limited: bool = True  # the limiter recovers only as ticks pass, so it leaves the menus' music alone
    samples: pygame.mixer.Sound = field(init=False)  # once it is admitted
    channel: pygame.mixer.Channel | None = None
    began: float = 0.0
    paused: bool = False
    fading: bool = False
    setting: float = 0.0  # the cue's gain times the player's volumes
    applied: tuple[int, int] = (-1, -1)

    @property
    def worth(self) -> tuple[int, float]:
        return self.cue.priority, self.left + self.right


class Mixer:
    def __init__(self, volumes: Volumes, streamer: Streamer, clock: Callable[[], float] = time.monotonic) -> None:
        pygame.mixer.set_num_channels(CHANNELS)
        self.playing: list[Playing] = []
        self._free = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._volumes = volumes
        self._streamer = streamer
        self._clock = clock
        self._limit = 1.0
        self._flushed_at = clock()
        self._paused_at: float | None = None

    def set_volumes(self, volumes: Volumes) -> None:
        self._volumes = volumes
        for sound in self.playing:
            sound.setting = self._setting(sound.cue)
        self.flush()

    def add(self, sound: Playing) -> bool:
        """Admits a sound, to begin at the next `flush`, unless worthier ones leave it no room."""
        if len(self.playing) >= CHANNELS or not (sound.loop or self._make_room(sound)):
            return False
        sound.setting = self._setting(sound.cue)
        sound.samples = sound.clip.sound()
        self.playing.append(sound)
        return True

    def fade_out(self, sounds: Iterable[Playing], seconds: float = CUT) -> None:
        for sound in list(sounds):
            if sound.channel is None:
                self.playing.remove(sound)
            elif sound.paused or sound.channel.get_volume() == 0:
                # SDL ignores a request to fade a channel that has only just begun to fade in.
                sound.channel.stop()
            elif not sound.fading:
                sound.channel.fadeout(round(seconds * 1000))
            sound.fading = True

    def pause(self, paused: bool) -> None:
        """Holds the sounds of the world where they are. The music plays on, quietly."""
        if paused == (self._paused_at is not None):
            return
        now = self._clock()
        for sound in self.playing:
            if sound.channel is None:
                continue
            if paused and not sound.fading and sound.cue.group not in NEVER_PAUSED:
                sound.paused = True
                if not sound.loop:  # the streamer takes a loop to run without a break, so `flush` mutes it instead
                    sound.channel.pause()
            elif sound.paused and self._paused_at is not None:
                sound.paused = False
                sound.began += now - self._paused_at
                sound.channel.unpause()
        self._paused_at = now if paused else None
        self.set_volumes(self._volumes)

    def flush(self) -> None:
        """Sets every channel's level, and only then starts the new sounds."""
        now = self._clock()
        for sound in self.playing.copy():
            if sound.channel and (sound.fading or not sound.loop) and not sound.channel.get_busy():
                self.playing.remove(sound)
                self._free.append(sound.channel)
        self._limit = min(self._limit + RECOVERY * (now - self._flushed_at), self._safe_gain(now))
        self._flushed_at = now
        starting = []
        for sound in self.playing:
            if sound.channel is None:
                sound.channel, sound.began = self._free.pop(), now
                starting.append((sound.channel, sound))
            scale = 0 if sound.paused and sound.loop else 255 * sound.setting * (self._limit if sound.limited else 1)
            # SDL has 256 levels a side, and each change takes its lock.
            levels = int(sound.left * scale), int(sound.right * scale)
            if levels != sound.applied:
                sound.applied = levels
                sound.channel.set_volume((levels[0] + 0.5) / 255, (levels[1] + 0.5) / 255)
        for channel, sound in starting:
            channel.play(sound.samples, loops=-1 if sound.loop else 0, fade_ms=round(sound.fade_in * 1000))
        for channel, sound in starting:
            if isinstance(sound.samples, Ring):
                self._streamer.follow(sound.samples, channel)

    def _setting(self, cue: Cue) -> float:
        volume = self._volumes.effects
        if cue.group == "music":
            volume = self._volumes.music * (1 if self._paused_at is None else PAUSED_MUSIC)
        return cue.gain * min(1, max(0, volume)) * min(1, max(0, self._volumes.master))

    def _make_room(self, sound: Playing) -> bool:
        others = [other for other in self.playing if not (other.loop or other.fading)]
        if sound.speaker is not None and (his := [other for other in others if other.speaker == sound.speaker]):
            if his[0].cue.priority > sound.cue.priority:
                return False
            self.fade_out(his)
            others.remove(his[0])
        rivals = [other for other in others if other.cue is sound.cue]
        if len(rivals) < sound.cue.most:
            if len(others) < MOST_AT_ONCE:
                return True
            rivals = others
        weakest = min(rivals, key=self._worth_now)
        if self._worth_now(weakest) >= sound.worth:
            return False
        self.fade_out([weakest])
        return True

    def _worth_now(self, sound: Playing) -> tuple[int, float]:
        """A sound that has mostly died away is cheap to cut."""
        priority, level = sound.worth
        if sound.channel is None:
            return priority, level
        return priority, level * sound.clip.peak_after(self._clock() - sound.began)

    def _safe_gain(self, now: float) -> float:
        room = CEILING
        peaks = []
        for sound in self.playing:
            if sound.paused or not (sound.left or sound.right):
                continue
            began = now if sound.channel is None else sound.began
            peak = sound.setting * sound.clip.peak_after(0 if sound.loop else now - began - LATENCY)
            if sound.limited:
                peaks.append((began, peak * sound.left, peak * sound.right))
            else:
                room -= peak
        return max(0.0, room) / max(combined_peak(peaks), room, 1e-9)
