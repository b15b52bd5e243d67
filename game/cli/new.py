import argparse
import shlex
import shutil
import sys
from pathlib import Path

from game.content.document import Document
from game.content.folders import ASSETS
from game.content.writing import refuse_to_overwrite, write_level


def run(options: argparse.Namespace) -> int:
    if options.tiled:
        _copy_tiled_project(options.file, overwrite=options.force)
        advice = f"open {options.file / 'duskmaw.tiled-project'} in Tiled, and then start.tmj"
    else:
        write_level(Document.read(ASSETS / "templates" / "level.json").data, options.file, overwrite=options.force)
        advice = f"play it as you edit it with: duskmaw play {shlex.quote(str(options.file))} --watch"
    print(f"Wrote {options.file}; {advice}", file=sys.stderr)
    return 0


def _copy_tiled_project(folder: Path, *, overwrite: bool) -> None:
    sources = sorted((ASSETS / "tiled").iterdir())
    for source in [] if overwrite else sources:
        refuse_to_overwrite(folder / source.name)
    folder.mkdir(parents=True, exist_ok=True)
    for source in sources:
        shutil.copyfile(source, folder / source.name)
