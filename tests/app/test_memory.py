"""No full collection runs in play, so whatever play discards must be free of cycles."""

import gc
from collections import Counter

import pygame
import pytest

from game.content.loading import as_document, level_in
from game.session.controllers import Hands
from game.session.session import Session
from game.view.picture import Picture
from tests.generated import Monkey, random_level
from tests.scenario import Scenario


@pytest.fixture
def cycles():
    """Counts the game's objects that only the collector could have freed since the last call.

    A removed pymunk body is a cycle too, but a small one that holds nothing of ours.
    """

    def count():
        gc.collect()
        found = Counter(type(each).__name__ for each in gc.garbage if type(each).__module__.startswith("game."))
        gc.garbage.clear()
        gc.set_debug(gc.DEBUG_SAVEALL)
        return found

    yield count
    gc.set_debug(0)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_and_its_picture_leave_no_cycles(cycles, seed):
    session = Session(level_in(as_document({"format": 1} | random_level(seed))))
    session.world.players[0].invulnerable = True
    monkey, picture = Monkey(session, seed), Picture(session.stage, (320, 180))
    cycles()
    for tick in range(900):
        monkey.play()
        events = session.tick()
        picture.update(session.scene(reach=picture.sight), events)
        if tick % 10 == 0:
            picture.draw(pygame.Surface((320, 180) if tick < 600 else (400, 240)))
    assert not cycles()


def test_the_paths_that_a_moved_barrel_outdates_are_freed_at_once(cycles):
    session = Scenario("#.@..........#", things=[{"kind": "barrel", "at": [3, 0], "id": "barrel"}]).session
    session.attach("player", hands := Hands())
    cycles()
    blocked = set()
    for move in [0j, 1 + 0j, 0j] * 5:  # take it, carry it on, put it down
        hands.give(move, 13 + 0j, press=[] if move else ["grab"])
        for _ in range(20):
            session.tick()
        blocked.add(session.world.ways_with(None).open.tobytes())
    assert len(blocked) > 4
    assert not cycles()
