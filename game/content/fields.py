"""The kinds of value that levels, scripts and rule files share."""

import difflib
import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    WithJsonSchema,
)

COMPASS = {"east": 0.0, "south": 90.0, "west": 180.0, "north": 270.0}
LARGEST_NUMBER = 1e6
STAND_IN = "?"  # takes the place of a word that could not be read
_MOST_COMPARED = 100


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, use_attribute_docstrings=True, defer_build=True
    )


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likeliest meant, or the choices."""
    choices = sorted(name for name in known if not name.startswith(STAND_IN))
    if meant := likeliest(word, choices):
        return f': did you mean "{meant}"?'
    return f": use one of {', '.join(choices)}" if 0 < len(choices) <= 16 else ""


def likeliest(word: str, choices: Sequence[str]) -> str | None:
    """`choices` are sorted. Of thousands, only those that begin most like the word are compared."""
    first = max(bisect(choices, word) - _MOST_COMPARED // 2, 0) if len(choices) > _MOST_COMPARED else 0
    folded = {choice.casefold(): choice for choice in choices[first : first + _MOST_COMPARED]}
    typed = word[:100].strip().casefold()
    close = difflib.get_close_matches(typed, folded, n=3)
    # Of those that are equally close, the one that begins alike: people seldom mistype the first letter.
    best = max(
        close,
        key=lambda each: (difflib.SequenceMatcher(None, each, typed).ratio(), each[:1] == typed[:1]),
        default=None,
    )
    return None if best is None else folded[best]


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= LARGEST_NUMBER


def read_place(value: Any) -> complex:
    if isinstance(value, complex):
        return value
    if not (isinstance(value, list | tuple) and len(value) == 2 and all(map(is_number, value))):
        raise ValueError("a place is [x, y], column then row: two finite numbers under a million, without quotes")
    return complex(*value)


def write_place(place: complex) -> list[float]:
    return [int(part) if part.is_integer() else part for part in (place.real, place.imag)]


def cell_of(place: complex) -> tuple[int, int]:
    return math.floor(place.real + 0.5), math.floor(place.imag + 0.5)


def roughly(place: complex) -> str:
    """For a place that is moving, whose every digit would be noise."""
    return f"[{place.real:.1f}, {place.imag:.1f}]"


def shown(place: complex) -> str:
    return f"[{place.real:g}, {place.imag:g}]"


def tidy_word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _read_facing(value: Any) -> float:
    word = tidy_word(value)
    if is_number(value):
        return math.radians(value)
    if isinstance(word, str) and word in COMPASS:
        return math.radians(COMPASS[word])
    hint = suggestion(word, COMPASS) if isinstance(word, str) else ""
    raise ValueError(f"a facing is north, east, south, west or a finite number of degrees{hint}")


def _read_place_or_id(value: Any) -> complex | str:
    return value.strip() if isinstance(value, str) else read_place(value)


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


PLACE_SCHEMA = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}

Place = Annotated[complex, PlainValidator(read_place), PlainSerializer(write_place), WithJsonSchema(PLACE_SCHEMA)]
PlaceOrId = Annotated[complex | str, PlainValidator(_read_place_or_id)]
# Written as a compass word or in degrees; held in radians.
Facing = Annotated[
    float,
    PlainValidator(_read_facing),
    PlainSerializer(math.degrees),
    WithJsonSchema({"anyOf": [{"enum": list(COMPASS)}, {"type": "number"}]}),
]
Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=80)]
Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Text = Annotated[str, StringConstraints(max_length=2000, pattern=r"^[^\x00]*$")]
Whole = Annotated[int, BeforeValidator(_whole)]
Amount = Annotated[float, Field(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[float, Field(gt=0, le=LARGEST_NUMBER)]
Share = Annotated[float, Field(ge=0, le=1)]
Distance = Annotated[float, Field(ge=0, le=64)]
