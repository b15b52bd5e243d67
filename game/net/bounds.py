"""The most that a host may make a guest hold or draw. Distances are in tiles."""

from typing import NamedTuple

from game.content.level import MOST_ENTRIES, MOST_TILES


class Bounds(NamedTuple):
    least: float = -2 * MOST_TILES
    most: float = 2 * MOST_TILES
    digits: int = 2  # a hundredth of a tile is under a pixel
    letters: int = 100
    entries: int = 256


_SHARE, _AMOUNT, _COUNT = Bounds(0, 1), Bounds(0, 1e6), Bounds(0, 1e9)
_SECONDS = Bounds(0, 1e7, digits=4)
_PROSE = Bounds(letters=2000)
_LONGEST_WEAPON = 8

# By "Class.field", or by the field's name in any class.
_BOUNDS = {
    **dict.fromkeys(("t", "seconds", "par"), _SECONDS),
    **dict.fromkeys(("progress", "suspicion", "ambient"), _SHARE),
    **dict.fromkeys(("alarms", "kills", "devoured", "people", "id", "index", "tick"), _COUNT),
    **dict.fromkeys(("Stage.name", "hint", "Triggered.text"), _PROSE),
    **dict.fromkeys(("text", "why", "speech", "label"), Bounds(letters=300)),
    **dict.fromkeys(("Held.handle", "Held.tip"), Bounds(-_LONGEST_WEAPON, _LONGEST_WEAPON)),
    **dict.fromkeys(("near", "far"), Bounds(0, 32)),
    **dict.fromkeys(("range", "noise"), Bounds(0, 128)),
    **dict.fromkeys(("height", "peak"), Bounds(0, 16)),
    "facing": Bounds(-1e6, 1e6),
    "velocity": Bounds(-100, 100, digits=1),
    "direction": Bounds(-100, 100),
    "health": _AMOUNT,
    "damage": _AMOUNT,
    "max_health": Bounds(0.01, 1e6),
    "radius": Bounds(0, 2),
    "Flame.radius": Bounds(0.25, 16),
    "half_angle": Bounds(0.01, 3.14),
    "length": Bounds(0, _LONGEST_WEAPON),
    "player": Bounds(0, 9),
    "keys": Bounds(0, MOST_ENTRIES),
    "cooldowns": Bounds(0, 1, entries=4),
    "rows": Bounds(letters=MOST_TILES, entries=MOST_TILES),
    "decor": Bounds(entries=MOST_ENTRIES),
    "doors": Bounds(entries=2048),
    "props": Bounds(entries=1024),
    "checkpoints": Bounds(entries=1000),
    "objectives": Bounds(entries=100),
    "offers": Bounds(entries=4),
    "allies": Bounds(entries=8),
    "medals": Bounds(entries=3),
    "heard_by": Bounds(entries=8),
}


def bounds_of(owner: str, name: str) -> Bounds:
    return _BOUNDS.get(f"{owner}.{name}") or _BOUNDS.get(name) or Bounds()
