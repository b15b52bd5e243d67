"""Which control does what. Each action has two slots for the keyboard and mouse, and one for the gamepad."""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.input.controls import Control, is_pad, label

Slots = tuple[Control | None, Control | None, Control | None]
PAD_SLOT = 2
DIRECTIONS = {"up": -1j, "left": -1, "down": 1j, "right": 1}


class Action(NamedTuple):
    title: str
    key: Control | None = None
    pad: Control | None = None
    other_key: Control | None = None


ACTIONS = {
    "up": Action("Move up", "key:w", "pad:left_stick_up", "key:up"),
    "left": Action("Move left", "key:a", "pad:left_stick_left", "key:left"),
    "down": Action("Move down", "key:s", "pad:left_stick_down", "key:down"),
    "right": Action("Move right", "key:d", "pad:left_stick_right", "key:right"),
    "sneak": Action("Sneak", "key:lshift", "pad:lt", "key:rshift"),
    "attack": Action("Attack", "mouse:left", "pad:rt"),
    "grab": Action("Grab or let go", "mouse:right", "pad:b"),
    "throw": Action("Throw", "key:q", "pad:rb"),
    "devour": Action("Devour", "key:f", "pad:x"),
    "lunge": Action("Lunge", "key:space", "pad:a"),
    "lure": Action("Lure", "key:c", "pad:lb"),
    "use": Action("Use", "key:e", "pad:y"),
    "look": Action("Look further", "key:tab", "pad:r3"),
    "retry": Action("Retry", "key:r", "pad:back"),
    "quicksave": Action("Quicksave", "key:f5", "pad:dpad_up"),
    "quickload": Action("Quickload", "key:f9", "pad:dpad_down"),
    "pause": Action("Pause", "key:escape", "pad:start"),
    "fullscreen": Action("Fullscreen", "key:f11"),
    "aim_up": Action("Aim up", pad="pad:right_stick_up"),
    "aim_left": Action("Aim left", pad="pad:right_stick_left"),
    "aim_down": Action("Aim down", pad="pad:right_stick_down"),
    "aim_right": Action("Aim right", pad="pad:right_stick_right"),
    "inspector": Action("Inspector", "key:f3"),
    "freeze": Action("Inspector: pause", "key:p"),
    "step": Action("Inspector: step", "key:o"),
    "slow": Action("Inspector: slow motion", "key:i"),
    "next_enemy": Action("Inspector: next enemy", "key:n"),
    "bodies": Action("Inspector: bodies", "key:1"),
    "light": Action("Inspector: light", "key:2"),
    "noise": Action("Inspector: noise", "key:3"),
    "messages": Action("Inspector: messages", "key:4"),
    "search": Action("Inspector: search map", "key:5"),
    "teleport": Action("Designer: move here", "key:t"),
}
DEFAULTS: dict[str, Slots] = {name: (action.key, action.other_key, action.pad) for name, action in ACTIONS.items()}
_LAST_RESORTS = {"key:escape": "pause", "pad:start": "pause"}  # however the rest is bound, there is a way out


class Bindings:
    def __init__(self, changes: Mapping[str, Slots]) -> None:
        self.slots = {action: changes.get(action, default) for action, default in DEFAULTS.items()}
        self._actions = {control: action for action, slots in self.slots.items() for control in slots if control}

    def action_of(self, control: Control) -> str | None:
        return self._actions.get(control) or _LAST_RESORTS.get(control)

    def holder_of(self, control: Control) -> str | None:
        return self._actions.get(control)

    def changes_with(self, action: str, slot: int, control: Control | None) -> dict[str, Slots]:
        """All that then differs from the defaults. Whichever action had the control gets the slot's old one."""
        table = {name: list(slots) for name, slots in self.slots.items()}
        old = table[action][slot]
        if control:
            table = {name: [old if each == control else each for each in slots] for name, slots in table.items()}
        table[action][slot] = control
        changed = {name: (first, second, pad) for name, (first, second, pad) in table.items()}
        return {name: slots for name, slots in changed.items() if slots != DEFAULTS[name]}

    def prompts(self, *, pad: bool) -> dict[str, str]:
        """Each action's button on the device in use, or else on the other; and "move" and "aim", for hints."""
        prompts = {}
        for action, slots in self.slots.items():
            bound = sorted(filter(None, slots), key=lambda control: is_pad(control) != pad)
            prompts[action] = label(bound[0]) if bound else "unbound"
        prompts["move"] = _together([prompts[way] for way in DIRECTIONS])
        prompts["aim"] = _together([prompts[f"aim_{way}"] for way in DIRECTIONS]) if pad else "Mouse"
        return prompts


def _together(labels: list[str]) -> str:
    """Four directions in a word: "WASD", "Arrows", "Left stick"."""
    stems = {each.lower().removesuffix(way).strip() for each, way in zip(labels, DIRECTIONS, strict=True)}
    if len(stems) == 1:
        return stems.pop().capitalize() or "Arrows"
    return ("" if all(len(each) == 1 for each in labels) else " ").join(labels)
