"""The levels on offer: the shipped ones in order, then the user's own."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from game.app.watch import Stamp, stamp_of
from game.content.document import BadFileError
from game.content.loading import load_level, shipped_levels


@dataclass(frozen=True)
class Entry:
    path: Path
    key: str  # in the progress file
    number: int | None = None  # of a shipped level, from 1


@dataclass(frozen=True)
class Summary:
    name: str
    problems: int = 0


def shipped() -> list[Entry]:
    return [Entry(path, name, number) for number, (name, path) in enumerate(shipped_levels().items(), 1)]


def entry_for(path: Path) -> Entry:
    whole = path.resolve()
    # A file's name may hold bytes that are no text, and JSON cannot.
    key = str(whole).encode(errors="backslashreplace").decode()
    return next((entry for entry in shipped() if entry.path.resolve() == whole), Entry(path, key))


def after(entry: Entry) -> Entry | None:
    return next((each for each in shipped() if entry.number and each.number == entry.number + 1), None)


def own_folder(data_folder: Path) -> Path:
    folder = data_folder / "levels"
    with suppress(OSError):  # where it cannot be made, there are no levels in it
        folder.mkdir(exist_ok=True)
    return folder


def own(folder: Path | None, dropped: Iterable[str]) -> list[Entry]:
    found = sorted(path for path in folder.glob("*") if path.suffix.lower() == ".json") if folder else []
    entries = [entry_for(path) for path in [*found, *map(Path, dropped)] if stamp_of(path) and path.is_file()]
    return list({entry.key: entry for entry in entries if entry.number is None}.values())


def summary_of(entry: Entry) -> Summary:
    return _summary(entry.path, stamp_of(entry.path))


@lru_cache(maxsize=1024)
def _summary(path: Path, _stamp: Stamp) -> Summary:
    try:
        return Summary(load_level(path).name or path.stem)
    except BadFileError as error:
        return Summary(path.name, len(error.problems))
