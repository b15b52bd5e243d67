"""A blow, from its windup to its recovery."""

from game.content.kinds import Weapon
from game.world import conditions, defence, harm, missiles
from game.world.actor import Actor
from game.world.events import Blow
from game.world.geometry import TICK, Vec, heading, nearest_on_segment, ticks, unit
from game.world.records import Thing
from game.world.vulnerability import is_behind
from game.world.world import World

_BITES = 0.3  # how far into the target he means his point to go


def begin(world: World, actor: Actor, name: str) -> None:
    weapon = world.rules.weapons[name]
    why = "he has a clear shot" if weapon.missile else "in range, and it is his turn"
    conditions.set_condition(world, actor, "windup", why, weapon.windup)
    actor.striking_with = name


def wind_up(world: World, actor: Actor) -> None:
    """An enemy steps to his own range from what he aims at, until he is committed."""
    weapon = _weapon(world, actor)
    if not actor.is_player and actor.push_until <= world.tick:
        actor.push = 0j
        if actor.aim is not None and not weapon.missile and not conditions.is_committed(world, actor):
            gap = abs(actor.aim - actor.at) - (weapon.reach - _BITES + actor.radius)
            fastest = min(world.tuning.combat.step_in_speed, actor.kind.run)
            actor.push = heading(actor.facing) * min(max(gap * 10, -fastest / 2), fastest)
    conditions.sync(world, actor)


def strike(world: World, actor: Actor) -> None:
    name, weapon = actor.striking_with or "", _weapon(world, actor)
    conditions.set_condition(world, actor, "attack", "his windup is over", TICK)
    actor.usable_at["recovered"] = world.tick + 1 + ticks(weapon.recovery)
    if not actor.is_player:
        turret = actor.kind.role == "turret"
        rest = world.tuning.mind.turret_reload if turret else world.tuning.combat.cooldown
        actor.usable_at["attack"] = world.tick + ticks(rest)
    if weapon.missile:
        missiles.loose(world, actor, name)
    else:
        _cast(world, actor, name, weapon)


def recover(world: World, actor: Actor) -> None:
    if (left := actor.usable_at["recovered"] - world.tick) > 0:
        conditions.set_condition(world, actor, "recovery", "he has struck", left * TICK)
    else:
        conditions.end_condition(world, actor, "he has struck")


def land(world: World, attacker: Actor, victim: Actor, name: str) -> None:
    """A blow has met a body."""
    weapon = world.rules.weapons[name]
    direction = unit(victim.at - attacker.at) or heading(attacker.facing)
    if defence.blocks(world, victim, attacker, name, direction, "blow"):
        attacker.usable_at["recovered"] += ticks(world.tuning.combat.rebound)
        return
    opening = None if victim.is_player else _opening(world, victim, direction)
    missiles.hurt(world, victim, attacker, name, weapon.damage, direction)
    if opening:
        harm.stun(world, victim, opening)


def _weapon(world: World, actor: Actor) -> Weapon:
    assert actor.striking_with is not None
    return world.rules.weapons[actor.striking_with]


def _opening(world: World, victim: Actor, direction: Vec) -> str | None:
    """Why a hit would stun him, if it would."""
    if is_behind(world, victim, -direction):
        return "struck from behind"
    if victim.condition in ("attack", "recovery"):
        return "struck in his recovery"
    return "struck in his windup" if victim.condition == "windup" and not victim.kind.armoured else None


def _cast(world: World, attacker: Actor, name: str, weapon: Weapon) -> None:
    """The capsule strikes one thing: the nearest foe in it, or else a corpse, or else a prop."""
    turn = heading(attacker.facing)
    handle, tip = attacker.at + weapon.handle * turn, attacker.at + weapon.tip * turn
    world.emit(Blow(attacker.id, name, handle, tip, weapon.radius))

    def touches(at: Vec, radius: float) -> bool:
        within = abs(at - nearest_on_segment(at, handle, tip)) <= weapon.radius + radius
        return within and world.terrain.clear_line(attacker.at, at)

    around = max(abs(weapon.handle), abs(weapon.tip)) + weapon.radius + 0.5
    bodies = [
        actor
        for actor in world.near(attacker.at, around)
        if actor.is_player != attacker.is_player and (actor.alive or attacker.is_player)
        if touches(actor.at, actor.radius)
    ]
    if victim := min(bodies, key=lambda actor: (not actor.alive, abs(actor.at - attacker.at)), default=None):
        loud = victim.alive
        land(world, attacker, victim, name)
        if loud:
            world.make_noise(victim.at, world.tuning.noise.blow, "blow")
    elif attacker.is_player:
        props: list[Thing] = [
            thing
            for thing in world.lying_near(attacker.at, around)
            if thing.health is not None and touches(thing.at, world.kind_of(thing).radius)
        ]
        if prop := min(props, key=lambda thing: abs(thing.at - attacker.at), default=None):
            harm.damage_thing(world, prop, attacker, name, weapon.damage, turn)
