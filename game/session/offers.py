"""Tells the player, before he presses a button, what it would do, and why an enemy can or cannot be taken."""

from collections.abc import Iterator

from game.session.scene import Offer
from game.world import doors, reach, vulnerability
from game.world.actor import Actor
from game.world.records import Door
from game.world.world import World


def offers_to(world: World, actor: Actor) -> Iterator[Offer]:
    if not actor.alive or actor.condition == "devouring":
        return
    prey, target, used = reach.targets(world, actor)
    verdict = _vulnerability(world, prey, actor) if prey else (False, "")
    if prey and "devour" in actor.accepts:
        yield Offer("devour", prey.id, prey.at, "Devour", *verdict)
    if target and "grab" in actor.accepts and not (actor.holds or actor.carrying):
        if isinstance(target, Actor):  # then he is the prey too
            yield Offer("grab", target.id, target.at, "Grab", *verdict)
        else:
            yield Offer("grab", target.id, target.at, f"Take the {target.kind_name}", True, "")
    if used and "use" in actor.accepts:
        label, hindrance = _door_use(world, used, actor) if isinstance(used, Door) else ("Snuff", "")
        yield Offer("use", used.id, used.at, label, not hindrance, hindrance)


def _vulnerability(world: World, enemy: Actor, player: Actor) -> tuple[bool, str]:
    reasons = vulnerability.reasons(world, enemy, player) if enemy.alive else ["dead"]
    return bool(reasons), ", ".join(reasons) or "armed, and facing you"


def _door_use(world: World, door: Door, actor: Actor) -> tuple[str, str]:
    if door.open:
        return "Shut", "something is in the way" * doors.is_obstructed(world, door)
    return ("Unlock", "you need its key" * doors.is_locked_to(door, actor)) if door.key else ("Open", "")
