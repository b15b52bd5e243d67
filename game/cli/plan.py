import argparse
import io

import pygame

from game.content.loading import find_level, load_level
from game.tools.plan import draw_plan


def run(options: argparse.Namespace) -> int:
    level = load_level(options.level)
    picture = draw_plan(level, level.name or find_level(options.level).stem, options.seconds, options.seed)
    image = io.BytesIO()
    pygame.image.save(picture, image, "plan.png")
    options.output.write_bytes(image.getvalue())
    return 0
