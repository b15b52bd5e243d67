"""Where a sound is heard, and what is heard with no event: feet, fire, sleepers and the music."""

import random
from collections import Counter

import pytest

from game.audio.cues import load_cues
from game.audio.ear import Ear
from game.audio.footsteps import MOST_WALKERS, Footsteps
from game.audio.music import Music, mood_of
from game.audio.surroundings import Surroundings
from game.session.scene import Doorway, Flame
from game.world.events import Noise
from game.world.geometry import TICK
from tests.audio.scenes import HERE, figure, maw, scene, stage


def ear_on(ground, view):
    ear = Ear(ground)
    ear.follow(view)
    return ear


def steps(view, tile=".", seconds=5):
    footsteps = Footsteps(ear_on(stage(tile), view))
    return [call for _ in range(seconds * 60) for call in footsteps.update(view, TICK)]


def listen(view, tile=".", seconds=2, quiet=True):
    surroundings = Surroundings(ear_on(stage(tile), view), load_cues(), random.Random(0))
    calls = []
    for tick in range(seconds * 60):
        view.t = tick * TICK
        calls += surroundings.update(view, TICK, quiet)
    return surroundings.gains, Counter(call.cue for call in calls)


def test_a_sound_is_louder_on_its_own_side():
    ear = ear_on(stage(), scene())
    left, right = ear.hears(HERE + 6, 20)
    assert right > 1.5 * left > 0
    assert ear.hears(HERE - 6, 20) == (right, left)


def test_a_sound_fades_with_distance_to_nothing():
    ear = ear_on(stage(), scene())
    levels = [ear.hears(HERE + distance * 1j, 12)[0] for distance in (0, 3, 6, 9, 11.9, 12)]
    assert levels == sorted(set(levels), reverse=True)
    assert levels[0] == 1
    assert levels[-2] < 0.01


@pytest.mark.parametrize(("between", "is_open", "muffled"), [("#", True, True), ("+", False, True), ("+", True, False)])
def test_walls_and_shut_doors_muffle(between, is_open, muffled):
    view = scene(viewer=maw(at=0j), doors=[Doorway((2, 0), is_open, False)])
    clear = ear_on(stage(rows=["....."]), view).hears(4, 20)
    heard = ear_on(stage(rows=[f"..{between}.."]), view).hears(4, 20)
    assert (0 < heard[1] < clear[1]) if muffled else heard == clear


@pytest.mark.parametrize(("tile", "surface"), [(".", "earth"), ("_", "boards"), (",", "grass"), ("=", "shallows")])
def test_steps_sound_of_the_ground(tile, surface):
    view = scene(figure(velocity=1.4), viewer=maw(velocity=4.4))
    assert {call.cue for call in steps(view, tile)} == {f"step/{surface}", f"prowl/{surface}"}


def test_the_maw_swims_in_deep_water():
    assert {call.cue for call in steps(scene(viewer=maw(velocity=2, cover="water")), "~")} == {"prowl/water"}


def test_a_knight_clinks_at_each_step_and_runs_faster_than_he_walks():
    walking, running = (Counter(c.cue for c in steps(scene(figure("knight", velocity=speed)))) for speed in (1.4, 4))
    assert walking["step/armour"] == walking["step/earth"] == 10
    assert running["step/earth"] > 14


def test_the_steps_that_enemies_hear_set_the_pace():
    view = scene(viewer=maw(velocity=4.4))
    footsteps, sounded = Footsteps(ear_on(stage(), view)), []
    for tick in range(100):
        events = [Noise(HERE, 4, "step")] if tick % 20 == 0 else []
        if footsteps.reported(view, events) + footsteps.update(view, TICK):
            sounded.append(tick)
    assert sounded == [0, 20, 40, 60, 80]


def test_the_steps_of_a_maw_who_is_not_in_the_scene_are_heard():
    view = scene()
    (call,) = Footsteps(ear_on(stage(), view)).reported(view, [Noise(HERE + 3, 4, "step")])
    assert (call.cue, call.at) == ("prowl/earth", HERE + 3)


def test_sneaking_is_soft():
    assert (
        steps(scene(viewer=maw(velocity=2.2, sneaking=True)))[0].gain
        < steps(scene(viewer=maw(velocity=2.2)))[0].gain / 2
    )


def test_the_still_the_dragged_and_the_thrown_take_no_steps():
    others = figure(), figure(id="dragged", velocity=2, state="grabbed"), figure(id="thrown", velocity=9, height=1)
    assert steps(scene(*others)) == []


def test_only_the_nearest_of_a_crowd_are_heard_walking():
    crowd = [figure(at=HERE + 10 - number / 4, id=str(number), velocity=1.4) for number in range(30)]
    assert {call.at for call in steps(scene(*crowd))} == {man.at for man in crowd[-MOST_WALKERS:]}


def test_a_fire_crackles_on_its_side_and_only_nearby():
    left, right = listen(scene(flames=[Flame("torch", HERE - 3, 4)]))[0]["night/fire"]
    assert left > right > 0.2
    assert listen(scene(flames=[Flame("torch", HERE - 12, 4)]))[0]["night/fire"] == (0, 0)


def test_water_laps_and_has_frogs_that_an_alarm_silences():
    assert listen(scene())[0]["night/water"] == (0, 0)
    gains, calls = listen(scene(), "=", seconds=15)
    assert gains["night/water"][0] > 0.5 and gains["night/crickets"][0] > 0.5 and calls["night/frog"]
    gains, calls = listen(scene(), "=", seconds=15, quiet=False)
    assert gains["night/crickets"] == (0, 0) and not calls


def test_a_sleeper_snores_and_a_wounded_maw_hears_its_heart():
    assert listen(scene(figure()), seconds=9)[1] == {}
    assert set(listen(scene(figure(icon="sleep"), viewer=maw(health=20)), seconds=9)[1]) == {"voice/snore", "maw/heart"}


@pytest.mark.parametrize(
    ("changes", "mood"),
    [
        ({}, "calm"),
        ({"on_edge": True}, "on_edge"),
        ({"aggro": "suspicious"}, "suspicious"),
        ({"aggro": "agitated", "state": "shocked", "sees_viewer": True}, "suspicious"),
        ({"aggro": "agitated", "state": "search"}, "hunted"),
        ({"aggro": "agitated", "state": "chase", "sees_viewer": True}, "seen"),
        ({"aggro": "agitated", "state": "killed"}, "calm"),
        ({"aggro": "agitated", "at": HERE + 25}, "calm"),
    ],
)
def test_the_music_follows_the_highest_aggro_nearby(changes, mood):
    assert mood_of(scene(figure(id="before"), figure(**changes), figure(id="after"))) == mood


def test_the_fight_music_comes_at_once_and_goes_slowly():
    music, levels = Music(), []
    for tick in range(8 * 60):
        chaser = [figure(aggro="agitated", sees_viewer=True)] if tick < 60 else []
        music.update(scene(*chaser, t=tick * TICK), TICK)
        levels.append(music.gains["music/fight"])
    assert levels[30] == levels[3 * 60] == 1
    assert 0 < levels[5 * 60] < 1
    assert levels[-1] == 0
