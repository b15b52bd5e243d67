"""Keeps the garbage collector from dropping frames. A full collection takes 20 ms or more, so none runs in play."""

import gc

_NEVER = 2**31 - 1


def settle_memory() -> None:
    """Call once a level has loaded. What is loaded lasts the level, so the collector need not look at it again."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    young, *_ = gc.get_threshold()
    gc.set_threshold(young, 3, _NEVER)  # small middle collections, and often
