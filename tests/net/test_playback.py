"""The guest's picture moves evenly however the frames arrive, and they cost little."""

import itertools
import random

from game.net.messages import Frame
from game.net.playback import Playback
from game.view.figures import models
from game.world.events import GoalMet
from tests.net import trials


def play(arrivals, count):
    """`arrivals` has the tick on which each frame comes. The viewer moves a hundredth of a tile in each tick."""
    playback, places, told, waiting = Playback(), [], [], sorted(arrivals.items())
    for now in range(count):
        arrived = []
        while waiting and waiting[0][1] <= now:
            tick = waiting.pop(0)[0]
            scene = models.scene(t=tick / 60, viewer=models.figure("maw", at=complex(tick / 100)))
            arrived.append(Frame(tick, scene, [GoalMet(str(tick))]))
        shown = playback.tick(arrived)
        places.append(shown[0].viewer.at.real * 100 if shown else places[-1] if places else 0)
        told += [int(event.text) for event in shown[1]] if shown else []
    return [after - before for before, after in itertools.pairwise(places)], told, playback


def test_jitter_does_not_show_and_each_event_comes_once():
    dice = random.Random(1)
    steps, told, playback = play({tick: tick + 3 + dice.randint(-2, 2) for tick in range(0, 900, 2)}, 880)
    assert all(0.89 < step < 1.11 for step in steps[90:])
    assert told == list(range(2, told[-1] + 2, 2)) and playback.delay < 8


def test_a_pause_of_the_host_leaves_no_delay_behind():
    arrivals = {tick: tick + 300 * (tick > 100) for tick in range(0, 400, 2)}
    assert play(arrivals, 300)[2].stalled
    steps, _, playback = play(arrivals, 600)
    assert not playback.stalled and playback.delay < 4 and min(steps[430:]) > 0.89


def test_after_a_stall_of_the_network_it_jumps_to_the_present():
    _, _, playback = play({tick: max(tick, 220) if tick > 100 else tick for tick in range(0, 400, 2)}, 260)
    assert playback.delay < 4


def test_through_a_relay_with_100_ms_of_round_trip_and_jitter_the_picture_moves_evenly():
    seen = trials.smoothness(2.5, round_trip=0.1, jitter=0.02)
    assert seen.even > 0.8 and seen.shortest >= 0, seen


def test_a_guest_costs_under_100_kb_a_second_in_a_hunt_on_the_largest_level():
    cost, crowd = trials.bytes_a_second(trials.largest_level(), 5)
    assert cost < 100_000 and crowd > 15
