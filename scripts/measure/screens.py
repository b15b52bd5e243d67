"""Times the game through its own main loop: `python -m scripts.measure.screens [PART...]`. Linux only.

It draws to nothing unless SDL_VIDEODRIVER says otherwise, as in `SDL_VIDEODRIVER=x11`.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import numpy as np

from game.app import catalogue
from game.app.app import App
from game.app.screens.nights import show_nights
from game.app.screens.opening import open_dropped, open_level
from game.app.screens.options import Options
from game.app.screens.title import Title
from game.content.folders import LEVELS
from game.content.level import Level
from game.content.loading import LoadedScript, load_level, load_script
from scripts.measure.rampage import rampage

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
FRAME = 1 / 60
LARGEST = catalogue.shipped()[-1]
TO_THE_TITLE = """
import os, game.app.window, game.cli
game.app.window.Window.flip = lambda window: os._exit(0)
game.cli.main([])
"""


def seconds(*work: Callable[[], object]) -> float:
    started = time.perf_counter()
    for each in work:
        each()
    return time.perf_counter() - started


def megabytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 10**6


class Game:
    """It has stood at the title for two seconds, as it does while a player reads it."""

    def __init__(self, size: tuple[int, int] = FULL_HD) -> None:
        self.app = App(open_dropped)
        self.app.window._window.size = size
        self.app.push(Title(self.app))
        self.share_of_a_core()

    def frame(self) -> None:
        self.app.frame(FRAME)

    def share_of_a_core(self) -> float:
        threading.Timer(2, self.app.quit).start()
        used = time.process_time()
        elapsed, self.app.running = seconds(self.app.run), True
        return (time.process_time() - used) / elapsed

    def start(self, entry: catalogue.Entry, level: Level, script: LoadedScript):
        from game.app.play import Setup
        from game.app.screens.playing import Playing

        self.app.back_to(self.app.screens[0])
        self.app.push(playing := Playing(self.app, entry, level, Setup(script.script.seed or 0, script)))
        list(playing.play.preparation)
        self.app.frame(FRAME / 2)  # so that every frame is blended between two ticks
        return playing

    def time_play(self, entry: catalogue.Entry, level: Level, script: LoadedScript) -> list[float]:
        play, costs = self.start(entry, level, script).play, []
        while play.scripted and not play.ended:
            costs.append(seconds(self.frame) * 1e3)
        print(f"{entry.key}: {summary(costs)}; {megabytes()} MB", flush=True)
        return costs


def summary(costs: list[float]) -> str:
    figures = f"mean {np.mean(costs):.1f}, p99 {np.percentile(costs, 99):.1f}, worst {max(costs):.1f} ms"
    return f"{figures}; {sum(cost > 16 for cost in costs)} of {len(costs)} over 16 ms"


def walkthrough(entry: catalogue.Entry, medal: str = "unseen") -> tuple[catalogue.Entry, Level, LoadedScript]:
    return entry, load_level(entry.path), load_script(LEVELS / "walkthroughs" / f"{entry.key}.{medal}.json")


def loading() -> None:
    launches = [seconds(lambda: subprocess.check_call([sys.executable, "-c", TO_THE_TITLE])) for _ in range(3)]
    print(f"launch to the title: {np.median(launches):.2f} s")
    game = Game()
    for entry in (LARGEST, *catalogue.shipped()):
        took = seconds(lambda entry=entry: open_level(game.app, entry), game.frame)
        print(f"load {entry.key}, and its first frame: {took:.2f} s")
    game.app.pop()
    playing = game.app.top
    for action in ("quicksave", "quickload", "retry"):
        seconds(*[game.frame] * 600)
        print(f"{action}, and the next frame: {seconds(getattr(playing, action), game.frame):.3f} s")


def menus() -> None:
    for size in (FULL_HD, FOUR_K):
        game = Game(size)
        app = game.app
        for go in (
            app.redraw,
            lambda app=app: app.push(Options(app)),
            lambda app=app: show_nights(app),
            lambda app=app: open_level(app, LARGEST),
            lambda app=app: (app.pop(), app.top.interrupt("")),
        ):
            opened, again = seconds(go, game.frame), seconds(app.redraw, game.frame)
            figures = f"opens in {opened * 1e3:.0f} ms, redraws in {again * 1e3:.0f}"
            print(f"{size} {type(app.top).__name__}: {figures}, idles at {game.share_of_a_core():.0%} of a core")
        app.close()


def cross_once() -> list[float]:
    return Game().time_play(LARGEST, *rampage())


def crossing() -> None:
    """The play is the same each time, so a frame's best time leaves out what else the machine was doing."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as cold:
        runs = [cold.submit(cross_once).result() for _ in range(3)]
    print(f"each frame's best of three: {summary(np.min(runs, axis=0).tolist())}")


def campaign() -> None:
    game = Game()
    for entry in catalogue.shipped():
        game.time_play(*walkthrough(entry))


def large() -> None:
    game = Game(FOUR_K)
    game.time_play(*walkthrough(catalogue.shipped()[0]))
    game.time_play(LARGEST, *rampage())


def memory() -> None:
    """An hour of game time at 10 frames a second: the Feast, and then a hunt that is retried every 36 s."""
    from game.tools.bench import Quarry

    game = Game()
    playing = game.start(*walkthrough(LARGEST, "feast"))
    while not playing.play.ended:
        game.app.frame(0.1)
    for retries in range(1, 101):
        playing.retry()
        quarry = Quarry(playing.play.session)
        playing.play.on_shown = lambda events, quarry=quarry: quarry.update()
        for _ in range(360):
            game.app.frame(0.1)
        if retries % 20 == 0:
            print(f"after {retries * 0.6:.0f} minutes and {retries} retries: {megabytes()} MB", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (loading, menus, crossing, campaign, large, memory)}
    if len(names := sys.argv[1:] or list(parts)) == 1:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["XDG_DATA_HOME"] = folder  # and not the user's own progress
            parts[names[0]]()
    else:
        for name in names:  # each starts cold
            subprocess.check_call([sys.executable, "-m", __spec__.name, name])
