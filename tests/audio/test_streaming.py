"""Rings, and the thread that feeds them."""

import time

import numpy as np
import pygame
import pytest
import soundfile

from game.audio.clips import RATE
from game.audio.cues import SOUNDS
from game.audio.streamer import Stream, fed, samples_mixed
from game.audio.tracks import BLOCK, BLOCKS, Decoder, Ring, Track

TUNE = SOUNDS / "music" / "hunt.1.ogg"

pytestmark = pytest.mark.usefixtures("bank")


def slots(ring):
    return pygame.sndarray.array(ring).reshape(BLOCKS, BLOCK, 2) / 32768


def fill(ring, played):
    while ring.feed(played):
        pass


def until(condition):
    for _ in range(6000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def test_a_ring_finds_its_place_after_a_jump_either_way():
    ring, blocks = Ring(Decoder(TUNE)), soundfile.read(TUNE)[0].reshape(-1, BLOCK, 2)
    for first in (0, 50, 47, len(blocks) - 2, 1000):
        fill(ring, first * BLOCK + 7)
        ahead = np.arange(first, first + BLOCKS - 1)
        assert np.abs(slots(ring)[ahead % BLOCKS] - blocks[ahead % len(blocks)]).max() < 0.0001


@pytest.mark.parametrize("name", ["music/hunt", "night/crickets", "night/submerged"])
def test_a_loop_that_fell_behind_goes_on_from_the_right_sample_to_its_end_and_round_again(name):
    path = SOUNDS / f"{name}.1.ogg"
    decoder, blocks = Decoder(path), soundfile.read(path, always_2d=True)[0]
    count = len(blocks) // BLOCK
    for number in (0, 2, 5, 6, 11, count - 1, count, count + 3):
        wanted = blocks.take(np.arange(BLOCK) + number * BLOCK, axis=0, mode="wrap")
        assert np.abs(decoder.block(number) / 32768 - wanted).max() < 0.0001


def test_the_block_just_played_is_not_yet_overwritten():
    ring = Ring(Decoder(TUNE))
    fill(ring, 0)
    first = slots(ring)[0]
    fill(ring, 2 * BLOCK - 1)
    assert np.array_equal(slots(ring)[0], first)


def test_a_loud_loop_shorter_than_a_block_repeats_and_does_not_wrap_round(tmp_path):
    soundfile.write(tmp_path / "loud.wav", np.linspace(-1.5, 1.5, 1001), RATE, "FLOAT")
    heard = slots(Track(tmp_path / "loud.wav").sound())[:2].reshape(-1, 2)
    assert np.abs(heard.T - np.resize(np.linspace(-1.5, 1.5, 1001).clip(-1, 1), 2 * BLOCK)).max() < 0.0001


def test_a_loop_at_another_rate_is_refused(tmp_path):
    soundfile.write(tmp_path / "fast.ogg", np.zeros(4800), 48_000)
    with pytest.raises(ValueError, match="44100 Hz"):
        Track(tmp_path / "fast.ogg")


def test_two_plays_at_once_do_not_share_a_ring_and_later_plays_reuse_theirs():
    track = Track(TUNE)
    rings = {track.sound(), track.sound()}
    assert len(rings) == 2
    for ring in rings:
        ring.rewind()
    assert {track.sound(), track.sound()} == rings


def test_a_ring_is_fed_while_it_plays_and_then_rewound_for_the_next_play(streamer):
    track, channel = Track(TUNE), pygame.mixer.Channel(0)
    ring = track.sound()
    opening = slots(ring)[0]
    channel.play(ring, loops=-1)
    streamer.follow(ring, channel)
    assert until(lambda: not np.array_equal(slots(ring)[0], opening))
    channel.stop()
    assert until(lambda: ring.ready)
    assert track.sound() is ring
    assert np.array_equal(slots(ring)[0], opening)


def test_a_loop_whose_file_fails_is_reported_and_the_rest_play_on(streamer, tmp_path, caplog):
    soundfile.write(path := tmp_path / "gone.wav", np.ones(RATE), RATE)
    rings = Ring(Decoder(path)), Ring(Decoder(TUNE))
    path.write_bytes(b"")
    streams = [Stream(ring, ring.play(loops=-1), samples_mixed()) for ring in rings]
    assert fed(streams) == (streams[1:], True)
    assert "gone.wav cannot be played" in caplog.text
    pygame.mixer.stop()
