"""Whether a spot is lit. A flame lights all within its radius to which it has a clear line."""

import numpy as np

from game.content.level import GRASS, WATER
from game.world.actor import Actor
from game.world.geometry import ROUNDING, Places, Vec, lengths, ticks
from game.world.records import Thing
from game.world.terrain import FEW_LINES
from game.world.world import World

Flames = list[tuple[Thing, Vec]]


def lit_everywhere(world: World) -> bool:
    return world.level.ambient >= world.tuning.senses.lit_threshold


def flame_on(world: World, place: Vec, flames: Flames | None = None) -> Thing | None:
    """A flame that lights the place. To ask about many places, find the `flames` near them once."""
    for light, at in world.flames_near(place) if flames is None else flames:
        if _falls_on(world, light, at, place):
            return light
    return None


def is_lit(world: World, place: Vec, flames: Flames | None = None) -> bool:
    return lit_everywhere(world) or flame_on(world, place, flames) is not None


def are_lit(world: World, places: Places, flames: Flames) -> list[bool]:
    """`is_lit` for many places."""
    if lit_everywhere(world) or not flames:
        return [lit_everywhere(world)] * len(places)
    sources, radii = np.array([at for _, at in flames]), np.array([light.light for light, _ in flames])
    which, indices = (np.abs(places - sources[:, None]) <= radii[:, None] + ROUNDING).nonzero()
    lit, ends = [False] * len(places), places[indices]
    if len(ends) < 2 * FEW_LINES:  # one by one, a place that is found lit needs no more lines
        for flame, index, place in zip(which.tolist(), indices.tolist(), ends.tolist(), strict=True):
            light, at = flames[flame]
            lit[index] = lit[index] or _falls_on(world, light, at, place)
    else:
        falls = (lengths(ends - sources[which]) <= radii[which]) & world.terrain.clear_lines(sources[which], ends)
        for index in indices[falls].tolist():
            lit[index] = True
    return lit


def _falls_on(world: World, light: Thing, at: Vec, place: Vec) -> bool:
    return abs(at - place) <= light.light and world.terrain.clear_line(at, place)


def is_hidden(world: World, player: Actor) -> bool:
    """Whether tall grass or deep water covers him. An enemy who is close, or watched him go in, sees him anyway."""
    held = world.held(player)
    return (
        world.terrain.tile_at(player.at) in (GRASS, WATER)
        and not player.running
        and player.condition != "devouring"
        and world.tick - player.acted_at >= ticks(world.tuning.player.revealed)
        and not (held and held.burning)
    )
