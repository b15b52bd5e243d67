"""How loudly a place is heard on each side, from where the viewer stands."""

import math

from game.session.scene import Scene, Stage
from game.world.geometry import Vec, cell_of

CLOSE = 1.5  # within this many tiles a sound is at its full level
HALVING = 9.0  # ... and this much further off it is halved, besides fading to nothing at its reach
SIDE = 9.0  # this far to one side, it is panned as far as it goes
WIDEST_PAN = 0.92  # some always reaches the other ear
THROUGH_WALLS = 0.55  # quieter, but a patrol round the corner can still be heard


class Ear:
    def __init__(self, stage: Stage) -> None:
        self._rows = stage.rows
        self._scene: Scene | None = None
        self.at: Vec = 0j

    def follow(self, scene: Scene) -> None:
        self._scene = scene
        self.at = scene.viewer.at

    def tile(self, place: Vec) -> str:
        x, y = cell_of(place)
        return self._rows[y][x] if 0 <= y < len(self._rows) and 0 <= x < len(self._rows[y]) else "#"

    def hears(self, place: Vec, reach: float) -> tuple[float, float]:
        """The gains of the left and right sides."""
        offset = place - self.at
        distance = abs(offset)
        if distance >= reach:
            return 0.0, 0.0
        beyond = max(0.0, distance - CLOSE)
        gain = (1 - (beyond / (reach - CLOSE)) ** 2) / (1 + beyond / HALVING)
        if self._is_walled_off(offset, distance):
            gain *= THROUGH_WALLS
        pan = WIDEST_PAN * max(-1.0, min(1.0, offset.real / SIDE))
        return gain * math.sqrt(min(1, 1 - pan)), gain * math.sqrt(min(1, 1 + pan))

    def _is_walled_off(self, offset: Vec, distance: float) -> bool:
        steps = math.ceil(distance)
        for step in range(1, steps):
            place = self.at + offset * (step / steps)
            tile = self.tile(place)
            if tile == "#" or (tile == "+" and self._is_shut(place)):
                return True
        return False

    def _is_shut(self, place: Vec) -> bool:
        cell = cell_of(place)
        return self._scene is not None and any(door.cell == cell and not door.open for door in self._scene.doors)
