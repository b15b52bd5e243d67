"""Makes a level's entries of a map's items, by their classes."""

import math
from collections import defaultdict

from game.content.fields import COMPASS, suggestion, write_place
from game.content.level import DOOR, PLAYER, EnemyEntry, ThingEntry
from game.tools.tiled.items import Item
from game.tools.tiled.patrols import Patrols
from game.tools.tiled.properties import Entry, Properties, listed
from game.tools.tiled.source import Source

# The properties that each sort of item may have.
SORTS: dict[str, set[str]] = {
    "enemy": {*EnemyEntry.model_fields, "devour", "wait"} - {"at"},
    "thing": {*ThingEntry.model_fields} - {"at"},
    "decor": {"kind", "facing"},
    PLAYER: {"facing"},
    "patrol": {"enemy", "wait", "facing", "loop"},
    "goal": {"text"},
    "checkpoint": set(),
    "hint": {"text", "radius"},
    "trigger": {"text", "open", "bring", "death", "alarm", "within"},
}
_COMPASS_WORDS = {degrees: word for word, degrees in COMPASS.items()}


class Entries:
    def __init__(self, source: Source, items: list[Item], sort_of: dict[str, str], rows: list[str], snap: bool) -> None:
        self._source, self._rows, self._snap = source, [list(row) for row in rows], snap
        self._sorted: dict[str, list[Item]] = defaultdict(list)
        self._ids: dict[Item, str] = {}
        self._numbered: dict[int, Item] = {}
        for item in items:
            self._sort(item, sort_of)
        self._name_all()
        self.properties = Properties(source, self._id_of)

    def level(self) -> Entry:
        """Every key of the level that comes from items."""
        players = self._sorted[PLAYER]
        if not players:
            self._source.refuse(("layers",), 'the map has no start: add an object of the class "player"')
        for spare in players[1:]:
            self._source.note(spare.path, f"{spare} is left out: a level has one start")
        read = {item: self._read(item, sort) for sort, items in self._sorted.items() for item in items}
        enemies = {item: self._placed(item, read[item]) for item in self._sorted["enemy"]}
        things = [self._placed(item, read[item], turns=False) for item in self._sorted["thing"]]
        lines = {item: read[item] for item in self._sorted["patrol"]}
        Patrols(self._source, self._ids, self._place).give(enemies, lines)
        goals = [{"devour": self._identify(item)} for item, entry in enemies.items() if entry.pop("devour", False)]
        for item, entry in enemies.items():
            enemies[item] = ({"id": self._ids[item]} if item in self._ids else {}) | entry
        return {
            "map": self._with_doors(things),
            "player": {"at": self._place(players[0].at), **_facing(players[0])} | read[players[0]],
            "enemies": list(enemies.values()),
            "things": things,
            "goals": goals + [{"reach": self._place(item.at)} | read[item] for item in self._sorted["goal"]],
            "checkpoints": [self._place(item.at) for item in self._sorted["checkpoint"]],
            "hints": [self._area(item, "at", "radius") | read[item] for item in self._sorted["hint"]],
            "triggers": [self._trigger(item, read[item]) for item in self._sorted["trigger"]],
            "decor": [self._placed(item, read[item], step=0.5) for item in self._sorted["decor"]],
        }

    def _sort(self, item: Item, sort_of: dict[str, str]) -> None:
        if not item.class_ and not item.points and item.name.lower() in sort_of:
            item.class_, item.name = item.name.lower(), ""
        item.class_ = item.class_ or "patrol" * bool(item.points)
        sort = sort_of.get(item.class_)
        if sort is None:
            why = f"its class is unknown{suggestion(item.class_, sort_of)}" if item.class_ else "give it a class"
            self._source.note(item.path, f"{item} is left out: {why}")
        elif bool(item.points) != (sort == "patrol") and sort != "enemy":
            why = "only a patrol can be a line or a polygon" if item.points else "draw it as a line or a polygon"
            self._source.note(item.path, f"{item} is left out: {why}")
        else:
            self._sorted[sort].append(item)
            self._numbered[item.number] = item

    def _name_all(self) -> None:
        """Copying an object in Tiled copies its name, but an id must be one of a kind."""
        taken = set()
        for item in self._sorted["enemy"] + self._sorted["thing"]:
            name = str(item.properties.pop("id").value) if "id" in item.properties else item.name
            if name in taken:
                name = f"{name}-{item.number}"
                self._source.note(item.path, f'{item} shares its name with another, so its id is "{name}"')
            if name:
                self._ids[item] = name
                taken.add(name)

    def _identify(self, item: Item) -> str:
        return self._ids.setdefault(item, f"{item.class_}-{item.number or len(self._ids)}")

    def _id_of(self, number: int) -> str | None:
        return self._identify(self._numbered[number]) if number and number in self._numbered else None

    def _read(self, item: Item, sort: str) -> Entry:
        return self.properties.read(item.properties, SORTS[sort], item, item.path)

    def _place(self, at: complex, step: float = 1) -> list[float]:
        step = step if self._snap else 0.01
        x, y = (round(math.floor(part / step + 0.5 + 1e-6) * step, 2) for part in (at.real, at.imag))
        return write_place(complex(x, y))

    def _placed(self, item: Item, given: Entry, *, turns: bool = True, step: float = 1) -> Entry:
        named = {"id": self._ids[item]} if item in self._ids else {}
        return (
            named | {"kind": item.class_, "at": self._place(item.at, step)} | (_facing(item) if turns else {}) | given
        )

    def _area(self, item: Item, middle: str, radius: str) -> Entry:
        size = {radius: round(item.radius, 2)} if item.radius > 0.5 else {}
        return {middle: self._place(item.at, 0.5 if size else 1), **size}

    def _trigger(self, item: Item, given: Entry) -> Entry:
        cause = {key: value for key in ("death", "alarm", "within") if (value := given.pop(key, None))}
        area = {} if cause.keys() & {"death", "alarm"} else self._area(item, "enter", "within")
        ids = {key: list(map(str, listed(given[key]))) for key in ("open", "bring") if key in given}
        return {"when": area | cause} | given | ids

    def _with_doors(self, things: list[Entry]) -> list[str]:
        """A door that is placed as an object needs no door tile under it."""
        for x, y in (map(round, thing["at"]) for thing in things if thing["kind"] == "door"):
            if 0 <= y < len(self._rows) and 0 <= x < len(self._rows[y]):
                self._rows[y][x] = DOOR
        return ["".join(row) for row in self._rows]


def _facing(item: Item) -> Entry:
    return {"facing": _COMPASS_WORDS.get(item.facing, item.facing)} if item.facing else {}
