"""A level's triggers. Each fires once: it shows text, opens doors, or brings in enemies who were not there."""

from game.ai.garrison import Garrison
from game.content.level import Cause, Trigger
from game.world import conditions, doors
from game.world.events import Triggered
from game.world.geometry import ticks
from game.world.world import World

_READING_TIME, _EACH_LETTER = 3, 0.05


def fire_due(garrison: Garrison) -> None:
    world = garrison.world
    for index, trigger in enumerate(world.level.triggers):
        if index not in world.progress.fired and _has_happened(world, trigger.when):
            world.progress.fired.append(index)
            world.emit(Triggered(index, trigger.text))
            _fire(garrison, trigger)


def _has_happened(world: World, cause: Cause) -> bool:
    if cause.death is not None:
        return not world.actors[cause.death].alive
    if cause.enter is None:
        return world.progress.alarms > 0
    return world.player_near(cause.enter, cause.within)


def _fire(garrison: Garrison, trigger: Trigger) -> None:
    world = garrison.world
    if trigger.text:
        world.progress.notice = trigger.text
        world.progress.notice_until = world.tick + ticks(_READING_TIME + _EACH_LETTER * len(trigger.text))
    for name in trigger.open:
        doors.throw_open(world, world.doors[name])
    for name in trigger.bring:
        actor = world.actors[name]
        if actor.awaited:
            actor.awaited = actor.gone = False
            conditions.sync(world, actor)
            for thing in filter(None, (actor.holds, actor.offhand)):
                world.things[thing].burning = world.things[thing].light > 0
            garrison.send_in(garrison.minds[name], to_the_alarm=trigger.when.alarm)
