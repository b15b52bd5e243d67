"""What can be seen from a spot, as a polygon. Light and sight cones are both cut by it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.session.scene import Doorway
from game.world.geometry import Cell, Vec, cell_of

Points = NDArray[np.complex128]

_ARC_STEP = math.radians(5)
_GRAZE = 1e-5  # radians to either side of a corner: one ray stops on it and the other goes past
_SEAM = 1e-7  # edges overlap by this much, so that no ray slips between two that meet


class Edges(NamedTuple):
    """Straight runs of wall. Dividing by `normal` turns each so that it is upright, with the open side to its west."""

    normal: Points  # into the wall
    depth: NDArray[np.float64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]


class Fan(NamedTuple):
    """Rays from one spot, clockwise, such that joining their ends outlines all that can be seen."""

    directions: Points
    lengths: NDArray[np.float64]
    steps: NDArray[np.float64]  # how far round each is; the evenly spaced ones are at whole numbers

    def ends(self) -> Points:
        return self.directions * self.lengths


class Sightlines:
    def __init__(self, rows: list[str]) -> None:
        codes = np.frombuffer("".join(rows).encode("ascii"), np.uint8).reshape(len(rows), -1)
        self._opaque = np.pad(np.isin(codes, list(b"#+")), 1, constant_values=True)
        self._open: set[Cell] = set()
        self._edges = lru_cache(maxsize=512)(self._find_edges)

    def set_doors(self, doors: list[Doorway]) -> set[Cell]:
        """Returns the doors that have opened or shut."""
        now_open = {door.cell for door in doors if door.open}
        moved = now_open ^ self._open
        for x, y in moved:
            self._opaque[y + 1, x + 1] = (x, y) not in now_open
        if moved:
            self._open = now_open
            self._edges.cache_clear()
        return moved

    def blocks(self, cell: Cell) -> bool:
        height, width = self._opaque.shape
        x, y = cell[0] + 1, cell[1] + 1
        return not (0 <= x < width and 0 <= y < height) or bool(self._opaque[y, x])

    def fan(self, origin: Vec, reaches: tuple[float, ...], facing: float = 0.0, half_angle: float = math.pi) -> Fan:
        """The view within `half_angle` of `facing`. Its outline is true when cut to any of `reaches`."""
        reach, cell = max(reaches), cell_of(origin)
        count = max(1, math.ceil(2 * half_angle / _ARC_STEP))
        step = max(2 * half_angle / count, _GRAZE)
        sweep = np.arange(count + 1.0) * step
        first = facing - half_angle
        if self.blocks(cell):
            return Fan(np.exp(1j * (sweep + first)), np.zeros_like(sweep), sweep)
        normal, depth, low, high = self._edges(cell, math.ceil(reach))
        turned = origin / normal
        depth, low, high = np.maximum(depth - turned.real, _SEAM), low - turned.imag, high - turned.imag

        # The outline bends at each end of an edge, and where an edge crosses a rim.
        bends = [low, high]
        for rim in reaches:
            half_chord = np.sqrt(np.maximum(rim * rim - depth * depth, 0))
            bends += [half_chord, -half_chord]
        along = np.array(bends)
        corners = (depth + 1j * along) * normal
        corners = corners[(along >= low) & (along <= high) & (np.abs(corners) < reach + 1e-6)]
        turns = (np.angle(corners) - first) % math.tau
        turns = turns[(turns > _GRAZE) & (turns < 2 * half_angle - _GRAZE)]
        angles = np.concatenate([sweep, turns - _GRAZE, turns + _GRAZE])
        angles.sort()
        directions = np.exp(1j * (angles + first))

        rays = directions * normal.conj()[:, None]
        lengths = depth[:, None] / np.maximum(rays.real, 1e-12)
        met = lengths * rays.imag
        lengths[(met < low[:, None]) | (met > high[:, None])] = reach
        return Fan(directions, lengths.min(axis=0, initial=reach), angles / step)

    def _find_edges(self, cell: Cell, reach: int) -> Edges:
        """The edges within reach that face a cell."""
        steps = np.arange(-reach, reach + 1) + 1
        window = self._opaque.take(steps + cell[1], axis=0, mode="clip").take(steps + cell[0], axis=1, mode="clip")
        # The half that lies ahead in each direction, as [outward, sideways].
        halves = np.array([window.T[reach:], window[reach:, ::-1], window.T[reach::-1, ::-1], window[reach::-1]])
        faces = np.zeros((4, reach, 2 * reach + 3), bool)
        faces[..., 1:-1] = halves[:, 1:] & ~halves[:, :-1]
        side, outward, sideways = np.nonzero(faces[..., 1:] != faces[..., :-1])
        normal = np.array([1, 1j, -1, -1j])[side[::2]]
        middle = complex(*cell) / normal
        ends = sideways - reach - 0.5
        depth = middle.real + outward[::2] + 0.5
        return Edges(normal, depth, middle.imag + ends[::2] - _SEAM, middle.imag + ends[1::2] + _SEAM)


def corners_of(outline: Points) -> Points:
    """An outline without the points in the middle of straight runs. Filling costs its height times its points."""
    runs = outline[1:] - outline[:-1]
    keep = np.ones(len(outline), bool)
    bends = runs[1:] * runs[:-1].conj()
    keep[1:-1] = np.abs(bends.imag) >= bends.real * 1e-6  # a doubled point is kept, since it may be a corner
    return outline[keep]


def pixels(points: Points) -> list[list[float]]:
    """Complex pixels as the pairs that pygame draws."""
    pairs: list[list[float]] = points.view(np.float64).reshape(-1, 2).tolist()
    return pairs
