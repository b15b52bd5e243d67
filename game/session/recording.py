"""Keeps what a person played, as a script that plays the same."""

import json
from importlib.metadata import version
from typing import Any

from game.content.level import PLAYER
from game.content.script import Input


class Recording:
    def __init__(self, level: str, seed: int, difficulty: str) -> None:
        self._header = {"format": 1, "level": level, "seed": seed, "difficulty": difficulty}
        # Each step is kept as its line of text: an hour of play is a few megabytes, and nothing for the collector.
        self._lines: list[str] = []
        self._held: tuple[str, Input] | None = None
        self._ticks = 0
        self.cut_short = False

    def stop(self) -> None:
        """Keeps what has been played so far, and nothing more. A script has no way to tell of two people at once."""
        self.cut_short = True

    def add_input(self, actor: str, hands: Input) -> None:
        if self.cut_short:
            return
        who, held = self._held or (None, hands)
        if who != actor or hands.press or (hands.move, hands.aim, hands.sneak) != (held.move, held.aim, held.sneak):
            self._lines += self._open_step()
            self._held, self._ticks = (actor, hands), 0
        self._ticks += 1

    def add_step(self, step: dict[str, Any]) -> None:
        if self.cut_short:
            return
        self._lines += [*self._open_step(), json.dumps(step)]
        self._held = None

    def text(self) -> str:
        """The script, as JSON with a step on each line."""
        header = json.dumps(self._header | {"version": game_version()})[:-1]
        steps = ",\n".join(f"  {line}" for line in [*self._lines, *self._open_step()])
        return f'{header}, "steps": [\n{steps}\n]}}\n'

    def _open_step(self) -> list[str]:
        if self._held is None:
            return []
        actor, hands = self._held
        who = {} if actor == PLAYER else {"who": actor}
        return [json.dumps({"do": "input", "ticks": self._ticks, **who, **hands.model_dump(exclude_defaults=True)})]


def game_version() -> str:
    return version("duskmaw")
