import argparse

from game.content.schema import schema_text


def run(options: argparse.Namespace) -> int:
    print(schema_text(), end="")
    return 0
