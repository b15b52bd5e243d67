"""The least watched way from the start through the goals, by whatever keys and triggers they need."""

import math
from dataclasses import dataclass, field

import numpy as np

from game.content.level import FENCE
from game.tools.access import ARM, Access, Errand, Fact
from game.tools.layout import Layout
from game.tools.plan.watching import Shares
from game.tools.reachability import prey_within_reach
from game.world.flood import flood
from game.world.geometry import Cell, Vec, cell_of
from game.world.goals import REACHED_WITHIN

_ALWAYS_WATCHED = 200  # the detour, in tiles, that is worth taking to miss one such tile
_EVER_WATCHED = 2
_LUNGE = 12  # it is loud
_TRODDEN = 0.97  # so that he goes back as he came, if that is as good, and the picture has one line and not two
_MARGINS = (64, 10**4)  # a search looks this far beyond its two ends, and further only if it must
MOST_STOPS = 30


@dataclass
class Way:
    cells: list[Cell]
    stops: list[Errand] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)  # the goals that cannot be reached


def safest_way(layout: Layout, watched: Shares) -> Way:
    """Prey is taken nearest first, each at the place where he starts."""
    walker, level = _Walker(layout, watched), layout.level
    starts = {name: enemy.at for name, enemy in zip(layout.enemy_ids, level.enemies, strict=True)}
    named = {goal.devour: starts[goal.devour] for goal in level.goals if isinstance(goal.devour, str)}
    people = prey_within_reach(layout, walker.access)
    wanted = max((goal.devour for goal in level.goals if isinstance(goal.devour, int)), default=0)
    others = {name: at for name, at in people.items() if name not in named}
    spare = wanted - len(named.keys() & people.keys())
    if wanted > len(people):
        walker.way.missed.append(f"devour {wanted}")
    while (named or (spare > 0 and others)) and len(walker.way.stops) < MOST_STOPS:
        choices = named | (others if spare > 0 else {})
        name = min(choices, key=lambda each: walker.remoteness(choices[each], each))
        spare -= name in others
        walker.fulfil(Errand((named if name in named else others).pop(name), f"devour {name}"), ARM, name)
    for goal in level.goals:
        if goal.reach is not None:
            walker.fulfil(Errand(goal.reach, "reach the goal"), REACHED_WITHIN)
    return walker.way


class _Walker:
    def __init__(self, layout: Layout, watched: Shares) -> None:
        self._layout, self.access = layout, Access(layout)
        self.way = Way([cell_of(layout.level.player.at)])
        self._done: set[Fact] = set()
        danger = _ALWAYS_WATCHED * watched + _EVER_WATCHED * (watched > 0)
        self._unlocked = 1 + danger + _LUNGE * layout.terrain.where(FENCE)
        self._costs = np.where(layout.player_ground, self._unlocked, np.inf)
        for (x, y), _ in layout.locked.values():
            self._costs[y, x] = np.inf

    def remoteness(self, place: Vec, enemy: str) -> tuple[bool, float]:
        """Those to whom the way is already open come first."""
        open_now = self.access.way_to(place, ARM) in self._done and self.access.holds(("present", enemy))
        return not open_now, abs(place - complex(*self.way.cells[-1]))

    def fulfil(self, goal: Errand, within: float, enemy: str | None = None) -> None:
        region = self.access.way_to(goal.at, within)
        if region is None or (enemy and not self.access.holds(("present", enemy))):
            self.way.missed.append(goal.what)
            return
        for need in [("present", enemy), region] if enemy else [region]:
            for (sort, name), errand in self.access.steps_to(need, self._done):
                if errand:
                    self._attend(errand)
                elif sort == "open" and name in self._layout.locked:
                    (x, y), _ = self._layout.locked[str(name)]
                    self._costs[y, x] = self._unlocked[y, x]
        (self._attend if enemy else self._go)(goal)

    def _attend(self, errand: Errand) -> None:
        """One visit does for both, if a man is to be eaten and also carries a key."""
        for index, stop in enumerate(self.way.stops):
            if stop.at == errand.at:
                self.way.stops[index] = Errand(stop.at, f"{stop.what}, {errand.what}")
                return
        self._go(errand)

    def _go(self, errand: Errand) -> None:
        """Walks to the errand's tile, or else to the nearest that he can."""
        if len(self.way.stops) >= 2 * MOST_STOPS:
            return
        start, end = self.way.cells[-1], cell_of(errand.at)
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        for margin in _MARGINS:
            found = flood(self._costs, start, (left - margin, top - margin, right + margin, bottom + margin))
            if found.distance(end) < math.inf:
                break
        else:
            places, costs = found.reached()
            end = cell_of(places[np.lexsort((costs, np.abs(places - errand.at)))[0]])
        self.way.cells += found.way_back(end)[-2::-1]
        self.way.stops.append(errand)
        for x, y in self.way.cells:
            self._costs[y, x] = self._unlocked[y, x] * _TRODDEN
