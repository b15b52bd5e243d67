"""Follows one level, and tells the mixer what to play."""

import random
import time

from game.audio.bank import Bank
from game.audio.cues import Call, Cue
from game.audio.ear import Ear
from game.audio.footsteps import Footsteps
from game.audio.mixer import Mixer, Playing
from game.audio.music import LAYERS, Music
from game.audio.reactions import Reactions
from game.audio.surroundings import LOOPS, Surroundings
from game.session.scene import Scene, Stage
from game.world.events import End, Event, Restored
from game.world.geometry import LONG_AGO, TICK

FAINTEST = 0.02
STEADY_TICKS = 2  # steady sounds are followed this often; the device takes a new buffer hardly any faster
IN_STEP = 0.004  # seconds within which the music's layers must all start


class Director:
    def __init__(self, stage: Stage, cues: dict[str, Cue], bank: Bank, mixer: Mixer, dice: random.Random) -> None:
        self._cues, self._bank, self._mixer, self._dice = cues, bank, mixer, dice
        self._ear = Ear(stage)
        self._loops: dict[str, Playing] = {}
        self._ticks = 0
        self._begin()

    def _begin(self) -> None:
        """Forgets what has happened. Loops that are running play on, so a quickload does not restart the tune."""
        self._mixer.fade_out(
            [s for s in self._mixer.playing if s.cue.group != "ui" and s not in self._loops.values()], 0.25
        )
        self._over = False
        self._music = Music()
        self._footsteps = Footsteps(self._ear)
        self._surroundings = Surroundings(self._ear, self._cues, self._dice)
        self._last_played: dict[str, float] = {}

    def update(self, scene: Scene, events: list[Event]) -> None:
        self._ticks += 1
        steady = self._ticks % STEADY_TICKS == 0
        if not (events or steady):
            return
        if any(isinstance(event, Restored) for event in events):
            self._begin()
        self._ear.follow(scene)
        calls = Reactions(scene, events).calls() + self._footsteps.reported(scene, events) if events else []
        if not self._over and any(isinstance(event, End) for event in events):
            self._over = True
            self._mixer.fade_out(self._loops.values(), 0.7)
            self._loops = {}
        if steady and not self._over:
            seconds = STEADY_TICKS * TICK
            self._music.update(scene, seconds)
            calls += self._footsteps.update(scene, seconds)
            calls += self._surroundings.update(scene, seconds, quiet=self._music.mood not in ("hunted", "seen"))
            self._steer_loops()
        if len(calls) > 1:
            calls.sort(key=self._rank)
        started = [call for call in calls if self._play(call, scene.t)]
        if steady or started:
            self._mixer.flush()

    def _rank(self, call: Call) -> tuple[int, float]:
        """The nearest of the worthiest go first, as a cue's gap lets only one through."""
        return -self._cues[call.cue].priority, 0 if call.at is None else abs(call.at - self._ear.at)

    def _steer_loops(self) -> None:
        if not self._loops:
            self._start_loops()
        for name, loop in self._loops.items():
            if name in LAYERS:
                loop.left = loop.right = self._music.gains[name]
            else:
                loop.left, loop.right = self._surroundings.gains[name]

    def _start_loops(self) -> None:
        # SDL cannot start channels together. If this thread was held up part-way, they are still silent: start again.
        for _ in range(3):
            self._mixer.fade_out(self._loops.values(), 0.001)
            clips = {name: clip for name in (*LAYERS, *LOOPS) if (clip := self._bank.pick(name))}
            loops = {name: Playing(self._cues[name], clip, 0, 0, loop=True) for name, clip in clips.items()}
            self._loops = {name: loop for name, loop in loops.items() if self._mixer.add(loop)}
            began = time.perf_counter()
            self._mixer.flush()
            if time.perf_counter() - began < IN_STEP:
                return

    def _play(self, call: Call, now: float) -> bool:
        cue = self._cues[call.cue]
        if now - self._last_played.get(cue.name, LONG_AGO) < cue.gap:
            return False
        left, right = (1.0, 1.0) if call.at is None else self._ear.hears(call.at, cue.reach)
        gain = call.gain * 10 ** (-self._dice.uniform(0, cue.vary) / 20)
        if max(left, right) * gain < FAINTEST or not (clip := self._bank.pick(cue.name, call.throat)):
            return False
        if admitted := self._mixer.add(Playing(cue, clip, left * gain, right * gain, call.speaker)):
            self._last_played[cue.name] = now
        return admitted
