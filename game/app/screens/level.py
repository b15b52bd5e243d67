"""What a level in play has on screen, whether its world runs here or on a host."""

from pygame import Surface

from game.app.app import App
from game.app.input.steering import Steered, Steering
from game.app.pace import Pace
from game.app.screen import Screen
from game.session.collecting import sweep_young
from game.session.scene import Scene
from game.view.picture import Picture


class LevelScreen(Screen):
    is_scenery = True
    shows_cursor = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._steering = Steering(app.devices, app.bindings)
        self._pace = Pace()

    def point(self, pixel: tuple[int, int]) -> None:
        self.app.redraw()

    def tend(self, seconds: float) -> None:
        self._steering.bindings, self._steering.holds_toggle = self.app.bindings, self.app.settings.holds_toggle

    def shown(self) -> None:
        self.app.sound.pause(False)
        self._steering.forget_taps()

    def _steer(self, hands: Steered, scene: Scene, picture: Picture) -> None:
        picture.look_far = self._steering.holds("look")
        self._steering.steer(hands, scene, picture.lens)

    def _draw_picture(self, surface: Surface, picture: Picture, blend: float, *, hud: bool) -> None:
        options = self.app.settings.view_options()
        if picture.options != options:
            picture.options = options
        picture.show_hud, picture.prompts, picture.second_prompts = hud, self.app.prompts, self.app.pad_prompts
        picture.draw(surface, blend)
        sweep_young()
