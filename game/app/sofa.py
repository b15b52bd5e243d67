"""A second player at the same screen: it keeps his Maw in the level for as long as his gamepad has joined."""

from game.app.app import App
from game.app.input.controls import Control, label
from game.app.input.second_pad import LEAVE
from game.app.input.steering import Steering
from game.app.play import Play


class Sofa:
    def __init__(self, app: App) -> None:
        self._app, self._pad = app, app.second_pad
        self._steering: Steering | None = None

    def attend(self, play: Play) -> None:
        if self._pad.joined and not play.partner and not play.ended:
            play.add_partner()
            self._steering = Steering(self._pad.devices, self._app.bindings)
            self._app.toasts.post(f"The second player is the horned Maw. {label(LEAVE)} on his gamepad leaves.", 5)
        elif play.partner and not self._pad.joined:
            play.remove_partner()
            self._steering = None
            self._app.toasts.post("The second player has left.")

    def press(self, control: Control) -> bool:
        """Returns whether it was his own affair. Only pausing is left to the screen."""
        action = self._app.bindings.action_of(control)
        if control == LEAVE:
            self._pad.leave()
        elif action == "pause":
            return False
        elif action and self._steering:
            self._steering.tap(action)
        return True

    def steer(self, play: Play) -> None:
        if self._steering and play.partner and (scene := play.partners_scene):
            self._steering.bindings, self._steering.holds_toggle = self._app.bindings, self._app.settings.holds_toggle
            self._steering.steer(play.partner.hands, scene, play.picture.lens)
