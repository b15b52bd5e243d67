"""Describes an actor for the scene."""

import math

from game.ai.mind import Mind
from game.content.level import GRASS, WATER
from game.session.scene import Cone, Figure, Held
from game.world import light, throwing
from game.world.actor import Actor
from game.world.geometry import NEVER, TICKS_PER_SECOND, Vec, heading
from game.world.world import World

_ICONS: dict[str, str | None] = {"stunned": "stars", "blocking": "shield"}
_LEAP_HEIGHT = 0.5


def icon_of(mind: Mind) -> str | None:
    body = mind.body
    return _ICONS.get(body.condition or "", None if body.senseless else mind.state.icon)


def look_of(world: World, kind_name: str) -> str:
    weapon = world.rules.weapons.get(kind_name)
    return weapon.look if weapon and weapon.look else kind_name


def figure_of(world: World, mind: Mind, viewer: str, flames: light.Flames) -> Figure:
    body, kind, beliefs = mind.body, mind.kind, mind.beliefs
    at, tile = body.at, world.terrain.tile_at(body.at)
    progress = 0.0 if body.until == NEVER else (world.tick - body.since) / max(body.until - body.since, 1)
    looking = not (body.is_player or body.senseless or mind.state.blind)
    return Figure(
        id=body.id,
        kind=body.kind_name,
        look=kind.look,
        at=at,
        velocity=(at - world.motion.previous.item(body.row)) * TICKS_PER_SECOND,
        facing=body.facing,
        radius=body.radius,
        health=body.health,
        max_health=kind.health,
        state=(body.condition or "idle") if body.is_player else body.state,
        progress=progress,
        aggro=body.stance.aggro,
        on_edge=mind.on_edge,
        sneaking=body.is_player and not body.running and (body.sneaking or body.wanted_speed > 0),
        lit=body.phantom or light.is_lit(world, at, flames),
        cover="grass" if tile == GRASS else "water" if tile == WATER else None,
        hidden=body.is_player and light.is_hidden(world, body),
        height=_height(world, body, progress),
        holds=_thing_held(world, body.holds),
        offhand=_thing_held(world, body.offhand),
        striking_with=_striking_with(world, body),
        held_by=body.held_by,
        carrying=body.carrying,
        shrouded=body.shrouded,
        suspicion=beliefs.suspicion,
        icon=icon_of(mind),
        cone=Cone(math.radians(kind.sight.arc) / 2, kind.sight.near, kind.sight.far) if looking else None,
        sees_viewer=beliefs.sees and beliefs.quarry == viewer,
        aim_line=_aim_line(world, body),
        speech=mind.speech if world.tick < mind.speech_until else None,
        player=body.row + 1 if body.is_player else 0,
    )


def _held(world: World, kind_name: str, burning: bool) -> Held:
    weapon = world.rules.weapons.get(kind_name)
    handle, tip = (weapon.handle, weapon.tip) if weapon else (0.55 + 0j, 0.55 + 0j)
    return Held(kind_name, look_of(world, kind_name), handle, tip, burning)


def _thing_held(world: World, name: str | None) -> Held | None:
    return _held(world, world.things[name].kind_name, world.things[name].burning) if name else None


def _striking_with(world: World, body: Actor) -> Held | None:
    thing = world.held(body)
    return _held(world, body.striking_with, bool(thing and thing.burning)) if body.striking_with else None


def _height(world: World, body: Actor, progress: float) -> float:
    if body.airborne:
        return throwing.height(world, body.id)
    return 4 * progress * (1 - progress) * _LEAP_HEIGHT if body.condition == "lunging" else 0.0


def _aim_line(world: World, body: Actor) -> Vec | None:
    name = body.striking_with if body.condition == "windup" else body.kind.innate if body.state == "track" else None
    missile = world.rules.weapons[name].missile if name else None
    return world.terrain.ray_end(body.at, body.at + heading(body.facing) * missile.range) if missile else None
