"""Stage steps, which set a scene for a test. They take no time."""

from game.ai.garrison import Garrison
from game.ai.sight import FORCED, Exposure
from game.ai.states.relaxed import Idle
from game.content.level import WALL
from game.content.script import StageBody, StageNoise, StagePlace, StageSees, StageStep, StageSuspicion
from game.world import conditions, harm, holding, walking
from game.world.actor import Actor
from game.world.commands import GoTo

_WHY = "a stage step"


def stage(garrison: Garrison, actor: Actor, step: StageStep) -> None:
    world, mind = garrison.world, garrison.minds[actor.id]
    match step:
        case StagePlace():
            _place(garrison, actor, step)
        case StageNoise():
            beside = world.ways_with(()).footing(step.at) if world.terrain.tile_at(step.at) == WALL else None
            world.make_noise(complex(*beside) if beside else step.at, step.range, "thud")
        case StageBody(stage="stun"):
            harm.stun(world, actor, _WHY)
        case StageBody(stage="down"):
            harm.knock_down(world, actor, _WHY)
        case StageBody(stage="kill"):
            harm.kill(world, actor, None, _WHY)
        case StageBody(stage="disarm"):
            if weapon := world.held(actor):
                holding.remove(world, weapon)
        case StageBody():
            actor.invulnerable = True
        case StageSuspicion():
            mind.beliefs.suspicion = step.value
            garrison.sight.stirred.add(actor.row)
            if step.value == 1 and not mind.dazed:  # a full meter means that he has seen where the player is
                garrison.sight.perceive(mind, Exposure(world, world.players[0]), FORCED)
        case StageSees():
            mind.beliefs.forced_sight = step.value
            garrison.sight.stirred.add(actor.row)
    garrison.react()


def _place(garrison: Garrison, actor: Actor, step: StagePlace) -> None:
    world = garrison.world
    conditions.teleport(world, actor, step.at)
    if actor.carrying:
        conditions.teleport(world, world.actors[actor.carrying], step.at)
    if actor.kind.role == "turret":
        world.forget_ways()
    if step.facing is not None:
        conditions.face_at_once(world, actor, step.facing)
        actor.aim = None
    if (walk := actor.walk) and not walk.over:
        walking.stop(world, actor)
        walking.start(world, actor, GoTo(walk.goal, walk.speed, walk.within, walk.shared))
    harm.drowns(world, actor, None)
    if isinstance(state := garrison.minds[actor.id].state, Idle):
        state.spot = step.at  # he stays where he is put, until something stirs him
