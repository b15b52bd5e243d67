"""Each index, cache and array version of a rule gives what the plain rule gives."""

import copy
from collections import Counter
from dataclasses import fields

import numpy as np
import pytest

from game.ai.beliefs import Lead
from game.content.level import DOOR, FENCE, WALL, WATER
from game.content.loading import as_document, level_in
from game.session.scene import Figure
from game.session.scenery import Scenery
from game.session.session import Session
from game.world import fences, light, paths
from game.world.events import StateChanged
from game.world.geometry import ticks
from game.world.terrain import FEW_LINES, Terrain
from tests.generated import Monkey, random_level, unruly_night
from tests.scenario import Scenario


def session_of(level):
    return Session(level_in(as_document({"format": 1} | level)))


def rubble(seed, tiles, width=17, height=11):
    return ["".join(row) for row in np.random.default_rng(seed).choice(list(tiles), (height, width))]


def assert_found_as_by_a_scan(world, place, radius):
    things, stains = world.things.values(), world.contents.stains
    flames = [(thing, world.place_of(thing.id)) for thing in things if thing.burning]
    assert world.unheld_near(place, radius) == [t for t in things if not t.holder and abs(t.at - place) <= radius]
    assert world.doors_near(place, radius) == [d for d in world.doors.values() if abs(d.at - place) <= radius]
    assert world.stains_near(place, radius) == [name for name, at in stains.items() if abs(at - place) <= radius]
    assert world.flames_near(place, radius) == [(t, at) for t, at in flames if abs(at - place) <= t.light + radius]


def play_and_compare(session, each_tick, count):
    """The session's scenes against those of a `Scenery` that remembers nothing."""
    shown = []
    for _ in range(count):
        each_tick()
        session.tick()
        for radius in (0.7, 2.1, 99):
            assert_found_as_by_a_scan(session.world, session.world.players[0].at, radius)
        scene = session.scene(reach=9)
        assert scene == Scenery().around(session.garrison, "player", 9, [])
        if session.world.tick % 50 == 0:
            shown.append((scene, copy.deepcopy(scene)))
    assert all(scene == as_it_was for scene, as_it_was in shown)


@pytest.mark.parametrize("seed", range(6))
def test_indexes_and_scenes_keep_up_with_random_play_and_a_reload(seed):
    session = session_of(random_level(seed))
    session.world.players[0].invulnerable = True
    monkey = Monkey(session, seed)
    play_and_compare(session, monkey.play, 400)
    session.quicksave()
    play_and_compare(session, monkey.play, 300)
    session.quickload()
    play_and_compare(session, monkey.play, 200)


@pytest.mark.parametrize("kind", ["torch", "pot", "key", "spear", "barrel"])
def test_they_follow_a_thing_that_is_taken_carried_and_thrown_into_water(kind):
    s = Scenario("#.@.......~~~~~~#", things=[{"kind": kind, "at": [1, 0], "id": "it"}])
    monkey = Monkey(s.session, 0)
    for move, aim, press in ((0j, -1 + 0j, ["grab"]), (1 + 0j, 1 + 0j, []), (0j, 7 + 0j, ["throw"])):
        monkey.hands.give(move, aim, press=press)
        play_and_compare(s.session, lambda: None, 60)
    assert s.session.world.place_of("it") is None or s.session.world.place_of("it").real > 5


def test_a_stain_is_found_where_it_was_left_and_after_a_reload():
    s = Scenario("#@P>#").stage("kill", "peasant").do("devour", "peasant").wait(2)
    for _ in range(2):
        assert len(s.session.scene().stains) == 1
        assert_found_as_by_a_scan(s.session.world, 2 + 0j, 3)
        s.session.restore(s.session.snapshot())


def test_a_figure_has_every_field():
    figure = Scenario("#@#").session.scene().viewer
    assert all(hasattr(figure, each.name) for each in fields(Figure))


