"""Makes the files under assets/sounds/. Each sound is seeded by its name, so changing one changes no other."""

import argparse
import zlib

import numpy as np

from game.content.folders import ASSETS

from . import combat, files, maw, music, night, signals, steps, things, voices  # noqa: F401 (they register recipes)
from .dsp import RATE
from .recipes import RECIPES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.sounds", description=__doc__)
    parser.add_argument("prefix", nargs="*", default=[""], help="make only sounds that begin so, such as thing/pot")
    prefixes = tuple(parser.parse_args().prefix)
    chosen = {name: recipe for name, recipe in RECIPES.items() if name.startswith(prefixes)}
    if not chosen:
        parser.error(f"no sound begins with {' or '.join(prefixes)}")
    for name, recipe in chosen.items():
        for take in range(1, recipe.takes + 1):
            dice = np.random.default_rng([zlib.crc32(name.encode()), take])
            path = ASSETS / "sounds" / f"{name}.{take}.ogg"
            if files.write(path, files.finished(recipe.make(dice), recipe.loop)):
                print(path.relative_to(ASSETS.parent))
    files.write(ASSETS / "sounds" / "silence.ogg", np.zeros(RATE))  # the streamer keeps time by it


if __name__ == "__main__":
    main()
