"""Notices when a file has been saved."""

from pathlib import Path

_LOOK_EVERY = 0.04  # seconds

Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watch:
    """It goes by the name, not the open file, so an editor that saves by renaming is seen too."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._loaded = self._seen = stamp_of(path)
        self._wait = 0.0

    def saved(self, seconds: float) -> bool:
        """True once for each change, when the file has kept still between two looks: half a save is no save."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        self._wait = _LOOK_EVERY
        before, self._seen = self._seen, stamp_of(self._path)
        if self._seen != before or self._seen == self._loaded:
            return False
        self._loaded = self._seen
        return True
