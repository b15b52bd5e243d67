import argparse
import sys

from game.content.document import BadFileError
from game.content.loading import load_level


def run(options: argparse.Namespace) -> int:
    status = 0
    for level in options.levels:
        try:
            load_level(level)
        except BadFileError as error:
            print(error, file=sys.stderr)
            status = 1
    return status
