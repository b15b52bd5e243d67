import argparse

from game.app.launch import launch


def run(options: argparse.Namespace) -> int:
    return launch()
