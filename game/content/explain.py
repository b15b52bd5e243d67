"""Puts pydantic's findings into a designer's words."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from game.content.document import MOST_PROBLEMS, Fault, KeyPath
from game.content.fields import likeliest, suggestion

_UNKNOWN, _QUOTE = "extra_forbidden", '"'
_WORDING = {
    "string_too_short": "should not be empty",
    "too_short": "should not be empty",
    "model_type": "should be an object, in { }",
    "dict_type": "should be an object, in { }",
    "list_type": "should be a list, in [ ]",
    "float_type": "should be a number, without quotes",
    "int_type": "should be a whole number, without quotes",
    "string_type": "should be text, in quotes",
    "bool_type": "should be true or false, without quotes",
    "finite_number": "should be a finite number",
    "string_pattern_mismatch": "should hold no null character",
}


def explain(error: ValidationError, model: type[BaseModel], under: KeyPath = ()) -> Iterator[Fault]:
    """The faults found while validating `model`, whose data stands in its file at `under`."""
    findings = error.errors(include_url=False)[: 2 * MOST_PROBLEMS]
    unknown = {found["loc"]: _keys_at(model, found["loc"][:-1]) for found in findings if found["type"] == _UNKNOWN}
    misspelt = {(*loc[:-1], likeliest(str(loc[-1]), sorted(keys))) for loc, keys in unknown.items()}
    for found in findings:
        path = (*under, *found["loc"])
        name = _name(path)
        if found["type"] == _UNKNOWN:
            hint = suggestion(str(path[-1]), unknown[found["loc"]]) or ": remove it"
            yield Fault(path, f"unknown key {name}{hint}", on_key=True)
        elif found["type"] == "missing":
            if found["loc"] not in misspelt:
                yield Fault(path, f"{name} is missing")
        elif found["type"] in ("too_long", "string_too_long"):
            most, parts = found["ctx"]["max_length"], "characters" if isinstance(found["input"], str) else "entries"
            yield Fault(path, f"{name} has {len(found['input']):,} {parts}, and the limit is {most:,}")
        elif found["type"] == "value_error":
            yield Fault(path, str(found["ctx"]["error"]))
        elif found["type"] == "literal_error" and isinstance(found["input"], str):
            choices = re.findall(r"'(.*?)'", found["ctx"]["expected"]) or [found["ctx"]["expected"]]
            yield Fault(path, f'unknown {name.strip(_QUOTE)} "{found["input"]}"{suggestion(found["input"], choices)}')
        else:
            plain = re.sub(r"^\w+ should", "should", found["msg"]).replace(" after validation", "")
            wording = _WORDING.get(found["type"], plain)
            if found["type"] == "float_type" and type(found["input"]) is int:
                wording = "is too large a number"
            elif not isinstance(found["input"], str):
                wording = wording.removesuffix(", without quotes")
            yield Fault(path, f"{name} {wording}", on_key=path[-1:] == ("[key]",))


def _name(path: KeyPath) -> str:
    keys = [key for key in path if not str(key).startswith("<")]
    if keys[-1:] == ["[key]"]:
        return "this name"
    named = next((f'"{key}"' for key in reversed(keys) if isinstance(key, str)), "the file")
    return f"this entry of {named}" if keys and isinstance(keys[-1], int) else named


def _keys_at(model: type[BaseModel], path: KeyPath) -> set[str]:
    """The keys allowed in the object at `path`. A step such as "<Go>" picks one model of a union."""
    models = [model]
    for key in path:
        if str(key).startswith("<"):
            models = [each for each in models if f"<{each.__name__}>" == key]
        elif fields := [each.model_fields[key] for each in models if isinstance(key, str) and key in each.model_fields]:
            models = [inner for field in fields for inner in _models_in(field.annotation)]
    return {field.alias or name for each in models for name, field in each.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    for inner in get_args(annotation):
        yield from _models_in(inner)
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
