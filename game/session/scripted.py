"""The controller that plays a script. Each step is a generator that yields once for each tick that it takes."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.content.document import BadFileError, Fault
from game.content.fields import roughly
from game.content.loading import LoadedScript
from game.content.script import Act, Condition, Expect, Go, RawInput, SaveStep, Step, Wait
from game.session import staging
from game.session.controllers import Controller, obey
from game.session.script_checks import script_faults
from game.world import orders, reach
from game.world.actor import Actor
from game.world.commands import Aim, GoTo, Move, Press
from game.world.geometry import Vec, ticks, turn_between
from game.world.world import World

if TYPE_CHECKING:
    from game.session.session import Session

DEFAULT_TIMEOUT = 60
Waiting = Iterator[str | None]  # each yield says what the step is waiting for, or None if it cannot time out


class StepError(BadFileError):
    """A step could not be done."""


class _CannotError(Exception):
    pass


class Scripted:
    def __init__(self, loaded: LoadedScript) -> None:
        self._loaded, self._steps = loaded, loaded.script.steps
        self._actor = ""
        self._run: Iterator[None] = iter(())
        self._borrowed: tuple[str, Controller | None] | None = None
        self.finished = False

    def attach(self, session: "Session", actor: str) -> None:
        if not self._actor:
            self._loaded.document.refuse(script_faults(self._loaded.script, session.world))
            self._actor, self._run = actor, self._play(session)

    def detach(self, session: "Session", actor: str) -> None:
        orders.command(session.world, session.world.actors[actor], Move(0j))

    def update(self, session: "Session") -> None:
        next(self._run, None)

    def _play(self, session: "Session") -> Iterator[None]:
        for index, step in enumerate(self._steps):
            if session.over and not (isinstance(step, SaveStep) and step.do != "quicksave"):
                break  # only a step that goes back to a save can follow the end of the level
            limit = step.timeout or DEFAULT_TIMEOUT
            try:
                for waited, reason in enumerate(self._do(session, step)):
                    if reason is not None and waited >= ticks(limit):
                        raise _CannotError(f"after {limit:g} s, {reason}")
                    yield
                    if session.over:
                        break
            except _CannotError as error:
                word = getattr(step, "do", None) or getattr(step, "stage", "")
                fault = Fault(("steps", index), f"step {index + 1} ({word}) could not be done: {error}")
                raise StepError([self._loaded.document.locate(fault)]) from None
        self._borrow(session, self._actor)
        self.finished = True

    def _do(self, session: "Session", step: Step) -> Waiting:
        world = session.world
        actor = world.actors[step.who or self._actor]
        if isinstance(step, Wait | RawInput | Go | Act):
            self._borrow(session, actor.id)
        match step:
            case Wait(until=Condition() as condition):
                while reason := _unmet(world, condition):
                    yield reason
            case Wait():
                yield from (None for _ in range(ticks(step.seconds or 0)))
            case Expect():
                if reason := _unmet(world, step.that):
                    raise _CannotError(reason)
            case RawInput():
                for tick in range(step.ticks):
                    obey(world, actor, step, presses=tick == 0)
                    yield None
                orders.command(world, actor, Move(0j))
            case Go():
                yield from _go(world, actor, step)
            case Act():
                yield from _act(world, actor, step)
            case SaveStep():
                if not {"quicksave": session.quicksave, "quickload": session.quickload, "retry": session.retry}[
                    step.do
                ]():
                    raise _CannotError("there is no quicksave")
            case _:
                staging.stage(session.garrison, actor, step)

    def _borrow(self, session: "Session", actor: str) -> None:
        """A step for someone else takes him from his controller, who gets him back when such steps stop."""
        if self._borrowed and self._borrowed[0] != actor:
            session.attach(*self._borrowed)
            self._borrowed = None
        if actor != self._actor and not self._borrowed:
            self._borrowed = actor, session.controller_of(actor)
            session.attach(actor, self)


def _go(world: World, actor: Actor, step: Go) -> Waiting:
    speed, patience = (actor.kind.walk if step.sneak else actor.kind.run), 0
    orders.command(world, actor, Aim(None))
    orders.command(world, actor, Move(0j))
    while not _is_there(world, actor, step.to):
        goal = world.place_of(step.to) if isinstance(step.to, str) else step.to
        if goal is None:
            raise _CannotError(f"{step.to} is gone")
        walk, patience = actor.walk, patience - 1
        if walk is None or abs(walk.goal - goal) > 0.3 or (walk.over and patience <= 0):
            patience = ticks(0.5)
            if not orders.command(world, actor, GoTo(goal, speed, within=0.08)):
                raise _CannotError(f"{actor.id} cannot walk")
        way = "on his way" if world.ways(actor).connects(actor.at, goal) else "with no way there"
        yield f"{actor.id} is at {roughly(actor.at)}, {way}"
    orders.command(world, actor, Move(0j))


def _is_there(world: World, actor: Actor, to: Vec | str) -> bool:
    if not isinstance(to, str):
        status = actor.walk.status if actor.walk else None
        return status == "arrived" or (status == "stuck" and abs(actor.at - to) < 0.7)
    target: reach.Target | None = world.actors.get(to) or world.things.get(to) or world.doors.get(to)
    if holder := getattr(target, "holder", None):
        target = world.actors[holder]
    if to in actor.keys:
        return True
    return target is not None and world.place_of(to) is not None and reach.in_reach(world, actor, target, slack=0.15)


def _act(world: World, actor: Actor, step: Act) -> Waiting:
    if step.do not in actor.accepts:
        raise _CannotError(f"a {actor.kind_name} cannot {step.do}")
    while not orders.can_start(world, actor, step.do):
        yield f"{actor.id} is still {actor.condition or 'waiting for his cooldown'}"
    aim = step.at if step.target is None else world.place_of(step.target)
    if aim is not None:
        orders.command(world, actor, Aim(aim))
    elif step.target is not None:
        return
    if not actor.is_player:  # a man has to turn first
        while abs(turn_between(actor.facing, world.motion.gaze.item(actor.row))) > 0.05:
            yield f"{actor.id} is still turning"
    if not _would_take_another(world, actor, step):
        orders.command(world, actor, Press(step.do))
    yield None
    while actor.alive and not actor.free:
        yield f"{actor.id} is still {actor.condition}"


def _would_take_another(world: World, actor: Actor, step: Act) -> bool:
    """A person is shown what a button would act on, and does not press it for the wrong thing."""
    letting_go = step.do == "grab" and (actor.holds or actor.carrying) and actor.is_player
    picked = None if letting_go else reach.targets(world, actor)._asdict().get(step.do)
    return picked is not None and step.target not in (None, picked.id)


def _unmet(world: World, condition: Condition) -> str | None:
    """Why the condition does not hold, if it does not."""
    if condition.who == "all":
        actors = [a for a in world.rows if not (a.is_player or a.awaited) and (a.alive or condition.state == "killed")]
    else:
        actors = [world.actors[condition.who]]
    for actor in actors:
        if condition.state not in (None, actor.state):
            return f"{actor.id} is in {actor.state}, not {condition.state}"
        if condition.aggro not in (None, actor.stance.aggro):
            return f"{actor.id} is {actor.stance.aggro}, not {condition.aggro}"
        if condition.near is not None and abs(actor.at - condition.near) > condition.within:
            return f"{actor.id} is at {roughly(actor.at)}, not within {condition.within:g} of {roughly(condition.near)}"
        if condition.facing is not None and abs(turn_between(actor.facing, condition.facing)) > math.pi / 4:
            return f"{actor.id} faces {math.degrees(actor.facing) % 360:.0f} degrees"
    return None
