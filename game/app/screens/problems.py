"""What is wrong with a level's file."""

from collections.abc import Sequence
from pathlib import Path

from pygame import Surface

from game.app.app import App
from game.app.ui.card import Card
from game.app.ui.rows import Button
from game.app.ui.text import counted, line, paragraph
from game.content.document import Problem
from game.view.hud.widgets import blank, column
from game.view.palette import BLOOD, GOLD, MIST

_MOST_SHOWN = 40


def problem_list(problems: Sequence[Problem], em: float, width: int, most: int = _MOST_SHOWN) -> Surface:
    parts = [line(f"{counted(len(problems), 'problem')} in {Path(problems[0].file).name}", em, width, BLOOD, "bold")]
    indent = round(em * 3.4)
    for problem in problems[:most]:
        message = paragraph(problem.message, em * 0.9, width - indent)
        entry = blank(width, message.height)
        entry.blit(line(f"{problem.line}:{problem.column}", em * 0.9, indent, GOLD, "bold"))
        entry.blit(message, (indent, 0))
        parts.append(entry)
    if len(problems) > most:
        parts.append(line(f"…and {len(problems) - most} more: duskmaw check lists them.", em * 0.9, width, MIST))
    return column(parts, em * 0.25)


class Problems(Card):
    width = 36

    def __init__(self, app: App, problems: Sequence[Problem]) -> None:
        super().__init__(app, "This level cannot be played", [Button("Back", app.pop)])
        self.problems = problems

    def body(self, em: int, width: int) -> Surface:
        where = paragraph(self.problems[0].file, em * 0.8, width, MIST, "italic")
        return column([problem_list(self.problems, em, width), where], em * 0.5)
