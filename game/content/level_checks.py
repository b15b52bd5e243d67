"""What a level must get right beyond its schema: its map, its places and its references."""

import re
from collections.abc import Iterator
from itertools import chain

from pydantic import ValidationError

from game.content.document import Fault, KeyPath
from game.content.explain import explain
from game.content.fields import STAND_IN, cell_of, shown, suggestion
from game.content.kinds import Kind
from game.content.level import DOOR, FENCE, PLAYER, TILES, WALL, WATER, EnemyEntry, Level, ThingEntry
from game.content.rules import Rules, pictures
from game.content.salvage import Doubts

_GIVEN_BY_THE_GAME = re.compile(r"player-\d+|door@\d+,\d+")
_LEGEND = "  ".join(f"{char} {name}" for char, name in TILES.items())
_STOPS_FEET = WALL + FENCE
_STOPS_ENEMIES = _STOPS_FEET + WATER


def level_faults(level: Level, shipped: Rules, doubts: Doubts) -> Iterator[Fault]:
    faults: list[Fault] = []
    checker = _Checker(level, shipped.extended_by(level, faults), has_map=not doubts.about("map"))
    parts = (checker.map, checker.ids, checker.actors, checker.things, checker.story, checker.triggers)
    return chain(faults, *(part() for part in parts))


