"""Finds the patrol points, goals, keys and checkpoints that cannot be got to, and says what is in the way."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.content.document import Fault, KeyPath
from game.content.fields import shown
from game.content.level import FENCE, WALL, WATER
from game.tools.access import ARM, Access
from game.tools.layout import Layout, Mask, regions_of
from game.world.geometry import Vec, cell_of
from game.world.goals import CHECKPOINT_RADIUS, REACHED_WITHIN

_WALLS = "walls shut it off; add a gap or a door (nobody passes between two walls that touch at a corner)"


class _Obstacles:
    """Names what parts two places: the first sort of obstacle that, gone with those before it, would join them."""

    def __init__(self, layout: Layout, sorts: dict[str, Mask]) -> None:
        self._layout, self._reasons = layout, [*sorts, _WALLS]
        masks = [*sorts.values(), layout.terrain.where(WALL)]
        self._regions: Callable[[int], NDArray[np.int32]] = cache(
            lambda gone: regions_of(~np.logical_or.reduce(masks[gone:]))
        )

    def between(self, start: Vec, end: Vec) -> str | None:
        (x, y), (to_x, to_y) = cell_of(start), cell_of(end)
        for gone in range(len(self._reasons)):
            if 0 != self._regions(gone)[y, x] == self._regions(gone)[to_y, to_x]:
                return self._reasons[gone - 1] if gone else None
        return _WALLS


def patrol_faults(layout: Layout, is_sound: Callable[[KeyPath], bool]) -> Iterator[Fault]:
    level, terrain = layout.level, layout.terrain
    opened = {name for trigger in level.triggers for name in trigger.open}
    locked = [complex(*cell) for name, (cell, _) in layout.locked.items() if name not in opened]
    turrets = [enemy.at for enemy in level.enemies if layout.role_of(enemy.kind) == "turret"]
    solids = layout.solids(portable=True) | layout.solids(portable=False) | layout.mask(turrets)
    obstacles = _Obstacles(
        layout,
        {
            "a brazier, barrel, bell or ballista blocks the way; move it": solids,
            "a locked door is in the way, and enemies unlock none": layout.mask(locked),
            "a fence is in the way; leave a gap in it": terrain.where(FENCE),
            "deep water is in the way, and enemies do not swim; add shallows (=) or boards (_)": terrain.where(WATER),
        },
    )
    for index, (name, enemy) in enumerate(zip(layout.enemy_ids, level.enemies, strict=True)):
        if not is_sound(("enemies", index, "at")) or layout.role_of(enemy.kind) == "turret":
            continue
        for number, point in enumerate(enemy.patrol):
            path = ("enemies", index, "patrol", number, "at")
            if is_sound(path) and (why := obstacles.between(enemy.at, point.at)):
                yield Fault(path, f"{name} cannot reach his patrol point {shown(point.at)}: {why}")


def player_faults(layout: Layout, is_sound: Callable[[KeyPath], bool]) -> Iterator[Fault]:
    level, access = layout.level, Access(layout)
    obstacles = _Obstacles(
        layout,
        {
            "a locked door is in the way, and nothing that he can get to opens it": layout.mask(
                [complex(*cell) for cell, _ in layout.locked.values()]
            ),
            "a brazier or a bell blocks the way; move it": layout.solids(portable=False),
            "the fence in the way is too thick for a lunge": layout.terrain.where(FENCE) & ~layout.player_ground,
        },
    )

    def out_of_reach(path: KeyPath, what: str, at: Vec, within: float, *, warning: bool = False) -> Iterator[Fault]:
        if is_sound(path) and layout.holds(at) and not access.way_to(at, within):
            why = obstacles.between(level.player.at, at) or _WALLS
            yield Fault(path, f"the player cannot reach {what} at {shown(at)}: {why}", warning=warning)

    placed = {name: index for index, name in enumerate(layout.enemy_ids) if is_sound(("enemies", index, "at"))}
    for index, goal in enumerate(level.goals):
        path = ("goals", index, "devour")
        if goal.reach is not None:
            yield from out_of_reach(("goals", index, "reach"), "the goal", goal.reach, REACHED_WITHIN)
        elif isinstance(goal.devour, str) and goal.devour in placed:
            yield from out_of_reach(path, goal.devour, level.enemies[placed[goal.devour]].at, ARM)
            if not access.holds(("present", goal.devour)):
                yield Fault(path, f"{goal.devour} never comes: the player cannot set off a trigger that brings him")
        elif isinstance(goal.devour, int) and is_sound(path) and len(placed) == len(level.enemies):
            count = len(prey_within_reach(layout, access))
            if count < goal.devour:
                yield Fault(path, f"the goal is to devour {goal.devour}, but the player can reach only {count}")
    for key, (entries, index) in layout.keys.items():
        at = level.things[index].at if entries == "things" else level.enemies[index].at
        yield from out_of_reach((entries, index, "at"), f'the key "{key}"', at, ARM)
    for index, place in enumerate(level.checkpoints):
        yield from out_of_reach(("checkpoints", index), "the checkpoint", place, CHECKPOINT_RADIUS)
    for index, trigger in enumerate(level.triggers):
        if (at_entry := trigger.when.enter) is not None:
            where = ("triggers", index, "when", "enter")
            yield from out_of_reach(where, "the trigger", at_entry, trigger.when.within, warning=True)


def prey_within_reach(layout: Layout, access: Access) -> dict[str, Vec]:
    return {
        name: enemy.at
        for name, enemy in zip(layout.enemy_ids, layout.level.enemies, strict=True)
        if layout.role_of(enemy.kind) == "person" and access.holds(("present", name)) and access.way_to(enemy.at, ARM)
    }
