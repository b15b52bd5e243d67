"""What a grab, a devouring or a use would act on: of all in reach, whatever is nearest the aim."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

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


class Targets(NamedTuple):
    devour: Actor | None
    grab: Actor | Thing | None
    use: Door | Thing | None


def targets(world: World, actor: Actor) -> Targets:
    here, around = actor.at, world.tuning.player.reach + _AROUND
    aim = here + heading(actor.facing) if actor.aim is None else actor.aim
    hand = here + capped(aim - here, around)

    def miss(target: Target) -> float:
        at = target.at
        if abs(at - aim) < 0.05:
            return -1
        return abs(at - hand) - _PREFERS_THE_LIVING * (isinstance(target, Actor) and target.alive)

    bodies = [other for other in world.near(here, around) if _can_be_seized(other)] if actor.is_player else []
    body = _best(world, actor, bodies, miss)
    things = world.lying_near(here, around)
    holdable: list[Actor | Thing] = [thing for thing in things if can_hold(world, actor, thing)]
    usable: list[Door | Thing] = [thing for thing in things if thing.burning and not world.kind_of(thing).portable]
    return Targets(
        devour=world.actors[actor.carrying] if actor.carrying else body,
        grab=_best(world, actor, [*holdable, body] if body else holdable, miss) if holdable else body,
        use=_best(world, actor, [*usable, *world.doors_near(here, around)], miss),
    )


def can_hold(world: World, actor: Actor, thing: Thing) -> bool:
    """A player takes anything portable; an enemy only a weapon, or what his kind carries."""
    if actor.is_player:
        return world.kind_of(thing).portable
    weapon = world.rules.weapons.get(thing.kind_name)
    his_own = thing.kind_name in (actor.kind.holds, actor.kind.offhand)
    return his_own or (actor.kind.takes_weapons and weapon is not None and weapon.arms)


def _best(world: World, actor: Actor, choices: list[T], miss: Callable[[Target], float]) -> T | None:
    for target in sorted(choices, key=miss):
        if in_reach(world, actor, target):
            return target
    return None


def _can_be_seized(body: Actor) -> bool:
    return not (body.is_player or body.held_by or body.airborne or body.kind.role == "turret")
