"""From opening the window to the exit status."""

import sys
from collections.abc import Callable

from game.app.app import App
from game.app.crash import report_crash
from game.app.screens.opening import open_dropped
from game.app.screens.title import Title
from game.app.window import NoDisplayError
from game.content.document import BadFileError


def launch(begin: Callable[[App], None] | None = None) -> int:
    """Runs the game until it is quit. `begin` may put a screen over the title."""
    try:
        app = App(open_dropped)
    except NoDisplayError as error:
        print(f"duskmaw: cannot open a window: {error}. `duskmaw sim` and `duskmaw shot` need none.", file=sys.stderr)
        return 1
    try:
        app.push(Title(app))
        if begin:
            begin(app)
        app.run()
    except BadFileError:  # a script's step that failed: the user's to mend, and no crash
        raise
    except Exception as error:
        recording = next(filter(None, (screen.recording() for screen in app.screens)), None)
        print(report_crash(error, app.folder, recording), file=sys.stderr)
        return 1
    finally:
        app.close()
    return 0
