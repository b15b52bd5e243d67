"""What stops a blow: a shield, a raised guard, a knight's parry, or the front of a machine."""

from typing import Literal

from game.world import conditions
from game.world.actor import Actor
from game.world.events import Hit
from game.world.geometry import Vec, ticks
from game.world.vulnerability import is_behind, is_in_front, is_ready
from game.world.world import World

Force = Literal["blow", "missile", "heavy"]
_GIVES_GROUND = 0.35


def blocks(world: World, victim: Actor, by: Actor, weapon: str, direction: Vec, force: Force) -> bool:
    """Whether he stops an attack that travels in `direction`. If he does, it is reported."""
    guarded = is_in_front(world, victim, -direction) and not victim.senseless
    parried = guarded and force == "blow" and victim.kind.parries and is_ready(world, victim)
    if victim.kind.role == "turret":
        stopped = victim.alive and not is_behind(world, victim, -direction)
    else:
        composed = victim.condition == "blocking" and force != "heavy"
        stopped = parried or (guarded and (composed or _has_shield(world, victim)))
    if stopped:
        world.emit(Hit(victim.id, by.id, 0, True, victim.kind_name, weapon, victim.at, direction))
        if force == "blow":
            conditions.push(world, victim, direction * _GIVES_GROUND)
    if parried:
        _tire_his_guard(world, victim)
    return stopped


def _has_shield(world: World, actor: Actor) -> bool:
    held = (world.rules.weapons.get(world.things[name].kind_name) for name in (actor.holds, actor.offhand) if name)
    return any(weapon and weapon.shields for weapon in held)


def _tire_his_guard(world: World, victim: Actor) -> None:
    combat = world.tuning.combat
    recent = [tick for tick in victim.parries if world.tick - tick <= ticks(combat.guard_break_within)]
    victim.parries = [*recent, world.tick]
    if len(victim.parries) >= combat.guard_break_blows and victim.condition != "blocking":
        victim.parries = []
        conditions.set_condition(world, victim, "staggered", "his guard was broken", combat.guard_break_stagger)
