"""How high the sum of many sounds can go."""

import math
from collections.abc import Iterable

TOGETHER = 0.025  # sounds that begin within this many seconds may start on the very same sample
SPARE = math.sqrt(2)


def combined_peak(peaks: Iterable[tuple[float, float, float]]) -> float:
    """Takes (when it began, left peak, right peak) for each sound, in the order that they began.

    Sounds that begin together strike together, so their peaks add. Adding all the rest too would make a big fight
    quieter than a small one, for the crests of unrelated sounds do not meet. Such groups add by their power, with
    3 dB to spare: that is still the full sum of any two.
    """
    lefts: list[float] = []
    rights: list[float] = []
    latest = -math.inf
    for began, left, right in peaks:
        if abs(began - latest) > TOGETHER:
            latest = began
            lefts.append(left)
            rights.append(right)
        else:
            lefts[-1] += left
            rights[-1] += right

    return max(min(sum(lefts), SPARE * math.hypot(*lefts)), min(sum(rights), SPARE * math.hypot(*rights)))
