"""The levels that have been won."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from game.app.saves.files import Saved

MEDALS = {"unseen": "Never be spotted", "feast": "Devour everyone", "swift": "Win under par"}


class Best(Saved):
    """The medals need not all come from one play, nor from the quickest."""

    seconds: Annotated[float, Field(ge=0)]
    medals: list[str]


class Progress(Saved):
    format: Literal[1] = 1
    levels: dict[str, Best] = Field(default_factory=dict)

    def with_win(self, level: str, seconds: float, medals: Iterable[str]) -> "Progress":
        before = self.levels.get(level, Best(seconds=seconds, medals=[]))
        best = {"seconds": round(min(before.seconds, seconds), 3), "medals": sorted({*before.medals, *medals})}
        return self.model_copy(update={"levels": self.levels | {level: before.model_copy(update=best)}})
