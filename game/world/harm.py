"""What can befall a body: being let go, stunned, knocked down, wounded, killed and destroyed."""

from game.content.level import WATER
from game.world import conditions, holding, walking
from game.world.actor import PRONE, Actor
from game.world.events import Destroyed, Did, Died, Hit
from game.world.geometry import Vec
from game.world.records import Thing
from game.world.world import World


def unlink(world: World, victim: Actor) -> Actor | None:
    """Ends the hold on him, if there is one, and returns who held him."""
    holder = world.actors[victim.held_by] if victim.held_by else None
    if holder:
        holder.carrying = victim.held_by = None
        if holder.condition == "devouring":
            conditions.end_condition(world, holder, "his meal is over")
        conditions.sync(world, holder)
        conditions.sync(world, victim)
    return holder


def let_go(world: World, holder: Actor, why: str) -> None:
    if holder.carrying is None:
        return
    victim = world.actors[holder.carrying]
    unlink(world, victim)
    if victim.alive and not drowns(world, victim, holder.id):
        if victim.taken_prone:
            knock_down(world, victim, why)
        else:
            victim.aware[holder.id] = world.tick
            conditions.set_condition(world, victim, "staggered", why, world.tuning.combat.released)


def stun(world: World, victim: Actor, why: str) -> None:
    if not victim.senseless and victim.kind.role != "turret":
        let_go(world, victim, "his captor was stunned")
        conditions.set_condition(world, victim, "stunned", why, world.tuning.combat.stunned)
        holding.drop(world, victim, victim.offhand, -1.2)


def knock_down(world: World, victim: Actor, why: str) -> None:
    if victim.alive and victim.kind.role != "turret":
        _fall(world, victim)
        conditions.set_condition(world, victim, "downed", why, world.tuning.combat.downed)
        if victim.kind.role == "person":
            world.traces[victim.id] = "downed"


def get_up(world: World, victim: Actor, why: str) -> None:
    world.traces.pop(victim.id, None)
    conditions.set_condition(world, victim, "getting_up", why, world.tuning.combat.getting_up)


def wound(world: World, victim: Actor, by: Actor, weapon: str, damage: float, direction: Vec) -> None:
    if victim.is_player:
        damage *= world.difficulty.damage
    world.emit(Hit(victim.id, by.id, damage, False, victim.kind_name, weapon, victim.at, direction))
    if not victim.alive:
        victim.remains -= damage
        if victim.remains <= 0:
            _destroy(world, victim)
        return
    if by.is_player:
        victim.aware[by.id] = world.tick
    if victim.condition == "devouring":
        let_go(world, victim, "a blow saved him")
    if not victim.invulnerable:
        victim.health = max(victim.health - damage, 0)
    if victim.health <= 0:
        kill(world, victim, by.id, f"killed by {'a' if weapon[0] not in 'aeiou' else 'an'} {weapon}")


def damage_thing(world: World, thing: Thing, by: Actor, weapon: str, damage: float, direction: Vec) -> None:
    if thing.health is not None:
        world.emit(Hit(thing.id, by.id, damage, False, thing.kind_name, weapon, thing.at, direction))
        thing.health -= damage
        if thing.health <= 0:
            break_thing(world, thing, by.id)


def break_thing(world: World, thing: Thing, by: str) -> None:
    world.emit(Died(thing.id, by, thing.kind_name, thing.at))
    holding.shatter(world, thing)


def kill(world: World, victim: Actor, by: str | None, why: str) -> None:
    if not victim.alive:
        return
    _fall(world, victim, keep_hold=True)
    walking.stop(world, victim)
    victim.health, victim.remains, victim.move = 0, world.tuning.combat.corpse_health, 0j
    conditions.set_condition(world, victim, "killed", why)
    world.emit(Died(victim.id, by, victim.kind_name, victim.at))
    if victim.kind.role == "person":
        world.progress.kills += 1
        world.traces[victim.id] = "body"


def drowns(world: World, victim: Actor, by: str | None) -> bool:
    """Drowns a living enemy who has ended up in deep water."""
    if not victim.alive or victim.is_player or victim.held_by or victim.airborne:
        return False
    if world.terrain.tile_at(victim.at) != WATER:
        return False
    kill(world, victim, by, "he drowned")
    world.emit(Did(victim.id, "splash", victim.at, victim.kind_name))
    world.make_noise(victim.at, world.tuning.noise.drowning, "splash")
    return True


def leave_only_blood(world: World, victim: Actor) -> None:
    unlink(world, victim)
    victim.gone = True
    conditions.sync(world, victim)
    world.traces.pop(victim.id, None)
    if world.terrain.tile_at(victim.at) != WATER:
        stain = f"blood of {victim.id}"
        world.add_stain(stain, victim.at)
        if victim.kind.role == "person":
            world.traces[stain] = "blood"


def _fall(world: World, victim: Actor, *, keep_hold: bool = False) -> None:
    let_go(world, victim, "his captor fell")
    if not keep_hold:
        unlink(world, victim)
    if victim.condition not in PRONE:
        holding.drop_all(world, victim)


def _destroy(world: World, corpse: Actor) -> None:
    leave_only_blood(world, corpse)
    world.progress.wasted += corpse.kind.role == "person"
    world.emit(Destroyed(corpse.id, corpse.kind_name, corpse.at))
