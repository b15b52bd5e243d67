import argparse
import errno
import sys

from game.content.writing import refuse_to_overwrite, write_level
from game.tools.check import problems_in
from game.tools.tiled import convert


def run(options: argparse.Namespace) -> int:
    """A level with problems is still written, since the messages point at its lines."""
    if options.output.exists() and options.output.samefile(options.map):
        raise FileExistsError(errno.EEXIST, "this is the map itself: choose another name", str(options.output))
    if not options.force:
        refuse_to_overwrite(options.output)
    converted = convert(options.map)
    write_level(converted.level, options.output, overwrite=options.force)
    problems = converted.notes + problems_in(options.output)
    for problem in problems:
        print(problem, file=sys.stderr)
    return int(not all(problem.warning for problem in problems))
