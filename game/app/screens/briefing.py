"""What the night holds, shown over its first frame."""

from typing import TYPE_CHECKING

from pygame import Surface

from game.app.screens.nights import show_nights
from game.app.ui.card import Card
from game.app.ui.medals import medal_row
from game.app.ui.rows import Button
from game.app.ui.text import duration, line, paragraph
from game.view.hud.widgets import column, icon, row
from game.view.palette import BONE, GOLD, MIST

if TYPE_CHECKING:
    from game.app.screens.playing import Playing


class Briefing(Card):
    width = 34

    def __init__(self, playing: "Playing", *, begun: bool) -> None:
        self._playing, self._begun = playing, begun
        buttons = [] if begun else [Button("Begin", playing.app.pop)]
        super().__init__(playing.app, playing.name, [*buttons, Button("Back", self.back)])

    def back(self) -> None:
        if self._begun:
            self.app.pop()
        else:
            show_nights(self.app, self._playing.entry)

    def body(self, em: int, width: int) -> Surface:
        play = self._playing.play
        best = self.app.progress.value.levels.get(self._playing.entry.key)
        parts = [paragraph(self._playing.briefing, em * 0.95, width, BONE, "italic")] if play.level.briefing else []
        goals = [
            row([icon("done" if goal.done else "todo", em), paragraph(goal.text, em, width - em * 2, GOLD)], em * 0.4)
            for goal in play.scene.objectives
        ]
        parts.append(column(goals) if goals else paragraph("There is no goal here. Do as you like.", em, width, MIST))
        if goals:
            parts.append(medal_row(best.medals if best else (), play.level.par, em, width, size=2.2))
        if best:
            parts.append(line(f"Best time {duration(best.seconds)}", em * 0.85, width, MIST))
        return column(parts, em * 0.45, align=0.5)
