"""Puts pydantic's findings into a designer's words."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from game.content.document import Fault, KeyPath
from game.content.fields import suggestion

_WORDING = {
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
    for found in error.errors(include_url=False):
        path = (*under, *found["loc"])
        name = next((f'"{key}"' for key in reversed(path) if isinstance(key, str) and key[:1] != "<"), "the file")
        if found["type"] == "extra_forbidden":
            hint = suggestion(str(path[-1]), _keys_at(model, found["loc"][:-1]))
            yield Fault(path, f"unknown key {name}{hint}", on_key=True)
        elif found["type"] == "missing":
            yield Fault(path, f"{name} is missing")
        elif found["type"] == "value_error":
            yield Fault(path, str(found["ctx"]["error"]))
        elif found["type"] == "literal_error" and isinstance(found["input"], str):
            choices = re.findall(r"'(.*?)'", found["ctx"]["expected"]) or [found["ctx"]["expected"]]
            yield Fault(path, f'unknown {name[1:-1]} "{found["input"]}"{suggestion(found["input"], choices)}')
        else:
            plain = re.sub(r"^\w+ should", "should", found["msg"]).replace(" after validation", "")
            yield Fault(path, f"{name} {_WORDING.get(found['type'], plain)}")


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
