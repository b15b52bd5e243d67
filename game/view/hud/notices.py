"""News at the top of the screen: who saw you and why, a goal met, a game saved."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect, Surface

from game.session.scene import Scene
from game.view.hud.widgets import column, faded, icon, plate, row, words
from game.view.palette import BLOOD, BONE, GOLD, POND
from game.view.text import Colour
from game.world.events import Event, GoalMet, Saved, Spotted

_SECONDS = 3.5
_FADE_IN, _FADE_OUT = 0.12, 0.5
_MOST = 3


@dataclass(frozen=True, slots=True)
class Notice:
    art: str
    colour: Colour
    title: str
    detail: str = ""


def _notice_for(event: Event, viewers: Collection[str]) -> Notice | None:
    match event:
        case Spotted() if event.player in viewers:
            return Notice("eye", BLOOD, f"Spotted by the {event.kind.replace('_', ' ')}", event.why)
        case GoalMet():
            return Notice("done", GOLD, event.text)
        case Saved():
            return Notice("done", POND, "Checkpoint" if event.slot == "checkpoint" else "Saved")
    return None


@lru_cache(maxsize=8)
def _panel(notice: Notice, em: int, wrap: int) -> Surface:
    lines = [words(notice.title, em * 1.15, BONE, "title", wrap)]
    if notice.detail:
        lines.append(words(notice.detail, em, GOLD, "italic", wrap))
    return plate(
        row([icon(notice.art, round(em * (0.6 + 0.7 * len(lines)))), column(lines)], em * 0.5), em, notice.colour
    )


class Notices:
    def __init__(self) -> None:
        self.posted: dict[Notice, float] = {}  # each, with when

    def update(self, scene: Scene, events: Sequence[Event], partners: Collection[str] = ()) -> None:
        latest = list(self.posted.items())[-_MOST:]
        self.posted = {notice: when for notice, when in latest if scene.t - when < _SECONDS}
        for event in events:
            notice = _notice_for(event, (scene.viewer.id, *partners))
            # The first to spot you is the lesson; those who come running after him are not.
            if notice and not (notice.art == "eye" and any(other.art == "eye" for other in self.posted)):
                self.posted[notice] = scene.t

    def draw(self, surface: Surface, t: float, em: int, corners: list[Rect]) -> list[Rect]:
        areas = []
        top = em // 2
        for notice, when in list(self.posted.items())[-_MOST:]:
            panel = _panel(notice, em, surface.width // 3)
            area = panel.get_rect(midtop=(surface.width // 2, top))
            for index in area.collidelistall(corners):
                area.top = max(area.top, corners[index].bottom + em // 3)
            opacity = min(0.4 + (t - when) / _FADE_IN, (when + _SECONDS - t) / _FADE_OUT)
            areas.append(surface.blit(faded(panel, opacity), area))
            top = area.bottom + em // 3
        return areas
