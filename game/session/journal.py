"""Events and samples as JSON Lines, for `duskmaw sim`."""

import json
import math
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from game.ai.garrison import Garrison
from game.session.figures import icon_of
from game.world import light, vulnerability
from game.world.events import Event

Record = dict[str, Any]


def record_of(event: Event) -> Record:
    values = {field.name.rstrip("_"): getattr(event, field.name) for field in fields(event)}
    return {"t": values.pop("t"), "event": event.name, **values}


def samples(garrison: Garrison) -> Iterator[Record]:
    """A record for each actor and each loose thing."""
    world = garrison.world
    head = {"t": world.seconds, "event": "sample"}
    for mind in garrison.rows:
        actor, held = mind.body, world.held(mind.body)
        if actor.gone:
            continue
        record = head | {"who": actor.id, "kind": actor.kind_name, "at": actor.at}
        record |= {"facing": round(math.degrees(actor.facing), 3) % 360, "hp": actor.health}
        record["holds"] = held.kind_name if held else world.actors[actor.carrying].kind_name if actor.carrying else None
        if actor.is_player:
            yield record | {"lit": light.is_lit(world, actor.at), "hidden": light.is_hidden(world, actor)}
            continue
        yield record | {
            "offhand": world.things[actor.offhand].kind_name if actor.offhand else None,
            "state": actor.state,
            "aggro": actor.stance.aggro,
            "suspicion": mind.beliefs.suspicion,
            "icon": icon_of(mind),
            "vulnerable": vulnerability.reasons(world, actor, world.players[0]),
        }
    for thing in world.things.values():
        if thing.holder is None:
            record = head | {"who": thing.id, "kind": thing.kind_name, "at": thing.at}
            yield record | {"burning": thing.burning} if thing.light else record


def line_of(record: Record) -> str:
    return json.dumps({key: _plain(value) for key, value in record.items()})


def _plain(value: Any) -> Any:
    if isinstance(value, complex):
        return [_plain(value.real), _plain(value.imag)]
    return round(value, 4) + 0.0 if isinstance(value, float) else value
