"""Small physical sounds, from which the effects are put together. Each peaks at about 1."""

from .dsp import Dice, Wave, clock, curve, decay, drive, mix, noise, peaked, ring, sweep, swell, tone, wander

WOOD = (1, 1.58, 2.31, 3.12, 4.4, 5.9)
STEEL = (1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43)
CLAY = (1, 1.72, 2.64, 3.5)


def about(dice: Dice, value: float, spread: float = 0.12) -> float:
    return value * dice.uniform(1 - spread, 1 + spread)


def burst(dice: Dice, seconds: float, low: float, high: float, attack: float = 0.001) -> Wave:
    return peaked(noise(dice, seconds, low, high) * decay(seconds, attack))


def thump(dice: Dice, pitch: float, seconds: float) -> Wave:
    pitch = about(dice, pitch)
    body = tone(pitch * (1 + 1.2 * decay(seconds, 1e-6) ** 3)) * decay(seconds)
    return drive(mix((0, 0.6, body), (0, 1, burst(dice, seconds * 0.8, pitch * 2, pitch * 11))), 1.8)


def knock(dice: Dice, pitch: float, seconds: float = 0.14) -> Wave:
    body = ring(dice, seconds, about(dice, pitch), WOOD)
    return peaked(mix((0, 1, body), (0, 0.6, burst(dice, seconds * 0.4, pitch * 2, 4500))))


def clang(dice: Dice, pitch: float, seconds: float) -> Wave:
    body = ring(dice, seconds, about(dice, pitch), STEEL, 0.35)
    return peaked(mix((0, 1, body), (0, 0.6, burst(dice, 0.03, 1500, 9000))))


def whoosh(dice: Dice, seconds: float, *centres: float, crest: float = 0.35) -> Wave:
    air = sweep(noise(dice, seconds, 60, 12_000), [about(dice, centre) for centre in centres])
    return peaked(air * swell(seconds, crest))


def grit(dice: Dice, seconds: float, grains: int, low: float, high: float) -> Wave:
    """A scatter of tiny cracks that thins out: gravel, stalks, embers or bone."""
    starts = dice.uniform(0, 1, grains) ** 1.6
    cracks = [
        (start * seconds, dice.uniform(0.2, 1) * (1 - 0.8 * start), burst(dice, dice.uniform(0.006, 0.02), low, high))
        for start in starts
    ]
    return peaked(mix(*cracks))


def bubble(pitch: float) -> Wave:
    """A bubble rings higher as it nears the surface, and a big one rings for longer."""
    seconds = 0.025 + 32 / pitch
    return tone(curve(seconds, pitch, pitch * 1.7)) * decay(seconds, 0.003)


def bubbles(dice: Dice, seconds: float, count: int, low: float, high: float) -> Wave:
    starts = dice.uniform(0, 1, count) ** 1.4
    pitches = low * (high / low) ** dice.uniform(0, 1, count)
    parts = [
        (start * seconds, dice.uniform(0.3, 1) * (1 - 0.7 * start), bubble(pitch))
        for start, pitch in zip(starts, pitches, strict=True)
    ]
    return peaked(mix(*parts))


def slosh(dice: Dice, seconds: float, attack: float = 0.02) -> Wave:
    spray = noise(dice, seconds, 500, 6500) * decay(seconds, attack) * (1 + 0.6 * wander(dice, seconds, 50))
    drops = bubbles(dice, seconds * 0.8, int(seconds * 45), 450, 2600)
    return peaked(mix((0, 1, peaked(spray)), (0.02, 0.55, drops)))


def squelch(dice: Dice, seconds: float, start: float, end: float) -> Wave:
    wet = noise(dice, seconds, 150, 6000) * wander(dice, seconds, 130) ** 2
    return peaked(sweep(wet, [about(dice, start), about(dice, end)], 0.5) * swell(seconds, 0.15))


def rustle(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    return peaked(noise(dice, seconds, low, high) * swell(seconds, 0.25) * (1 + 0.7 * wander(dice, seconds, 70)))


def jingle(dice: Dice, seconds: float, count: int, pitch: float) -> Wave:
    starts = [0.0, *dice.uniform(0, seconds, count - 1)]
    links = [
        (start, dice.uniform(0.3, 1), ring(dice, about(dice, 0.11), about(dice, pitch, 0.3), STEEL[:4], 0.4))
        for start in starts
    ]
    return peaked(mix(*links))


def creak(dice: Dice, seconds: float, pitch: float, *rates: float) -> Wave:
    """Wood that sticks and slips, so many times a second."""
    slips = curve(seconds, *rates) * (1 + 0.15 * wander(dice, seconds, 25))
    turns = (slips.cumsum() * clock(seconds)[1]).astype(int)
    body = ring(dice, 0.035, about(dice, pitch), WOOD)
    loudness = swell(seconds, 0.45)
    moments = (turns[1:] != turns[:-1]).nonzero()[0]
    return peaked(mix(*[(seconds * i / len(turns), loudness[i] * dice.uniform(0.6, 1), body) for i in moments]))
