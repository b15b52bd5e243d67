"""Finishes a sound and writes it as an OGG file."""

import io
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from .dsp import RATE, Wave, gate, highpass, peaked, samples

PEAK = 0.78  # the encoder overshoots a little
INAUDIBLE = 0.003  # of the peak: 50 dB down
COMPRESSION = 0.9  # Vorbis quality 1
RUMBLE = 50  # hertz; what lies below takes up headroom, and few speakers play it


def finished(wave: Wave, loop: bool) -> Wave:
    """Removes the offset and the rumble, and brings a sound that ends to silence at both ends."""
    if loop:
        # The filter is run in over the loop's own end, so that it leaves no seam.
        return peaked(highpass(np.concatenate([wave[-RATE:], wave]), RUMBLE)[RATE:], PEAK)
    wave = peaked(highpass(np.concatenate([wave, np.zeros_like(wave[: samples(0.02)])]), RUMBLE))
    audible = np.abs(wave.reshape(len(wave), -1)).max(axis=1) > INAUDIBLE
    wave = wave[: int(audible.nonzero()[0][-1])]
    wave = (wave.T * gate(len(wave) / RATE, 0.0005, 0.015)).T
    # The encoder smears sound in time; without these margins the file would begin or end on a step.
    silence = np.zeros_like(wave[: samples(0.025)])
    return peaked(np.concatenate([silence[: samples(0.004)], wave, silence]), PEAK)


def encoded(wave: Wave) -> bytes:
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, wave.ndim, format="OGG", compression_level=COMPRESSION) as file:
        # libsndfile overflows its stack on a long Vorbis write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return buffer.getvalue()


def read(source: Path | io.BytesIO) -> Wave:
    return np.asarray(soundfile.read(source)[0])


def write(path: Path, wave: Wave) -> bool:
    """Returns whether the file changed. Every OGG stream has a random serial number, so it compares the samples."""
    data = encoded(wave)
    if path.exists() and np.array_equal(read(path), read(io.BytesIO(data))):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return True
