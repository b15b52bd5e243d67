"""Grabbing, dragging and devouring."""

from game.world import conditions, harm, holding, reach, vulnerability
from game.world.actor import PRONE, Actor
from game.world.events import Devoured, Did, Grabbed, Refused
from game.world.geometry import bearing, capped, degrees_off, heading, ticks, unit
from game.world.records import Thing
from game.world.world import World

_HAULS = 0.25  # tiles a tick, so that a victim is seen to be pulled in


def grab(world: World, actor: Actor) -> None:
    """Takes what is in reach, or lets go of what he has."""
    if actor.carrying:
        harm.let_go(world, actor, "he was let go")
        return
    if actor.holds and actor.is_player:
        holding.drop(world, actor, actor.holds)
        return
    target = reach.targets(world, actor).grab
    if target is None:
        world.emit(Did(actor.id, "miss", actor.at))
    elif isinstance(target, Thing):
        if target.kind_name != actor.kind.offhand:
            holding.drop(world, actor, actor.holds)
        holding.take(world, actor, target)
        world.emit(Grabbed(target.id, actor.id, target.kind_name, target.at))
    elif _seize(world, actor, target, "he was grabbed", world.tuning.player.break_free):
        world.emit(Grabbed(target.id, actor.id, target.kind_name, target.at))


def devour(world: World, actor: Actor) -> None:
    victim = reach.targets(world, actor).devour
    if victim is None:
        world.emit(Did(actor.id, "miss", actor.at))
        return
    player = world.tuning.player
    seconds = player.devour_armoured if victim.kind.armoured else player.devour
    if victim.held_by or _seize(world, actor, victim, "he is being devoured", seconds):
        victim.until = max(victim.until, world.tick + ticks(seconds) + 1)
        conditions.set_condition(world, actor, "devouring", "he has caught something", seconds)
        world.emit(Did(actor.id, "bite", victim.at, victim.kind_name))
        world.make_noise(victim.at, world.tuning.noise.devour, "devour")


def swallow(world: World, actor: Actor) -> None:
    victim = world.actors[actor.carrying or ""]
    harm.kill(world, victim, actor.id, "he was devoured")
    harm.leave_only_blood(world, victim)
    victim.devoured = True
    world.progress.devoured += victim.kind.role == "person"
    actor.health = min(actor.health + world.tuning.player.devour_heals, actor.kind.health)
    actor.acted_at = world.tick
    world.emit(Devoured(victim.id, actor.id, victim.kind_name, victim.at))


def drag(world: World, actor: Actor) -> None:
    """Keeps a held body in front of its holder, where it stops arrows. It has no weight to snag on walls with."""
    victim = world.actors[actor.carrying or ""]
    wanted = holding.in_front_of(world, actor)
    hauled = victim.at + capped(wanted - victim.at, _HAULS)
    offset = hauled - actor.at
    conditions.teleport(
        world, victim, holding.in_front_of(world, actor, bearing(offset, actor.facing) - actor.facing, abs(offset))
    )


def _seize(world: World, actor: Actor, victim: Actor, why: str, seconds: float) -> bool:
    toward = victim.at - actor.at
    conditions.face_at_once(world, actor, bearing(toward, actor.facing))
    if not vulnerability.reasons(world, victim, actor):
        world.emit(Refused(victim.id, actor.id, victim.kind_name, victim.at))
        conditions.set_condition(world, actor, "staggered", "he was shoved off", world.tuning.combat.shove_stagger)
        conditions.push(world, actor, -(unit(toward) or heading(actor.facing)) * world.tuning.combat.shove)
        return False
    if not victim.senseless and degrees_off(victim.facing, -toward) < 90:
        world.make_noise(victim.at, world.tuning.noise.scream, "scream" if victim.kind.role == "person" else "honk")
    actor.carrying, victim.held_by, victim.taken_prone = victim.id, actor.id, victim.condition in PRONE
    if victim.alive:
        world.traces.pop(victim.id, None)
        conditions.set_condition(world, victim, "grabbed", why, seconds)
    conditions.sync(world, victim)
    conditions.sync(world, actor)
    return True
