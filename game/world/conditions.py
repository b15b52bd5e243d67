"""The conditions of a body: how one is set and reported, and what it does to his feet."""

from game.world.actor import PRONE, STRIKING, Actor, Condition, Stance
from game.world.events import StateChanged
from game.world.geometry import NEVER, TICK, Vec, bearing, ticks
from game.world.physics import DEEPS, ENEMIES, FIXED, HARD, LIMP, LOOSE, PLAYERS, PROBE
from game.world.world import World

_PUSH_TICKS = 10
# A player's mass is 1. A man who stands still is planted, so that a comrade does not plough him along.
_WALKING_MASS, _PLANTED_MASS, _LIMP_MASS, _IMMOVABLE = 3.0, 15.0, 0.4, 1e9


def set_condition(world: World, actor: Actor, condition: Condition, why: str, seconds: float | None = None) -> None:
    actor.condition, actor.since = condition, world.tick
    actor.until = NEVER if seconds is None else world.tick + max(ticks(seconds), 1)
    if seconds is not None:
        world.busy.add(actor.row)
    if condition not in STRIKING:
        actor.striking_with = None
    sync(world, actor)
    report(world, actor, why)


def end_condition(world: World, actor: Actor, why: str) -> None:
    """His mind gets the rest of the tick to choose what comes next, so a state that never ran is never reported."""
    actor.condition, actor.until, actor.striking_with, actor.freed_because = None, NEVER, None, why
    world.woken.append(actor.row)
    sync(world, actor)


def set_stance(world: World, actor: Actor, stance: Stance, why: str) -> None:
    actor.stance = stance
    if actor.condition is None:
        report(world, actor, why)


def report(world: World, actor: Actor, why: str) -> None:
    state = actor.state
    if state != actor.reported and not actor.is_player:
        world.emit(StateChanged(actor.id, actor.reported, state, why, actor.at))
    actor.reported, actor.freed_because = state, None


def push(world: World, actor: Actor, offset: Vec, duration: int = _PUSH_TICKS) -> None:
    """Carries him through `offset` over some ticks, unless something is in the way."""
    if actor.kind.role != "turret":
        actor.push, actor.push_until = offset / (duration * TICK), world.tick + duration
        world.busy.add(actor.row)
        sync(world, actor)


def teleport(world: World, actor: Actor, at: Vec) -> None:
    world.physics.place(actor.row, at)
    world.motion.place[actor.row] = world.motion.previous[actor.row] = world.motion.places[actor.row] = at


def face_at_once(world: World, actor: Actor, angle: float) -> None:
    world.motion.facing[actor.row] = world.motion.gaze[actor.row] = angle


def look(world: World, actor: Actor) -> None:
    """Points his gaze at his aim, or else along his way."""
    motion, row = world.motion, actor.row
    if actor.aim is not None:
        offset = actor.aim - actor.at
    elif actor.walk and actor.walk.waypoints:
        offset = actor.walk.waypoints[-1] - actor.at
    else:
        offset = actor.move
    motion.gaze[row] = bearing(offset, motion.gaze.item(row))
    motion.turns_first[row] = actor.aim is None and not actor.is_player


def is_committed(world: World, actor: Actor) -> bool:
    """Whether he is too far into a blow to turn."""
    if actor.condition == "windup":
        return not actor.is_player and actor.until - world.tick <= ticks(world.tuning.combat.committed)
    return actor.condition == "attack"


def sync(world: World, actor: Actor) -> None:
    """Tells the steering and the physics what his commands and his condition now add up to."""
    motion, row, condition = world.motion, actor.row, actor.condition
    in_control = condition is None or condition == "blocking" or condition in STRIKING
    pace = _pace(world, actor) if in_control else 0.0
    motion.speed[row] = actor.walk.speed * pace if actor.walk and actor.walk.waypoints else 0.0
    motion.drift[row] = actor.move * pace + actor.push
    motion.turn[row] = actor.turn_a_tick * _agility(world, actor) if in_control else 0.0
    layer, mask, mass = _contact(world, actor)
    if (layer, mask) != actor.layers:
        actor.layers = layer, mask
        world.physics.set_layers(actor.id, layer, mask)
    if mass != actor.mass:
        actor.mass = motion.mass[row] = mass
        world.physics.set_mass(row, mass)


def _agility(world: World, actor: Actor) -> float:
    if actor.condition == "recovery" and not actor.is_player:
        return world.tuning.combat.recovery_turn
    return 0.0 if actor.condition and is_committed(world, actor) else 1.0


def _pace(world: World, actor: Actor) -> float:
    if not actor.is_player:
        return 1.0 if actor.condition is None else world.tuning.combat.guarded_pace * (actor.condition == "blocking")
    held = world.held(actor)
    laden = actor.carrying or (held and world.kind_of(held).heavy)
    return (world.tuning.player.drag_pace if laden else 1.0) * (
        world.tuning.combat.guarded_pace if actor.condition else 1.0
    )


def _contact(world: World, actor: Actor) -> tuple[int, int, float]:
    """His layer, the layers that stop him, and his mass."""
    if actor.gone or actor.held_by or actor.airborne or actor.phantom:
        return 0, 0, 1.0
    if actor.is_player:
        return PLAYERS, (HARD if actor.condition == "lunging" else FIXED) | ENEMIES | LIMP | LOOSE | PLAYERS, 1.0
    role = actor.kind.role
    if role == "turret":
        return LIMP, PLAYERS | ENEMIES | LOOSE | PROBE, _IMMOVABLE
    if actor.condition in PRONE:
        return LIMP, FIXED | PLAYERS, _LIMP_MASS
    crowd = ENEMIES if world.tuning.combat.enemies_collide and not actor.slipping else 0
    light = actor.condition == "stunned" or role == "critter"
    mass = _LIMP_MASS if light else _WALKING_MASS if actor.wanted_speed or actor.condition else _PLANTED_MASS
    return ENEMIES, FIXED | DEEPS | PLAYERS | LIMP | LOOSE | crowd, mass
