"""Hurling a thing or a body."""

from game.content.level import SHALLOWS, WATER
from game.world import conditions, defence, harm, holding, missiles
from game.world.actor import Actor
from game.world.events import Did
from game.world.geometry import Vec, capped, heading, ticks, unit
from game.world.physics import HARD
from game.world.records import Flight, Thing
from game.world.world import World

_RADIUS = 0.22  # of anything in the air; no gap between walls is this wide
_SHORTEST = 1.0
_SKID = 2.0


def landing(world: World, thrower: Actor) -> tuple[Vec, float] | None:
    """Where what he holds would come down, and how far that would be heard."""
    thing = world.held(thrower)
    if thing is None and thrower.carrying is None:
        return None
    heavy = _is_heavy(world, thing or world.actors[thrower.carrying or ""])
    furthest = world.tuning.player.throw_range_heavy if heavy else world.tuning.player.throw_range
    way = heading(thrower.facing) * furthest if thrower.aim is None else capped(thrower.aim - thrower.at, furthest)
    if abs(way) < _SHORTEST:
        way = (unit(way) or heading(thrower.facing)) * _SHORTEST
    end = thrower.at + way * world.physics.sweep(thrower.at, thrower.at + way, _RADIUS, HARD)
    return end, world.kind_of(thing).noise if thing else world.tuning.noise.body_falls


def throw(world: World, thrower: Actor) -> None:
    aimed = landing(world, thrower)
    if aimed is None:
        return
    load: Thing | Actor
    if thing := world.held(thrower):
        load, thing.facing = thing, thrower.facing
        holding.unhand(world, thing)
        thing.airborne = True
    else:
        load = world.actors[thrower.carrying or ""]
        load.airborne = True
        harm.unlink(world, load)
        harm.knock_down(world, load, "he was thrown")
    duration = max(ticks(abs(aimed[0] - thrower.at) / world.tuning.player.throw_speed), 4)
    world.contents.flights.append(Flight(load.id, thrower.id, thrower.at, aimed[0], world.tick, world.tick + duration))
    world.emit(Did(thrower.id, "throw", thrower.at, load.kind_name))


def fly(world: World) -> None:
    world.contents.flights = [flight for flight in world.contents.flights if _flies_on(world, flight)]


def peak(start: Vec, end: Vec) -> float:
    return 0.15 + 0.1 * abs(end - start)


def height(world: World, subject: str) -> float:
    flight = next(flight for flight in world.contents.flights if flight.subject == subject)
    share = (world.tick - flight.since) / (flight.until - flight.since)
    return 4 * share * (1 - share) * peak(flight.start, flight.end)


def _is_heavy(world: World, load: Thing | Actor) -> bool:
    return world.kind_of(load).heavy if isinstance(load, Thing) else load.kind.role != "critter"


def _flies_on(world: World, flight: Flight) -> bool:
    load = world.things.get(flight.subject) or world.actors[flight.subject]
    step = (flight.end - flight.start) / (flight.until - flight.since)
    start = flight.start + step * (world.tick - 1 - flight.since)
    share = world.physics.sweep(start, start + step, _RADIUS - 0.02, HARD)  # a door may have shut since
    end = start + step * share
    victim = missiles.first_in_the_way(world, start, end, _RADIUS, (flight.by, flight.subject))
    if isinstance(load, Thing):
        load.at = end
        world.track(load)
    else:
        conditions.teleport(world, load, end)
    if victim:
        _strike(world, load, victim, world.actors[flight.by], unit(step))
    elif share == 1 and world.tick < flight.until:
        return True
    _land(world, load, flight.by, 0j if victim else unit(step) * _SKID)
    return False


def _strike(world: World, load: Thing | Actor, victim: Actor, thrower: Actor, direction: Vec) -> None:
    combat, name, heavy = world.tuning.combat, load.kind_name, _is_heavy(world, load)
    weapon = world.rules.weapons.get(name) if isinstance(load, Thing) else None
    if victim.is_player or defence.blocks(world, victim, thrower, name, direction, "heavy" if heavy else "missile"):
        return
    if weapon and weapon.impales:
        harm.wound(world, victim, thrower, name, weapon.damage if victim.kind.armoured else victim.health, direction)
    elif heavy:
        harm.wound(world, victim, thrower, name, combat.heavy_missile_damage, direction)
        harm.knock_down(world, victim, f"knocked down by a thrown {name}")
        conditions.push(world, victim, direction * 0.7)
    else:
        harm.wound(world, victim, thrower, name, combat.light_missile_damage, direction)
        if not victim.kind.armoured:
            harm.stun(world, victim, f"hit by a thrown {name}")


def _land(world: World, load: Thing | Actor, by: str, skid: Vec) -> None:
    load.airborne = False
    ground = holding.off_the_fence(world, load.at, load.radius if isinstance(load, Actor) else _RADIUS)
    wet = world.terrain.tile_at(ground) in (WATER, SHALLOWS)
    if isinstance(load, Actor):
        conditions.teleport(world, load, ground)
        conditions.sync(world, load)
        if harm.drowns(world, load, by):
            return
        loudness = world.tuning.noise.body_falls
    elif world.kind_of(load).shatters and (world.kind_of(load).solid or world.terrain.tile_at(ground) != WATER):
        harm.break_thing(world, load, by)
        return
    else:
        holding.put_down(world, load, ground, skid)
        loudness = world.kind_of(load).noise
    world.emit(Did(load.id, "splash" if wet else "land", load.at, load.kind_name))
    world.make_noise(load.at, loudness, "splash" if wet else "thud")
