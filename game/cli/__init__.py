"""The command line. Each subcommand is thin, and imports what it needs only when it runs."""

import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parser


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output holds only the result
    options = parser().parse_args(arguments)
    from game.content.document import BadFileError

    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except BadFileError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"{error.filename or 'duskmaw'}: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
