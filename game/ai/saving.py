"""The minds as plain data, and back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from game.ai.beliefs import Lead
from game.ai.bus import BusRecord
from game.ai.garrison import Garrison
from game.ai.hunt import Hunt, HuntRecord
from game.ai.mind import MindRecord
from game.ai.state import STATES
from game.world.world import World


@dataclass
class _Saved:
    minds: list[MindRecord]
    states: list[tuple[str, dict[str, Any]]]
    due: list[int]
    stirred: list[int]
    bus: BusRecord
    turns: dict[str, int]
    hunts: dict[int, HuntRecord]
    last_said: dict[str, Lead]


def snapshot_minds(garrison: Garrison) -> dict[str, Any]:
    states = [(type(me.state).__name__, _plain(me.state)) for me in garrison.rows]
    return _plain(
        _Saved(
            list(garrison.rows),
            states,
            garrison.due.tolist(),
            sorted(garrison.sight.stirred),
            garrison.bus.record,
            garrison.turns.queue,
            {number: hunt.record() for number, hunt in garrison.hunts.active.items()},
            garrison.last_said,
        )
    )


def restore_minds(world: World, seed: int, snapshot: dict[str, Any]) -> Garrison:
    saved: _Saved = _adapter(_Saved).validate_python(snapshot)
    garrison = Garrison(world, seed, saved.minds)
    for me, (name, fields) in zip(garrison.rows, saved.states, strict=True):
        me.state = _adapter(STATES[name]).validate_python(fields)
    garrison.due = np.array(saved.due, np.int64)
    garrison.sight.stirred = set(saved.stirred)
    garrison.bus.record, garrison.turns.queue, garrison.last_said = saved.bus, saved.turns, saved.last_said
    garrison.hunts.active = {number: Hunt(world, record) for number, record in saved.hunts.items()}
    return garrison


def _plain(value: Any) -> dict[str, Any]:
    plain: dict[str, Any] = _adapter(type(value)).dump_python(value, mode="json")
    return plain


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
