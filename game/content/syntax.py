"""Says what is wrong with text that is not JSON, or is JSON that no level could be. Each finding has its offset."""

import json
import re
from typing import Any

MOST_DEPTH = 64

Finding = tuple[int, str]

_HINTS = [
    (r"//|/\*|#", "JSON has no comments: remove this one"),
    (r"```", "this fence is Markdown, not JSON: remove it, and the one at the end"),
    (r"<\?xml|<map", "this is XML, not JSON: from Tiled, export the map as JSON, and then run duskmaw import"),
    (r"\{?\\rtf", "this is rich text: save the file as plain text"),
    (r"'", 'JSON text goes in double quotes ("), not single ones'),
    (r"[\u201c\u201d\u201e\u2018\u2019]", 'this is a curly quote: JSON needs straight ones (")'),
    (r"(True|False|None|TRUE|FALSE|NULL)\b", "JSON spells these true, false and null"),
    (r"[\u00a0\u2007\u202f\u200b\u3000\ufeff]", "this is not an ordinary space: delete it and type one"),
    (r"[\u2212\u2013]\d", "this is not an ordinary minus sign: type -"),
    (r"-?\.\d", "a number needs a digit before its point, as in 0.5"),
]
_REWORDED = {
    "Expecting ',' delimiter": "a comma or a closing bracket is missing before this",
    "Expecting ':' delimiter": "a colon is missing before this",
    "Expecting property name": "a key in double quotes should stand here",
    "Expecting value": "a value should stand here; text goes in double quotes",
    "Extra data": "there is more after the last closing bracket",
    "Invalid control character": r"the text is not closed by a quote; write a new line as \n and a tab as \t",
    "Invalid \\escape": r"a backslash in text is written twice, as \\",
}
_TEXT = r'"(?:[^"\\]++|\\.)*+"'
_ESCAPES = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f]..)|.)", re.IGNORECASE)


def syntax_error(text: str, error: json.JSONDecodeError) -> Finding:
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    if not text.strip():
        return 0, "the file is empty"
    # Python 3.13 points at a trailing comma; earlier ones point at the bracket after it.
    if "trailing comma" in error.msg or (before.endswith(",") and rest[:1] in ("]", "}")):
        return text.rfind(",", 0, error.pos + 1), "JSON allows no trailing comma: remove it"
    for pattern, hint in _HINTS:
        if re.match(pattern, rest):
            return error.pos, hint
    if not rest.strip():
        return len(before), "the file ends too soon: a closing bracket is missing"
    plain = next((words for start, words in _REWORDED.items() if error.msg.startswith(start)), error.msg.lower())
    return error.pos, f"this is not valid JSON: {plain}"


def too_much(text: str, data: Any, most_values: float) -> Finding | None:
    layer, values = [data] if isinstance(data, list | dict) else [], 0
    for _ in range(MOST_DEPTH):
        if (values := values + sum(map(len, layer))) > most_values:
            return 0, f"the file holds more values than the limit of {most_values:,}"
        members = (each.values() if type(each) is dict else each for each in layer)
        layer = [inner for each in members for inner in each if type(inner) in (list, dict)]
    return too_deep(text) if layer else None


def too_deep(text: str) -> Finding:
    depth, offset = 0, 0
    for token in re.finditer(_TEXT + r"|([\[{])|([\]}])", text):
        depth, offset = depth + bool(token[1]) - bool(token[2]), token.start()
        if depth > MOST_DEPTH:
            break
    return offset, f"the brackets are nested too deeply: the limit is {MOST_DEPTH}"


def too_long_a_number(text: str) -> Finding:
    starts = (token.start() for token in re.finditer(_TEXT + r"|(\d+)", text) if len(token[1] or "") > 600)
    return next(starts, 0), "this number has far too many digits"


def half_character(text: str) -> Finding | None:
    """JSON lets an escape give half of a surrogate pair, which can be neither shown nor written."""
    half = next((escape for escape in _ESCAPES.finditer(text) if escape[1]), None)
    return (half.start(), f"{half[0]} is half of a character (a lone surrogate): remove it") if half else None
