"""All the terrain of one stage, at whatever tile size it is asked for."""

import math

import pygame

from game.session.scene import Decoration, Scene, Stage
from game.view.art import extent, header, spun
from game.view.ground.chunks import Chunks
from game.view.ground.doors import Doors
from game.view.ground.grass import Grass
from game.view.ground.painter import Painter
from game.view.ground.scatter import Scatter
from game.view.ground.site import Site
from game.view.ground.textures import textures
from game.view.ground.water import ripples
from game.view.lens import Lens
from game.view.themes import Theme


def _spin(piece: Decoration) -> float:
    """Degrees a second, from the picture's own `data-spin`."""
    return float(header(f"decor/{piece.kind}").get("data-spin", 0))


class Landscape:
    def __init__(self, stage: Stage, site: Site, theme: Theme, tile: int) -> None:
        self._theme = theme
        self._site = site
        self._scatter = Scatter(self._site, theme)
        self._still = [piece for piece in stage.decor if not _spin(piece)]
        self._turning = [piece for piece in stage.decor if _spin(piece)]
        self.grass = Grass(self._scatter, theme)
        self.doors = Doors(self._site)
        self._scale_to(tile)

    def draw(self, surface: pygame.Surface, lens: Lens, scene: Scene) -> None:
        if lens.tile != self._tile:
            self._scale_to(lens.tile)
        shown = self.chunks.on_screen(lens)
        surface.fblits([(chunk.image, corner) for chunk, corner in shown])
        self._ripples.draw(surface, [(chunk.water, corner) for chunk, corner in shown if chunk.water], scene.t)
        for piece in self._turning:
            art = f"decor/{piece.kind}"
            if lens.shows(piece.at, abs(extent(art)) / 2):
                degrees = math.degrees(piece.facing) + _spin(piece) * scene.t
                surface.blit(*spun(art, lens.tile, degrees).at(lens.to_screen(piece.at)))
        self.doors.draw(surface, lens, scene)
        self.grass.part(surface, lens, scene)

    def _scale_to(self, tile: int) -> None:
        self._tile = tile
        self._ripples = ripples(tile)
        self.chunks = Chunks(Painter(self._site, self._scatter, self._still, textures(self._theme, tile)), tile)
