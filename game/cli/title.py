import argparse
import importlib
import threading

from game.app.app import App
from game.app.launch import launch


def run(options: argparse.Namespace) -> int:
    return launch(_show_title_and_warm_up)


def _show_title_and_warm_up(app: App) -> None:
    """The rules and the picture are imported while the player reads the title, not before it and not after."""
    app.frame(0)
    threading.Thread(target=importlib.import_module, args=["game.app.play"], name="importer").start()
