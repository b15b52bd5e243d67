"""All the terrain of one stage, at whatever tile size it is asked for."""

import math

from game.session.scene import Decoration, Scene, Stage
from game.view.art import Blit, extent, header, spun
from game.view.ground.chunks import Chunks
from game.view.ground.doors import Doors
from game.view.ground.grass import Grass
from game.view.ground.painter import Chunk, Painter
from game.view.ground.scatter import Scatter
from game.view.ground.site import Site
from game.view.ground.textures import textures
from game.view.ground.water import ripples
from game.view.lens import Lens
from game.view.themes import Theme
from game.world.geometry import Cell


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

    def chunks_on(self, lens: Lens) -> dict[Cell, Chunk]:
        if lens.tile != self._tile:
            self._scale_to(lens.tile)
        return self.chunks.on_screen(lens)

    def decals(self, lens: Lens, scene: Scene) -> list[Blit]:
        """What moves on the painted ground, and is lit with it."""
        blits: list[Blit] = []
        for piece in self._turning:
            art = f"decor/{piece.kind}"
            if lens.shows(piece.at, abs(extent(art)) / 2):
                degrees = round(math.degrees(piece.facing) + _spin(piece) * scene.t)
                blits.append(spun(art, lens.tile, degrees).at(lens.to_screen(piece.at)))
        return [*blits, *self.doors.decals(lens, scene), *self.grass.parted(lens, scene)]

    def _scale_to(self, tile: int) -> None:
        self._tile = tile
        ripples(tile)  # now, and not when the first water comes into view
        self.chunks = Chunks(Painter(self._site, self._scatter, self._still, textures(self._theme, tile)), tile)
