"""Keeps the garbage collector from dropping frames. A full collection takes 20 ms or more, so none runs in play."""

import gc

_NEVER = 2**31 - 1


def settle_memory() -> None:
    """Call once a level has loaded. What is loaded lasts the level, so the collector need not look at it again."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)


def sweep_young() -> None:
    """Call once a frame. Python counts births less deaths, so a cache that turns over would pile up unnoticed."""
    gc.collect(1)


def sweep_old() -> None:
    """Call when a world has been left behind, as by a retry."""
    gc.collect()
