"""What the player can get to in the end, and what he must do first: fetch keys, and set off triggers.

Each fact ("he can stand in region 3", "he has this key") follows from others, so they are worked forward from the
start. The reasons are kept, and read backward they are his errands.
"""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

import numpy as np

from game.tools.layout import Layout, regions_of
from game.world.geometry import Vec, cell_of

Fact = tuple[str, str | int]

ARM = 1.5  # from his centre to that of a thing which he can just take
_OFF_CENTRE = 0.2  # how far from a tile's centre he can always stand
_MISSILE = 8
_LINES_TRIED = 48


@dataclass(frozen=True)
class Errand:
    at: Vec
    what: str


class Access:
    def __init__(self, layout: Layout) -> None:
        self._layout, level = layout, layout.level
        locked = layout.mask([complex(*cell) for cell, _ in layout.locked.values()])
        self._regions = regions_of(layout.player_ground & ~locked)
        self._regions[locked] = self._regions.max() + 1 + np.arange(locked.sum())
        self._rules: dict[Fact, list[tuple[Fact, tuple[Fact, ...]]]] = defaultdict(list)
        self._errands: dict[Fact, Errand] = {}
        self._because: dict[Fact, tuple[Fact, ...]] = {}

        awaited = {name for trigger in level.triggers for name in trigger.bring}
        self._add_doors()
        self._add_triggers()
        start: list[Fact] = [("region", self._region(level.player.at))]
        self._derive(start + [("present", name) for name in layout.enemy_ids if name not in awaited])

    def holds(self, fact: Fact) -> bool:
        return fact in self._because

    def way_to(self, place: Vec, within: float) -> Fact | None:
        """A region that he can stand in, and which has a spot this near the place with a clear line to it."""
        own: Fact = ("region", self._region(place))
        return own if own[1] and self.holds(own) else next(filter(self.holds, self._near(place, within)), None)

    def steps_to(self, fact: Fact, done: set[Fact]) -> list[tuple[Fact, Errand | None]]:
        """The facts that must be made true for this one, in order, but for those `done`. Adds them to `done`."""
        steps, stack = [], [(fact, False)]
        while stack:
            fact, ready = stack.pop()
            if ready:
                steps.append((fact, self._errands.get(fact)))
            elif fact not in done:
                done.add(fact)
                stack += [(fact, True), *((reason, False) for reason in reversed(self._because[fact]))]
        return steps

    def _add_doors(self) -> None:
        layout, level = self._layout, self._layout.level
        for name, (cell, key) in layout.locked.items():
            door = complex(*cell)
            inside: Fact = ("region", self._region(door))
            self._rule(("open", name), ("key", key))
            for side in {self._region(door + step) for step in (1, -1, 1j, -1j)} - {0}:
                self._rule(inside, ("region", side), ("open", name))
                self._rule(("region", side), inside)
        for key, (entries, index) in layout.keys.items():
            carried = entries == "enemies"
            at = level.enemies[index].at if carried else level.things[index].at
            needs: list[Fact] = [("present", layout.enemy_ids[index])] if carried else []
            self._errands["key", key] = Errand(at, f"take {key}")
            for region in self._near(at, ARM):
                self._rule(("key", key), region, *needs)

    def _add_triggers(self) -> None:
        layout, level = self._layout, self._layout.level
        enemies = dict(zip(layout.enemy_ids, level.enemies, strict=True))
        for name, enemy in enemies.items():
            if layout.role_of(enemy.kind) == "person":
                self._rule(("alarm", ""), ("present", name))
        for index, trigger in enumerate(level.triggers):
            fired, cause = ("fired", index), trigger.when
            if cause.alarm:
                self._rule(fired, ("alarm", ""))
            elif cause.enter is not None:
                self._errands[fired] = Errand(cause.enter, f"set off trigger {index + 1}")
                for region in self._near(cause.enter, cause.within):
                    self._rule(fired, region)
            elif cause.death is not None and cause.death in enemies:
                self._errands[fired] = Errand(enemies[cause.death].at, f"kill {cause.death}")
                for region in self._near(enemies[cause.death].at, _MISSILE):
                    self._rule(fired, region, ("present", cause.death))
            for name in trigger.open:
                self._rule(("open", name), fired)
            for name in trigger.bring:
                self._rule(("present", name), fired)

    def _rule(self, result: Fact, *needs: Fact) -> None:
        for need in needs:
            self._rules[need].append((result, needs))

    def _derive(self, given: list[Fact]) -> None:
        self._because = dict.fromkeys(given, ())
        fresh = deque(given)
        while fresh:
            for result, needs in self._rules[fresh.popleft()]:
                if not self.holds(result) and all(map(self.holds, needs)):
                    self._because[result] = needs
                    fresh.append(result)

    def _region(self, place: Vec) -> int:
        x, y = cell_of(place)
        return self._regions.item(y, x) if self._layout.holds(place) else 0

    def _near(self, place: Vec, within: float) -> list[Fact]:
        if not self._layout.holds(place):
            return []
        (x, y), own, reach = cell_of(place), self._region(place), math.ceil(within) + 1
        left, top = max(x - reach, 0), max(y - reach, 0)
        window = self._regions[top : y + reach + 1, left : x + reach + 1]
        ys, xs = np.nonzero((window != 0) & (window != own))
        spots = xs + left + 1j * (ys + top)
        nearest = spots[np.argsort(np.abs(spots - place), kind="stable")[:_LINES_TRIED]].tolist()
        clear = self._layout.terrain.clear_line
        found = [
            self._region(spot) for spot in nearest if abs(spot - place) <= within + _OFF_CENTRE and clear(spot, place)
        ]
        return [("region", region) for region in dict.fromkeys([own, *found]) if region]
