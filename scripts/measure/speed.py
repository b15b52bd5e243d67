"""Times the command line: `python -m scripts.measure.speed [PART...]`."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from game.content.loading import shipped_levels

LARGEST = list(shipped_levels())[-1]


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def duskmaw(*arguments: str | Path) -> str:
    return subprocess.check_output([sys.executable, "-m", "game", *arguments], text=True)


def levels() -> None:
    print("| Level | Tick, calm | Tick, hunt | Frame, calm | Frame, hunt |\n| --- | --- | --- | --- | --- |")
    for name in shipped_levels():
        runs = [json.loads(duskmaw("bench", name, "--json", *hunt)) for hunt in ([], ["--hunt"])]
        cells = [
            f"{run[part]['mean_ms']:.2f} / {run[part]['p99_ms']:.1f}" for part in ("tick", "frame") for run in runs
        ]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def commands() -> None:
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "out.png")
        for call in (
            ["check", LARGEST],
            ["plan", LARGEST, "-o", picture],
            ["shot", LARGEST, "-o", picture],
            ["sim", LARGEST],
            ["schema"],
        ):
            print(f"{call[0]}: {seconds(lambda call=call: duskmaw(*call)):.2f} s")


def scaling() -> None:
    """The largest level laid out side by side, with its guards but not their stories."""
    level = json.loads(shipped_levels()[LARGEST].read_text(encoding="utf-8"))
    width, height = len(level["map"][0]), len(level["map"])

    def shifted(entry: dict, x: int, y: int) -> dict:
        points = [point if isinstance(point, list) else point["at"] for point in entry.get("patrol", [])]
        at, *patrol = ([place[0] + x * width, place[1] + y * height] for place in [entry["at"], *points])
        return {"kind": entry["kind"], "at": at} | ({"patrol": patrol} if patrol else {})

    for side in (1, 3, 7):
        copies = [(x, y) for x in range(side) for y in range(side)]
        big = {key: level[key] for key in ("format", "player", "kinds", "weapons") if key in level}
        big["map"] = [row * side for row in level["map"]] * side
        for key in ("enemies", "things"):
            big[key] = [shifted(entry, *copy) for copy in copies for entry in level[key] if entry["kind"] != "door"]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "big.json").write_text(json.dumps(big))
            run = json.loads(duskmaw("bench", Path(folder, "big.json"), "--json"))
        tick, frame = run["tick"]["mean_ms"], run["frame"]["mean_ms"]
        size = f"{width * side}x{height * side}, {len(big['enemies'])} enemies"
        print(f"{size}: tick {tick:.2f}, drawing {frame - tick:.1f} ms")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (levels, commands, scaling)}
    for name in sys.argv[1:] or parts:
        parts[name]()
