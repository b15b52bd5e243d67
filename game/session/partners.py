"""More players: making room for one in mid-game, and bringing him in or taking him out."""

import copy
from typing import Any

from game.world import conditions, harm, holding, walking
from game.world.actor import Actor
from game.world.geometry import NEVER, Vec
from game.world.world import World


def with_room_for(players: int, snapshot: dict[str, Any], template: dict[str, Any]) -> dict[str, Any]:
    """The snapshot, with a row for each player that it lacks, taken from a `template` that has them all."""
    actors = len(snapshot["world"]["actors"])
    missing = len(template["world"]["actors"]) - actors
    if missing <= 0:
        return snapshot
    grown, first = copy.deepcopy(snapshot), players - missing
    world, minds = grown["world"], grown["minds"]

    def splice(into: list[Any], source: list[Any]) -> None:
        width = len(into) // actors
        into[first * width : first * width] = copy.deepcopy(source[first * width : players * width])

    for key in ("actors", "velocities"):
        splice(world[key], template["world"][key])
    for key in world["motion"]:
        splice(world["motion"][key], template["world"]["motion"][key])
    for key in ("minds", "states", "due"):
        splice(minds[key], template["minds"][key])
    for row, actor in enumerate(world["actors"]):
        actor["row"] = row
        if first <= row < players:
            actor["gone"] = actor["awaited"] = True
    for rows in (world["contents"]["planning"], minds["stirred"]):
        rows[:] = [row + missing * (row >= first) for row in rows]
    return grown


def bring_in(world: World, player: Actor, at: Vec) -> None:
    """Puts an absent or fallen player back in the level, whole."""
    player.gone = player.awaited = False
    player.health, player.condition, player.until = player.kind.health, None, NEVER
    conditions.teleport(world, player, at)
    conditions.sync(world, player)


def take_out(world: World, player: Actor, heir: Actor) -> None:
    """His keys go to `heir`, or the level could no longer be won."""
    harm.let_go(world, player, "he was let go")
    if thing := world.held(player):
        holding.unhand(world, thing)
        if world.kind_of(thing).solid:
            holding.shatter(world, thing)
        else:
            holding.put_down(world, thing, player.at)
    walking.stop(world, player)
    heir.keys += player.keys
    player.keys, player.move, player.pressed, player.gone, player.awaited = [], 0j, None, True, True
    if player.alive:
        player.condition, player.until = None, NEVER
    conditions.sync(world, player)