@pytest.mark.parametrize("count", [0, FEW_LINES - 1, 5000])
@pytest.mark.parametrize("grain", [1, 2, 3, 1009])
def test_many_lines_are_each_as_clear_as_one_alone(count, grain):
    """Coarse places put lines through corners and along edges. Some start or end off the map."""
    terrain, dice = Terrain(rubble(grain, "......#")), np.random.default_rng(0)
    starts, ends = (dice.integers(-grain, 18 * grain, (count, 2)) / grain @ (1, 1j) for _ in range(2))
    assert terrain.clear_lines(starts, ends).tolist() == list(map(terrain.clear_line, starts.tolist(), ends.tolist()))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("every", [1, 41])
def test_many_places_are_each_as_lit_as_one_alone(seed, every):
    world = unruly_night(seed, seed, 2)[0].world
    places = [complex(x, y) / 2 for x in range(2 * world.terrain.width) for y in range(2 * world.terrain.height)]
    lit = light.are_lit(world, np.array(places[::every]), world.flames_near(0j, 99))
    assert lit == [light.is_lit(world, place) for place in places[::every]]


def test_a_remembered_spread_of_sound_is_forgotten_when_a_door_moves():
    s = Scenario("""
        #######
        #1.@+.#
        #####.#
        #####P#""")
    acoustics, listeners = s.world.acoustics, [s["peasant"].body]
    assert not acoustics.hearers(s.mark[1], 7, listeners)
    s.do("use", at=[4, 1])
    assert acoustics.hearers(s.mark[1], 7, listeners) == [(listeners[0], 6)]


def test_a_man_who_has_heard_very_many_messages_still_knows_the_latest():
    s = Scenario("#@#P.K#")
    bus, crier, hearer = s.session.garrison.bus, *s.session.garrison.rows[1:]
    messages = []
    for number in range(300):
        messages.append(bus.compose(crier, "all_clear", Lead(0j, 0)))
        assert bus.shout(crier, messages[-1]) == [hearer.id]
        assert not bus.shout(crier, messages[max(number - 60, 0)])
    assert len(hearer.beliefs.heard) <= 128


def barracks(guards):
    """A wall lies across each man's patrol."""
    return {
        "map": ["...#..." if y % 4 else "......." for y in range(guards + 1)],
        "player": {"at": [0, guards]},
        "enemies": [{"kind": "peasant", "at": [1, y], "patrol": [[1, y], [5, y]]} for y in range(guards)],
    }


def test_patrols_need_no_search_in_play_and_walk_as_if_they_had_made_one(monkeypatch):
    rehearsed, unrehearsed = session_of(barracks(8)), session_of(barracks(8))
    unrehearsed.world.forget_ways()
    paths.ways_over.cache_clear()
    expected = [(unrehearsed.tick(), unrehearsed.world.motion.places) for _ in range(ticks(4))]
    monkeypatch.setattr(paths, "flood", None)
    assert [(rehearsed.tick(), rehearsed.world.motion.places) for _ in range(ticks(4))] == expected


def test_a_large_garrison_sets_out_sixteen_to_a_tick_and_each_is_queued_once():
    session, set_out = session_of(barracks(40)), Counter()
    for _ in range(ticks(2.5)):
        changes = [event for event in session.tick() if isinstance(event, StateChanged)]
        set_out.update(session.world.tick for change in changes if change.to == "patrol")
        assert sorted(session.world.contents.planning) == [actor.row for actor in session.world.rows if actor.queued]
    assert set_out == {120: 16, 121: 16, 122: 8}


@pytest.mark.parametrize("seed", range(5))
def test_whole_rails_cover_just_what_each_tile_of_fence_should(seed):
    terrain, closed = Terrain(rubble(seed, "......----#~+")), FENCE + WALL + WATER + DOOR
    wanted = set()
    for x, y in terrain.cells(FENCE):
        for dx, dy in ((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy):
            beyond = terrain.tile((x + dx, y + dy))
            flanked = dx and dy and (terrain.tile((x + dx, y)) in closed or terrain.tile((x, y + dy)) in closed)
            if beyond in closed and not flanked:
                wanted |= {(10 * x + dx * n, 10 * y + dy * n) for n in range(4 if beyond in DOOR + WATER else 6)}
        wanted.add((10 * x, 10 * y))
    covered = set()
    for rail in fences.rails(terrain):
        start, end = np.rint(np.array(rail) * 10)
        covered |= set(map(tuple, np.rint(np.linspace(start, end, int(abs(end - start).max()) + 1)).tolist()))
    assert covered == wanted
