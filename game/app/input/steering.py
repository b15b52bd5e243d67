"""What the devices mean for the player's body, tick by tick."""

from collections.abc import Iterable
from typing import Protocol, cast, get_args

from game.app.input.bindings import DIRECTIONS, Bindings
from game.app.input.devices import Devices
from game.app.input.stick_aim import StickAim
from game.content.script import Verb
from game.session.scene import Scene
from game.view.lens import Lens
from game.world.geometry import Vec, unit

_DEAD_ZONE, _FULL_TILT = 0.2, 0.92
_HOLDS = ("sneak", "look")


class Steered(Protocol):
    """The `Hands` of a world that runs here, or the way to a host's."""

    def give(self, move: Vec, aim: Vec | None, *, sneak: bool, press: Iterable[Verb]) -> None: ...


class Steering:
    def __init__(self, devices: Devices, bindings: Bindings) -> None:
        self.bindings = bindings
        self.holds_toggle = False
        self._devices = devices
        self._stick_aim = StickAim()
        self._tapped: list[str] = []  # since the last tick, however briefly
        self._toggled: set[str] = set()
        self._keys_aim_from: tuple[int, int] | None = None  # where the mouse lay when keys last aimed

    def tap(self, action: str) -> None:
        if action not in self._tapped:
            self._tapped.append(action)
        if self.holds_toggle and action in _HOLDS:
            self._toggled ^= {action}

    def forget_taps(self) -> None:
        self._tapped.clear()

    def holds(self, action: str) -> bool:
        if self.holds_toggle:
            return action in self._toggled
        return any(control in self._devices.held for control in self.bindings.slots[action])

    def steer(self, hands: Steered, scene: Scene, lens: Lens) -> None:
        presses = [cast(Verb, action) for action in self._tapped if action in get_args(Verb)]
        move, stick = self._direction(""), self._direction("aim_")
        if stick:
            self._keys_aim_from = self._devices.pointer
        pointer = self._devices.pointer
        aim = self._stick_aim.aim(stick, move, scene, presses)
        if pointer and not self._devices.pad_in_use and pointer != self._keys_aim_from:
            aim = lens.to_world(pointer) - scene.viewer.at
        hands.give(move, aim, sneak=self.holds("sneak"), press=presses)
        self._tapped.clear()

    def _direction(self, prefix: str) -> Vec:
        push = sum((way * self._strength(prefix + name) for name, way in DIRECTIONS.items()), 0j)
        return unit(push) * min(max((abs(push) - _DEAD_ZONE) / (_FULL_TILT - _DEAD_ZONE), 0), 1)

    def _strength(self, action: str) -> float:
        held = max((self._devices.strength(control) for control in self.bindings.slots[action] if control), default=0)
        return held or float(action in self._tapped)
