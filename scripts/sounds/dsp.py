"""The raw materials of sound: noise, tones, envelopes, filters and rooms. Times are in seconds."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100

Wave = NDArray[np.float64]  # mono, unless its shape is (samples, 2)
Dice = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def peaked(wave: Wave, peak: float = 1.0) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def curve(seconds: float, *points: float) -> Wave:
    """A line through evenly spaced points."""
    return np.interp(np.linspace(0, 1, samples(seconds)), np.linspace(0, 1, len(points)), points)


def decay(seconds: float, attack: float = 0.002) -> Wave:
    """The envelope of a thing struck: it falls by 50 dB, to end on exactly zero."""
    t = clock(seconds)
    fall: Wave = np.exp(-5.8 * t / seconds) - np.exp(-5.8)
    return np.minimum(1, t / attack) * fall


def swell(seconds: float, crest: float = 0.5) -> Wave:
    """A smooth hump, highest at the fraction `crest` of its length."""
    hump: Wave = np.sin(np.interp(clock(seconds) / seconds, [0, crest, 1], [0, np.pi / 2, np.pi])) ** 2
    return hump


def gate(seconds: float, attack: float, release: float) -> Wave:
    """The envelope of a held note."""
    t = clock(seconds)
    held: Wave = np.sin(np.pi / 2 * np.clip(np.minimum(t / attack, (seconds - t) / release), 0, 1)) ** 2
    return held


def wander(dice: Dice, seconds: float, rate: float) -> Wave:
    """A random line between -1 and 1 that turns `rate` times a second."""
    return curve(seconds, *dice.uniform(-1, 1, int(seconds * rate) + 2))


def lowpass(wave: Wave, hertz: float, order: int = 2) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(order, hertz, "lowpass", fs=RATE, output="sos"), wave, axis=0))


def highpass(wave: Wave, hertz: float, order: int = 2) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(order, hertz, "highpass", fs=RATE, output="sos"), wave, axis=0))


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    """Noise within a band. It is filtered as a ring, so it loops without a seam."""
    count = samples(seconds)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    band = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6) * hertz)
    return peaked(np.fft.irfft(np.fft.rfft(dice.standard_normal(count)) * band, count))


def phase_of(pitch: Wave) -> Wave:
    return np.cumsum(pitch) * (2 * np.pi / RATE)


def tone(pitch: Wave) -> Wave:
    return np.sin(phase_of(pitch))


def buzz(pitch: Wave, tilt: float = 1.0, top: float = 6000, even: float = 1.0) -> Wave:
    """Harmonics up to `top` hertz. A tilt of 1 is a sawtooth; weak even harmonics sound hollow."""
    phase = phase_of(pitch)
    wave = np.zeros(len(pitch))
    for k in range(1, int(top / float(pitch.mean())) + 1):
        wave += np.sin(k * phase + 0.03 * k * k) * (even if k % 2 == 0 else 1) / k**tilt
    return peaked(wave)


def ring(dice: Dice, seconds: float, pitch: float, ratios: Sequence[float], damping: float = 0.6) -> Wave:
    """A struck body with modes at `ratios` of its pitch. With more damping the high ones die sooner."""
    modes = []
    for ratio in ratios:
        life = seconds / max(1, ratio) ** damping
        mode = np.sin(2 * np.pi * pitch * ratio * dice.uniform(0.99, 1.01) * clock(life)) * decay(life, 0.0006)
        modes.append((0.0, dice.uniform(0.6, 1) / ratio**0.4, mode))
    return peaked(mix(*modes))


def shape(wave: Wave, gain: Callable[[Wave, Wave], Wave]) -> Wave:
    """A filter that moves. `gain` takes a column of frequencies and a row of times, from 0 to 1."""
    hertz, times, frames = signal.stft(wave, RATE, nperseg=512, noverlap=384)
    gains = gain(np.asarray(hertz)[:, None] + 1.0, np.asarray(times / times[-1])[None, :])
    return peaked(np.asarray(signal.istft(frames * gains, RATE, nperseg=512, noverlap=384)[1][: len(wave)]))


def sweep(wave: Wave, centres: Sequence[float], octaves: float = 0.6) -> Wave:
    """A band-pass filter whose centre moves through `centres`."""

    def gain(hertz: Wave, times: Wave) -> Wave:
        centre = np.interp(times, np.linspace(0, 1, len(centres)), np.log2(centres))
        return np.asarray(np.exp(-(((np.log2(hertz) - centre) / octaves) ** 2)))

    return shape(wave, gain)


def drive(wave: Wave, amount: float) -> Wave:
    """Soft saturation: more weight for the same peak, and overtones that small speakers can play."""
    return peaked(np.tanh(peaked(wave) * amount))


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Adds up parts, each given as (start, gain, wave)."""
    length = max(samples(start) + len(wave) for start, _, wave in parts)
    total = np.zeros((length, *parts[0][2].shape[1:]))
    for start, gain, wave in parts:
        total[samples(start) : samples(start) + len(wave)] += gain * wave
    return total


def panned(wave: Wave, pan: float) -> Wave:
    angle = (pan + 1) * np.pi / 4
    return np.stack([wave * np.cos(angle), wave * np.sin(angle)], axis=1)


def echoing(dice: Dice, wave: Wave, seconds: float, wet: float) -> Wave:
    """Adds the tail of a stone room, in which the highs die first. Each side gets its own."""
    if wave.ndim == 2:
        return np.stack([echoing(dice, side, seconds, wet) for side in wave.T], axis=1)
    room = mix(
        (0.02, 1.0, noise(dice, seconds, 120, 1500) * decay(seconds, 0.03)),
        (0.015, 0.6, noise(dice, seconds / 2, 1500, 6000) * decay(seconds / 2, 0.02)),
    )
    tail = np.asarray(signal.fftconvolve(wave, room))
    return mix((0, 1, wave), (0, wet * float(np.linalg.norm(wave) / np.linalg.norm(tail)), tail))


def looped(wave: Wave, seconds: float) -> Wave:
    """Folds whatever rings on past the end back over the start, so that the loop has no seam."""
    length = samples(seconds)
    loop = np.zeros((length, *wave.shape[1:]))
    for start in range(0, len(wave), length):
        part = wave[start : start + length]
        loop[: len(part)] += part
    return loop
