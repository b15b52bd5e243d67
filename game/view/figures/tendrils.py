"""The Maw's tendrils: chains that trail behind it, writhe, and reach for things."""

import cmath
import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.world.geometry import Vec

Colour = tuple[int, int, int]
FLESH = (11, 9, 18)
_JOINTS = 10
# Each tendril's angle from straight ahead, and its length in tiles. The first two are the ones that reach.
_ROOTS = ((-1.45, 0.62), (1.45, 0.62), (-2.05, 0.8), (2.1, 0.74), (-2.6, 0.85), (2.58, 0.92), (3.12, 1.1))
_WIDTHS = 0.1 * np.linspace(1, 0, _JOINTS + 1) ** 0.9
_LAST, _NEXT = (np.clip(np.arange(_JOINTS + 1) + step, 0, _JOINTS) for step in (-1, 1))


class Tendrils:
    """Joints are kept as offsets from the body, so they stay on it however the scene is interpolated."""

    def __init__(self, facing: float, t: float) -> None:
        self._chains = [[0j] * (_JOINTS + 1) for _ in _ROOTS]
        self.advance(0j, facing, t, 1, None, False, settle=True)

    def advance(
        self, moved: Vec, facing: float, t: float, spread: float, goal: Vec | None, gripping: bool, settle: bool = False
    ) -> None:
        """`goal` is an offset to reach toward; if `gripping`, the tendrils close round it."""
        for index, (chain, (root, length)) in enumerate(zip(self._chains, _ROOTS, strict=True)):
            side = 1 if root > 0 else -1
            angle = facing + root
            rest = base = chain[0] = cmath.rect(0.28, angle)
            link = length * spread / _JOINTS
            reaching = goal is not None and index < 2
            wave = t * (2.3 + 0.31 * index) + index * 2.4
            for joint in range(1, _JOINTS + 1):
                out = joint / _JOINTS
                if reaching and goal is not None:
                    rest, pull = _reach(base, goal, side, out, wave, gripping), 0.4
                else:
                    angle += math.sin(wave - out * 5) * (0.16 + 0.55 * out * out) - side * 0.02
                    rest += cmath.rect(link, angle)
                    pull = 0.5 - 0.37 * out
                left_behind = chain[joint] - moved
                chain[joint] = rest if settle else left_behind + (rest - left_behind) * pull

    def draw(self, surface: pygame.Surface, centre: complex, tile: int, rim: Colour) -> None:
        spines = np.array(self._chains) * tile + centre
        tangents = spines[:, _NEXT] - spines[:, _LAST]
        normals = tangents * 1j / np.maximum(np.abs(tangents), 1e-9)
        # All rims go down before any flesh, so that tendrils which cross run together.
        for colour, (joints, widths) in zip((rim, FLESH), _ribs(tile), strict=True):
            # On whole pixels, or the filled polygon and its smoothed edge would not meet.
            points = (spines.take(joints, axis=1) + normals.take(joints, axis=1) * widths).round()
            for outline in points.view(np.float64).reshape(len(_ROOTS), -1, 2).tolist():
                pygame.draw.polygon(surface, colour, outline)
                pygame.draw.aalines(surface, colour, False, outline)


@lru_cache(maxsize=4)
def _ribs(tile: int) -> list[tuple[NDArray[np.intp], NDArray[np.float64]]]:
    """For the rim and the flesh, the joint and the width at each point: out along one side to the tip, and back."""
    ribs = []
    for tip, border in ((_JOINTS, max(1.2, tile * 0.026)), (_JOINTS - 1, 0)):
        joints = tip - np.abs(np.arange(-tip, tip + 1))
        ribs.append((joints, (_WIDTHS[joints] * tile + border) * np.sign(np.arange(tip, -tip - 1, -1))))
    return ribs


def _reach(base: Vec, goal: Vec, side: int, out: float, wave: float, gripping: bool) -> Vec:
    """A point on a curve that bows outward from the body and hooks in at the goal."""
    across = goal / (abs(goal) or 1) * 1j * side
    end = goal * 1.15 + across * 0.14 if gripping else goal * 0.85 + across * 0.24
    bow = math.sin(out**1.3 * math.pi) * 0.42
    return base + (end - base) * out + across * (bow + 0.06 * out * math.sin(wave * 2.5 - out * 7))
