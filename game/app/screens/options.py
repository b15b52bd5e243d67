"""The options. Each takes effect, and is saved, as it is changed."""

from game.app.screens.rebinding import Rebinding
from game.app.ui.dials import Choice, Slider
from game.app.ui.listing import Listing
from game.app.ui.rows import Button, Row

_SWITCH: dict[object, str] = {False: "Off", True: "On"}
_TEXT_SIZES: dict[object, str] = {0.85: "Small", 1.0: "Normal", 1.25: "Large", 1.5: "Largest"}
_SPEEDS: dict[object, str] = {speed: f"{speed:.0%}" for speed in (0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.25, 1.5)}
_DIFFICULTIES: dict[object, str] = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
_HOLDS: dict[object, str] = {False: "Hold", True: "Toggle"}


class Options(Listing):
    name = "Options"
    width = 26
    row_height = 1.5
    has_notes = True

    def make_rows(self) -> list[Row]:
        app = self.app
        return [
            Slider(app, "Volume", "master_volume"),
            Slider(app, "Music", "music_volume"),
            Slider(app, "Effects", "effects_volume"),
            Choice(app, "Fullscreen", "fullscreen", _SWITCH),
            Choice(app, "Text size", "text_size", _TEXT_SIZES, note="In the menus and in play."),
            Slider(app, "Shake", "shake", note="How hard blows jolt the picture."),
            Choice(app, "Flashes", "flashes", _SWITCH, note="Bright flashes on blows and wounds."),
            Choice(app, "Gore", "gore", _SWITCH, note="Spray and blood. The rules are the same without."),
            Choice(app, "Game speed", "game_speed", _SPEEDS, note="The clock keeps pace, so medals are still earned."),
            Choice(app, "Difficulty", "difficulty", _DIFFICULTIES, note="Takes effect when a level is started afresh."),
            Choice(app, "Sneak and look", "holds_toggle", _HOLDS, note="Hold the button, or press it on and off."),
            Button("Controls", lambda: app.push(Rebinding(app)), note="Change any key or button."),
            Button("Back", self.back),
        ]
