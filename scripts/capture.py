"""Makes the README's animation from a scripted play of the first night: `python -m scripts.capture`.

The screenshot is `duskmaw shot 01-millpond --script scripts/capture.json --seconds 6.2 -o docs/screenshot.png`.
This needs Pillow, from the `capture` dependency group.
"""

import os
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from game.content.loading import load_level, load_script
from game.session.session import Session
from game.view.options import ViewOptions
from game.view.picture import Picture

HERE = Path(__file__).parent
SIZE = (960, 540)
SHOWN_AT = (720, 405)
TICKS_A_FRAME = 5


def frames() -> list[Image.Image]:
    surface, session = pygame.display.set_mode(SIZE), Session(load_level("01-millpond"))
    script, picture = session.play(load_script(HERE / "capture.json")), Picture(session.stage, SIZE, ViewOptions())
    taken = []
    while not (script.finished or session.over):
        events = session.tick()
        picture.update(session.scene(reach=picture.sight), events)
        if session.world.tick % TICKS_A_FRAME == 0:
            picture.draw(surface)
            taken.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB")).resize(SHOWN_AT))
    return taken


if __name__ == "__main__":
    first, *rest = frames()
    output = HERE.parent / "docs" / "play.webp"
    first.save(output, save_all=True, append_images=rest, duration=1000 * TICKS_A_FRAME // 60, loop=0, quality=45)
