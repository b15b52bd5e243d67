"""Times ticks and frames, with no warm-up. A frame is one tick and everything drawn for it."""

import time
from collections.abc import Callable

import numpy as np

from game.content.level import Level
from game.session.collecting import settle_memory, sweep_young
from game.session.session import Session
from game.world import conditions
from game.world.events import Event
from game.world.geometry import TICK, heading, ticks

_RADIUS, _SPEED, _TOLD_WITHIN = 2, 3, 24
_TOLD_EVERY = ticks(0.5)


class Quarry:
    """Carries a lit, invulnerable player round a circle in mid-map, and keeps those near told where he is."""

    def __init__(self, session: Session) -> None:
        self._session, world = session, session.world
        self._player = world.players[0]
        self._player.invulnerable = self._player.phantom = True
        conditions.sync(world, self._player)
        middle = complex(world.terrain.width // 16 * 8 + 4, world.terrain.height // 16 * 8 + 4)
        ys, xs = np.nonzero(world.ways_with(None).open)
        self._centre = min((xs + 1j * ys).tolist(), key=lambda place: abs(place - middle), default=middle)
        self._carry()

    def _carry(self) -> None:
        turned = self._session.world.tick * TICK * _SPEED / _RADIUS
        conditions.teleport(self._session.world, self._player, self._centre + heading(turned) * _RADIUS)

    def update(self) -> None:
        world, garrison = self._session.world, self._session.garrison
        self._carry()
        world.progress.outcome = None  # the hunt goes on, even through a goal
        for row in world.motion.within(self._player.at, _TOLD_WITHIN):
            if (row + world.tick) % _TOLD_EVERY == 0:
                garrison.tell(garrison.rows[row], self._player.id)


def benchmark(level: Level, count: int, size: tuple[int, int] | None, *, hunt: bool) -> dict[str, dict[str, float]]:
    session = Session(level)
    session.world.players[0].invulnerable = True  # a level that ended would leave nothing to time
    quarry = Quarry(session) if hunt else None
    draw = _drawer(session, size) if size else None
    settle_memory()  # as the game does, once a level is loaded
    tick_costs, frame_costs = [], []
    for _ in range(count):
        started = time.perf_counter()
        if quarry:
            quarry.update()
        events = session.tick()
        tick_costs.append(time.perf_counter() - started)
        if draw:
            draw(events)
        frame_costs.append(time.perf_counter() - started)
    return {"tick": _figures(tick_costs), "frame": _figures(frame_costs)}


def _drawer(session: Session, size: tuple[int, int]) -> Callable[[list[Event]], None]:
    import pygame

    from game.view.picture import Picture

    surface = pygame.display.set_mode(size)
    picture = Picture(session.stage, size)
    picture.update(first := session.scene(reach=picture.sight), [])
    list(picture.preparation(first))  # a part of loading any level

    def draw(events: list[Event]) -> None:
        picture.update(session.scene(reach=picture.sight), events)
        picture.draw(surface)
        sweep_young()

    return draw


def _figures(seconds: list[float]) -> dict[str, float]:
    costs = np.array(seconds) * 1e3
    figures = {"mean_ms": costs.mean(), "p99_ms": np.percentile(costs, 99), "max_ms": costs.max()}
    return {name: round(float(ms), 3) for name, ms in figures.items()}
