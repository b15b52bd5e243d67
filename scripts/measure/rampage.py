"""The keep at its busiest: an invulnerable player runs from end to end through its doors, throwing torches."""

import json
from itertools import pairwise

from game.content.level import Level
from game.content.loading import LoadedScript, as_document, level_in, script_in, shipped_levels

ROUTE = [
    *([12, 61], [24, 60], [28, 50], [20, 43], [10, 39], [22, 33], [30, 27], [35, 22], [36, 33], [45, 36], [54, 43]),
    *([56, 51], [73, 56], [85, 57], [87, 47], [78, 41], [76, 31], [72, 21], [60, 18], [47, 11], [58, 9], [75, 9]),
    [88, 10],
]


def rampage() -> tuple[Level, LoadedScript]:
    level = json.loads(shipped_levels()["10-keep"].read_text(encoding="utf-8"))
    level = {key: value for key, value in level.items() if key not in ("goals", "triggers")}
    level["things"] = [thing for thing in level["things"] if thing["kind"] != "door"]  # so none is locked
    level["things"] += [{"kind": "torch", "at": place} for place in ROUTE]
    steps: list[dict[str, object]] = [{"stage": "invulnerable"}]
    for here, ahead in pairwise(ROUTE):
        steps += [{"do": "go", "to": here}, {"do": "grab", "at": here}, {"do": "throw", "at": ahead}]
    return level_in(as_document(level)), script_in(as_document({"format": 1, "steps": steps}))
