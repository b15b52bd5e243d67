"""Using a door or a light, and an enemy's putting right what he finds."""

from game.world import doors, harm, holding, reach
from game.world.actor import Actor
from game.world.events import Did
from game.world.records import Door
from game.world.world import World

TENDS_WITHIN = 2.0


def use(world: World, actor: Actor) -> None:
    target = reach.targets(world, actor).use
    if target is None:
        world.emit(Did(actor.id, "miss", actor.at))
    elif not isinstance(target, Door):
        holding.douse(world, target, drowned=False)
    elif target.open:
        doors.shut_door(world, target, actor.id)
    else:
        doors.open_door(world, target, actor)


def tend(world: World, actor: Actor, subject: str) -> None:
    """What he has dealt with is no longer a trace, so it raises one alarm and not one for each passer-by."""
    place = world.place_of(subject)
    if place is None or abs(place - actor.at) > TENDS_WITHIN or not world.terrain.clear_line(actor.at, place):
        return
    match world.traces.pop(subject, None):
        case "body":
            world.actors[subject].shrouded = True
            world.emit(Did(actor.id, "shroud", place))
        case "downed":
            harm.get_up(world, world.actors[subject], f"{actor.id} helped him up")
        case "light":
            world.things[subject].burning = True
            world.emit(Did(actor.id, "relight", place, world.things[subject].kind_name))
        case "door":
            world.contents.closing[subject] = world.tick
            doors.shut_door(world, world.doors[subject], actor.id)
