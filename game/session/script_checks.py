"""What a script must get right about the level that it is played in."""

from collections.abc import Iterator
from typing import get_args

from game.ai.state import STATES
from game.content.document import Fault, KeyPath
from game.content.fields import suggestion
from game.content.level import FENCE, WALL
from game.content.script import Act, Expect, Go, Script, StageBody, StagePlace, StageSees, StageSuspicion, Wait
from game.world.actor import Condition
from game.world.world import World


def script_faults(script: Script, world: World) -> Iterator[Fault]:
    actors = set(world.actors)
    anything = {*world.actors, *world.things, *world.doors}
    states = {state.name for state in STATES.values() if hasattr(state, "name")} | set(get_args(Condition))
    for index, step in enumerate(script.steps):
        path = ("steps", index)
        yield from _unknown("actor", step.who, actors, (*path, "who"))
        if isinstance(step, Go) and isinstance(step.to, str):
            yield from _unknown("id", step.to, anything, (*path, "to"))
        elif isinstance(step, Act):
            yield from _unknown("id", step.target, anything, (*path, "target"))
        elif isinstance(step, StagePlace) and world.terrain.tile_at(step.at) in (WALL, FENCE):
            yield Fault((*path, "at"), "that place is in a wall or a fence, or off the map")
        elif isinstance(step, StageSuspicion | StageSees | StageBody) and step.who is None:
            if step.stage != "invulnerable":
                yield Fault(path, '"who" is missing')
        elif isinstance(step, Wait | Expect):
            key, condition = ("until", step.until) if isinstance(step, Wait) else ("that", step.that)
            if condition:
                yield from _unknown("actor", condition.who, {*world.actors, "all"}, (*path, key, "who"))
                yield from _unknown("state", condition.state, states, (*path, key, "state"))


def _unknown(what: str, name: str | None, known: set[str], path: KeyPath) -> Iterator[Fault]:
    if name is not None and name not in known:
        yield Fault(path, f'unknown {what} "{name}"{suggestion(name, known)}')
