"""Describes actors for the scene."""

import math
from typing import Literal

import numpy as np

from game.ai.mind import Mind
from game.content.level import GRASS, WATER
from game.session.scene import Cone, Figure, Held
from game.world import light, throwing
from game.world.actor import Actor
from game.world.geometry import NEVER, TICKS_PER_SECOND, Vec, heading
from game.world.world import World

_ICONS: dict[str | None, str] = {"stunned": "stars", "blocking": "shield"}
_COVERS: dict[str, Literal["grass", "water"]] = {GRASS: "grass", WATER: "water"}
_LEAP_HEIGHT = 0.5


def icon_of(mind: Mind) -> str | None:
    body = mind.body
    if body.condition in _ICONS:
        return _ICONS[body.condition]
    return None if body.senseless else mind.state.icon


def look_of(world: World, kind_name: str) -> str:
    weapon = world.rules.weapons.get(kind_name)
    return weapon.look if weapon and weapon.look else kind_name


class Figures:
    """Describes the actors of one level. What never changes of them is made once, and shared by all their figures."""

    def __init__(self) -> None:
        self._kinds: dict[str, tuple[str, float, Cone]] = {}  # by the actor's id: his look, full health and cone
        self._held: dict[tuple[str, bool], Held] = {}

    def of(self, world: World, minds: list[Mind], viewer: str, flames: light.Flames) -> list[Figure]:
        motion, tile_at, now = world.motion, world.terrain.tile_at, world.tick
        rows = np.array([mind.body.row for mind in minds], np.intp)
        places = motion.place[rows]
        velocities = ((places - motion.previous[rows]) * TICKS_PER_SECOND).tolist()
        facings, lits = motion.facing[rows].tolist(), light.are_lit(world, places, flames)
        figures = []
        for mind, at, velocity, facing, lit in zip(minds, places.tolist(), velocities, facings, lits, strict=True):
            body, beliefs, condition, is_player = mind.body, mind.beliefs, mind.body.condition, mind.body.is_player
            # Filled in field by field, since a call with thirty keywords costs more than all the rest.
            figure = object.__new__(Figure)
            figure.id = body.id
            figure.kind = body.kind_name
            figure.look, figure.max_health, cone = self._kinds.get(body.id) or self._learn(body)
            figure.at = at
            figure.velocity = velocity
            figure.facing = facing
            figure.radius = body.radius
            figure.health = body.health
            figure.state = condition or ("idle" if is_player else body.stance.state)
            figure.progress = 0.0 if body.until == NEVER else (now - body.since) / max(body.until - body.since, 1)
            figure.aggro = body.stance.aggro
            figure.on_edge = mind.on_edge
            figure.sneaking = is_player and not body.running and (body.sneaking or body.wanted_speed > 0)
            figure.lit = lit or body.phantom
            figure.cover = _COVERS.get(tile_at(at))
            figure.hidden = is_player and light.is_hidden(world, body)
            figure.height = _height(world, body, figure.progress) if condition or body.airborne else 0.0
            figure.holds = self._thing_held(world, body.holds) if body.holds else None
            figure.offhand = self._thing_held(world, body.offhand) if body.offhand else None
            figure.striking_with = self._weapon(world, body, body.striking_with) if body.striking_with else None
            figure.held_by = body.held_by
            figure.carrying = body.carrying
            figure.shrouded = body.shrouded
            figure.suspicion = beliefs.suspicion
            figure.icon = icon_of(mind)
            figure.cone = None if is_player or body.senseless or mind.state.blind else cone
            figure.sees_viewer = beliefs.sees and beliefs.quarry == viewer
            figure.aim_line = _aim_line(world, body) if figure.state in ("windup", "track") else None
            figure.speech = mind.speech if now < mind.speech_until else None
            figure.player = body.row + 1 if is_player else 0
            figures.append(figure)
        return figures

    def _learn(self, body: Actor) -> tuple[str, float, Cone]:
        kind, sight = body.kind, body.kind.sight
        self._kinds[body.id] = kind.look, kind.health, Cone(math.radians(sight.arc) / 2, sight.near, sight.far)
        return self._kinds[body.id]

    def _thing_held(self, world: World, name: str) -> Held:
        thing = world.things[name]
        return self._held.get((thing.kind_name, thing.burning)) or self._new_held(world, thing.kind_name, thing.burning)

    def _weapon(self, world: World, body: Actor, name: str) -> Held:
        burning = bool((thing := world.held(body)) and thing.burning)
        return self._held.get((name, burning)) or self._new_held(world, name, burning)

    def _new_held(self, world: World, kind_name: str, burning: bool) -> Held:
        weapon = world.rules.weapons.get(kind_name)
        handle, tip = (weapon.handle, weapon.tip) if weapon else (0.55 + 0j, 0.55 + 0j)
        self._held[kind_name, burning] = Held(kind_name, look_of(world, kind_name), handle, tip, burning)
        return self._held[kind_name, burning]


def _height(world: World, body: Actor, progress: float) -> float:
    if body.airborne:
        return throwing.height(world, body.id)
    return 4 * progress * (1 - progress) * _LEAP_HEIGHT if body.condition == "lunging" else 0.0


def _aim_line(world: World, body: Actor) -> Vec | None:
    name = body.striking_with if body.condition == "windup" else body.kind.innate
    missile = world.rules.weapons[name].missile if name else None
    return world.terrain.ray_end(body.at, body.at + heading(body.facing) * missile.range) if missile else None
