"""Produces the stage and each tick's scene."""

from collections.abc import Iterator

from game.ai.garrison import Garrison
from game.ai.mind import Mind
from game.content.level import WATER
from game.session import scene
from game.session.figures import figure_of, look_of
from game.session.offers import offers_to
from game.world import goals, light, throwing
from game.world.actor import Actor
from game.world.geometry import Vec, bearing, heading, ticks
from game.world.records import Thing
from game.world.world import World

_ONE_GHOST = 1.5
WIDEST_LIGHT = 16  # a door this far out of range can still shade a flame that lights something in it


def stage_of(world: World) -> scene.Stage:
    level = world.level
    decor = [scene.Decoration(each.kind, each.at, each.facing) for each in level.decor]
    return scene.Stage(level.name, level.theme, level.map, level.ambient, light.lit_everywhere(world), decor)


def scene_of(garrison: Garrison, viewer: str, reach: float, checkpoints: list[bool]) -> scene.Scene:
    world, progress = garrison.world, garrison.world.progress
    me = world.actors[viewer]
    flames = light.flames_near(world, me.at, reach)
    minds = [
        garrison.rows[row] for row in world.motion.within(me.at, reach) if row == me.row or not world.rows[row].gone
    ]
    figures = {mind.id: figure_of(world, mind, viewer, flames) for mind in minds}
    props = [thing for thing in world.things.values() if thing.holder is None and abs(thing.at - me.at) <= reach]
    doors = world.doors_near(me.at, reach + WIDEST_LIGHT)
    aimed = throwing.landing(world, me) if "throw" in me.accepts and me.free else None
    return scene.Scene(
        t=world.seconds,
        viewer=figures[viewer],
        aim=me.at + heading(me.facing) * 2 if me.aim is None else me.aim,
        figures=list(figures.values()),
        props=[prop_of(world, thing) for thing in props],
        flames=[scene.Flame(thing.id, at, thing.light) for thing, at in flames],
        doors=[scene.Doorway(door.cell, door.open, door.key is not None) for door in doors],
        shots=list(_shots(world)),
        stains=[scene.Stain(name, at) for name, at in world.contents.stains.items() if abs(at - me.at) <= reach],
        ghosts=_ghosts(minds),
        offers=list(offers_to(world, me)),
        arc=scene.Arc(me.at, aimed[0], throwing.peak(me.at, aimed[0]), aimed[1]) if aimed else None,
        cooldowns=_cooldowns(world, me),
        keys=len(me.keys),
        hint=_hint(world, me),
        objectives=list(_objectives(world)),
        checkpoints=[scene.Landmark(*each) for each in zip(world.level.checkpoints, checkpoints, strict=True)],
        tally=scene.Tally(
            world.seconds,
            world.level.par,
            progress.alarms,
            progress.kills,
            progress.devoured,
            world.headcount(),
            progress.unseen,
        ),
        result=scene.Result(progress.outcome, progress.why, progress.medals) if progress.outcome else None,
        allies=[scene.Ally(player.row + 1, player.at) for player in world.standing if player is not me],
    )


def _hint(world: World, viewer: Actor) -> str | None:
    if world.tick < world.progress.notice_until:
        return world.progress.notice
    hints = [hint for hint in world.level.hints if abs(hint.at - viewer.at) <= hint.radius]
    return min(hints, key=lambda hint: abs(hint.at - viewer.at)).text if hints else None


def prop_of(world: World, thing: Thing) -> scene.Prop:
    weapon = world.rules.weapons.get(thing.kind_name)
    return scene.Prop(
        id=thing.id,
        kind=thing.kind_name,
        look=look_of(world, thing.kind_name),
        at=thing.at,
        facing=thing.facing,
        length=abs(weapon.tip - weapon.handle) if weapon else 2 * world.kind_of(thing).radius,
        height=throwing.height(world, thing.id) if thing.airborne else 0.0,
        burning=thing.burning,
        floating=not thing.airborne and world.terrain.tile_at(thing.at) == WATER,
    )


def _shots(world: World) -> Iterator[scene.Shot]:
    for shot in world.contents.projectiles:
        if missile := world.rules.weapons[shot.weapon].missile:
            yield scene.Shot(shot.id, missile.look, shot.at, bearing(shot.direction))


def _ghosts(minds: list[Mind]) -> list[Vec]:
    if any(mind.beliefs.sees and not mind.state.calm for mind in minds):
        return []
    ghosts: list[Vec] = []
    for mind in minds:
        lead, hunting = mind.beliefs.lead, not mind.state.calm and mind.kind.role == "person" and not mind.dazed
        if lead and hunting and all(abs(lead.at - ghost) > _ONE_GHOST for ghost in ghosts):
            ghosts.append(lead.at)
    return ghosts


def _cooldowns(world: World, actor: Actor) -> dict[str, float]:
    player = world.tuning.player
    lengths = {"lunge": player.lunge_cooldown, "lure": player.lure_cooldown}
    return {
        verb: max(actor.usable_at.get(verb, 0) - world.tick, 0) / max(ticks(seconds), 1)
        for verb, seconds in lengths.items()
    }


def _objectives(world: World) -> Iterator[scene.Objective]:
    for goal, met in zip(world.level.goals, world.progress.goals_met, strict=True):
        if goal.reach is None:
            at = world.place_of(goal.devour) if isinstance(goal.devour, str) else None
        else:
            at = goal.reach if goals.hunt_is_over(world) and not met else None
        yield scene.Objective(goals.wording(world, goal), met, at, "devour" if goal.reach is None else "reach")
