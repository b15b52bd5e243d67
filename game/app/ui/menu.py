"""What every menu does alike: it turns controls into meanings, and says which do what."""

from pygame import Rect, Surface

from game.app.input.controls import Control, label
from game.app.input.navigation import MEANINGS, control_for
from game.app.screen import Screen
from game.app.ui.woodcut import draw_prompts


class Menu(Screen):
    repeats_keys = True

    def press(self, control: Control) -> None:
        meaning = MEANINGS.get(control)
        if meaning == "back":
            self.app.sound.ui("back")
            self.back()
        elif meaning:
            self.navigate(meaning)
        elif action := self.app.bindings.action_of(control):
            self.shortcut(action)

    def navigate(self, meaning: str) -> None:
        pass

    def shortcut(self, action: str) -> None:
        """A control of the game itself was pressed."""

    def back(self) -> None:
        self.app.pop()

    def prompts(self) -> list[tuple[str, str]]:
        return [(self.button_for("accept"), "Choose"), (self.button_for("back"), "Back")]

    def button_for(self, meaning: str) -> str:
        return label(control_for(meaning, pad=self.app.devices.pad_in_use))

    def room(self, surface: Surface, width: float) -> Rect:
        """The most that a page `width` ems wide may cover. It draws the prompts below that."""
        em = self.app.em
        draw_prompts(surface, self.prompts(), em)
        room = Rect(0, em * 0.6, min(width * em, surface.width - em * 1.5), surface.height - em * 2.4)
        room.centerx = surface.width // 2
        return room
