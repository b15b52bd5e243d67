"""Times what `duskmaw bench` does not: `python -m scripts.measure.speed [PART...]`. Linux only."""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import numpy as np
import pygame

from game.audio.soundscape import Soundscape
from game.audio.volumes import Volumes
from game.content.folders import LEVELS
from game.content.loading import load_level, load_script, shipped_levels
from game.session.session import Session
from game.view.picture import Picture

SIZE = (1920, 1080)
LARGEST = list(shipped_levels())[-1]


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def duskmaw(*arguments: str | Path) -> str:
    return subprocess.check_output([sys.executable, "-m", "game", *arguments], text=True)


def megabytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 10**6


class Screen:
    """The largest level, with its picture and its sound, as the game runs it."""

    def __init__(self) -> None:
        self.surface, self.session = pygame.display.set_mode(SIZE), Session(load_level(LARGEST))
        self.picture, self.sound = Picture(self.session.stage, SIZE), Soundscape(Volumes())
        self.sound.enter(self.session.stage)
        self.frame()
        gc.freeze()

    def frame(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            events = self.session.tick()
            scene = self.session.scene(reach=self.picture.sight)
            self.picture.update(scene, events)
            self.sound.update(scene, events)
        self.picture.draw(self.surface)

    def walk_through(self, medal: str) -> None:
        self.session.play(load_script(LEVELS / "walkthroughs" / f"{LARGEST}.{medal}.json"))


def levels() -> None:
    print("| Level | Tick, calm | Tick, hunt | Frame, calm | Frame, hunt |\n| --- | --- | --- | --- | --- |")
    for name in shipped_levels():
        runs = [json.loads(duskmaw("bench", name, "--json", *hunt)) for hunt in ([], ["--hunt"])]
        cells = [
            f"{run[part]['mean_ms']:.2f} / {run[part]['p99_ms']:.1f}" for part in ("tick", "frame") for run in runs
        ]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def crossing() -> None:
    print(f"load {LARGEST} and draw its first frame: {seconds(Screen):.2f} s")
    screen, costs = Screen(), []
    time.sleep(1)  # the sounds are decoded behind the title screen
    screen.walk_through("unseen")
    while not screen.session.over:
        costs.append(seconds(screen.frame) * 1e3)
    print(f"across it: mean {np.mean(costs):.1f}, p99 {np.percentile(costs, 99):.1f}, worst {max(costs):.1f} ms")
    for name in ("retry", "quicksave", "quickload"):
        print(f"{name}, and the next frame: {seconds(getattr(screen.session, name)) + seconds(screen.frame):.3f} s")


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


def memory() -> None:
    """An hour of game time at 4 frames a second, with a quicksave and a reload every 36 s."""
    screen = Screen()
    screen.walk_through("feast")
    for retries in range(1, 101):
        for _ in range(36 * 4):
            screen.frame(15)
        screen.session.quicksave()
        screen.session.quickload()
        if retries % 20 == 0:
            print(f"after {retries * 0.6:.0f} minutes and {retries} reloads: {megabytes()} MB", flush=True)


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
    parts = {part.__name__: part for part in (levels, crossing, commands, memory, scaling)}
    for name in sys.argv[1:] or parts:
        parts[name]()
