"""Sounds that no event marks: wind, fire and water, the creatures of the night, snoring, and the Maw's own body."""

import random
from collections.abc import Iterable

from game.audio.cues import Call, Cue
from game.audio.ear import Ear
from game.audio.voices import say
from game.session.scene import Scene
from game.world.geometry import Vec, heading

LOOPS = ("night/wind", "night/crickets", "night/fire", "night/water", "night/submerged")
SURVEY_GAP = 0.25  # seconds between looks at what is near
EASE = 0.35  # seconds for a loop to move most of the way to a new level
WOUNDED = 0.35  # below this share of its health, the Maw hears its heart
# Where to look for water: underfoot, then in three rings.
SOUNDINGS = [0j] + [radius * heading(0.785 * turn + radius) for radius in (1.5, 3.5, 6) for turn in range(8)]


class Surroundings:
    def __init__(self, ear: Ear, cues: dict[str, Cue], dice: random.Random) -> None:
        self.gains = dict.fromkeys(LOOPS, (0.0, 0.0))
        self._wanted = dict(self.gains)
        self._ear, self._cues, self._dice = ear, cues, dice
        self._due: dict[str, float] = {}
        self._next_survey = 0.0

    def update(self, scene: Scene, seconds: float, quiet: bool) -> list[Call]:
        """The creatures call only while all is `quiet`."""
        calls = self._body(scene)
        if scene.t >= self._next_survey:
            self._next_survey = scene.t + SURVEY_GAP
            calls += self._survey(scene, quiet)
        share = seconds / EASE
        for loop, (left, right) in self.gains.items():
            to_left, to_right = self._wanted[loop]
            self.gains[loop] = left + (to_left - left) * share, right + (to_right - right) * share
        return calls

    def _survey(self, scene: Scene, quiet: bool) -> list[Call]:
        here = self._ear.at
        submerged = float(scene.viewer.cover == "water" and scene.viewer.hidden)
        indoors = self._ear.tile(here) == "_"
        open_air = 0.2 if submerged else 0.45 if indoors else 1.0
        crickets = open_air if quiet else 0.0
        water = [here + offset for offset in SOUNDINGS if self._ear.tile(here + offset) in "~="]
        self._wanted = {
            "night/wind": (open_air, open_air),
            "night/crickets": (crickets, crickets),
            "night/fire": self._heard("night/fire", (flame.at for flame in scene.flames)),
            "night/water": self._heard("night/water", water),
            "night/submerged": (submerged, submerged),
        }
        calls = []
        if quiet and self._is_due("owl", scene.t, 20, 50):
            calls.append(Call("night/owl", here + 11 * heading(self._dice.uniform(0, 6.28))))
        if quiet and water and self._is_due("frog", scene.t, 4, 13):
            calls.append(Call("night/frog", water[-1]))
        for figure in scene.figures:
            if figure.icon == "sleep" and self._is_due(f"snore {figure.id}", scene.t, 3.2, 3.8):
                calls += say(figure, "snore")
        return calls

    def _body(self, scene: Scene) -> list[Call]:
        viewer, calls = scene.viewer, []
        if viewer.state == "devouring" and viewer.progress < 0.85:
            if self._is_due("chew", scene.t, 0.3, 0.42):
                calls.append(Call("maw/chew", viewer.at))
        else:
            self._due.pop("chew", None)
        if 0 < viewer.health < WOUNDED * viewer.max_health and self._is_due("heart", scene.t, 0.8, 0.8):
            calls.append(Call("maw/heart"))
        return calls

    def _heard(self, loop: str, sources: Iterable[Vec]) -> tuple[float, float]:
        """The nearest few sources, added by their power."""
        here, reach = self._ear.at, self._cues[loop].reach
        left = right = 0.0
        for place in sorted(sources, key=lambda place: abs(place - here))[:3]:
            one_left, one_right = self._ear.hears(place, reach)
            left, right = left + one_left**2, right + one_right**2
        return min(1.0, left**0.5), min(1.0, right**0.5)

    def _is_due(self, what: str, now: float, soonest: float, latest: float) -> bool:
        due = self._due.get(what)
        if due is None or now >= due:
            self._due[what] = now + self._dice.uniform(soonest, latest)
        return due is not None and now >= due
