"""The Maw's tendrils: chains that trail behind it, writhe, and reach for things."""

import cmath
import math

import pygame

from game.view.lens import Lens
from game.world.geometry import Vec

Colour = tuple[int, int, int]
FLESH = (11, 9, 18)
_JOINTS = 10
# Each tendril's angle from straight ahead, and its length in tiles. The first two are the ones that reach.
_ROOTS = ((-1.45, 0.62), (1.45, 0.62), (-2.05, 0.8), (2.1, 0.74), (-2.65, 0.95), (2.62, 1.05), (3.12, 1.25))
_WIDTHS = [0.115 * (1 - joint / _JOINTS) ** 1.15 for joint in range(_JOINTS + 1)]


class Tendrils:
    """Joints are kept as offsets from the body, so they stay on it however the scene is interpolated."""

    def __init__(self, facing: float, t: float) -> None:
        self._chains = [[0j] * (_JOINTS + 1) for _ in _ROOTS]
        self.advance(0j, facing, t, 1, None, False, settle=True)

    def advance(
        self, moved: Vec, facing: float, t: float, spread: float, goal: Vec | None, gripping: bool, settle: bool = False
    ) -> None:
        """`goal` is an offset to reach toward; if `gripping`, four tendrils close round it."""
        for index, (chain, (root, length)) in enumerate(zip(self._chains, _ROOTS, strict=True)):
            side = 1 if root > 0 else -1
            angle = facing + root
            rest = base = chain[0] = cmath.rect(0.28, angle)
            link = length * spread / _JOINTS
            reaching = goal is not None and index < (4 if gripping else 2)
            wave = t * (2.3 + 0.31 * index) + index * 2.4
            for joint in range(1, _JOINTS + 1):
                out = joint / _JOINTS
                if reaching and goal is not None:
                    rest, pull = _reach(base, goal, side, index // 2, out, wave, gripping), 0.4
                else:
                    angle += math.sin(wave - out * 5) * (0.16 + 0.55 * out * out) + side * 0.03
                    rest += cmath.rect(link, angle)
                    pull = 0.5 - 0.37 * out
                left_behind = chain[joint] - moved
                chain[joint] = rest if settle else left_behind + (rest - left_behind) * pull

    def draw(self, surface: pygame.Surface, lens: Lens, centre: complex, rim: Colour) -> None:
        tile = lens.tile
        thick = tile >= 56
        for chain in self._chains:
            near, far = [], []
            for joint, width in enumerate(_WIDTHS):
                along = chain[min(joint + 1, _JOINTS)] - chain[max(joint - 1, 0)]
                across = along * (1j * width * tile / (abs(along) or 1))
                middle = centre + chain[joint] * tile
                near.append((middle.real + across.real, middle.imag + across.imag))
                far.append((middle.real - across.real, middle.imag - across.imag))
            outline = near + far[-2::-1]
            if thick:
                pygame.draw.aalines(surface, rim, False, [(x - 0.7, y - 0.9) for x, y in outline])
            pygame.draw.polygon(surface, FLESH, outline)
            pygame.draw.aalines(surface, rim, False, outline)


def _reach(base: Vec, goal: Vec, side: int, pair: int, out: float, wave: float, gripping: bool) -> Vec:
    """A point on a curve that bows outward from the body and hooks in at the goal."""
    across = goal / (abs(goal) or 1) * 1j * side
    end = goal * (1 - 0.2 * pair) + across * 0.06 if gripping else goal * 0.85 + across * 0.24
    bow = math.sin(out**1.3 * math.pi) * (0.3 + 0.14 * pair)
    return base + (end - base) * out + across * (bow + 0.06 * out * math.sin(wave * 2.5 - out * 7))
