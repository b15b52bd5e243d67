"""The part of the screen that some polygons cover, as few and tight rectangles, so that no blit is wasted."""

import numpy as np
from pygame import Rect

from game.view.lens import Lens
from game.view.sightlines import Points

_BAND = 2  # tiles high; it divides a square of light
_BRIDGED = 48  # pixels; a narrower gap costs less to blit than another call does
_PAD = 3  # pixels, for the outline


def spans_of(polygons: list[Points], lens: Lens) -> list[Rect]:
    """Rectangles on the screen that do not overlap, and together hold every polygon."""
    if not polygons:
        return []
    height = _BAND * lens.tile
    tops = np.arange((lens.origin[1] - lens.tile // 2) % height - height, lens.size[1], height)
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

    spans: list[Rect] = []
    for top, row_lefts, row_rights in zip(tops.tolist(), lefts.tolist(), rights.tolist(), strict=True):
        for left, right in sorted(pair for pair in zip(row_lefts, row_rights, strict=True) if pair[0] <= pair[1]):
            span = Rect(left - _PAD, top, right - left + 2 * _PAD, height)
            if spans and spans[-1].top == top and span.left < spans[-1].right + _BRIDGED:
                spans[-1].union_ip(span)
            else:
                spans.append(span)
    screen = Rect((0, 0), lens.size)
    return [shown for span in spans if (shown := span.clip(screen))]
