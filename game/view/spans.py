"""The part of the screen that some shapes cover, as few and tight rectangles, so that no blit is wasted."""

from collections import defaultdict
from operator import attrgetter

import numpy as np
from pygame import Rect

from game.view.lens import Lens
from game.view.sightlines import Points

_BAND = 2  # tiles high
_BRIDGED = 48  # pixels; a narrower gap costs less to blit than another call does
_PAD = 3  # pixels, for the outline


def slices_of(polygons: list[Points], lens: Lens) -> list[Rect]:
    """Each polygon's part of each band of the screen. They may overlap."""
    if not polygons:
        return []
    height = _BAND * lens.tile
    tops = np.arange(0, lens.size[1], height)
    starts = np.concatenate(polygons)
    firsts = np.cumsum([0, *map(len, polygons)])
    following = np.arange(1, len(starts) + 1)
    following[firsts[1:] - 1] = firsts[:-1]
    runs = starts[following] - starts

    # How far along each edge it enters and leaves each band, as [band, edge].
    rise = np.where(runs.imag == 0, 1e-9, runs.imag)
    above = tops[:, None] - _PAD - starts.imag
    enters, leaves = (np.clip(depth / rise, 0, 1) for depth in (above, above + height + 2 * _PAD))
    one, other = starts.real + runs.real * enters, starts.real + runs.real * leaves
    lefts = np.minimum.reduceat(np.where(enters == leaves, np.inf, np.minimum(one, other)), firsts[:-1], axis=1)
    rights = np.maximum.reduceat(np.where(enters == leaves, -np.inf, np.maximum(one, other)), firsts[:-1], axis=1)
    return [
        Rect(left - _PAD, top, right - left + 2 * _PAD, height)
        for top, row_lefts, row_rights in zip(tops.tolist(), lefts.tolist(), rights.tolist(), strict=True)
        for left, right in zip(row_lefts, row_rights, strict=True)
        if left <= right
    ]


def spans_of(areas: list[Rect], lens: Lens) -> list[Rect]:
    """Rectangles on the screen that do not overlap, and together hold every area."""
    height, screen = _BAND * lens.tile, Rect((0, 0), lens.size)
    bands: dict[int, list[Rect]] = defaultdict(list)
    for area in areas:
        if area := area.clip(screen):
            for top in range(area.top // height * height, area.bottom, height):
                bands[top].append(area.clip(area.left, top, area.width, height))
    spans: list[Rect] = []
    for top in sorted(bands):
        first, *others = sorted(bands[top], key=attrgetter("left"))
        spans.append(first)
        for piece in others:
            if piece.left < spans[-1].right + _BRIDGED:
                spans[-1].union_ip(piece)
            else:
                spans.append(piece)
    return spans
