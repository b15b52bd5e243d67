"""Paints one chunk of ground, a layer at a time, so that the work can be spread over frames."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import pygame

from game.session.scene import Decoration
from game.view.art import extent, sprite
from game.view.ground import fields
from game.view.ground.patterns import FACE
from game.view.ground.roofs import paint_roof
from game.view.ground.scatter import Piece, Scatter, northmost_first
from game.view.ground.site import Grid, Site
from game.view.ground.textures import Textures
from game.view.lens import Lens
from game.view.squares import CHUNK
from game.world.geometry import Cell, Vec, cell_of

# Added to the ground before the light multiplies it. That lifts the shadows in the light's own colour, as a warm glow
# round a flame and a blue haze elsewhere, with no second light map.
HAZE = (30, 20, 18)

_FINE = 5  # built things have sharper corners than grown ones, so their fields have this many cells to a tile

# Each profile is clear up to a level that noise alone cannot reach, or chunks that skip the layer would show a seam.
_WHOLE = (255, 255, 255, 255)
_TURF = fields.profile({0.47: (190, 195, 190, 0), 0.49: (205, 210, 205, 230), 0.54: _WHOLE})
_THICKET = fields.profile({0.3: (120, 120, 120, 0), 0.48: (150, 150, 150, 130), 0.52: _WHOLE})
_BOARDS = fields.profile({0.3: (50, 50, 50, 0), 0.42: (60, 60, 60, 255), 0.58: (70, 70, 70, 255), 0.7: _WHOLE})
_SHORE = fields.profile(
    {0.2: (150, 70, 50, 0), 0.43: (130, 60, 45, 130), 0.45: (50, 35, 45, 255), 0.5: (50, 35, 45, 255)}
    | {0.52: (190, 195, 200, 255), 0.8: _WHOLE}
)
_FOAM = fields.profile({0.57: (225, 245, 240, 0), 0.59: (225, 245, 240, 170), 0.62: (225, 245, 240, 0)})
_DEEP = fields.profile({0.22: (255, 255, 255, 0), 0.25: (255, 255, 255, 80), 0.48: (255, 255, 255, 110), 0.51: _WHOLE})
_RIPPLES_FROM = 0.56
_RIPPLING = fields.profile({_RIPPLES_FROM: (0, 0, 0, 255), 0.75: _WHOLE})
_SHADOW = fields.profile({0.3: (10, 10, 30, 0), 0.6: (10, 10, 30, 135)})
_FACE = fields.profile({0.25: (20, 20, 26, 0), 0.36: (20, 20, 26, 255), 0.6: (26, 26, 32, 255), 0.72: _WHOLE})
_TOP = fields.profile({0.24: (20, 18, 24, 0), 0.36: (20, 18, 24, 255), 0.64: (22, 20, 26, 255), 0.76: _WHOLE})
_WOODS = fields.profile({0.3: (0, 0, 0, 0), 0.5: (0, 0, 0, 120), 0.53: _WHOLE})


@dataclass(slots=True)
class Chunk:
    image: pygame.Surface
    water: pygame.Surface | None = None  # white where ripples show
    water_area: pygame.Rect = field(default_factory=pygame.Rect)  # and black outside this


def chunk_of(place: Vec) -> Cell:
    x, y = cell_of(place)
    return x // CHUNK, y // CHUNK


def chunks_near(place: Vec, reach: float) -> list[Cell]:
    (left, top), (right, bottom) = chunk_of(place - reach * (1 + 1j)), chunk_of(place + reach * (1 + 1j))
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def _finely(cells: Grid) -> Grid:
    return cells.repeat(_FINE, axis=0).repeat(_FINE, axis=1)


class Painter:
    def __init__(self, site: Site, scatter: Scatter, decor: list[Decoration], textures: Textures) -> None:
        self._site, self._scatter, self._textures = site, scatter, textures
        self._side = textures.side
        self._tile = textures.side // CHUNK
        self._decor: dict[Cell, list[Decoration]] = defaultdict(list)
        for piece in decor:
            sprite(f"decor/{piece.kind}", self._tile)
            for key in chunks_near(piece.at, abs(extent(f"decor/{piece.kind}")) / 2):
                self._decor[key].append(piece)
        # Loaded now, so that the first tree to come into view costs no frame.
        for art in scatter.all_art():
            sprite(f"ground/{art}", self._tile)

    def paint(self, key: Cell, chunk: Chunk) -> Iterator[None]:
        """Yields after each layer, of a few tenths of a millisecond."""
        tile, image = self._tile, chunk.image
        lens = Lens(image.size, tile, (tile // 2 - key[0] * self._side, tile // 2 - key[1] * self._side))
        patches = []
        for down in (-1, 0, 1):
            patches += [self._scatter.patch((key[0] + across, key[1] + down)) for across in (-1, 0, 1)]
            yield
        if self._site.around(self._site.woods, key).all():
            image.blit(self._textures.under("wilds", key))
        else:
            yield from self._land(key, image)
            yield from self._water(key, chunk)
            self._stand(chunk, lens, [piece for patch in patches for piece in patch.flat])
            self._stand(chunk, lens, [piece for patch in patches for piece in patch.tufts + patch.fences])
            yield
            yield from self._walls(key, chunk)
        cells = pygame.Rect(key[0] * CHUNK, key[1] * CHUNK, CHUNK, CHUNK).inflate(2, 2)
        for roof in cells.collideobjectsall(self._site.roofs):
            paint_roof(image, lens, roof, self._textures.under("roof", key))
            yield
        self._stand(chunk, lens, [piece for patch in patches for piece in patch.high])
        for piece in self._decor.get(key, ()):
            art = sprite(f"decor/{piece.kind}", tile, round(math.degrees(piece.facing)) % 360)
            self._cover(chunk, *art.at(lens.to_screen(piece.at)))
        image.fill(HAZE, None, pygame.BLEND_RGB_ADD)

    def _land(self, key: Cell, image: pygame.Surface) -> Iterator[None]:
        site, under = self._site, self._textures.under
        image.blit(under("earth", key))
        if (turf := site.around(site.turf, key)).max() > 0.3:
            self._lay(image, self._field(key, turf, 0.14), _TURF, under("turf", key))
            yield
        if (grass := site.around(site.grass, key)).any():
            self._lay(image, self._field(key, grass, 0.16), _THICKET, under("thicket", key))
            yield
        if (boards := site.around(site.boards, key)).any():
            self._lay(image, self._fine_field(key, _finely(boards), 0.05), _BOARDS, under("boards", key))
            yield

    def _water(self, key: Cell, chunk: Chunk) -> Iterator[None]:
        site, under = self._site, self._textures.under
        if not (wet := site.around(site.wet, key)).any():
            return
        shore = self._field(key, wet, 0.16)
        self._lay(chunk.image, shore, _SHORE, under("shallows", key))
        yield
        if (deep := site.around(site.deep, key)).any():
            depth = np.minimum(self._field(key, deep, -0.16), shore * 2.5 - 1)
            self._lay(chunk.image, depth, _DEEP, under("deep", key))
            yield
        chunk.image.blit(fields.layer(shore, _FOAM))
        chunk.water = pygame.Surface(chunk.image.size)
        chunk.water.blit(fields.layer(shore, _RIPPLING))
        columns, rows = (np.flatnonzero(shore.max(axis) > _RIPPLES_FROM) for axis in (0, 1))
        if len(rows):
            chunk.water_area.update(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0])
        yield

    def _walls(self, key: Cell, chunk: Chunk) -> Iterator[None]:
        site = self._site
        if not (wall := site.around(site.wall, key)).any():
            return
        solid = _finely(wall)
        chunk.image.blit(fields.layer(self._fine_field(key, np.roll(solid, (2, 1), (0, 1)), 0.2), _SHADOW))
        yield
        top = solid & np.roll(solid, -round(FACE * _FINE), 0)
        for shape, colours, part in ((solid, _FACE, "face"), (top, _TOP, "top")):
            cut = fields.layer(self._fine_field(key, shape, 0.2), colours)
            cut.blit(self._wall_texture(key, part), special_flags=pygame.BLEND_RGB_MULT)
            self._cover(chunk, cut, (0, 0))
            yield
        if (woods := site.around(site.woods, key)).any():
            self._lay(chunk.image, self._field(key, woods, 0.1), _WOODS, self._textures.under("wilds", key))
            yield

    def _wall_texture(self, key: Cell, part: str) -> pygame.Surface:
        texture = self._textures.under(f"wall_{part}", key)
        if (house := self._site.around(self._site.house, key)[1:-1, 1:-1]).any():
            texture = texture.copy()
            for row, column in np.argwhere(house).tolist():
                square = pygame.Rect(column * self._tile, row * self._tile, self._tile, self._tile)
                texture.blit(self._textures.under(f"house_{part}", key), square, square)
        return texture

    def _field(self, key: Cell, cells: Grid | fields.Field, roughness: float) -> fields.Field:
        field = fields.spread(cells, self._side)
        field += self._textures.wobble(key) * np.float32(roughness)
        return field

    def _fine_field(self, key: Cell, fine: Grid, roughness: float) -> fields.Field:
        return self._field(key, fine[_FINE - 1 : 1 - _FINE, _FINE - 1 : 1 - _FINE], roughness)

    def _stand(self, chunk: Chunk, lens: Lens, pieces: list[Piece]) -> None:
        for piece in northmost_first([piece for piece in pieces if lens.shows(piece.at, 1.4)]):
            self._cover(chunk, *sprite(f"ground/{piece.art}", self._tile).at(lens.to_screen(piece.at)))

    @staticmethod
    def _lay(image: pygame.Surface, field: fields.Field, colours: fields.Profile, texture: pygame.Surface) -> None:
        cut = fields.layer(field, colours)
        cut.blit(texture, special_flags=pygame.BLEND_RGB_MULT)
        image.blit(cut)

    @staticmethod
    def _cover(chunk: Chunk, picture: pygame.Surface, corner: tuple[int, int]) -> None:
        """Draws something that stands clear of the water, so that no ripple crosses it."""
        if chunk.image.blit(picture, corner) and chunk.water:
            silhouette = picture.copy()
            silhouette.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MIN)
            chunk.water.blit(silhouette, corner)
