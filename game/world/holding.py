"""Things in hands and on the ground: taking, putting down, dousing and breaking them."""

from game.content.level import DOOR, FENCE, SHALLOWS, WALL, WATER
from game.world import conditions
from game.world.actor import Actor
from game.world.events import Destroyed, Did, Doused
from game.world.geometry import Vec, capped, cell_of, heading
from game.world.physics import ENEMIES, FENCES, FIXED, PLAYERS
from game.world.records import Thing
from game.world.world import World

_ARMS_LENGTH = 0.55
_SKID = 3.0  # the speed at which a dropped thing leaves the hand


def in_front_of(world: World, actor: Actor, turned: float = 0, distance: float = _ARMS_LENGTH) -> Vec:
    """A place at arm's length, but never in or beyond a wall."""
    reach = heading(actor.facing + turned) * distance
    return actor.at + reach * world.physics.sweep(actor.at, actor.at + reach, min(actor.radius, 0.3) - 0.04, FIXED)


def off_the_fence(world: World, at: Vec, radius: float) -> Vec:
    """Where something that comes down on a fence ends up. Left there, the fence could squeeze it into a wall."""
    if world.terrain.tile_at(at) != FENCE or world.physics.sweep(at, at + 0.01, radius - 0.05, FENCES) == 1:
        return at
    sides = [complex(*cell_of(at)) + side for side in (1, -1, 1j, -1j)]
    ground = [side for side in sides if world.terrain.tile_at(side) not in FENCE + WALL + DOOR]
    nearest = min(ground, key=lambda side: abs(side - at), default=complex(*cell_of(at)))
    return nearest + capped(at - nearest, 0.15)


def give_body(world: World, thing: Thing, velocity: Vec = 0j) -> None:
    kind = world.kind_of(thing)
    if kind.solid:
        world.physics.add_solid(thing.id, thing.at, kind.radius)
        world.forget_ways()
    elif kind.portable:
        world.physics.add_loose(thing.id, thing.at, kind.radius, FIXED | (PLAYERS | ENEMIES) * kind.bulky, velocity)


def take(world: World, actor: Actor, thing: Thing) -> None:
    _lift(world, thing)
    if world.kind_of(thing).opens_locks:
        actor.keys.append(thing.id)
        del world.things[thing.id]
        world.track(thing)
        world.emit(Did(actor.id, "pocket", thing.at, thing.kind_name))
        return
    thing.holder = actor.id
    world.track(thing)
    if not actor.is_player and actor.kind.offhand == thing.kind_name:
        actor.offhand = thing.id
    else:
        actor.holds = thing.id
    conditions.sync(world, actor)


def unhand(world: World, thing: Thing) -> None:
    """Parts a thing from whoever holds it, and leaves it nowhere yet."""
    if thing.holder is not None:
        holder = world.actors[thing.holder]
        thing.at, thing.holder = holder.at, None
        world.track(thing)
        holder.holds, holder.offhand = (None if name == thing.id else name for name in (holder.holds, holder.offhand))
        conditions.sync(world, holder)
        winding_up = holder.condition == "windup" and holder.striking_with == thing.kind_name
        if winding_up or (holder.condition == "blocking" and world.weapon(holder) is None):
            holder.push = 0j
            conditions.end_condition(world, holder, f"he has lost his {thing.kind_name}")


def drop(world: World, actor: Actor, name: str | None, turned: float = 0) -> None:
    if name is None:
        return
    thing = world.things[name]
    solid = world.kind_of(thing).solid
    place = standing_room(world, actor) if solid else in_front_of(world, actor, turned)
    if place is not None:
        unhand(world, thing)
        thing.facing = actor.facing + turned + 1
        put_down(world, thing, place, heading(actor.facing + turned) * _SKID)
        world.emit(Did(actor.id, "drop", place, thing.kind_name))


def drop_all(world: World, actor: Actor) -> None:
    drop(world, actor, actor.holds, 1.2)
    drop(world, actor, actor.offhand, -1.2)


def standing_room(world: World, actor: Actor) -> Vec | None:
    """The middle of the tile ahead, if a solid thing could be stood there."""
    x, y = cell_of(actor.at + heading(actor.facing) * 1.1)
    place = complex(x, y)
    clear = world.terrain.clear_line(actor.at, place) and world.ways(actor).connects(actor.at, place)
    return place if clear and (x, y) not in world.door_in and not world.near(place, 0.7) else None


def put_down(world: World, thing: Thing, at: Vec, velocity: Vec = 0j) -> None:
    thing.airborne = False
    moved(world, thing, at)
    give_body(world, thing, velocity)
    if thing.issued:
        world.traces[thing.id] = "weapon"


def moved(world: World, thing: Thing, at: Vec) -> None:
    thing.at = at
    world.track(thing)
    if thing.burning and world.terrain.tile_at(at) in (WATER, SHALLOWS):
        douse(world, thing, drowned=True)


def douse(world: World, light: Thing, *, drowned: bool) -> None:
    light.burning = False
    world.emit(Doused(light.id, world.place_of(light.id) or light.at, drowned))
    if not world.kind_of(light).portable:
        world.traces[light.id] = "light"


def remove(world: World, thing: Thing) -> None:
    unhand(world, thing)
    _lift(world, thing)
    thing.burning = False
    del world.things[thing.id]
    world.track(thing)


def shatter(world: World, thing: Thing) -> None:
    if thing.burning:
        douse(world, thing, drowned=False)
    remove(world, thing)
    world.emit(Destroyed(thing.id, thing.kind_name, thing.at))
    if world.kind_of(thing).shatters:
        world.make_noise(thing.at, world.kind_of(thing).noise, "crash")


def _lift(world: World, thing: Thing) -> None:
    world.physics.remove(thing.id)
    world.traces.pop(thing.id, None)
    if world.kind_of(thing).solid:
        world.forget_ways()
