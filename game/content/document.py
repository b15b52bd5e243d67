"""A JSON file that can say where in its text each value stands, so that every problem has a line and a column."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

MOST_BYTES = 8_000_000
MOST_PROBLEMS = 200

Key = str | int
KeyPath = tuple[Key, ...]

_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()
_SYNTAX_HINTS = [
    (r"//|/\*|#", "JSON has no comments: remove this one"),
    (r"'", 'JSON text goes in double quotes ("), not single ones'),
    (r"[\u201c\u201d\u2018\u2019]", 'this is a curly quote: JSON needs straight ones (")'),
    (r"(True|False|None)\b", "JSON spells these true, false and null"),
    (r"[\u00a0\u2007\u202f\u200b\u3000]", "this is not an ordinary space: delete it and type one"),
]


@dataclass(frozen=True)
class Fault:
    """Something wrong with the value at `path`: at its key if `on_key`, and `inside` characters into it."""

    path: KeyPath
    message: str
    on_key: bool = False
    inside: int = 0
    warning: bool = False


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    column: int
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {'warning: ' * self.warning}{self.message}"


class BadFileError(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


class Document:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self._members = cache(lambda start: {key: (at, value) for key, at, value in self._walk(start)})
        self._start = self._skip(0)
        self._has_repeats = False
        try:
            self.data: Any = json.loads(text, object_pairs_hook=self._as_dict)
            self.repeated_keys = list(self._find_repeats(self._start)) if self._has_repeats else []
        except json.JSONDecodeError as error:
            raise BadFileError([self._syntax_problem(error)]) from None
        except RecursionError:
            raise BadFileError([self._problem(0, "the brackets are nested too deeply")]) from None
        except ValueError:
            raise BadFileError([self._problem(0, "the file holds a number with thousands of digits")]) from None

    @classmethod
    def read(cls, path: Path) -> "Document":
        try:
            with path.open("rb") as file:
                raw = file.read(MOST_BYTES + 1)
            if len(raw) <= MOST_BYTES:
                return cls(str(path), raw.decode(json.detect_encoding(raw)))
            problem = Problem(str(path), 1, 1, f"the file is over the limit of {MOST_BYTES // 10**6} MB")
        except OSError as error:
            problem = Problem(str(path), 1, 1, f"cannot read the file: {error.strerror}")
        except UnicodeDecodeError as error:
            lines = raw[: error.start].split(b"\n")
            message = "this character is not UTF-8: save the file as UTF-8"
            problem = Problem(str(path), len(lines), len(lines[-1]) + 1, message)
        raise BadFileError([problem])

    def locate(self, fault: Fault) -> Problem:
        """Steps of the path that the text lacks are passed over, so a missing key points at its object."""
        key_at = value_at = self._start
        for key in fault.path:
            key_at, value_at = self._members(value_at).get(key, (key_at, value_at))
        problem = self._problem(key_at if fault.on_key else value_at + fault.inside, fault.message)
        return replace(problem, warning=fault.warning)

    def problems(self, faults: Iterable[Fault]) -> list[Problem]:
        """The faults at their places, and the repeated keys, in the order of the file."""
        found = sorted({*map(self.locate, islice(faults, MOST_PROBLEMS + 1)), *self.repeated_keys})
        if len(found) > MOST_PROBLEMS:
            more = f"there are more problems than these {MOST_PROBLEMS}: mend them, and check again"
            found[MOST_PROBLEMS:] = [replace(found[MOST_PROBLEMS], message=more)]
        return found

    def refuse(self, faults: Iterable[Fault]) -> None:
        """Raises if there is any fault, or any key is repeated."""
        if problems := self.problems(faults):
            raise BadFileError(problems)

    def _as_dict(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members = dict(pairs)
        self._has_repeats |= len(members) < len(pairs)
        return members

    def _skip(self, offset: int) -> int:
        gap = _GAP.match(self.text, offset)
        return gap.end() if gap else offset

    def _walk(self, start: int) -> Iterator[tuple[Key, int, int]]:
        """The members of the object or array at `start`: each key, where it stands, and where its value does."""
        if self.text[start] not in "[{":
            return
        at, index = self._skip(start + 1), 0
        while self.text[at] not in "]}":
            key, value_at = index, at
            if self.text[start] == "{":
                key, end = _DECODER.raw_decode(self.text, at)
                value_at = self._skip(end)
            yield key, at, value_at
            at, index = self._skip(_DECODER.raw_decode(self.text, value_at)[1]), index + 1

    def _find_repeats(self, start: int) -> Iterator[Problem]:
        seen = set()
        for key, key_at, value_at in self._walk(start):
            if key in seen:
                yield self._problem(key_at, f'"{key}" is given twice in this object: keep one')
            seen.add(key)
            yield from self._find_repeats(value_at)

    def _syntax_problem(self, error: json.JSONDecodeError) -> Problem:
        before, rest = self.text[: error.pos].rstrip(), self.text[error.pos :]
        if not self.text.strip():
            return self._problem(0, "the file is empty")
        # Python 3.13 points at a trailing comma; earlier ones point at the bracket after it.
        if "trailing comma" in error.msg or (before.endswith(",") and rest[:1] in ("]", "}")):
            comma = self.text.rfind(",", 0, error.pos + 1)
            return self._problem(comma, "JSON allows no trailing comma: remove it")
        for pattern, hint in _SYNTAX_HINTS:
            if re.match(pattern, rest):
                return self._problem(error.pos, hint)
        if not rest.strip():
            return self._problem(len(before), "the file ends too soon: a closing bracket is missing")
        return self._problem(error.pos, f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}")

    def _problem(self, offset: int, message: str) -> Problem:
        line_start = self.text.rfind("\n", 0, offset) + 1
        # A message may quote the file, and must stay one harmless line on a terminal.
        printable = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message[:400])
        return Problem(self.name, self.text.count("\n", 0, offset) + 1, offset - line_start + 1, printable)
