"""Warnings: what a level may do, but is unlikely to mean."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.ai.sight import FELT, LIT, NEAR, PERCEIVED, Exposure, look
from game.content.document import Fault
from game.content.fields import shown
from game.content.level import WALL, EnemyEntry, Level, ThingEntry
from game.session.session import Session
from game.world.geometry import Cell, cell_of, ticks

_FIRST_MOMENT = ticks(1)  # too short for a player to take in where he is
_AROUND = 40  # more than the longest sight, and a moment's walk
_MOST_NEIGHBOURS = 100
_MOST_ON_A_TILE = 8
_WHY = {NEAR: "is close enough to see in the dark", LIT: "sees him by the light", FELT: "is touching him"}


def warnings_for(level: Level) -> Iterator[Fault]:
    yield from _seen_at_the_start(level)
    lists: dict[str, Sequence[EnemyEntry | ThingEntry]] = {"enemies": level.enemies, "things": level.things}
    for key, entries in lists.items():
        counts = Counter[Cell]()
        for index, entry in enumerate(entries):
            counts[cell_of(entry.at)] += 1
            if counts[cell_of(entry.at)] == _MOST_ON_A_TILE + 1:
                message = f"more than {_MOST_ON_A_TILE} {key} are on the tile at {shown(entry.at)}: spread them out"
                yield Fault((key, index, "at"), f"{message}, since a heap slows the game", warning=True)


def _seen_at_the_start(level: Level) -> Iterator[Fault]:
    session = Session(_round_the_start(level))
    world = session.world
    for _ in range(_FIRST_MOMENT):
        player = Exposure(world, world.players[0])
        for watcher, entry in zip(session.garrison.rows[1:], world.level.enemies, strict=True):
            if (how := look(watcher, player)) in PERCEIVED:
                seen = f"{watcher.id} at {shown(entry.at)}, who {_WHY.get(how, 'sees him')}"
                advice = "move or turn one of them, or start in tall grass"
                yield Fault(("player", "at"), f"the player starts in plain sight of {seen}: {advice}", warning=True)
                return
        session.tick()


def _round_the_start(level: Level) -> Level:
    """Only what could matter in the first moment, so that a huge level is checked as quickly as a small one."""
    start, (x, y) = level.player.at, cell_of(level.player.at)
    left, right = max(x - _AROUND, 0), x + _AROUND + 1
    rows = [
        WALL * left + (row[left:right] if abs(index - y) <= _AROUND else WALL * len(row[left:right]))
        for index, row in enumerate(level.map[: y + _AROUND + 1])
    ]
    awaited = {name for trigger in level.triggers for name in trigger.bring}
    enemies = [
        enemy.model_copy(update={"id": name, "follows": None})
        for name, enemy in zip(level.ids()[0], level.enemies, strict=True)
        if abs(enemy.at - start) < _AROUND and name not in awaited
    ]
    things = [thing for thing in level.things if abs(thing.at - start) < _AROUND]
    nearest = {
        "enemies": sorted(enemies, key=lambda each: abs(each.at - start))[:_MOST_NEIGHBOURS],
        "things": sorted(things, key=lambda each: abs(each.at - start))[: 5 * _MOST_NEIGHBOURS],
    }
    return level.model_copy(update={"map": rows, "goals": [], "checkpoints": [], "triggers": [], **nearest})
