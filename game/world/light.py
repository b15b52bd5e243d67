"""Whether a spot is lit. A flame lights all within its radius to which it has a clear line."""

from game.content.level import GRASS, WATER
from game.world.actor import Actor
from game.world.geometry import Vec, ticks
from game.world.records import Thing
from game.world.world import World

Flames = list[tuple[Thing, Vec]]


def lit_everywhere(world: World) -> bool:
    return world.level.ambient >= world.tuning.senses.lit_threshold


def flames_near(world: World, place: Vec, reach: float = 0) -> Flames:
    """The flames that could light anything within `reach` of a place, and where each is."""
    found = []
    for light in world.lights:
        at = light.at if light.holder is None else world.actors[light.holder].at
        if abs(at - place) <= light.light + reach and light.burning:
            found.append((light, at))
    return found


def flame_on(world: World, place: Vec, flames: Flames | None = None) -> Thing | None:
    """A flame that lights the place. To ask about many places, find the `flames` near them once."""
    for light, at in flames_near(world, place) if flames is None else flames:
        if abs(at - place) <= light.light and world.terrain.clear_line(at, place):
            return light
    return None


def is_lit(world: World, place: Vec, flames: Flames | None = None) -> bool:
    return lit_everywhere(world) or flame_on(world, place, flames) is not None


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