class _Checker:
    def __init__(self, level: Level, rules: Rules, *, has_map: bool) -> None:
        self.level, self.rules, self.has_map = level, rules, has_map
        self.thing_kinds = rules.things
        self.enemy_ids, self.thing_ids = level.ids()
        self.enemies = dict(zip(self.enemy_ids, level.enemies, strict=True))
        self.keys = rules.keys_in(level)
        self.solids = {
            cell_of(thing.at): thing
            for thing in level.things
            if thing.kind in self.thing_kinds and self.thing_kinds[thing.kind].solid
        }

    def map(self) -> Iterator[Fault]:
        widths = [len(row) for row in self.level.map]
        width = max(dict.fromkeys(widths), key=widths.count)
        for y, row in enumerate(self.level.map):
            if len(row) != width or not row:
                yield Fault(("map", y), f"row {y} has {len(row)} tiles, but the map is {width or 'at least 1'} wide")
            for tile in sorted(set(row) - set(TILES)):
                x = row.index(tile)
                yield Fault(("map", y), f'unknown tile "{tile}" at [{x}, {y}]; the tiles are  {_LEGEND}', inside=x + 1)

    def ids(self) -> Iterator[Fault]:
        taken = {"all", PLAYER}
        for key, ids in (("enemies", self.enemy_ids), ("things", self.thing_ids)):
            for index, each in enumerate(ids):
                holder, _, held = each.rpartition(".")
                if each in taken:
                    yield Fault((key, index, "id"), f'the id "{each}" is already taken: choose another')
                elif _GIVEN_BY_THE_GAME.fullmatch(each) or (holder in self.enemies and held in self.thing_kinds):
                    yield Fault((key, index, "id"), f'the game gives out ids like "{each}" itself: choose another')
                taken.add(each)

    def actors(self) -> Iterator[Fault]:
        yield from self._standing(self.level.player.at, ("player", "at"), "the player", _STOPS_FEET)
        circling = _in_circles({name: enemy.follows for name, enemy in self.enemies.items()})
        for index, (name, enemy) in enumerate(zip(self.enemy_ids, self.level.enemies, strict=True)):
            path, name = ("enemies", index), _called(name)
            yield from self._kind(enemy, path)
            yield from self.rules.holding_faults(enemy.holds, (*path, "holds"))
            yield from self._standing(enemy.at, (*path, "at"), name, _STOPS_ENEMIES)
            for number, point in enumerate(enemy.patrol):
                where = (*path, "patrol", number, "at")
                yield from self._standing(point.at, where, f"a patrol point of {name}", _STOPS_ENEMIES)
            duties = [duty for duty in ("patrol", "wander", "follows") if getattr(enemy, duty)]
            if len(duties) > 1:
                yield Fault((*path, duties[1]), f'{name} has both "{duties[0]}" and "{duties[1]}": keep one', True)
            elif duties and getattr(self.rules.kinds.get(enemy.kind), "role", None) == "turret":
                yield Fault((*path, duties[0]), f'{name} cannot move: remove "{duties[0]}"', on_key=True)
            if enemy.follows is not None and enemy.follows not in self.enemies:
                hint = suggestion(enemy.follows, self.enemies)
                yield Fault((*path, "follows"), f'no enemy has the id "{enemy.follows}"{hint}')
            elif name in circling:
                yield Fault((*path, "follows"), f"{name} ends up following himself: someone in the circle must lead")

    def things(self) -> Iterator[Fault]:
        doors = set()
        for index, (name, thing) in enumerate(zip(self.thing_ids, self.level.things, strict=True)):
            path = ("things", index)
            if thing.kind == "door":
                yield from self._door(thing, path)
                if cell_of(thing.at) in doors:
                    yield Fault((*path, "at"), "this door is described twice")
                doors.add(cell_of(thing.at))
                allowed = {"open", "locked"}
            elif kind := self.thing_kinds.get(thing.kind):
                yield from self._placed(thing.at, (*path, "at"), name, _STOPS_FEET + DOOR * kind.solid)
                allowed = {"radius", "burning"} if kind.light else set()
            else:
                hint = suggestion(thing.kind, [*self.thing_kinds, "door"])
                yield Fault((*path, "kind"), f'unknown thing "{thing.kind}"{hint}')
                continue
            for key in sorted(thing.model_fields_set - allowed - {"kind", "at", "id"}):
                yield Fault((*path, key), f'a {thing.kind} takes no "{key}"', on_key=True)

    def story(self) -> Iterator[Fault]:
        roles = {
            name: getattr(self.rules.kinds.get(each.kind), "role", "person") for name, each in self.enemies.items()
        }
        people = list(roles.values()).count("person")
        for index, goal in enumerate(self.level.goals):
            path = ("goals", index, "devour")
            if goal.reach is not None:
                yield from self._placed(goal.reach, ("goals", index, "reach"), "the goal", WALL)
            elif isinstance(goal.devour, int) and goal.devour > people:
                yield Fault(path, f"the goal is to devour {goal.devour}, but the level's people number {people}")
            elif isinstance(goal.devour, str) and goal.devour not in roles:
                yield Fault(path, f'no enemy has the id "{goal.devour}"{suggestion(goal.devour, roles)}')
            elif isinstance(goal.devour, str) and roles[goal.devour] == "turret":
                yield Fault(path, f"{goal.devour} is a machine, and cannot be devoured")
        for index, place in enumerate(self.level.checkpoints):
            yield from self._placed(place, ("checkpoints", index), "the checkpoint", _STOPS_FEET)
        for index, hint in enumerate(self.level.hints):
            yield from self._placed(hint.at, ("hints", index, "at"), "the hint", "")
        for index, decor in enumerate(self.level.decor):
            yield from self._placed(decor.at, ("decor", index, "at"), f"the {decor.kind}", "")
            if decor.kind not in pictures("decor"):
                advice = suggestion(decor.kind, pictures("decor"))
                yield Fault(("decor", index, "kind"), f'unknown decor "{decor.kind}"{advice}')

    def triggers(self) -> Iterator[Fault]:
        doors = [name for name, thing in zip(self.thing_ids, self.level.things, strict=True) if thing.kind == "door"]
        for index, trigger in enumerate(self.level.triggers):
            path, cause = ("triggers", index), trigger.when
            if cause.enter is not None:
                yield from self._placed(cause.enter, (*path, "when", "enter"), "the trigger", WALL)
            named: dict[KeyPath, str] = {(*path, "bring", n): name for n, name in enumerate(trigger.bring)}
            for where, name in (named | ({(*path, "when", "death"): cause.death} if cause.death else {})).items():
                if name not in self.enemies:
                    yield Fault(where, f'no enemy has the id "{name}"{suggestion(name, self.enemies)}')
            for number, name in enumerate(trigger.open):
                if name not in doors:
                    yield Fault((*path, "open", number), f'no door has the id "{name}"{suggestion(name, doors)}')

    def _kind(self, enemy: EnemyEntry, path: KeyPath) -> Iterator[Fault]:
        kinds = [name for name, kind in self.rules.kinds.items() if kind.role != "player"]
        if enemy.kind not in kinds and (enemy.kind in self.rules.kinds or enemy.kind not in self.level.kinds):
            yield Fault((*path, "kind"), f'unknown kind "{enemy.kind}"{suggestion(enemy.kind, kinds)}')
        elif enemy.stats and enemy.kind in kinds:
            try:
                yield from self.rules.kind_faults(self.rules.kind_of(enemy), (*path, "stats"))
            except ValidationError as error:
                yield from explain(error, Kind, (*path, "stats"))
            if "role" in enemy.stats:
                yield Fault((*path, "stats", "role"), 'a "role" belongs to a kind: add one under "kinds"', on_key=True)

    def _door(self, door: ThingEntry, path: KeyPath) -> Iterator[Fault]:
        if self.has_map and self._tile(door.at) != DOOR:
            yield Fault((*path, "at"), f'a door entry describes a "+", but the map has none at {shown(door.at)}')
        if door.locked is None:
            return
        if door.locked not in self.keys:
            yield Fault((*path, "locked"), f'no key has the id "{door.locked}"{suggestion(door.locked, self.keys)}')
        if door.open:
            yield Fault((*path, "open"), "a locked door cannot start open")

    def _standing(self, place: complex, path: KeyPath, who: str, barred: str) -> Iterator[Fault]:
        yield from self._placed(place, path, who, barred)
        if solid := self.solids.get(cell_of(place)):
            yield Fault(path, f"{who} is inside the {solid.kind} at {shown(solid.at)}")

    def _placed(self, place: complex, path: KeyPath, what: str, barred: str) -> Iterator[Fault]:
        tile = self._tile(place)
        if not self.has_map:
            return
        if tile is None:
            corner = f"[{len(self.level.map[0]) - 1}, {len(self.level.map) - 1}]"
            yield Fault(path, f"{what} is off the map at {shown(place)}: the map runs from [0, 0] to {corner}")
        elif tile in barred:
            yield Fault(path, f"{what} is in the {TILES[tile]} at {shown(place)}{self._way_out(place, barred)}")

    def _way_out(self, place: complex, barred: str) -> str:
        around = [complex(*cell_of(place)) + complex(dx, dy) for dy in range(-3, 4) for dx in range(-3, 4)]
        free = [spot for spot in around if (self._tile(spot) or WALL) not in barred + DOOR]
        return f": the nearest open tile is {shown(min(free, key=lambda spot: abs(spot - place)))}" if free else ""

    def _tile(self, place: complex) -> str | None:
        (x, y), rows = cell_of(place), self.level.map
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else None


def _called(name: str) -> str:
    return "this enemy" if name.startswith(STAND_IN) else name


def _in_circles(leaders: dict[str, str | None]) -> set[str]:
    circling, unseen = set[str](), dict(leaders)
    for first in leaders:
        line, name = list[str](), str(first)
        while name in unseen:
            line.append(name)
            name = unseen.pop(name) or ""
        circling.update(line[line.index(name) :] if name in line else ())
    return circling
