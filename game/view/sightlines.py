"""What can be seen from a spot, as a polygon. Light and sight cones are both cut by it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.session.scene import Doorway
from game.world.geometry import Cell, Vec, cell_of

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]

_GRAZE = 1e-5  # radians to either side of a corner: one ray stops on it and the other goes past
_EITHER_SIDE = np.array([-_GRAZE, _GRAZE])[:, None, None]
_SEAM = 1e-7  # edges overlap by this much, so that no ray slips between two that meet
_APART = 32.0  # radians between the angles of one gaze and the next, so that all can be sorted together


class Gaze(NamedTuple):
    """The view within `half_angle` of `facing`. Its outline is true when cut to `near` or to `far`."""

    origin: Vec
    near: float
    far: float
    facing: float = 0.0
    half_angle: float = math.pi
    arc_step: float = math.radians(5)


class Fan(NamedTuple):
    """Rays, gaze after gaze and clockwise in each, such that joining their ends outlines all that can be seen."""

    directions: Points
    lengths: Numbers
    steps: Numbers  # how far round each is; the evenly spaced ones are at whole numbers
    gazes: NDArray[np.intp]  # whose each is

    def ends(self) -> Points:
        return self.directions * self.lengths


@lru_cache(maxsize=64)
def _sweep(half_angle: float, arc_step: float) -> Numbers:
    count = max(1, math.ceil(2 * half_angle / arc_step))
    return np.arange(count + 1.0) * max(2 * half_angle / count, _GRAZE)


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

    def fan(self, gazes: Sequence[Gaze]) -> Fan:
        """Ten gazes cost little more than one."""
        cells = [cell_of(gaze.origin) for gaze in gazes]
        sweeps = [_sweep(gaze.half_angle, gaze.arc_step) for gaze in gazes]
        walls = [self._edges(cell, math.ceil(gaze.far)) for gaze, cell in zip(gazes, cells, strict=True)]
        xs, ys, nears, fars, firsts, widths, steps = np.array(
            [
                (at.real, at.imag, near, 0 if self.blocks(cell) else far, facing - half, sweep[-1], sweep[1])
                for (at, near, far, facing, half, _), cell, sweep in zip(gazes, cells, sweeps, strict=True)
            ]
        ).T
        everyone = np.arange(len(gazes))

        # Each edge, turned upright and cut to the far rim.
        owner = everyone.repeat([each.shape[1] for each in walls])
        normal, depth, low, high = np.concatenate(walls, axis=1)
        turned = (xs + 1j * ys)[owner] * np.exp(-1j * normal)
        depth = np.maximum(depth - turned.real, _SEAM)
        far, near = np.sqrt(np.maximum(np.array([fars, nears])[:, owner] ** 2 - depth * depth, 0))
        low, high = np.maximum(low - turned.imag, -far), np.minimum(high - turned.imag, far)

        # The outline bends at each end of an edge, and where an edge crosses the near rim.
        along = np.array([low, high, -near, near])
        turns = np.arctan2(along, depth) + (normal - firsts[owner])
        bends = (turns + _EITHER_SIDE) % math.tau
        corners = (bends + owner * _APART)[(along >= low) & (along <= high) & (along != 0) & (bends < widths[owner])]
        evenly = np.concatenate(sweeps) + (everyone * _APART).repeat([len(each) for each in sweeps])
        angles = np.concatenate([evenly, corners])
        angles.sort()
        whose = (angles // _APART).astype(np.intp)
        round_by = angles - whose * _APART
        bearings = round_by + firsts[whose]

        # An edge stops one run of rays, or two if it lies across the first ray.
        begins = turns[0] % math.tau + owner * _APART - [[0], [math.tau]]
        starts = angles.searchsorted(begins.ravel())
        counts = np.maximum(angles.searchsorted((begins + (turns[1] - turns[0])).ravel(), "right") - starts, 0)
        edges = np.arange(len(counts)).repeat(counts)
        rays = np.arange(len(edges)) + (starts + counts - counts.cumsum())[edges]
        square_on = np.cos(bearings[rays] - normal.take(edges, mode="wrap"))
        lengths = fars[whose]
        np.minimum.at(lengths, rays, depth.take(edges, mode="wrap") / np.maximum(square_on, 1e-12))
        return Fan(np.exp(1j * bearings), lengths, round_by / steps[whose], whose)

    def _find_edges(self, cell: Cell, reach: int) -> Numbers:
        """The straight runs of wall within reach that face a cell.

        Its rows are the bearing into the wall and, with the world turned to make that east, the x and both ends' y.
        """
        steps = np.arange(-reach, reach + 1) + 1
        window = self._opaque.take(steps + cell[1], axis=0, mode="clip").take(steps + cell[0], axis=1, mode="clip")
        # The half that lies ahead in each direction, as [outward, sideways].
        halves = np.array([window.T[reach:], window[reach:, ::-1], window.T[reach::-1, ::-1], window[reach::-1]])
        faces = np.zeros((4, reach, 2 * reach + 3), bool)
        faces[..., 1:-1] = halves[:, 1:] & ~halves[:, :-1]
        side, outward, sideways = np.nonzero(faces[..., 1:] != faces[..., :-1])
        middle = complex(*cell) / np.array([1, 1j, -1, -1j])[side[::2]]
        ends = sideways - reach - 0.5
        depth = middle.real + outward[::2] + 0.5
        low, high = middle.imag + ends[::2] - _SEAM, middle.imag + ends[1::2] + _SEAM
        return np.array([side[::2] * (math.pi / 2), depth, low, high])


def outlines(points: Points, owners: NDArray[np.intp]) -> list[Points]:
    """Each owner's points, without those in the middle of straight runs. Filling costs a height times its points."""
    runs = points[1:] - points[:-1]
    bends = runs[1:] * runs[:-1].conj()
    keep = np.ones(len(points), bool)
    # A doubled point is kept, since it may be a corner.
    keep[1:-1] = (np.abs(bends.imag) >= bends.real * 1e-6) | (owners[2:] != owners[:-2])
    corners, ends = points[keep], np.bincount(owners[keep]).cumsum().tolist()
    return [corners[start:end] for start, end in pairwise([0, *ends])]


def pixels(points: Points) -> list[list[float]]:
    """Complex pixels as the pairs that pygame draws."""
    pairs: list[list[float]] = points.view(np.float64).reshape(-1, 2).tolist()
    return pairs
