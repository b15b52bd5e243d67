"""A control is one key, button or half of an axis: "key:w", "mouse:left", "pad:a", "pad:left_stick_up".

A key is named for its place on a US keyboard, and labelled with what the user's own layout has there.
"""

from functools import cache

import pygame

Control = str

MOUSE_BUTTONS = {1: "left", 2: "middle", 3: "right", 4: "wheel_up", 5: "wheel_down", 6: "back", 7: "forward"}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_GUIDE: "guide",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "l3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "r3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpad_up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpad_down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpad_left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpad_right",
}
PAD_AXES = {  # each half, with its sign
    pygame.CONTROLLER_AXIS_LEFTX: {"left_stick_left": -1, "left_stick_right": 1},
    pygame.CONTROLLER_AXIS_LEFTY: {"left_stick_up": -1, "left_stick_down": 1},
    pygame.CONTROLLER_AXIS_RIGHTX: {"right_stick_left": -1, "right_stick_right": 1},
    pygame.CONTROLLER_AXIS_RIGHTY: {"right_stick_up": -1, "right_stick_down": 1},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"lt": 1},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"rt": 1},
}
_SCANCODES: dict[str, int] = {
    name.removeprefix("KSCAN_").lower(): code for name, code in vars(pygame).items() if name.startswith("KSCAN_")
}
_KEY_NAMES = {code: name for name, code in reversed(_SCANCODES.items())}
_SCANCODE_COUNT = 512
_LETTERS = range(0x21, 0x600)  # Latin, Greek, Cyrillic and Hebrew
_UNPRINTED = 1 << 30  # SDL's keycode for a key that types nothing is its scancode with this bit
_LABELS = {
    "key:escape": "Esc",
    "key:return": "Enter",
    "key:space": "Space",
    "key:tab": "Tab",
    "key:backspace": "Backspace",
    "key:delete": "Delete",
    "key:lshift": "Shift",
    "key:lctrl": "Ctrl",
    "key:lalt": "Alt",
    "mouse:left": "Left click",
    "mouse:middle": "Middle click",
    "mouse:right": "Right click",
    "mouse:back": "Mouse 4",
    "mouse:forward": "Mouse 5",
}
_SPELLED_OUT = {",": "Comma", ".": "Period", "'": "Quote", "`": "Backtick"}  # mere specks on a keycap


def key_at(scancode: int) -> Control:
    return f"key:{_KEY_NAMES.get(scancode, f'#{scancode}')}"


def is_pad(control: Control) -> bool:
    return control.startswith("pad:")


@cache
def label(control: Control) -> str:
    device, _, name = control.partition(":")
    if control in _LABELS:
        return _LABELS[control]
    if device == "key" and name in _SCANCODES:
        code = _SCANCODES[name]
        if letter := _layout().get(code):
            return name if name.isdigit() else _SPELLED_OUT.get(letter, letter.upper())
        return pygame.key.name(code | _UNPRINTED, use_compat=False) or name.capitalize()
    return name.upper() if len(name) <= 2 else name.replace("_", " ").replace("dpad", "d-pad").capitalize()


def forget_layout() -> None:
    _layout.cache_clear()
    label.cache_clear()


@cache
def _layout() -> dict[int, str]:
    # pygame cannot turn a scancode into a letter, but this tuple is indexed by letter and ordered by scancode.
    places = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    return {places[letter]: chr(letter) for letter in _LETTERS if places[letter]}
