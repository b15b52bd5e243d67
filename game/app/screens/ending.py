"""After the last night."""

from pygame import Surface

from game.app import catalogue
from game.app.app import App
from game.app.saves.progress import MEDALS
from game.app.ui.card import Card
from game.app.ui.painting import painting
from game.app.ui.rows import Button
from game.app.ui.text import line, paragraph
from game.app.ui.woodcut import medal
from game.view.hud.widgets import column, row
from game.view.palette import BONE, GOLD, MIST

_STORY = (
    "No bell rings for morning, for there is nobody left who dares to climb to it. "
    "The mist lifts from the millpond, and the water lies as smooth as a plate.\n\n"
    "In a hundred years they will call it a story for children, and build a new mill. You can wait."
)


class Ending(Card):
    is_scenery = True
    width = 21
    colour = GOLD
    place = (0.03, 0.5)

    def __init__(self, app: App) -> None:
        super().__init__(app, "Dawn", [Button("Sleep", self.back)])

    def shown(self) -> None:
        self.app.sound.leave()

    def back(self) -> None:
        self.app.back_to(self.app.screens[0])

    def prompts(self) -> list[tuple[str, str]]:
        return []

    def body(self, em: int, width: int) -> Surface:
        nights, bests = catalogue.shipped(), self.app.progress.value.levels
        won = [name for night in nights if night.key in bests for name in bests[night.key].medals]
        counts = [
            row(
                [medal(name, em * 2, won=name in won), line(f"{won.count(name)} of {len(nights)}", em * 0.9, em * 4)],
                em / 4,
            )
            for name in MEDALS
        ]
        story = paragraph(_STORY, em * 0.95, width, BONE, "italic")
        return column(
            [story, row(counts, em * 0.6), line("Thank you for playing.", em * 0.85, width, MIST)], em * 0.6, 0.5
        )

    def draw(self, surface: Surface) -> None:
        self.draw_behind(surface)
        super().draw(surface)

    def draw_behind(self, surface: Surface) -> None:
        surface.blit(painting("dawn", surface.size).image)
