"""JSON files that survive a kill, damage, a newer version and a second copy of the game."""

import itertools
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

FORMAT = 1
_LOCK_PATIENCE = 3  # seconds


class Saved(BaseModel):
    """Keys that this version does not know are kept, and written back."""

    model_config = ConfigDict(frozen=True, extra="allow", allow_inf_nan=False)


class _Header(BaseModel):
    format: int


class _NewerError(Exception):
    pass


Value = TypeVar("Value", bound=Saved)


def write_atomically(path: Path, text: str) -> None:
    """Whenever the process dies, the file holds all of the old text or all of the new."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced by a file
        path.write_text(text, encoding="utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()


class SaveFile(Generic[Value]):
    """`value` is always usable. Whatever goes wrong on the disk is told to `report`, once."""

    def __init__(self, path: Path | None, model: type[Value], report: Callable[[str], None]) -> None:
        self._path, self._model, self._report = path, model, report
        self._unsaved: list[Callable[[Value], Value]] = []
        self._reported: set[str] = set()
        self.value = model()
        if path:
            with self._reporting(path, "read"):
                self.value = self._load(path)

    def update(self, change: Callable[[Value], Value]) -> None:
        """The change is also made to what the disk holds now, which keeps what another copy of the game has saved."""
        self.value = change(self.value)
        if not self._path:
            return
        self._unsaved.append(change)
        with self._reporting(self._path, "saved"), _locked(self._path):
            stored = self._read_or_set_aside(self._path) or self.value
            for each in self._unsaved:
                stored = each(stored)
            write_atomically(self._path, stored.model_dump_json(indent=1) + "\n")
            self._unsaved.clear()

    def _load(self, path: Path) -> Value:
        try:
            stored = self._read(path)
        except ValueError:
            with _locked(path):  # only to move it: a folder that cannot be written can still be read
                stored = self._read_or_set_aside(path)
        return stored or self._model()

    def _read(self, path: Path) -> Value | None:
        if not path.exists():
            return None
        text = path.read_text(encoding="utf-8-sig")
        if _Header.model_validate_json(text).format > FORMAT:
            raise _NewerError
        return self._model.model_validate_json(text)

    def _read_or_set_aside(self, path: Path) -> Value | None:
        try:
            return self._read(path)
        except ValueError:
            names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
            aside = path.rename(next(name for name in names if not name.exists()))
            self._tell(f"{path.name} is damaged. It has been set aside as {aside}")
            return None

    @contextmanager
    def _reporting(self, path: Path, verb: str) -> Iterator[None]:
        try:
            yield
        except _NewerError:
            self._tell(f"{path} is from a newer Duskmaw. It is left as it is, so this run's {path.stem} won't be kept.")
        except (OSError, sqlite3.Error) as error:
            self._tell(f"{path} could not be {verb}: {getattr(error, 'strerror', error)}")

    def _tell(self, message: str) -> None:
        if message not in self._reported:
            self._reported.add(message)
            self._report(message)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    # SQLite's is the standard library's one file lock that works on every system and dies with its process.
    with closing(sqlite3.connect(path.with_name(".lock"), timeout=_LOCK_PATIENCE)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
