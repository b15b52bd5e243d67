"""How a level ended."""

from typing import TYPE_CHECKING

from pygame import Surface

from game.app import catalogue
from game.app.saves.progress import MEDALS, Best
from game.app.screens.ending import Ending
from game.app.screens.nights import show_nights
from game.app.screens.opening import open_level
from game.app.ui.card import Card
from game.app.ui.medals import medal_row
from game.app.ui.rows import Button
from game.app.ui.text import duration, line, paragraph
from game.session.scene import Result as Outcome
from game.view.hud.widgets import column, row
from game.view.palette import BLOOD, BONE, GOLD, MIST, POND

if TYPE_CHECKING:
    from game.app.screens.playing import Playing

_MEDAL_EVERY = 0.35  # seconds


class Result(Card):
    width = 32

    def __init__(self, playing: "Playing", outcome: Outcome, earlier_best: Best | None) -> None:
        self._playing, self._outcome, self._earlier_best = playing, outcome, earlier_best
        self._won = outcome.outcome == "won"
        self._awarded, self._wait = 0, _MEDAL_EVERY
        self.colour = GOLD if self._won else BLOOD
        super().__init__(playing.app, "The night is yours" if self._won else "The night is lost", self._buttons())

    def _buttons(self) -> list[Button]:
        playing, app = self._playing, self._playing.app
        nights = Button("Choose a night", self.back)
        if not self._won:
            checkpoint = [Button("Start again", playing.restart)] if playing.has_checkpoint else []
            quicksave = [Button("Quickload", playing.quickload)] if playing.play.session.has_quicksave else []
            return [Button("Retry", playing.retry), *quicksave, *checkpoint, nights]
        again = Button("Play again", playing.restart)
        if following := catalogue.after(playing.entry):
            return [Button("Next night", lambda: open_level(app, following)), again, nights]
        if playing.entry.number:
            return [Button("The dawn", lambda: app.push(Ending(app))), again, nights]
        return [again, nights]

    def back(self) -> None:
        show_nights(self.app, self._playing.entry)

    def shortcut(self, action: str) -> None:
        self._playing.use_save(action)

    def prompts(self) -> list[tuple[str, str]]:
        retry = self.app.prompts["retry"], "Play again" if self._won else "Retry"
        return [retry, (self.button_for("accept"), "Choose"), (self.button_for("back"), "Leave")]

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0 and self._awarded < len(self._outcome.medals):
            self._awarded, self._wait = self._awarded + 1, _MEDAL_EVERY
            self.app.sound.ui("medal")
            self.app.redraw()

    def body(self, em: int, width: int) -> Surface:
        play = self._playing.play
        parts = [] if self._won else [paragraph(self._outcome.why, em * 1.15, width)]
        if sighting := play.sighting:
            spotted = f"Spotted at {duration(sighting.t)} by the {sighting.kind.replace('_', ' ')}: {sighting.why}."
            parts.append(paragraph(spotted, em * 0.9, width, MIST, "italic"))
        parts.append(self._figures(em, width))
        if self._won:
            won = [name for name in MEDALS if name in self._outcome.medals][: self._awarded]
            parts.append(medal_row(won, play.level.par, em, width))
            if play.helped_by:
                unkept = f"Played with {play.helped_by}, so no medals or times are kept."
                parts.append(paragraph(unkept, em * 0.85, width, MIST, "italic"))
        return column(parts, em * 0.5, align=0.5)

    def _figures(self, em: int, width: int) -> Surface:
        play, before = self._playing.play, self._earlier_best
        tally = play.scene.tally
        record = self._won and not play.helped_by and before is not None and tally.seconds < before.seconds - 1e-3
        figures = [
            ("New best time" if record else "Time", duration(tally.seconds), POND if record else BONE),
            ("Alarms", str(tally.alarms), BONE),
            ("Kills", str(tally.kills), BONE),
            ("Devoured", f"{tally.devoured} of {tally.people}", BONE),
        ]
        room = width / len(figures)
        cells = [
            column([line(value, em * 1.3, room, colour, "bold"), line(name, em * 0.8, room, MIST)], align=0.5)
            for name, value, colour in figures
        ]
        return row(cells, min(em * 2.4, (width - sum(cell.width for cell in cells)) / len(cells)))
