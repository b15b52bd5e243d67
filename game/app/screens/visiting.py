"""A level that runs on someone else's machine."""

from dataclasses import replace

from pygame import Surface

from game.app.app import App
from game.app.input.controls import Control
from game.app.screens.level import LevelScreen
from game.app.screens.options import Options
from game.app.screens.parting import Parting
from game.app.ui.listing import Listing
from game.app.ui.rows import Button, Row
from game.app.ui.text import paragraph, printable
from game.app.ui.woodcut import dim
from game.net.guest import Guest
from game.net.playback import Playback
from game.session.collecting import settle_memory
from game.session.scene import Scene, Stage
from game.view.hud.widgets import column, plate
from game.view.palette import BLOOD, BONE, GOLD, MIST
from game.view.picture import Picture


class Visiting(LevelScreen):
    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app)
        self.guest = guest
        self.name = "Joining"
        self.scene: Scene | None = None
        self.picture: Picture | None = None
        self._stage: Stage | None = None
        self._playback = Playback()

    def press(self, control: Control) -> None:
        action = self.app.bindings.action_of(control)
        if action == "pause":
            self.app.push(Aside(self))
        elif action:
            self._steering.tap(action)

    def tend(self, seconds: float) -> None:
        """The host's world goes on under a menu, so all is done here and not in `update`."""
        super().tend(seconds)
        if why := self.guest.ended:
            self.leave()
            self.app.push(Parting(self.app, why, lambda: visit(self.app, self.guest.again()), self.guest.admitted))
            return
        for _ in self._pace.ticks(seconds):
            self._tick()
        self.app.redraw()

    def leave(self) -> None:
        self.app.back_to(self)
        self.app.pop()

    def draw(self, surface: Surface) -> None:
        self._draw_level(surface, hud=True)
        if banner := self._banner(surface.width // 2):
            surface.blit(banner, banner.get_rect(center=(surface.width // 2, surface.height * 0.3)))

    def draw_behind(self, surface: Surface) -> None:
        self._draw_level(surface, hud=False)
        dim(surface)

    def close(self) -> None:
        self.guest.close()
        self.app.sound.leave()

    def _tick(self) -> None:
        stage, frames = self.guest.take()
        if stage and stage is not self._stage:
            self._enter(stage)
        if not self.picture:
            return
        if self.scene and self.app.top is self:
            self._steer(self.guest, self.scene, self.picture)
        if shown := self._playback.tick(frames):
            (scene, events), is_first = shown, self.scene is None
            # His mark follows his own hand at once, and not by way of the host.
            self.scene = scene if self.guest.aim is None else replace(scene, aim=scene.viewer.at + self.guest.aim)
            self.picture.update(self.scene, events)
            self.app.sound.update(self.scene, events)
            if is_first:
                list(self.picture.preparation(self.scene))
                settle_memory()
        self.app.sound.pause(self._playback.stalled and not (self.scene and self.scene.result))

    def _enter(self, stage: Stage) -> None:
        self._stage, self.scene, self._playback = stage, None, Playback()
        self.name = printable(stage.name.strip())[:80] or "A night"
        self.picture = Picture(stage, self.app.window.surface.size)
        self.app.sound.enter(stage)

    def _draw_level(self, surface: Surface, *, hud: bool) -> None:
        if self.picture:
            self._draw_picture(surface, self.picture, self._pace.blend if self._playback.moving else 1.0, hud=hud)
        else:
            self.app.screens[0].draw_behind(surface)

    def _banner(self, width: int) -> Surface | None:
        em, colour = self.app.em, BONE
        if self.scene and (result := self.scene.result):
            won = result.outcome == "won"
            heading, colour = ("The night is yours", GOLD) if won else ("The night is lost", BLOOD)
            why = result.why if self.scene.as_guard or not won else ", ".join(result.medals).title()
            text = f"{why}\nThe host chooses what comes next.".strip()
        elif not self.guest.admitted:
            heading, text = "Joining", f"Calling {self.guest.address}"
        elif not self.scene:
            heading, text = "You have joined", "The host is choosing a night."
        elif self._playback.stalled:
            heading, text = "Waiting for the host", "The game is paused, or the network is slow."
        else:
            return None
        lines = [paragraph(heading, em * 1.5, width, colour, "title")]
        lines += [paragraph(each, em, width, MIST, "italic") for each in text.splitlines()[:3]]
        return plate(column(lines, em * 0.2, align=0.5), em * 1.6, colour)


class Aside(Listing):
    """A guest's menu. It pauses nothing."""

    name = "The night goes on"

    def __init__(self, visiting: Visiting) -> None:
        super().__init__(visiting.app)
        self._visiting = visiting

    def make_rows(self) -> list[Row]:
        app = self.app
        return [
            Button("Resume", self.back, app.prompts["pause"]),
            Button("Options", lambda: app.push(Options(app))),
            Button("Leave", self._visiting.leave),
            Button("Quit the game", app.quit),
        ]

    def shortcut(self, action: str) -> None:
        if action == "pause":
            self.back()


def visit(app: App, guest: Guest) -> None:
    app.push(Visiting(app, guest))
