"""What the first level would have to wait for, done while the title is being read."""

from collections.abc import Iterator
from importlib import import_module
from threading import Thread

from game.app.catalogue import Entry
from game.app.window import Window
from game.content.document import BadFileError
from game.content.loading import load_level


def get_ready(window: Window, likely: Entry) -> Iterator[None]:
    """Take a step on each frame. None lasts much over a tenth of a second."""
    yield  # the title comes first
    imports = Thread(target=import_module, args=["game.app.screens.playing"], name="imports")
    imports.start()
    while imports.is_alive():
        yield

    from game.session.session import Session
    from game.view.camera import tile_size
    from game.view.ground.textures import textures
    from game.view.themes import theme_named

    try:
        level = load_level(likely.path)
    except BadFileError:  # he is told when he opens it
        return
    yield
    Session(level).snapshot()  # the first of each builds its schemas
    yield
    textures(theme_named(level.theme), tile_size(window.surface.size))
