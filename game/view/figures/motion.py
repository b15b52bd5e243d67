"""What the picture remembers about each figure from tick to tick."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.view.figures.rig import Images, Pose
from game.world.geometry import Vec

NEVER = -1e9
WALKING = 0.25  # tiles a second; anything slower is a shove, not a step


@lru_cache(maxsize=4096)
def quirk(name: str) -> int:
    """A number of one's own, the same in every run, so that no two men look or move quite alike."""
    return zlib.crc32(name.encode())


class Shown(NamedTuple):
    """How a standing figure was last posed."""

    tile: int
    t: float
    pose: Pose
    images: Images


@dataclass(slots=True)
class Motion:
    quirk: int
    state: str
    icon: str | None
    prone: bool
    stride: float = 0.0  # strides walked
    progress: float = 0.0  # through his state, a tick ago
    state_since: float = NEVER
    icon_since: float = NEVER
    fell_at: float = NEVER
    struck_at: float = NEVER
    struck_toward: Vec = 0j
    wounded: bool = False  # by that last blow, which he did not block
    shot_at: float = NEVER
    gulped_at: float = NEVER
    shown: Shown | None = None
    frames_late: int = 0

    def advance(self, seconds: float, speed: float) -> None:
        # A runner's stride is longer as well as quicker.
        self.stride += seconds * speed / (0.85 + 0.2 * speed)
