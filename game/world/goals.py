"""Winning and losing."""

from typing import Literal

from game.content.level import Goal
from game.world.events import End, GoalMet
from game.world.world import World

REACHED_WITHIN = 1.0
CHECKPOINT_RADIUS = 1.5


def wording(world: World, goal: Goal) -> str:
    if isinstance(goal.devour, int):
        return f"{goal.text or f'Devour {goal.devour}'} ({min(world.progress.devoured, goal.devour)}/{goal.devour})"
    return goal.text or ("Reach the marked place" if goal.devour is None else f"Devour {_name(goal.devour)}")


def hunt_is_over(world: World) -> bool:
    """Whether all that is left is to reach somewhere."""
    return all(met for goal, met in zip(world.level.goals, world.progress.goals_met, strict=True) if goal.devour)


def judge(world: World) -> None:
    progress = world.progress
    if progress.outcome:
        return
    if not world.standing:
        _end(world, "lost", "You were slain.")
        return
    for index, goal in enumerate(world.level.goals):
        if progress.goals_met[index]:
            continue
        if why := _why_hopeless(world, goal):
            _end(world, "lost", why)
            return
        if _is_met(world, goal):
            progress.goals_met[index] = True
            world.emit(GoalMet(wording(world, goal)))
    if progress.goals_met and all(progress.goals_met):
        _end(world, "won", "The night is yours.")


def _is_met(world: World, goal: Goal) -> bool:
    if goal.reach is None:
        return world.actors[goal.devour].devoured if isinstance(goal.devour, str) else _enough(world, goal)
    return world.player_near(goal.reach, REACHED_WITHIN) and hunt_is_over(world)


def _enough(world: World, goal: Goal) -> bool:
    return isinstance(goal.devour, int) and world.progress.devoured >= goal.devour


def _why_hopeless(world: World, goal: Goal) -> str | None:
    if isinstance(goal.devour, str):
        prey = world.actors[goal.devour]
        return (
            f"Nothing is left of {_name(prey.id)} to devour."
            if prey.gone and not (prey.devoured or prey.awaited)
            else None
        )
    too_few = goal.devour is not None and len(world.people) - world.progress.wasted < goal.devour
    return f"Too few are left to devour {goal.devour}." if too_few else None


def _name(enemy: str) -> str:
    """An id as a player should read it: "the miller", but "Agnes"."""
    return f"the {enemy}" if enemy[0].islower() and not enemy[-1].isdigit() else enemy


def _end(world: World, outcome: Literal["won", "lost"], why: str) -> None:
    progress, par = world.progress, world.level.par
    earned = {
        "unseen": progress.unseen,
        "feast": 0 < world.headcount() == progress.devoured,
        "swift": par is not None and world.seconds < par,
    }
    progress.outcome, progress.why = outcome, why
    progress.medals = [medal for medal, holds in earned.items() if holds and outcome == "won"]
    world.emit(End(outcome, progress.medals, why))
