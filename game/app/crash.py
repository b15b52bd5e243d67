"""What a crash leaves behind, so that it can be reported and played again."""

import platform
import tempfile
import time
import traceback
from importlib.metadata import version
from pathlib import Path


def report_crash(error: Exception, folder: Path | None, recording: tuple[Path, str] | None) -> str:
    """`recording` is the level's file and the script of the play. Returns what to tell the user."""
    versions = ", ".join(f"{name} {version(name)}" for name in ("duskmaw", "pygame-ce", "pymunk"))
    log = f"{versions}, Python {platform.python_version()}, {platform.platform()}\n\n"
    log += "".join(traceback.format_exception(error))
    headline = f"Duskmaw has crashed, and is sorry. {type(error).__name__}: {error}"
    for parent in (folder, None):  # None is the system's folder for temporary files
        try:
            place = Path(tempfile.mkdtemp(prefix=time.strftime("duskmaw-crash-%Y%m%d-%H%M%S-"), dir=parent))
            return "\n".join([headline, *_leave(place, log, recording)])
        except OSError:
            continue
    return f"{headline}\nNo log could be written, so here it is:\n{log}"


def _leave(place: Path, log: str, recording: tuple[Path, str] | None) -> list[str]:
    log_file, script_file = place / "log.txt", place / "recording.json"
    lines = [f"The log is in {log_file}"]
    if recording:
        level, script = recording
        script_file.write_text(script, encoding="utf-8")
        lines.append(f"A recording of the play is in {script_file}")
        lines.append(f'To see it again: duskmaw play "{level.resolve()}" --script "{script_file}"')
    log_file.write_text("\n".join([log, *lines[1:], ""]), encoding="utf-8", errors="backslashreplace")
    return lines
