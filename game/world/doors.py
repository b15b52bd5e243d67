"""Opening, shutting and unlocking doors."""

from game.world.actor import Actor
from game.world.events import Did
from game.world.geometry import ticks
from game.world.records import Door
from game.world.world import World

_SHUTS_BEHIND = ticks(0.5)
_PASSING = 1.3  # an enemy's door waits while anyone is this near


def fit(world: World, door: Door) -> None:
    """Makes sight, sound and the physics agree with the door."""
    world.terrain.set_door(door.cell, shut=not door.open)
    world.acoustics.set_door(door.cell, shut=not door.open)
    world.physics.remove(door.id)
    if not door.open:
        world.physics.add_door(door.id, door.cell)


def is_locked_to(door: Door, actor: Actor) -> bool:
    return door.key is not None and door.key not in actor.keys


def is_obstructed(world: World, door: Door) -> bool:
    bodies = [(actor.at, actor.radius) for actor in world.near(door.at, 1.5)]
    bodies += [(thing.at, world.kind_of(thing).radius) for thing in world.lying_near(door.at, 1.5)]
    return any(max(abs((at - door.at).real), abs((at - door.at).imag)) < 0.4 + radius for at, radius in bodies)


def open_door(world: World, door: Door, by: Actor) -> None:
    if is_locked_to(door, by):
        world.emit(Did(by.id, "rattle", door.at))
        return
    if door.key:
        door.key = None
        world.forget_ways()
        world.emit(Did(by.id, "unlock", door.at))
    _swing(world, door, by.id, opened=True)
    if by.is_player:
        world.make_noise(door.at, world.tuning.noise.door, "door")
        if not door.kept_open:
            world.traces[door.id] = "door"
    elif not door.kept_open:
        world.contents.closing[door.id] = world.tick + _SHUTS_BEHIND


def throw_open(world: World, door: Door) -> None:
    """Unlocks and opens it for good."""
    door.key, door.kept_open = None, True
    world.forget_ways()
    world.traces.pop(door.id, None)
    world.contents.closing.pop(door.id, None)
    if not door.open:
        _swing(world, door, door.id, opened=True)


def shut_door(world: World, door: Door, by: str) -> None:
    if not is_obstructed(world, door):
        world.traces.pop(door.id, None)
        world.contents.closing.pop(door.id, None)
        _swing(world, door, by, opened=False)


def close_behind_enemies(world: World) -> None:
    """Enemies leave doors as they should be, so that one standing open is a true sign of the player."""
    for name, due in list(world.contents.closing.items()):
        if due <= world.tick:
            door = world.doors[name]
            world.contents.closing[name] = world.tick + _SHUTS_BEHIND
            if all(actor.senseless for actor in world.near(door.at, _PASSING)):
                shut_door(world, door, name)


def _swing(world: World, door: Door, by: str, *, opened: bool) -> None:
    door.open = opened
    fit(world, door)
    world.emit(Did(by, "open" if opened else "shut", door.at))
