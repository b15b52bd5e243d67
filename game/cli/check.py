import argparse
import sys

from game.tools.check import problems_in


def run(options: argparse.Namespace) -> int:
    status = 0
    for level in options.levels:
        for problem in problems_in(level):
            print(problem, file=sys.stderr)
            status |= not problem.warning
    return status
