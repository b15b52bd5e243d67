"""Produces the stage and each tick's scene."""

from collections.abc import Iterator

from game.ai.garrison import Garrison
from game.ai.mind import Mind
from game.content.level import WATER
from game.session import scene
from game.session.figures import Figures, look_of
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


class Scenery:
    """Makes the scenes of one level. They share the parts that have not changed, so a reader must alter no part."""

    def __init__(self) -> None:
        self._figures = Figures()
        self._props: dict[str, scene.Prop] = {}

    def around(self, garrison: Garrison, viewer: str, reach: float, checkpoints: list[bool]) -> scene.Scene:
        world, progress, stains = garrison.world, garrison.world.progress, garrison.world.contents.stains
        me = world.actors[viewer]
        here = me.at
        flames = world.flames_near(here, reach)
        minds = [
            garrison.rows[row] for row in world.motion.within(here, reach) if row == me.row or not world.rows[row].gone
        ]
        figures = self._figures.of(world, minds, viewer, flames)
        doors = world.doors_near(here, reach + WIDEST_LIGHT)
        aimed = throwing.landing(world, me) if "throw" in me.accepts and me.free else None
        return scene.Scene(
            t=world.seconds,
            viewer=figures[minds.index(garrison.rows[me.row])],
            aim=here + heading(me.facing) * 2 if me.aim is None else me.aim,
            figures=figures,
            props=self._props_of(world, world.unheld_near(here, reach)),
            flames=[scene.Flame(thing.id, at, thing.light) for thing, at in flames],
            doors=[scene.Doorway(door.cell, door.open, door.key is not None) for door in doors],
            shots=list(_shots(world)),
            stains=[scene.Stain(name, stains[name]) for name in world.stains_near(here, reach)],
            ghosts=_ghosts(minds),
            offers=list(offers_to(world, me)),
            arc=scene.Arc(here, aimed[0], throwing.peak(here, aimed[0]), aimed[1]) if aimed else None,
            cooldowns=_cooldowns(world, me),
            keys=len(me.keys),
            hint=_hint(world, here),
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

    def _props_of(self, world: World, things: list[Thing]) -> list[scene.Prop]:
        props, lying = [], self._props
        for thing in things:
            prop = None if thing.airborne else lying.get(thing.id)
            if prop is None or prop.at != thing.at or prop.facing != thing.facing or prop.burning != thing.burning:
                prop = prop_of(world, thing)
                if not thing.airborne:
                    lying[thing.id] = prop
            props.append(prop)
        return props


def _hint(world: World, here: Vec) -> str | None:
    if world.tick < world.progress.notice_until:
        return world.progress.notice
    hints = [hint for hint in world.level.hints if abs(hint.at - here) <= hint.radius]
    return min(hints, key=lambda hint: abs(hint.at - here)).text if hints else None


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
    agitated = [mind for mind in minds if not mind.state.calm]
    if any(mind.beliefs.sees for mind in agitated):
        return []
    ghosts: list[Vec] = []
    leads = (mind.beliefs.lead for mind in agitated if mind.body.is_person and not mind.dazed)
    for at in dict.fromkeys(lead.at for lead in leads if lead):
        if all(abs(at - ghost) > _ONE_GHOST for ghost in ghosts):
            ghosts.append(at)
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
