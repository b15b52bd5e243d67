import argparse
import io
import os

from game.cli.running import run_out, start


def run(options: argparse.Namespace) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame

    from game.view.picture import Picture

    session, script = start(options)
    surface = pygame.display.set_mode(options.size)
    picture = Picture(session.stage, options.size)
    for events in run_out(session, script, options.seconds):
        picture.update(session.scene(reach=picture.sight), events)
    picture.draw(surface)
    image = io.BytesIO()
    pygame.image.save(surface, image, "frame.png")
    options.output.write_bytes(image.getvalue())
    return 0
