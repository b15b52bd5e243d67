"""The main loop, and what the screens share."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.app.input.controls import Control, label
from game.app.input.devices import Devices
from game.app.input.navigation import MEANINGS, Repeater
from game.app.input.second_pad import JOIN, SecondPad
from game.app.saves.files import SaveFile
from game.app.saves.progress import Progress
from game.app.saves.settings import Settings
from game.app.screen import Screen
from game.app.ui import invitation
from game.app.ui.toasts import Toasts
from game.app.window import Window
from game.audio.soundscape import Soundscape
from game.view.hud.widgets import em_for

if TYPE_CHECKING:
    from game.net.host import Host

_IDLE_FRAME = 1 / 60  # how often input is looked for while nothing is drawn
_WARNING_SECONDS = 12
_MENU_TEXT = 1.25  # against the HUD's


class App:
    def __init__(self, on_drop: Callable[["App", Path], None]) -> None:
        self.window = Window()
        self.devices = Devices()
        self.second_pad = SecondPad(self.devices)
        self.host: Host | None = None  # it lasts from level to level
        self.toasts = Toasts()
        self.folder = self._data_folder()
        self._settings = SaveFile(self.folder and self.folder / "settings.json", Settings, self.warn)
        self.progress = SaveFile(self.folder and self.folder / "progress.json", Progress, self.warn)
        self.sound = Soundscape(self.settings.volumes())
        self.screens: list[Screen] = []
        self.running = self.focused = True
        self._on_drop = on_drop
        self._repeater = Repeater()
        self._stale = True
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def em(self) -> int:
        """The height of a menu's lettering, in pixels."""
        return em_for(self.window.surface.size, self.settings.text_size * _MENU_TEXT)

    @property
    def prompts(self) -> dict[str, str]:
        return self._prompts[self.devices.pad_in_use]

    @property
    def pad_prompts(self) -> dict[str, str]:
        return self._prompts[True]

    def start_hosting(self, host: "Host") -> None:
        self.host = host
        for address in host.addresses:
            print(f"Hosting. A guest joins with: duskmaw join {address} --code {host.code}", file=sys.stderr)

    def stop_hosting(self) -> None:
        if self.host:
            self.host.close()
            self.host = None
            self.toasts.post("You are no longer hosting.")

    def choose(self, **changes: object) -> None:
        """Changes settings, at once and for good."""
        self._settings.update(lambda settings: settings.model_copy(update=changes))
        self._apply_settings()

    def warn(self, message: str) -> None:
        print(f"duskmaw: {message}", file=sys.stderr)
        self.toasts.post(message, _WARNING_SECONDS)

    def redraw(self) -> None:
        self._stale = True

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.covered()
        self.screens.append(screen)
        self._show_top()

    def pop(self) -> None:
        self.back_to(self.screens[-2])

    def back_to(self, screen: Screen) -> None:
        while self.top is not screen:
            self.screens.pop().close()
        self._show_top()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        began = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            drew, began = self.frame(now - began), now
            time.sleep(max(now + (1 / self.window.frames_per_second if drew else _IDLE_FRAME) - time.perf_counter(), 0))

    def frame(self, seconds: float) -> bool:
        """Takes the input, lets time pass, and draws if anything has changed. Returns whether it drew."""
        for event in pygame.event.get():
            self._take(event)
        if repeated := self._repeater.due(seconds, self.devices.held):
            self.top.press(repeated)
            self.redraw()
        for screen in self.screens[:]:
            screen.tend(seconds)
        if self.host:
            for news in self.host.attend(next(filter(None, (each.open_session for each in self.screens)), None)):
                self.toasts.post(news)
        self.top.update(seconds)
        if not (self.toasts.update(seconds) | self._stale):
            return False
        self._stale = False
        self._draw()
        return True

    def close(self) -> None:
        try:
            while self.screens:
                self.screens.pop().close()
        finally:
            self.stop_hosting()
            self.sound.close()
            self.window.close()

    def _take(self, event: pygame.Event) -> None:
        if self._take_from_second_pad(event):
            return
        pad_was_in_use = self.devices.pad_in_use
        for press in self.devices.presses_in(event):
            if press.down:
                self._press(press.control)
        self._stale |= pad_was_in_use != self.devices.pad_in_use
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION if not self.devices.pad_in_use:
                self.top.point(event.pos)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.focused = False
                self.top.interrupt("")
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED:
                self.focused = True
            case pygame.CONTROLLERDEVICEREMOVED:
                self.second_pad.unplugged(event)
                self.top.interrupt("The gamepad was unplugged.")
            case pygame.TEXTINPUT:
                self.top.type(event.text)
                self.redraw()
            case pygame.DROPFILE:
                self._on_drop(self, Path(event.file))
            case pygame.KEYMAPCHANGED:
                self._apply_settings()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.redraw()

    def _take_from_second_pad(self, event: pygame.Event) -> bool:
        pad = self.second_pad
        if pad.asks_to_join(event) and self.top.open_session:
            pad.join(event)
        elif pad.sent(event):
            for press in pad.devices.presses_in(event):
                if press.down:
                    self.top.press_second(press.control)
                    self.redraw()
        else:
            return False
        return True

    def _press(self, control: Control) -> None:
        self.redraw()
        top = self.top
        for_the_menu = top.takes_every_key or (top.repeats_keys and control in MEANINGS)
        self._repeater.start(control if top.repeats_keys and not top.takes_every_key else None)
        if self.bindings.action_of(control) == "fullscreen" and not for_the_menu:
            self.choose(fullscreen=not self.settings.fullscreen)
        else:
            top.press(control)

    def _draw(self) -> None:
        surface = self.window.surface
        if not self.top.is_scenery:
            next(screen for screen in reversed(self.screens) if screen.is_scenery).draw_behind(surface)
        self.top.draw(surface)
        em = em_for(surface.size, self.settings.text_size)
        invitation.draw_invitations(surface, self._invitations(em), em)
        self.toasts.draw(surface, em)
        pygame.mouse.set_visible(self.top.shows_cursor and not self.devices.pad_in_use)
        self.window.flip()
        self.window.name(self.top.name)

    def _invitations(self, em: int) -> list[pygame.Surface]:
        panels = []
        if self.host and not self.host.has_guest:
            panels.append(invitation.to_a_guest(tuple(map(str, self.host.addresses)), self.host.code, em))
        if self.second_pad.could_join and self.top.invites:
            panels.append(invitation.to_a_second_pad(label(JOIN), em))
        return panels

    def _show_top(self) -> None:
        self._repeater.start(None)
        self.top.shown()
        self.redraw()

    def _apply_settings(self) -> None:
        self.bindings = self.settings.bindings()
        self._prompts = {pad: self.bindings.prompts(pad=pad) for pad in (False, True)}
        self.sound.volumes = self.settings.volumes()
        self.window.set_fullscreen(self.settings.fullscreen)
        self.redraw()

    def _data_folder(self) -> Path | None:
        try:
            return Path(pygame.system.get_pref_path("", "duskmaw"))
        except pygame.error as error:
            self.warn(f"Progress and settings won't be kept. {error}")
            return None
