"""What a grab, a devouring or a use would act on: of all in reach, whatever is nearest the aim."""

from typing import TypeVar

from game.world.actor import Actor
from game.world.geometry import capped, heading, unit
from game.world.records import Door, Thing
from game.world.world import World

Target = Actor | Thing | Door
T = TypeVar("T", bound=Target)

_AROUND = 1.0  # more than his radius and the largest target's
_DOOR_RADIUS = 0.5
_PREFERS_THE_LIVING = 0.35  # in a scramble, a grab is meant for the man and not the fork at his feet


def in_reach(world: World, actor: Actor, target: Target, slack: float = 0) -> bool:
    end = target.at
    if isinstance(target, Door):
        radius = _DOOR_RADIUS
        end += unit(actor.at - end) * min(0.75, abs(actor.at - end))  # just outside its tile, even at a corner
    else:
        radius = target.radius if isinstance(target, Actor) else world.kind_of(target).radius
    near = abs(target.at - actor.at) <= actor.radius + world.tuning.player.reach + radius - slack
    return near and world.terrain.clear_line(actor.at, end)


def to_devour(world: World, actor: Actor) -> Actor | None:
    return world.actors[actor.carrying] if actor.carrying else _best(world, actor, _bodies(world, actor))


def to_grab(world: World, actor: Actor) -> Actor | Thing | None:
    targets: list[Actor | Thing] = [thing for thing in _things(world, actor) if can_hold(world, actor, thing)]
    return _best(world, actor, targets + _bodies(world, actor) if actor.is_player else targets)


def to_use(world: World, actor: Actor) -> Door | Thing | None:
    targets: list[Door | Thing] = [t for t in _things(world, actor) if t.burning and not world.kind_of(t).portable]
    return _best(world, actor, [*targets, *world.doors_near(actor.at, world.tuning.player.reach + _AROUND)])


def can_hold(world: World, actor: Actor, thing: Thing) -> bool:
    """A player takes anything portable; an enemy only a weapon, or what his kind carries."""
    if actor.is_player:
        return world.kind_of(thing).portable
    weapon = world.rules.weapons.get(thing.kind_name)
    his_own = thing.kind_name in (actor.kind.holds, actor.kind.offhand)
    return his_own or (actor.kind.takes_weapons and weapon is not None and weapon.arms)


def _bodies(world: World, actor: Actor) -> list[Actor]:
    return [
        other
        for other in world.near(actor.at, world.tuning.player.reach + _AROUND)
        if not (other.is_player or other.held_by or other.airborne or other.kind.role == "turret")
    ]


def _things(world: World, actor: Actor) -> list[Thing]:
    return world.lying_near(actor.at, world.tuning.player.reach + _AROUND)


def _best(world: World, actor: Actor, targets: list[T]) -> T | None:
    if not targets:
        return None
    aim = actor.at + heading(actor.facing) if actor.aim is None else actor.aim
    hand = actor.at + capped(aim - actor.at, world.tuning.player.reach + _AROUND)

    def miss(target: T) -> float:
        if abs(target.at - aim) < 0.05:
            return -1
        return abs(target.at - hand) - _PREFERS_THE_LIVING * (isinstance(target, Actor) and target.alive)

    return min((target for target in targets if in_reach(world, actor, target)), key=miss, default=None)
