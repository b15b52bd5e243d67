"""Draws the enemies' state diagram from their source, so that it cannot drift: `python -m game.tools.diagram`.

It reads every `me.change(SomeState(...), why)` in each state's methods and in the functions that they call.
"""

import ast
import inspect
from collections.abc import Iterator

from game.ai import states
from game.ai.state import STATES, State

Functions = dict[str, ast.FunctionDef]

_MOMENTS = {
    "tick": "thinking",
    "on_sight": "sight",
    "on_noise": "a noise",
    "on_message": "a message",
    "on_clue": "a clue",
    "on_assault": "an attack",
    "on_coming_round": "coming round",
}
_NOT_PEOPLE = ("Instinct", "Scatter", "Acquire", "Track")
_PAGE = """# The state diagram

`python -m game.tools.diagram > docs/states.md` writes this page from the code in `game/ai/states/`, and a test fails
if it is stale. [The enemy manual](enemies.md) describes each state, and the conditions of the body that interrupt them.

## People

A box is a base class. Its arrows apply to every state in it that does not answer that stimulus in its own way.

{people}

## Geese and ballistas

A goose uses the relaxed states, but its instinct answers every stimulus.

{others}"""


def arrows() -> dict[tuple[str, str], list[str]]:
    """From the class whose code makes a change and the class that it changes to, to when that happens."""
    nodes = [node for name in states.__all__ for node in ast.parse(inspect.getsource(getattr(states, name))).body]
    methods = {node.name: _functions(node.body) for node in nodes if isinstance(node, ast.ClassDef)}
    found: dict[tuple[str, str], list[str]] = {}
    for source, own in methods.items():
        known = _functions(nodes)
        for base in reversed(STATES[source].__mro__):
            known |= methods.get(base.__name__, {})
        for hook in filter(own.__contains__, _MOMENTS):
            for target in dict.fromkeys(_targets(own[hook], known, set(_MOMENTS))):
                found.setdefault((source, target), []).append(_MOMENTS[hook])
    return {(source, target): moments for (source, target), moments in found.items() if source != target}


def page() -> str:
    people = [line for base in (states.calm.Calm, states.agitated.Agitated) for line in _box(base)]
    others = [line for name in (*_NOT_PEOPLE, "Return") for line in _box(STATES[name])]
    for (source, target), moments in arrows().items():
        (others if source in _NOT_PEOPLE else people).append(f"{source} -->|{', '.join(moments)}| {target}")
    return _PAGE.format(people=_chart(people), others=_chart(others))


def _chart(lines: list[str]) -> str:
    return "\n".join(["```mermaid", "flowchart LR", *(f"    {line}" for line in lines), "```"])


def _functions(nodes: list[ast.stmt]) -> Functions:
    return {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}


def _targets(function: ast.FunctionDef, known: Functions, entered: set[str]) -> Iterator[str]:
    for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
        name = _name(call.func)
        if name == "change" and isinstance(made := call.args[0], ast.Call):
            yield _name(made.func)
        elif name in known and name not in entered:
            yield from _targets(known[name], known, entered | {name})


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def _box(state: type[State]) -> Iterator[str]:
    if not state.__subclasses__():
        yield f"{state.__name__}([{getattr(state, 'name', 'any state')}])"
        return
    yield f"subgraph {state.__name__}"
    yield from (f"    {line}" for inner in state.__subclasses__() for line in _box(inner))
    yield "end"


if __name__ == "__main__":
    print(page())
