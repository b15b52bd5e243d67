"""How the scene's dataclasses cross the wire: each as a JSON array of its fields, with every value bounded.

One walk over the annotations makes both the writer and the pydantic schema that reads, so a field that is added to
the scene travels with no more code. The writer clamps to the bounds, so an honest host is never refused.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema
from pydantic_core import core_schema as core

from game.net.bounds import Bounds, bounds_of


class Shape(NamedTuple):
    schema: CoreSchema
    write: Callable[[Any], Any]
    outline: str  # two programs with the same outline read each other's arrays alike


def shape_of(kind: Any, owner: str = "", name: str = "") -> Shape:
    """`owner` and `name` are those of the field that holds it, which decide its bounds."""
    bounds, origin, parts = bounds_of(owner, name), get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        return _record(kind)
    if origin in (Union, UnionType):
        (present,) = (part for part in parts if part is not NoneType)
        schema, write, outline = shape_of(present, owner, name)
        return Shape(core.nullable_schema(schema), lambda value: None if value is None else write(value), outline + "?")
    if origin is Literal:
        return Shape(core.literal_schema(list(parts)), _as_it_is, "|".join(parts))
    if origin is list:
        return _list(shape_of(parts[0], owner, name), bounds.entries)
    if origin is dict:
        return _table(shape_of(parts[0], owner, name), shape_of(parts[1], owner, name), bounds.entries)
    if origin is tuple:
        return Shape(core.tuple_schema([shape_of(part, owner, name).schema for part in parts]), _as_it_is, "cell")
    return _SCALARS[kind](bounds)


def one_of(kinds: list[Any]) -> Shape:
    """Any of several dataclasses, as [its class's name, its fields]."""
    shapes = {kind.__name__: _record(kind) for kind in kinds}
    choices = tagged({tag: [shape.schema] for tag, shape in shapes.items()})
    return Shape(
        core.no_info_after_validator_function(lambda pair: pair[1], choices),
        lambda value: [type(value).__name__, shapes[type(value).__name__].write(value)],
        "|".join(shape.outline for shape in shapes.values()),
    )


def tagged(choices: dict[str, list[CoreSchema]]) -> CoreSchema:
    """An array whose first item says what the rest are."""
    return core.tagged_union_schema(
        {tag: core.tuple_schema([core.literal_schema([tag]), *rest]) for tag, rest in choices.items()}, _tag_of
    )


def _tag_of(value: Any) -> str | None:
    return value[0] if isinstance(value, list) and value and isinstance(value[0], str) else None


def _record(kind: Any) -> Shape:
    hints, names = get_type_hints(kind), [field.name for field in fields(kind)]
    shapes = [shape_of(hints[name], kind.__name__, name) for name in names]
    writers = [(name, shape.write) for name, shape in zip(names, shapes, strict=True)]
    return Shape(
        core.no_info_after_validator_function(
            lambda values: kind(**dict(zip(names, values, strict=True))),
            core.tuple_schema([shape.schema for shape in shapes]),
        ),
        lambda record: [write(getattr(record, name)) for name, write in writers],
        f"{kind.__name__}({','.join(f'{name}:{shape.outline}' for name, shape in zip(names, shapes, strict=True))})",
    )


def _list(item: Shape, most: int) -> Shape:
    return Shape(
        core.list_schema(item.schema, max_length=most, fail_fast=True),
        lambda values: [item.write(value) for value in values[:most]],
        f"[{item.outline}]",
    )


def _table(key: Shape, item: Shape, most: int) -> Shape:
    return Shape(
        core.dict_schema(key.schema, item.schema, max_length=most),
        lambda table: {name: item.write(value) for name, value in table.items()},
        f"{{{item.outline}}}",
    )


def _number(bounds: Bounds) -> Shape:
    least, most, digits = bounds.least, bounds.most, bounds.digits

    def write(value: float) -> float:
        return round(float(least if value < least else most if value > most else value), digits) or 0

    return Shape(core.float_schema(ge=least, le=most, allow_inf_nan=False, strict=True), write, "float")


def _whole(bounds: Bounds) -> Shape:
    least, most = int(bounds.least), int(bounds.most)
    return Shape(core.int_schema(ge=least, le=most, strict=True), lambda value: min(max(value, least), most), "int")


def _place(bounds: Bounds) -> Shape:
    schema, write, _ = _number(bounds)
    return Shape(
        core.no_info_after_validator_function(lambda pair: complex(*pair), core.tuple_schema([schema, schema])),
        lambda place: [write(place.real), write(place.imag)],
        "place",
    )


def _text(bounds: Bounds) -> Shape:
    return Shape(core.str_schema(max_length=bounds.letters), lambda text: text[: bounds.letters], "str")


def _flag(_: Bounds) -> Shape:
    return Shape(core.bool_schema(), int, "bool")


def _as_it_is(value: Any) -> Any:
    return value


_SCALARS: dict[type, Callable[[Bounds], Shape]] = {
    float: _number,
    int: _whole,
    complex: _place,
    str: _text,
    bool: _flag,
}
