import argparse
import json
import os

from game.content.loading import load_level, shipped_levels


def run(options: argparse.Namespace) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from game.tools.bench import benchmark

    level = load_level(options.level or next(iter(shipped_levels())))
    figures = benchmark(level, options.ticks, None if options.no_draw else options.size, hunt=options.hunt)
    if options.json:
        print(json.dumps(figures))
        return 0
    for name, costs in figures.items():
        print(f"{name:5}  " + "   ".join(f"{figure.removesuffix('_ms')} {ms:7.3f} ms" for figure, ms in costs.items()))
    return 0
