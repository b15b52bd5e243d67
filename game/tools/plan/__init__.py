"""The designer's picture of a whole level."""

import pygame

from game.content.level import Level
from game.session.session import Session
from game.tools.layout import Layout
from game.tools.plan import ground, legend, marks
from game.tools.plan.sheet import Sheet
from game.tools.plan.watching import watch
from game.tools.plan.way import safest_way


def draw_plan(level: Level, title: str, seconds: float | None = None, seed: int = 0) -> pygame.Surface:
    world = Session(level, seed).world
    watched = watch(level, seconds, seed)
    way = safest_way(Layout(level, world.rules), watched.share)

    sheet = Sheet(world.terrain.width, world.terrain.height)
    ground.draw(sheet, world, watched.share)
    marks.draw(sheet, world, way)
    return legend.framed(sheet, world, title, watched, way)
