"""Runs one of the project's commands, as `uv run` would, with nothing but Python: `python scripts/run.py duskmaw`.

The first run makes a virtual environment in the checkout and installs the game there.
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv-run"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
# The group of pyproject.toml that each command needs.
GROUPS = {"pytest": "dev", "ruff": "lint", "mypy": "lint", "lint-imports": "lint"}


def install(group: str) -> None:
    import tomllib

    project, stamp = (ROOT / "pyproject.toml").read_text(encoding="utf-8"), ENVIRONMENT / f"{group}.installed"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == project:
        return
    print(f"Setting up in {ENVIRONMENT} ...", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True)
    extras = tomllib.loads(project)["dependency-groups"].get(group, [])
    pip = [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--editable", ROOT, *extras]
    if subprocess.call(pip, stdout=sys.stderr):
        sys.exit("The installation failed; pip says why above.")
    stamp.write_text(project, encoding="utf-8")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Duskmaw needs Python 3.11 or later.")
    command, *arguments = sys.argv[1:] or ["duskmaw"]
    install(GROUPS.get(command, "game"))
    try:
        sys.exit(subprocess.call([PROGRAMS / command, *arguments]))
    except FileNotFoundError:
        sys.exit(f"There is no command {command!r}: try duskmaw, pytest or python.")
    except KeyboardInterrupt:
        sys.exit(130)
