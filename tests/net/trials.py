"""What a guest costs, and how smoothly his picture moves. The tests and scripts/measure/network.py share these."""

import itertools
import time
from typing import NamedTuple

from game.content.loading import load_level, shipped_levels
from game.net.playback import Playback
from game.session.session import Session
from game.tools.bench import Quarry
from game.world import conditions
from game.world.geometry import TICK, ticks
from tests.net.loopback import Relay, Table, wait_for
from tests.scenario import Scenario

_SETTLING = ticks(1.5)


def largest_level():
    return max(map(load_level, shipped_levels().values()), key=lambda level: len(level.enemies))


def bytes_a_second(level, seconds, role="maw"):
    """Both ways, for a guest in the middle of the benchmark's hunt, with no frame left out."""
    table = Table(Session(level))
    relay = Relay(table.address.port)
    try:
        guest = table.guest(role, address=relay.address)
        table.until(lambda: guest.take()[1])
        world, quarry = table.session.world, Quarry(table.session)
        body = world.actors[table.host.seat.actor]
        body.invulnerable = True
        quarry.update()
        conditions.teleport(world, body, world.players[0].at)
        frames = []
        for tick in range(ticks(seconds)):
            quarry.update()
            guest.give(1j ** (tick / 40), 3 * 1j ** (tick / 25))
            table.tick()
            while len(frames) < tick // 2 - 2:
                assert not guest.ended, guest.ended
                frames += guest.take()[1]
                time.sleep(0.001)
            time.sleep(TICK * 0.6 * (seconds > 6))  # a long run at full speed would pass the limit on commands
        return sum(relay.bytes.values()) / seconds, max(len(frame.scene.figures) for frame in frames)
    finally:
        relay.close()
        table.close()


class Smoothness(NamedTuple):
    even: float  # the share of ticks on which a steady runner moved within a quarter of his true step
    still: float  # ... and on which he did not move
    longest: float  # his longest step and his shortest, in true steps
    shortest: float
    delay: float  # the mean of the seconds for which the guest held frames back


def smoothness(seconds, round_trip, jitter, playback=None):
    """The guest runs down a long corridor, and watches himself."""
    table = Table(Scenario("#@" + "." * round(seconds * 4.4 + 40) + "#").session)
    relay, playback = Relay(table.address.port, round_trip, jitter), playback or Playback()
    try:
        guest = table.guest(address=relay.address)
        table.until(lambda: table.partners)
        conditions.teleport(table.session.world, table.partners[0], 3)
        wait_for(lambda: guest.take()[1])
        places, delays, due = [0.0], [], time.monotonic()
        for _ in range(_SETTLING + ticks(seconds)):
            guest.give(1)
            table.tick()
            shown = playback.tick(guest.take()[1])
            places.append(shown[0].viewer.at.real if shown else places[-1])
            delays.append(playback.delay)
            due = max(due + TICK, time.monotonic())  # on a busy machine both ends slow down together
            time.sleep(max(due - time.monotonic(), 0))
    finally:
        relay.close()
        table.close()
    true_step = table.session.world.players[0].kind.run * TICK
    steps = [(after - before) / true_step for before, after in itertools.pairwise(places[_SETTLING:])]
    even, still = sum(abs(step - 1) <= 0.25 for step in steps), steps.count(0)
    delay = sum(delays[_SETTLING:]) / len(steps) * TICK
    return Smoothness(even / len(steps), still / len(steps), max(steps), min(steps), delay)


class AsTheyCome:
    """For comparison: the newest frame, with no blending and no delay."""

    delay = 0

    def tick(self, arrived):
        return (arrived[-1].scene, []) if arrived else None
