"""Runs the level with nobody to disturb it, and counts how often a player sneaking on each tile would be seen."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.ai.sight import TOUCH
from game.content.level import GRASS, WALL, WATER, Level
from game.session.session import Session
from game.tools.layout import Mask
from game.world import conditions, light
from game.world.geometry import Places, ticks
from game.world.world import World

Shares = NDArray[np.float64]

_LOOK_EVERY = 0.5
_USUAL_SECONDS, _FEWEST_SECONDS = 120, 30
_CROWD = 300  # with more enemies than this the watch is cut short, to keep the wait bearable
_MOST_PAIRS = 500_000  # of watcher and tile, in memory at once


@dataclass(frozen=True)
class Watched:
    share: Shares  # [y, x], from 0 to 1
    seconds: float


def watch(level: Level, seconds: float | None = None, seed: int = 0) -> Watched:
    if seconds is None:
        seconds = round(max(_USUAL_SECONDS * _CROWD / max(len(level.enemies), _CROWD), _FEWEST_SECONDS))
    session = undisturbed(level, seed)
    eyes = Eyes(session)
    counts = eyes.seen().astype(np.float64)
    looks = int(seconds / _LOOK_EVERY)
    for _ in range(looks):
        for _ in range(ticks(_LOOK_EVERY)):
            session.tick()
        counts += eyes.seen()
    return Watched(counts / (looks + 1), seconds)


def undisturbed(level: Level, seed: int = 0) -> Session:
    """A play that cannot end, of a player whom nobody sees or bumps into."""
    session = Session(level.model_copy(update={"goals": [], "checkpoints": []}), seed)
    player = session.world.players[0]
    player.phantom = True
    conditions.sync(session.world, player)
    for mind in session.garrison.rows:
        mind.beliefs.forced_sight = False
    return session


class Eyes:
    """The rules of `sight.look`, for the centre of every tile at once."""

    def __init__(self, session: Session) -> None:
        world = self._world = session.world
        self._minds = session.garrison.rows
        self._cover = world.terrain.where(GRASS + WATER)
        sights = [actor.kind.sight for actor in world.rows]
        self._near = np.array([sight.near for sight in sights])
        self._range = np.array([max(sight.near, sight.far) for sight in sights])
        self._half_arc = np.radians([sight.arc / 2 for sight in sights])
        self._touch = np.array([actor.radius + world.players[0].radius + TOUCH for actor in world.rows])
        self._floor = ~world.terrain.where(WALL)
        self._into_cover = world.rules.sees_into_cover
        self._fixed_light = self._lit_by(carried=False)

    def seen(self) -> Mask:
        world = self._world
        lit = self._fixed_light | self._lit_by(carried=True)
        seen = np.zeros_like(lit)
        awake = np.array([me.body.row for me in self._minds[1:] if not (me.dazed or me.state.blind)], np.intp)
        for which, tiles in _tiles_near(world, world.motion.place[awake], self._range[awake]):
            rows, (ys, xs) = awake[which], _cells(tiles)
            offsets = tiles - world.motion.place[rows]
            distances = np.abs(offsets)
            shows = ((distances <= self._near[rows]) | lit[ys, xs]) & (
                ~self._cover[ys, xs] | (distances <= self._into_cover)
            )
            rows, tiles, offsets = rows[shows], tiles[shows], offsets[shows]
            turns = np.abs(np.angle(offsets * np.exp(-1j * world.motion.facing[rows])))
            ahead = turns <= self._half_arc[rows]
            rows, tiles = rows[ahead], tiles[ahead]
            seen[_cells(tiles[world.terrain.clear_lines(world.motion.place[rows], tiles)])] = True
        bodies = np.array([me.body.row for me in self._minds[1:] if not me.dazed and me.kind.role != "turret"], np.intp)
        for _, tiles in _tiles_near(world, world.motion.place[bodies], self._touch[bodies]):
            seen[_cells(tiles)] = True
        return seen & self._floor

    def _lit_by(self, *, carried: bool) -> Mask:
        world = self._world
        lit = np.full(self._cover.shape, light.lit_everywhere(world))
        flames = [flame for flame in world.lights if flame.burning and (flame.holder is not None) == carried]
        if flames and not light.lit_everywhere(world):
            places = np.array([world.place_of(flame.id) for flame in flames], np.complex128)
            for which, tiles in _tiles_near(world, places, np.array([flame.light for flame in flames])):
                lit[_cells(tiles[world.terrain.clear_lines(places[which], tiles)])] = True
        return lit


def _tiles_near(world: World, places: Places, radii: Shares) -> Iterator[tuple[NDArray[np.intp], Places]]:
    """In batches: the index of a place, and a tile within its radius."""
    for reach in np.unique(np.ceil(radii)).astype(int).tolist():
        line = np.arange(-reach, reach + 1)
        square = (line + 1j * line[:, None]).ravel()
        disc, group = square[np.abs(square) <= reach + 0.75], np.flatnonzero(np.ceil(radii) == reach)
        for batch in np.array_split(group, math.ceil(len(group) * len(disc) / _MOST_PAIRS)):
            tiles = np.round(places[batch])[:, None] + disc
            inside = (tiles.real >= 0) & (tiles.real < world.terrain.width)
            inside &= (tiles.imag >= 0) & (tiles.imag < world.terrain.height)
            inside &= np.abs(tiles - places[batch, None]) <= radii[batch, None]
            yield batch[np.nonzero(inside)[0]], tiles[inside]


def _cells(tiles: Places) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    return tiles.imag.astype(np.intp), tiles.real.astype(np.intp)
