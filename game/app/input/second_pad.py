"""The gamepad of a second player at the same screen. Until one joins, every gamepad drives the first."""

import pygame

from game.app.input.devices import Devices

JOIN, LEAVE = "pad:start", "pad:back"
_FROM_A_PAD = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


class SecondPad:
    def __init__(self, first: Devices) -> None:
        self._first = first
        self.devices = Devices()
        self._own: int | None = None  # SDL's number for it

    @property
    def joined(self) -> bool:
        return self._own is not None

    @property
    def could_join(self) -> bool:
        return not self.joined and self._first.pads > (0 if self._first.at_the_keys else 1)

    def asks_to_join(self, event: pygame.Event) -> bool:
        """Start, on a gamepad that the first player is not using."""
        if event.type != pygame.CONTROLLERBUTTONDOWN or event.button != pygame.CONTROLLER_BUTTON_START:
            return False
        return self.could_join and (self._first.at_the_keys or self._first.main_pad not in (None, event.instance_id))

    def join(self, event: pygame.Event) -> None:
        self._own, self.devices = event.instance_id, Devices()
        self._first.give_up(event.instance_id)

    def leave(self) -> None:
        self._own = None

    def sent(self, event: pygame.Event) -> bool:
        return event.type in _FROM_A_PAD and self.joined and event.instance_id == self._own

    def unplugged(self, event: pygame.Event) -> None:
        if event.instance_id == self._own:
            self.leave()
