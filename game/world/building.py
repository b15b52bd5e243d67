"""Makes a world, from a level or from a snapshot. The physics is always built anew, since a copied space drifts."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.content.kinds import Kind
from game.content.level import DOOR, PLAYER, WALL, Level, ThingEntry
from game.content.rules import Rules
from game.world import conditions, doors, holding
from game.world.actor import ActorRecord
from game.world.geometry import Vec, bearing, cell_of
from game.world.motion import Motion
from game.world.records import Contents, Door, Progress, Thing
from game.world.terrain import Terrain
from game.world.world import World


@dataclass
class _Saved:
    tick: int
    actors: list[ActorRecord]
    contents: Contents
    motion: dict[str, list[float]]
    velocities: list[Vec]
    skids: dict[str, Vec]


def player_id(row: int) -> str:
    return f"{PLAYER}-{row + 1}" if row else PLAYER


def build_world(level: Level, rules: Rules, difficulty: str = "normal", partners: int = 0) -> World:
    """`partners` more players, player-2 and on, start beside the first."""
    enemy_ids, thing_ids = level.ids()
    player_ids = [player_id(row) for row in range(1 + partners)]
    contents = Contents(Progress([False] * len(level.goals)))
    _furnish(contents, level, rules, thing_ids)
    kinds = _kinds(level, rules, len(player_ids))
    awaited = {name for trigger in level.triggers for name in trigger.bring}
    records = [ActorRecord(name, "maw", row, kinds[row].health) for row, name in enumerate(player_ids)]
    for name, entry, kind in zip(enemy_ids, level.enemies, kinds[len(player_ids) :], strict=True):
        record = ActorRecord(name, entry.kind, len(records), kind.health)
        record.awaited = record.gone = name in awaited
        holds = entry.holds if "holds" in entry.model_fields_set else kind.holds
        empty_handed = holds is None and "holds" in entry.model_fields_set
        record.holds = _issue(contents, rules, record, None if holds == kind.offhand else holds)
        record.offhand = _issue(contents, rules, record, None if empty_handed else kind.offhand)
        records.append(record)
    starts = [level.player] * len(player_ids) + list(level.enemies)
    motion = Motion([start.at for start in starts], [start.facing for start in starts])
    world = World(level, rules, difficulty, list(zip(records, kinds, strict=True)), motion, contents)
    _embody(world, {})
    for thing in world.lights:
        if thing.holder is None and world.kind_of(thing).portable:
            holding.moved(world, thing, thing.at)
    return world


def snapshot_world(world: World) -> dict[str, Any]:
    """Plain data, fit for JSON."""
    velocities = [world.physics.velocity(actor.row) for actor in world.rows]
    skids = {name: skid for name in world.things if (skid := world.physics.loose_velocity(name))}
    saved = _Saved(world.tick, list(world.rows), world.contents, world.motion.snapshot(), velocities, skids)
    plain: dict[str, Any] = _adapter().dump_python(saved, mode="json")
    return plain


def restore_world(level: Level, rules: Rules, difficulty: str, snapshot: dict[str, Any]) -> World:
    saved = _adapter().validate_python(snapshot)
    kinds = _kinds(level, rules, len(saved.actors) - len(level.enemies))
    motion = Motion([0j] * len(kinds), [0.0] * len(kinds))
    motion.restore(saved.motion)
    world = World(level, rules, difficulty, list(zip(saved.actors, kinds, strict=True)), motion, saved.contents)
    world.tick = saved.tick
    _embody(world, saved.skids)
    for actor, velocity in zip(world.rows, saved.velocities, strict=True):
        world.physics.place(actor.row, actor.at, velocity)
    world.busy.update(range(len(world.rows)))
    return world


@cache
def _adapter() -> TypeAdapter[_Saved]:
    return TypeAdapter(_Saved)


def _kinds(level: Level, rules: Rules, players: int) -> list[Kind]:
    return [rules.kinds["maw"]] * players + [rules.kind_of(enemy) for enemy in level.enemies]


def _embody(world: World, skids: dict[str, Vec]) -> None:
    for actor in world.rows:
        world.physics.add_actor(actor.id, actor.at, actor.radius)
        conditions.sync(world, actor)
    for thing in world.things.values():
        if thing.holder is None and not thing.airborne:
            holding.give_body(world, thing, skids.get(thing.id, 0j))
    for door in world.doors.values():
        doors.fit(world, door)
    world.ways_with(None)


def _new_thing(rules: Rules, name: str, kind_name: str, at: Vec) -> Thing:
    kind, weapon = rules.things[kind_name], rules.weapons.get(kind_name)
    shots = weapon.missile.spare if weapon and weapon.missile else 0
    return Thing(name, kind_name, at, health=kind.health, light=kind.light, burning=kind.light > 0, shots=shots)


def _issue(contents: Contents, rules: Rules, holder: ActorRecord, kind_name: str | None) -> str | None:
    if kind_name is None:
        return None
    thing = _new_thing(rules, f"{holder.id}.{kind_name}", kind_name, 0j)
    thing.holder, thing.issued, thing.burning = holder.id, True, thing.burning and not holder.awaited
    contents.things[thing.id] = thing
    return thing.id


def _furnish(contents: Contents, level: Level, rules: Rules, ids: list[str]) -> None:
    terrain = Terrain(level.map)
    described: dict[tuple[int, int], tuple[str, ThingEntry]] = {}
    for name, entry in zip(ids, level.things, strict=True):
        if entry.kind == "door":
            described[cell_of(entry.at)] = name, entry
            continue
        thing = contents.things[name] = _new_thing(rules, name, entry.kind, entry.at)
        thing.light, thing.burning = entry.radius or thing.light, thing.burning and entry.burning
        walls = [side for side in (-1j, -1, 1, 1j) if terrain.tile_at(entry.at + side) == WALL]
        fixed = not rules.things[entry.kind].portable
        thing.facing = bearing(-walls[0]) if fixed and walls else len(contents.things) * 2.4 * (not fixed)
    for cell in terrain.cells(DOOR):
        door = Door(f"door@{cell[0]},{cell[1]}", cell)
        if cell in described:
            name, entry = described[cell]
            door = Door(name, cell, entry.open, entry.open, entry.locked)
        contents.doors[door.id] = door
