"""Turns the system's events into presses of controls, and knows what is held."""

from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.app.input.controls import MOUSE_BUTTONS, PAD_AXES, PAD_BUTTONS, Control, forget_layout, key_at

_AXIS_RANGE = 32767
_AXIS_DOWN, _AXIS_UP = 0.55, 0.4  # apart, so that a trembling trigger does not press twice
_NUDGE = 4  # pixels; a knocked table should not take the prompts from the gamepad


class Press(NamedTuple):
    control: Control
    down: bool = True


class Devices:
    def __init__(self) -> None:
        controller.init()
        self.pointer: tuple[int, int] | None = None  # None until the mouse is used
        self.pad_in_use = False
        self.at_the_keys = False  # a key or the mouse was pressed, and no gamepad since
        self.main_pad: int | None = None  # SDL's number for the first gamepad that was used
        self.held: set[Control] = set()
        self._tilts: dict[Control, float] = {}
        self._pads: list[controller.Controller] = []

    @property
    def pads(self) -> int:
        return len(self._pads)

    def give_up(self, pad: int) -> None:
        """That gamepad is now someone else's, so whatever it holds down will not be heard to rise."""
        self.main_pad = None if pad == self.main_pad else self.main_pad
        self.held = {control for control in self.held if not control.startswith("pad:")}
        self._tilts.clear()

    def strength(self, control: Control) -> float:
        """From 0 to 1."""
        return self._tilts.get(control, float(control in self.held))

    def presses_in(self, event: pygame.Event) -> list[Press]:
        presses = self._read(event)
        if any(press.down for press in presses):
            self.at_the_keys = not self.pad_in_use
            if self.pad_in_use and self.main_pad is None:
                self.main_pad = event.instance_id
        return presses

    def _read(self, event: pygame.Event) -> list[Press]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._set(key_at(event.scancode), down=event.type == pygame.KEYDOWN)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.pointer = event.pos
                name = MOUSE_BUTTONS.get(event.button, f"button_{event.button}")
                return self._set(f"mouse:{name}", down=event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEMOTION:
                self.pointer = event.pos
                self.pad_in_use &= abs(complex(*event.rel)) < _NUDGE
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                name = PAD_BUTTONS.get(event.button, f"button_{event.button}")
                return self._set(f"pad:{name}", down=event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION:
                halves = PAD_AXES.get(event.axis, {}).items()
                return [press for name, sign in halves for press in self._tilt(f"pad:{name}", sign * event.value)]
            case pygame.CONTROLLERDEVICEADDED:
                self._plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.KEYMAPCHANGED:
                forget_layout()
        return []

    def _set(self, control: Control, *, down: bool) -> list[Press]:
        if down == (control in self.held):
            return []
        self.held ^= {control}
        if down:
            self.pad_in_use = control.startswith("pad:")
        return [Press(control, down)]

    def _tilt(self, control: Control, value: int) -> list[Press]:
        tilt = self._tilts[control] = min(max(value / _AXIS_RANGE, 0), 1)
        return self._set(control, down=tilt > (_AXIS_UP if control in self.held else _AXIS_DOWN))

    def _plug(self, index: int) -> None:
        try:
            self._pads.append(controller.Controller(index))
        except RuntimeError:  # pulled out again before the event was read
            return

    def _unplug(self, gone: int) -> None:
        for pad in self._pads:
            if not pad.attached():
                pad.quit()
        self._pads = [pad for pad in self._pads if pad.get_init()]
        self.give_up(gone)
        self.pad_in_use = False
