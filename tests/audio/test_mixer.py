"""Priorities, the limiter and pausing. The sounds are long, so that none ends during a test."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.audio.clips import RATE, measured
from game.audio.cues import Cue
from game.audio.headroom import combined_peak
from game.audio.mixer import CEILING, MOST_AT_ONCE, Mixer, Playing
from game.audio.volumes import Volumes

STEP = Cue("step/earth", db=0, reach=20, priority=2, most=99, gap=0, vary=0)
STING = replace(STEP, name="sting/shock", priority=10)
TUNE = replace(STEP, name="music/calm")


class Desk:
    """A mixer with a clock that the test turns, and a clip that is at half scale for a second and then faint."""

    def __init__(self, streamer):
        self.now = 0.0
        self.mixer = Mixer(Volumes(1, 1, 1), streamer, lambda: self.now)
        samples = np.full((60 * RATE, 2), 100, np.int16)
        samples[:RATE] = -16384
        self.clip = measured(pygame.sndarray.make_sound(samples))

    def play(self, cue, gain=1.0, **options):
        sound = Playing(cue, self.clip, gain, gain, **options)
        self.mixer.add(sound)
        self.mixer.flush()
        return sound

    def sounding(self):
        return [sound for sound in self.mixer.playing if not sound.fading]


@pytest.fixture
def desk(streamer):
    yield Desk(streamer)
    pygame.mixer.stop()


def test_a_lone_sound_is_not_turned_down(desk):
    assert desk.play(STEP).applied == (255, 255)


def test_sounds_together_stay_under_full_scale_and_recover_afterward(desk):
    sounds = [desk.play(STEP) for _ in range(10)]
    assert 0.9 < sum(0.5 * sound.applied[0] / 255 for sound in sounds) <= CEILING
    desk.now = 2
    desk.mixer.flush()
    assert sounds[0].applied == (255, 255)


@pytest.mark.parametrize(("starts", "peak"), [([0] * 8, 8), ([0, 1], 2), (range(8), 4)])
def test_only_many_sounds_that_begin_apart_add_up_to_less_than_their_sum(starts, peak):
    assert combined_peak([(start, 1, 0.5) for start in starts]) == pytest.approx(peak)


def test_a_sting_takes_the_place_of_the_faintest_step_but_never_the_reverse(desk):
    steps = [desk.play(STEP, 0.3 if number == 7 else 1) for number in range(MOST_AT_ONCE)]
    sting = desk.play(STING, 0.1)
    assert desk.sounding() == [*steps[:7], *steps[8:], sting]
    for _ in range(MOST_AT_ONCE):
        desk.play(STEP)
    assert sting in desk.sounding()
    assert len(desk.sounding()) == MOST_AT_ONCE


def test_a_cue_is_limited_to_its_nearest_few(desk):
    cue = replace(STEP, most=2)
    _, near, _, nearest = (desk.play(cue, gain) for gain in (0.2, 0.6, 0.05, 1))
    assert desk.sounding() == [near, nearest]


def test_a_man_says_one_thing_at_a_time(desk):
    desk.play(STEP, speaker="miller")
    other = desk.play(STEP, speaker="cook")
    cry = desk.play(STING, speaker="miller")
    desk.play(STEP, speaker="miller")
    assert desk.sounding() == [other, cry]


def test_each_volume_governs_its_own_sounds(desk):
    step, tune = desk.play(STEP), desk.play(TUNE, loop=True)
    desk.now = 2
    desk.mixer.set_volumes(Volumes(master=0.5, music=0, effects=1))
    assert (step.applied, tune.applied) == ((127, 127), (0, 0))
    desk.mixer.set_volumes(Volumes(master=1, music=7, effects=-1))
    assert (step.applied, tune.applied) == ((0, 0), (255, 255))


def test_a_pause_holds_the_world_and_lowers_the_music(desk):
    steps, tune = [desk.play(STEP) for _ in range(4)], desk.play(TUNE, loop=True)
    before = steps[0].applied
    desk.mixer.pause(True)
    desk.now = 30
    desk.mixer.flush()
    assert steps[0].paused and not tune.paused
    assert 0 < tune.applied[0] < 128
    desk.mixer.pause(False)
    assert not steps[0].paused
    assert steps[0].applied == before, "its loud part is still to come"


def test_a_pause_mutes_a_loop_of_the_world_until_it_is_over(desk):
    wind = desk.play(replace(STEP, name="night/wind"), loop=True)
    desk.mixer.pause(True)
    assert wind.applied == (0, 0)
    desk.mixer.pause(False)
    assert wind.applied == (255, 255)


def test_a_sound_can_be_faded_out_the_moment_that_it_starts_to_fade_in(desk):
    tune = desk.play(TUNE, loop=True, fade_in=3600)
    desk.mixer.fade_out([tune])
    assert not tune.channel.get_busy()
