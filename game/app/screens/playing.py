"""A level in play."""

import re
from dataclasses import replace
from pathlib import Path

from pygame import Surface

from game.app.app import App
from game.app.catalogue import Entry
from game.app.input.controls import Control
from game.app.pace import Pace
from game.app.play import Play, Setup
from game.app.saves.progress import Best
from game.app.screens.briefing import Briefing
from game.app.screens.level import LevelScreen
from game.app.screens.pause import Pause
from game.app.screens.result import Result
from game.app.sofa import Sofa
from game.app.ui.painting import painting
from game.app.ui.text import printable
from game.app.ui.woodcut import dim
from game.app.workbench import Workbench
from game.content.level import Level
from game.session.recording import game_version
from game.session.session import Session
from game.world.events import Event, GoalMet, Saved, Spotted
from game.world.geometry import ticks

_LINGERS = ticks(0.9)  # between the end and its result, to see what happened
_LETTERS_A_SECOND = 18
_INVITES_FOR = 10  # seconds from when a second gamepad could join


class Playing(LevelScreen):
    def __init__(self, app: App, entry: Entry, level: Level, setup: Setup) -> None:
        super().__init__(app)
        self.entry = entry
        self._sofa = Sofa(app)
        self._invited_for = 0.0
        self._lingered = 0
        self._earlier_best: Best | None = None
        self._load(level, setup)
        self.workbench = Workbench(self)
        recorded_by = setup.script and setup.script.script.version
        if recorded_by and recorded_by != game_version():
            app.toasts.post(f"This script was recorded with version {recorded_by}, so it may play differently.", 8)

    @property
    def briefing(self) -> str:
        return re.sub(r"\{(\w+)\}", lambda found: self.app.prompts.get(found[1], found[0]), self.play.level.briefing)

    @property
    def has_checkpoint(self) -> bool:
        return any(self.play.session.checkpoints_reached) and not self.play.scripted

    @property
    def open_session(self) -> Session | None:
        return None if self.play.scripted else self.play.session

    @property
    def _has_guest(self) -> bool:
        return self.app.host is not None and self.app.host.has_guest

    def show_briefing(self) -> None:
        self.app.toasts.post(self.briefing, min(3 + len(self.briefing) / _LETTERS_A_SECOND, 15), heading=self.name)

    def open_briefing(self) -> None:
        self.app.push(Briefing(self, begun=True))

    def use_save(self, action: str) -> bool:
        """Returns whether the action was one of the three."""
        if use := {"retry": self.retry, "quicksave": self.quicksave, "quickload": self.quickload}.get(action):
            use()
        return use is not None

    def retry(self) -> None:
        result = self.play.scene.result
        difficulty_changed = not self.play.setup.script and self.play.session.difficulty != self.app.settings.difficulty
        if (
            self.play.scripted
            or (result and result.outcome == "won")
            or (difficulty_changed and not self.has_checkpoint)
        ):
            self.restart()
        else:
            self.play.retry()
            self._go_on()

    def restart(self) -> None:
        self.play.restart(self.app.settings.difficulty)
        self._go_on()

    def quicksave(self) -> None:
        if self.play.quicksave():
            self.app.back_to(self)

    def quickload(self) -> None:
        if self.play.quickload():
            self._go_on()
        else:
            self.app.toasts.post("There is no quicksave to go back to.")

    def reload(self, level: Level) -> None:
        """Starts a new version of the level, with the player where he was if he can still stand there."""
        old = self.play
        self._load(level, replace(old.setup, script=None))
        if level.player == old.level.player:  # a designer who moves the start wants to see it
            self.play.place_player(old.scene.viewer.at)
        self._go_on()

    def press(self, control: Control) -> None:
        action = self.app.bindings.action_of(control)
        if self.workbench.press(control, action) or action is None or self.use_save(action):
            return
        if action != "pause":
            self._steering.tap(action)
        elif self.play.ended:
            self._lingered = _LINGERS
        else:
            self.app.push(Pause(self))

    def press_second(self, control: Control) -> None:
        if not self._sofa.press(control):
            self.press(control)

    def interrupt(self, why: str) -> None:
        # A designer who turns to his editor needs to see the level, so the workbench holds it still with no menu.
        # A host who turns to another window is passing on the code, or has a guest who is playing on.
        if not self.play.ended and (why or not (self.play.setup.watch or self.app.host)):
            self.app.push(Pause(self, why))

    def tend(self, seconds: float) -> None:
        super().tend(seconds)
        self.workbench.tend(seconds)
        next(self.play.preparation, None)

    def update(self, seconds: float) -> None:
        self._sofa.attend(self.play)
        self._invited_for += seconds * self.app.second_pad.could_join
        self.invites = self._invited_for < _INVITES_FOR and not self.play.scripted
        self.shows_cursor = self.workbench.is_out
        if self.workbench.speed:
            # A guest expects ticks at an even rate, and would take a hit-stop for a fault of the network.
            speed = 1.0 if self._has_guest else self.app.settings.game_speed
            for _ in self._pace.ticks(seconds, speed * self.workbench.speed):
                self.tick()
                self._pace.hold(self.play.picture.take_hit_stop() * (not self._has_guest))
            self.app.redraw()
        if self._lingered >= _LINGERS and self.play.scene.result:
            self.app.push(Result(self, self.play.scene.result, self._earlier_best))

    def tick(self) -> None:
        play = self.play
        if play.ended:
            self._lingered += 1
            play.linger()
            return
        if play.scripted:
            play.picture.look_far = self._steering.holds("look")
            self._steering.forget_taps()
        else:
            self._steer(play.hands, play.scene, play.picture)
        self._sofa.steer(play)
        if self.app.host:
            self.app.host.steer()
        events = play.tick()
        self.workbench.observe(events)
        if any(isinstance(event, Spotted | GoalMet | Saved) for event in events):
            self.app.toasts.withdraw(self.name)  # the briefing makes way for the news
        if play.ended:
            self._finish()

    def draw(self, surface: Surface) -> None:
        self._draw_level(surface, hud=True)
        self.workbench.draw(surface)

    def draw_behind(self, surface: Surface) -> None:
        self._draw_level(surface, hud=False)
        dim(surface)

    def covered(self) -> None:
        self.app.sound.pause(not self.play.ended)
        self.app.toasts.withdraw(self.name)

    def recording(self) -> tuple[Path, str] | None:
        return None if self.play.session.recording.cut_short else (self.entry.path, self.play.recording())

    def close(self) -> None:
        self.app.toasts.withdraw(self.name)
        self.app.sound.leave()
        self._write_record()
        self.play.close()

    def _load(self, level: Level, setup: Setup) -> None:
        app = self.app
        self.name = printable(level.name.strip() or self.entry.path.stem)
        painting.cache_clear()  # the title's
        self.play = Play(level, setup, app.settings.difficulty, app.window.surface.size, app.sound)
        self.play.on_shown = self._show_guest

    def _show_guest(self, events: list[Event]) -> None:
        if self.app.host:
            self.app.host.show(events)

    def _go_on(self) -> None:
        self._lingered, self._pace = 0, Pace()
        self.app.back_to(self)

    def _finish(self) -> None:
        scene, key = self.play.scene, self.entry.key
        self._earlier_best = self.app.progress.value.levels.get(key)
        if (result := scene.result) and result.outcome == "won" and not self.play.helped_by:
            self.app.progress.update(lambda progress: progress.with_win(key, scene.tally.seconds, result.medals))
        self._write_record()

    def _write_record(self) -> None:
        if (file := self.play.setup.record) and self.play.session.recording.cut_short:
            self.app.warn(f"A play with two players cannot be recorded, so {file} ends where the second one joined.")
        try:
            self.play.write_record()
        except OSError as error:
            self.app.warn(f"{error.filename} could not be written: {error.strerror}")

    def _draw_level(self, surface: Surface, *, hud: bool) -> None:
        blend = self._pace.blend if self.workbench.speed else 1.0
        self._draw_picture(surface, self.play.picture, blend, hud=hud and not self.workbench.inspecting)
