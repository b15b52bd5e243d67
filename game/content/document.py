"""A JSON file that can say where in its text each value stands, so that every problem has a line and a column."""

import json
import re
import stat
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from game.content import syntax

MOST_BYTES = 8_000_000
MOST_VALUES = 1_000_000
MOST_PROBLEMS = 200

Key = str | int
KeyPath = tuple[Key, ...]

_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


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


def read_file(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            why = "this is a folder: name a file in it"
        elif not stat.S_ISREG(status.st_mode):  # reading a pipe or a device might never end
            why = "this is a pipe or a device, not an ordinary file"
        elif status.st_size > most_bytes:
            why = f"the file is over the limit of {most_bytes // 10**6} MB"
        else:
            return path.read_bytes()
    except OSError as error:
        why = f"cannot read the file: {error.strerror}"
    raise BadFileError([Problem(str(path), 1, 1, why)])


class Document:
    def __init__(self, name: str, text: str, most_values: int = MOST_VALUES) -> None:
        self.name, self.text = name, text
        self._members = cache(lambda start: {key: (at, value) for key, at, value in self._walk(start)})
        self._start = self._skip(0)
        self._has_repeats = False
        try:
            self.data: Any = json.loads(text, object_pairs_hook=self._as_dict)
            finding = syntax.too_much(text, self.data, most_values) or syntax.half_character(text)
        except json.JSONDecodeError as error:
            finding = syntax.syntax_error(text, error)
        except RecursionError:
            finding = syntax.too_deep(text)
        except ValueError:
            finding = syntax.too_long_a_number(text)
        if finding:
            raise BadFileError([self._problem(*finding)])
        self.repeated_keys = list(islice(self._find_repeats(self._start), MOST_PROBLEMS)) if self._has_repeats else []

    @classmethod
    def read(cls, path: Path, most_bytes: int = MOST_BYTES, most_values: int = MOST_VALUES) -> "Document":
        raw = read_file(path, most_bytes)
        try:
            return cls(str(path), raw.decode(json.detect_encoding(raw)), most_values)
        except UnicodeDecodeError as error:
            lines = error.object[: error.start].decode(error.encoding).split("\n")
            message = f"this character is not {error.encoding[:6].upper()}: save the file as UTF-8"
            raise BadFileError([Problem(str(path), len(lines), len(lines[-1]) + 1, message)]) from None

    def locate(self, fault: Fault) -> Problem:
        """Steps of the path that the text lacks are passed over, so a missing key points at its object."""
        key_at = value_at = self._start
        for key in fault.path:
            members = self._members(value_at)
            # The names of a level's own kinds are read in any letter case.
            alike = (at for name, at in members.items() if isinstance(name, str) and name.strip().lower() == key)
            key_at, value_at = members.get(key) or next(alike, (key_at, value_at))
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
            if self.text[value_at] in "[{":
                yield from self._find_repeats(value_at)

    def _problem(self, offset: int, message: str) -> Problem:
        line_start = self.text.rfind("\n", 0, offset) + 1
        # A message may quote the file, and must stay one harmless line on a terminal.
        printable = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message[:400])
        return Problem(self.name, self.text.count("\n", 0, offset) + 1, offset - line_start + 1, printable)
