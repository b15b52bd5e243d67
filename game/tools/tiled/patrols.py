"""Finds who walks each polyline and polygon, and writes it as his patrol."""

from collections.abc import Callable
from typing import Any

import numpy as np

from game.content.fields import suggestion
from game.tools.tiled.items import Item
from game.tools.tiled.properties import Entry, listed
from game.tools.tiled.source import Source

_BESIDE = 1.5  # a line that names nobody is the patrol of an enemy who stands this near one of its ends
_MOST_CORNERS = 1000


class Patrols:
    def __init__(self, source: Source, ids: dict[Item, str], place: Callable[[complex], list[float]]) -> None:
        self._source, self._ids, self._place = source, ids, place

    def give(self, enemies: dict[Item, Entry], lines: dict[Item, Entry]) -> None:
        by_name = {name: line for line in lines for name in (line.name, self._ids.get(line)) if name}
        by_name |= {given.pop("enemy"): line for line, given in lines.items() if "enemy" in given}
        routes: dict[Item, Item] = {}
        for item, entry in enemies.items():
            wanted = entry.pop("patrol", None)
            if line := item if item.points else by_name.get(wanted or self._ids.get(item, "")):
                routes[item] = line
            elif wanted:
                self._source.note(
                    item.path, f'{item} has no patrol: no line is "{wanted}"{suggestion(wanted, by_name)}'
                )
        taken, walkers = set(routes.values()), list(enemies)
        starts = np.array([item.at for item in walkers], np.complex128)
        for line in (line for line in lines if line not in taken):
            ends = line.points if line.closed else [line.points[0], line.points[-1]]
            gaps = np.abs(starts[:, None] - ends[:_MOST_CORNERS]).min(axis=1)
            near = np.flatnonzero(gaps <= _BESIDE)
            free = (walkers[index] for index in near[np.argsort(gaps[near], kind="stable")])
            if walker := next((item for item in free if item not in routes), None):
                routes[walker] = line
            else:
                self._source.note(line.path, f"{line} is left out: nobody walks it; start it at an enemy")
        for item, entry in enemies.items():
            own = {"wait": entry.pop("wait")} if "wait" in entry else {}
            if line := routes.get(item):
                entry |= self._patrol(line, lines.get(line, {}) | own, entry.get("loop"))

    def _patrol(self, line: Item, given: Entry, loop: Any) -> Entry:
        places = [self._place(point) for point in line.points]
        returns = len(places) > 2 and places[0] == places[-1]
        points: list[Entry] = [{"at": place} for place in places[: -1 if returns else None]]
        for key in sorted(given.keys() & {"wait", "facing"}):
            values = listed(given[key])
            if len(values) not in (1, len(points)):
                self._source.note(line.path, f'{line} has {len(points)} points, but {len(values)} values for "{key}"')
            for point, value in zip(points, values * len(points) if len(values) == 1 else values, strict=False):
                point |= {key: value} if value != "" else {}
        patrol = [dict(sorted(point.items())) if len(point) > 1 else point["at"] for point in points]
        return {"patrol": patrol} | (
            {"loop": True} if loop is None and given.get("loop", line.closed or returns) else {}
        )
