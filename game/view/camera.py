"""Where the picture looks. It moves once a tick, and is blended between ticks like everything else."""

import math

from game.view.lens import TILES_HIGH, Lens
from game.world.geometry import TICK, Vec, capped

_TILES_WIDE = 20  # at the least, in a narrow window
_BEYOND_EDGE = 1.6  # tiles of the woods that may show, which keeps a player at the map's edge clear of the HUD
_LEAN, _LEAN_LIMIT = 0.2, 1.6  # the share of the way to the aim, and the most tiles
_LOOK, _LOOK_LIMIT = 0.75, 7.0  # the same while the look key is held
_KEEP_IN_VIEW = 2.0  # tiles between the player and the screen's edge, however far he looks
_FOLLOW_RATE, _LEAN_RATE = 9.0, 5.0  # per second
_SHAKE_TILES, _SHAKE_SECONDS = 0.3, 0.45  # at its hardest
# To frame two players. They are few, because the ground is painted anew for each size of tile.
ZOOMS = (1.0, 0.8, 0.64)
_ZOOM_RATE = 0.9  # per second
_ROUND_BOTH = 3.5 + 3.5j  # tiles kept in view beyond each of two players
_CLOSES_IN = 0.7  # it zooms in again only when they need no more than this share of the room
_LEFT_BEHIND = 0.3  # the share of the room by which it still leans toward a partner whom it cannot frame


def tile_size(size: tuple[int, int], zoom: float = 1.0) -> int:
    """Even, so that a tile's middle and its edges all fall on whole pixels."""
    return max(8, 2 * round(zoom * min(size[1] / TILES_HIGH, size[0] / _TILES_WIDE) / 2))


def half_view(size: tuple[int, int], zoom: float = 1.0) -> Vec:
    return complex(*size) / tile_size(size, zoom) / 2


def paintable(lens: Lens) -> Lens:
    """The same view, or between two zooms the next wider one, which the picture then enlarges to fit."""
    tile = max(each for zoom in ZOOMS if (each := tile_size(lens.size, zoom)) <= lens.tile)
    if tile == lens.tile:
        return lens
    x, y = (
        round(side / 2 + (at - side / 2) * tile / lens.tile) for side, at in zip(lens.size, lens.origin, strict=True)
    )
    return Lens(lens.size, tile, (x, y))


def _within(value: float, middle: float, slack: float) -> float:
    slack = max(slack, 0)
    return min(max(value, middle - slack), middle + slack)


def _boxed(place: Vec, middle: Vec, slack: Vec) -> Vec:
    return complex(_within(place.real, middle.real, slack.real), _within(place.imag, middle.imag, slack.imag))


def _fits(offset: Vec, room: Vec) -> bool:
    return abs(offset.real) <= room.real and abs(offset.imag) <= room.imag


class Camera:
    def __init__(self, map_size: tuple[int, int]) -> None:
        self._half_map = complex(*map_size) / 2
        self._map_middle = self._half_map - 0.5 - 0.5j
        self._step = 0  # in ZOOMS
        self._zoom = ZOOMS[0]  # it glides toward that step
        self.cut_to(self._map_middle)

    def cut_to(self, place: Vec) -> None:
        self._body = self._before = self._now = place
        self._lean = 0j
        self._trauma = 0.0

    def jolt(self, strength: float) -> None:
        """`strength` runs from 0 to 1."""
        self._trauma = min(1.0, max(self._trauma + strength / 3, strength))

    def follow(self, place: Vec, aim: Vec, look_far: bool, size: tuple[int, int], partner: Vec | None = None) -> None:
        share, limit = (_LOOK, _LOOK_LIMIT) if look_far else (_LEAN, _LEAN_LIMIT)
        self._zoom_for(0j if partner is None else (partner - place) / 2, size)
        room = half_view(size, self._zoom) - _KEEP_IN_VIEW * (1 + 1j)
        if partner is None:
            lean = _boxed(capped((aim - place) * share, limit), 0j, room)
        else:
            halfway = (partner - place) / 2
            lean = _boxed(halfway, 0j, room if _fits(halfway, room + 1 + 1j) else room * _LEFT_BEHIND)
        self._lean += (lean - self._lean) * (1 - math.exp(-_LEAN_RATE * TICK))
        self._body += (place - self._body) * (1 - math.exp(-_FOLLOW_RATE * TICK))
        self._before, self._now = self._now, _boxed(self._body + self._lean, place, room + 1 + 1j)
        self._trauma = max(0.0, self._trauma - TICK / _SHAKE_SECONDS)

    def lens(self, size: tuple[int, int], blend: float = 1.0, t: float = 0.0, shake: float = 0.0) -> Lens:
        # A map that fits the screen has no slack, and so stays in the middle.
        slack = self._half_map + _BEYOND_EDGE * (1 + 1j) - half_view(size, self._zoom)
        middle = _boxed(self._before + (self._now - self._before) * blend, self._map_middle, slack)
        middle += complex(math.sin(t * 71), math.sin(t * 89 + 1)) * self._trauma**2 * _SHAKE_TILES * shake
        tile = tile_size(size, self._zoom)
        return Lens(size, tile, (round(size[0] / 2 - middle.real * tile), round(size[1] / 2 - middle.imag * tile)))

    def _zoom_for(self, halfway: Vec, size: tuple[int, int]) -> None:
        def room(step: int) -> Vec:
            return half_view(size, ZOOMS[step]) - _ROUND_BOTH

        while self._step < len(ZOOMS) - 1 and halfway and not _fits(halfway, room(self._step)):
            self._step += 1
        while self._step and (not halfway or _fits(halfway, room(self._step - 1) * _CLOSES_IN)):
            self._step -= 1
        self._zoom = _within(ZOOMS[self._step], self._zoom, _ZOOM_RATE * TICK)
