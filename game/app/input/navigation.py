"""The menus' own controls. They are fixed, so that no rebinding can lock a player out of the menus."""

from game.app.input.controls import Control

_FIRST_REPEAT, _REPEAT = 0.38, 0.08  # seconds
_CONTROLS = {
    "up": ("key:up", "key:w", "pad:dpad_up", "pad:left_stick_up"),
    "down": ("key:down", "key:s", "pad:dpad_down", "pad:left_stick_down"),
    "left": ("key:left", "key:a", "pad:dpad_left", "pad:left_stick_left"),
    "right": ("key:right", "key:d", "pad:dpad_right", "pad:left_stick_right"),
    "accept": ("key:return", "key:kp_enter", "key:space", "pad:a"),
    "back": ("key:escape", "mouse:right", "pad:b"),
    "clear": ("key:delete", "key:backspace", "mouse:middle", "pad:x"),
    "click": ("mouse:left",),
    "scroll_up": ("mouse:wheel_up", "key:pageup"),
    "scroll_down": ("mouse:wheel_down", "key:pagedown"),
}
MEANINGS = {control: meaning for meaning, controls in _CONTROLS.items() for control in controls}


def control_for(meaning: str, *, pad: bool) -> Control:
    return _CONTROLS[meaning][-1 if pad else 0]


class Repeater:
    """A direction that is held in a menu goes on moving."""

    def __init__(self) -> None:
        self._control: Control | None = None
        self._wait = 0.0

    def start(self, control: Control | None) -> None:
        self._control = control if MEANINGS.get(control or "") in ("up", "down", "left", "right") else None
        self._wait = _FIRST_REPEAT

    def due(self, seconds: float, held: set[Control]) -> Control | None:
        self._wait -= seconds
        if self._control not in held or self._wait > 0:
            return None
        self._wait = _REPEAT
        return self._control
