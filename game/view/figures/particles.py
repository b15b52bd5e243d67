"""Small things that fly, drift and settle. Each one's place is a function of its age, so none needs a tick."""

import cmath
import math
import random
from collections import deque
from dataclasses import dataclass

from game.view.art import Blit
from game.view.figures.sprites import Sprite, sprite
from game.view.figures.tints import Tint
from game.view.lens import Lens
from game.world.geometry import Vec

MOST_FLYING = 160
MOST_LITTER = 120
_LITTER_SECONDS = 45


@dataclass(frozen=True, slots=True)
class Kind:
    file: str
    variant: str
    seconds: float
    reach: float  # the furthest that it flies, in tiles
    sizes: tuple[float, ...] = (1.0,)  # through its life
    hop: float = 0.0
    rise: float = 0.0
    spin: float = 0.0  # radians in its whole flight
    turns: bool = True
    settles_as: str | None = None  # the variant of effects/scrap that it leaves on the ground


BLOOD = Kind("effects/drop", "blood", 0.42, 1.3, (1.2, 1.2, 0.8), hop=0.2, settles_as="speck")
GUSH = Kind("effects/drop", "blood", 0.55, 2.0, (2.0, 1.6, 1.2, 0.8), hop=0.4, settles_as="speck")
ICHOR = Kind("effects/drop", "ichor", 0.45, 1.3, (1.3, 1.3, 0.8), hop=0.25)
WATER = Kind("effects/drop", "water", 0.55, 1.0, (1.2, 1.2, 0.8), hop=0.55)
SPARK = Kind("effects/spark", "", 0.26, 1.1, (1.3, 1.0, 0.6))
BURST = Kind("effects/burst", "", 0.1, 0, (0.7, 1.0), turns=False)
DUST = Kind("effects/puff", "dust", 0.5, 0.6, (0.7, 1.0, 1.0, 0.7, 0.4), rise=0.1, turns=False)
SMOKE = Kind("effects/puff", "smoke", 1.6, 0.45, (0.7, 1.0, 1.4, 1.0, 0.7, 0.4), rise=1.3, turns=False)
STEAM = Kind("effects/puff", "steam", 1.2, 0.6, (0.7, 1.0, 1.4, 1.0, 0.7, 0.4), rise=1.1, turns=False)
SHARD = Kind("effects/scrap", "shard", 0.45, 1.1, hop=0.3, spin=7, settles_as="shard")
STAVE = Kind("effects/scrap", "stave", 0.55, 1.2, hop=0.4, spin=5, settles_as="stave")
FEATHER = Kind("effects/scrap", "feather", 1.5, 1.2, hop=0.5, spin=4, settles_as="feather")
RAG = Kind("effects/scrap", "rag", 0.8, 1.3, hop=0.45, spin=5, settles_as="rag")
BONE = Kind("effects/scrap", "bone", 0.6, 1.4, hop=0.7, spin=12, settles_as="bone")
LEAF = Kind("effects/scrap", "leaf", 0.6, 0.7, hop=0.35, spin=4)


@dataclass(slots=True, eq=False)
class _Flying:
    kind: Kind
    born: float
    seconds: float
    start: Vec
    travel: Vec
    tint: Tint


@dataclass(slots=True)
class _Litter:
    file: str
    variant: str
    at: Vec
    angle: float
    until: float
    tile: int = 0
    image: Sprite | None = None  # at that tile


class Particles:
    def __init__(self) -> None:
        self._random = random.Random(1)
        self._flying: deque[_Flying] = deque(maxlen=MOST_FLYING)
        self._litter: deque[_Litter] = deque(maxlen=MOST_LITTER)
        self._ripples: deque[tuple[float, Vec, float]] = deque(maxlen=24)

    def throw(self, kind: Kind, count: int, t: float, at: Vec, toward: Vec = 0j, tint: Tint = "plain") -> None:
        """Scatter some in a fan about `toward`, or all round if that is 0."""
        between = self._random.uniform
        fan = 0.75 if toward else math.pi
        for _ in range(count):
            travel = cmath.rect(kind.reach * between(0.3, 1), cmath.phase(toward) + between(-fan, fan))
            self._flying.append(_Flying(kind, t, kind.seconds * between(0.7, 1.15), at, travel, tint))

    def leave(self, file: str, variant: str, t: float, at: Vec, angle: float) -> None:
        self._litter.append(_Litter(file, variant, at, angle, t + _LITTER_SECONDS))

    def ripple(self, t: float, at: Vec, size: float) -> None:
        self._ripples.append((t, at, size))

    def update(self, t: float) -> None:
        for done in [one for one in self._flying if t >= one.born + one.seconds]:
            self._flying.remove(done)
            if done.kind.settles_as:
                angle = cmath.phase(done.travel) + done.kind.spin
                self.leave("effects/scrap", done.kind.settles_as, t, done.start + done.travel, angle)
        while self._litter and self._litter[0].until < t:
            self._litter.popleft()
        while self._ripples and self._ripples[0][0] + 1 < t:
            self._ripples.popleft()

    def draw_ground(self, blits: list[Blit], lens: Lens, t: float, gore: bool) -> None:
        for litter in self._litter:
            if gore or litter.variant not in ("speck", "bone"):
                if litter.image is None or litter.tile != lens.tile:
                    litter.tile, litter.image = lens.tile, sprite(litter.file, lens.tile, litter.variant)
                blits.append(litter.image.at(*lens.to_screen(litter.at), litter.angle))
        for born, at, size in self._ripples:
            if 0 <= t - born < 1:
                ring = sprite("effects/ripple", lens.tile * size, str(int((t - born) * 8)))
                blits.append(ring.at(*lens.to_screen(at)))

    def draw_air(self, blits: list[Blit], lens: Lens, t: float) -> None:
        for one in self._flying:
            kind, age = one.kind, max(0, (t - one.born) / one.seconds)
            if age < 1:
                # A head start, so that a spray has already left the wound in the frame that hit-stop freezes.
                flown = 1 - 0.8 * (1 - age) ** 2.5
                height = kind.hop * 4 * age * (1 - age) + kind.rise * age
                image = sprite(kind.file, lens.tile * kind.sizes[int(age * len(kind.sizes))], kind.variant, one.tint)
                angle = round((cmath.phase(one.travel) + kind.spin * flown) * 2.55) / 2.55 if kind.turns else 0
                blits.append(image.at(*lens.to_screen(one.start + one.travel * flown - 1j * height), angle))
