"""The shipped files, as SDL decodes them."""

import re
from pathlib import Path

import numpy as np
import pygame
import pytest
import soundfile

import game.audio
from game.audio.clips import RATE, Clip, measured
from game.audio.cues import SOUNDS, load_cues
from game.audio.music import LAYERS
from game.audio.surroundings import LOOPS
from game.audio.tracks import BLOCK, BLOCKS
from game.audio.voices import THROATS

ALL_LOOPS = (*LAYERS, *LOOPS, "music/title")


def cue_of(path):
    return f"{path.parent.name}/{path.name.split('.')[0]}"


def decoded(sound):
    return pygame.sndarray.array(sound) / 32768


def streamed(ring, count):
    """The first samples that SDL would read from a ring."""
    blocks = []
    for start in range(0, count, BLOCK):
        ring.feed(start)
        blocks.append(pygame.sndarray.samples(ring)[start % (BLOCK * BLOCKS) :][:BLOCK] / 32768)
    return np.concatenate(blocks)[:count]


def length_of(loop):
    return soundfile.info(SOUNDS / f"{loop}.1.ogg").frames


def test_every_file_has_a_cue_and_every_cue_a_file():
    assert {cue_of(path) for path in SOUNDS.glob("*/*.ogg")} == set(load_cues())


def test_every_cue_that_the_code_names_exists():
    source = "".join(path.read_text() for path in Path(game.audio.__file__).parent.glob("*.py"))
    named = set(re.findall(r'"([a-z]+/[a-z-]+)"', source))
    assert len(named) > 60
    assert named <= set(load_cues())


def test_every_throat_can_say_everything(bank):
    throats = {throat for choices in THROATS.values() for throat in choices}
    utterances = [name for name in load_cues() if name.startswith("voice/")]
    assert [(name, throat) for name in utterances for throat in throats if not bank.pick(name, throat)] == []


def test_no_sound_clips_clicks_or_has_an_offset(bank):
    for path in SOUNDS.glob("*/*.ogg"):
        if cue_of(path) not in ALL_LOOPS:
            wave = decoded(pygame.mixer.Sound(path))
            assert 0.5 < np.abs(wave).max() < 0.99, path
            assert np.abs(wave[[0, -1]]).max() < 0.002, path
            assert abs(wave.mean()) < 0.002, path


@pytest.mark.parametrize("name", ALL_LOOPS)
def test_a_loop_has_no_seam(bank, name):
    wave = streamed(bank.pick(name).sound(), length_of(name))
    assert np.abs(wave[0] - wave[-1]).max() < 2 * np.percentile(np.abs(np.diff(wave, axis=0)), 99)
    assert wave[-RATE // 2 :].std() > wave.std() / 5, "it fades away before its end"


@pytest.mark.parametrize("name", ALL_LOOPS)
def test_a_streamed_loop_is_its_whole_file_and_then_its_start_again(bank, name):
    whole, track = decoded(pygame.mixer.Sound(SOUNDS / f"{name}.1.ogg")), bank.pick(name)
    wave = streamed(track.sound(), len(whole) + RATE)
    assert np.abs(wave - np.concatenate([whole, whole[:RATE]])).max() <= 2 / 32768
    assert track.peak_after(0) == pytest.approx(np.abs(whole).max(), abs=0.001)


def test_the_layers_of_the_music_are_equally_long_to_the_sample():
    assert {length_of(layer) for layer in LAYERS} == {48 * RATE}


def test_a_clip_plays_exactly_its_file(bank):
    for path in SOUNDS.glob("*/*.ogg"):
        if cue_of(path) not in ALL_LOOPS:
            sound = pygame.mixer.Sound(path)
            assert measured(sound).sound().get_raw() == sound.get_raw(), path


def test_the_samples_held_in_memory_come_to_under_26_megabytes(bank):
    held = [
        clip.samples if isinstance(clip, Clip) else clip.sound() for takes in bank._takes.values() for clip in takes
    ]
    assert sum(memoryview(samples).nbytes for samples in held) < 26e6


def test_a_take_is_never_picked_twice_running(bank):
    picks = [id(bank.pick("step/earth")) for _ in range(60)]
    assert len(set(picks)) == 4
    assert all(picks[i] != picks[i + 1] for i in range(59))
