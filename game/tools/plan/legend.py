"""What goes round a plan's map: the title, the coordinates, the legend and the stops of the safest way."""

from collections.abc import Callable
from functools import partial

import pygame

from game.content.level import DOOR, FENCE, TILES
from game.tools.plan import ground, marks
from game.tools.plan.sheet import FAINT, FLAME, INK, PAPER, ROUTE, SAFE, STORY, Sheet, one_line
from game.tools.plan.watching import Watched
from game.tools.plan.way import Way
from game.view.text import Colour, Face, lettering
from game.world import light
from game.world.world import World

Symbol = Callable[[Sheet], object]
Entry = tuple[Symbol | None, str]  # with no symbol, a heading

_MARGIN, _HEADER = 56, 124
_COLUMN, _ROW, _SYMBOL = 300, 27, 24
_LEAST_HEIGHT = 560
_MIDDLE = 0.5 + 0j  # of a symbol's sheet, which is two tiles by one


def framed(sheet: Sheet, world: World, title: str, watched: Watched, way: Way) -> pygame.Surface:
    # A large map is looked at from further off, so its legend is larger.
    zoom = max(1, round(max(sheet.surface.size) / 2000))
    margin, header = _MARGIN * zoom, _HEADER * zoom
    legend = _legend([_stops(way), _heat(watched), _symbols(), _tiles()], sheet.surface.height // zoom, zoom)
    size = (
        sheet.surface.width + legend.width + 2 * margin + _MARGIN // 2,
        header + max(sheet.surface.height, legend.height) + margin,
    )
    name = lettering(one_line(title, 48), "title", 36 * zoom, INK)
    summary = lettering(_summary(world, watched, way), "body", 19 * zoom, FAINT)
    page = pygame.Surface((max(size[0], name.width + 2 * margin, summary.width + 2 * margin), size[1]))
    page.fill(PAPER)
    frame = page.blit(sheet.surface, (margin, header))
    pygame.draw.rect(page, INK, frame.inflate(4, 4), 2)
    page.blit(legend, (frame.right + margin, header))
    page.blit(name, (margin, 14 * zoom))
    page.blit(summary, (margin, 62 * zoom))
    _coordinates(page, frame, sheet, 15 * zoom)
    return page


def _summary(world: World, watched: Watched, way: Way) -> str:
    terrain, count = world.terrain, len(world.level.enemies)
    parts = [f"{terrain.width} \u00d7 {terrain.height} tiles", f"{count} {'enemy' if count == 1 else 'enemies'}"]
    parts += ["lit everywhere"] * light.lit_everywhere(world)
    if way.stops:
        seen = sum(watched.share[y, x] > 0 for x, y in way.cells)
        parts.append(f"the safest way: {len(way.cells) - 1} tiles, {seen} of them watched")
    return "   \u00b7   ".join(parts)


def _coordinates(page: pygame.Surface, frame: pygame.Rect, sheet: Sheet, size: int) -> None:
    step = 1 if sheet.tile >= 28 else ground.grid_step(sheet)
    for index in range(0, max(frame.size) // sheet.tile, step):
        number, along = lettering(str(index), "body" if index % 5 else "bold", size, INK), (index + 0.5) * sheet.tile
        if along < frame.width:
            page.blit(number, number.get_rect(midbottom=(frame.left + along, frame.top - 4)))
            page.blit(number, number.get_rect(midtop=(frame.left + along, frame.bottom + 4)))
        if along < frame.height:
            page.blit(number, number.get_rect(midright=(frame.left - 7, frame.top + along)))
            page.blit(number, number.get_rect(midleft=(frame.right + 7, frame.top + along)))


def _legend(sections: list[list[Entry]], room: int, zoom: int) -> pygame.Surface:
    rows, columns = max(room, _LEAST_HEIGHT) // _ROW, list[list[Entry]]([[]])
    for section in filter(None, sections):
        if columns[-1] and len(columns[-1]) + len(section) > rows:
            columns.append([])
        columns[-1] += [*section, (None, "")]
    legend = pygame.Surface((len(columns) * _COLUMN * zoom, (max(map(len, columns)) - 1) * _ROW * zoom))
    legend.fill(PAPER)
    for across, column in enumerate(columns):
        for down, (symbol, text) in enumerate(column):
            x, y = across * _COLUMN * zoom, down * _ROW * zoom
            face: Face = "body" if symbol else "bold"
            if symbol:
                sample = Sheet(2, 1, _SYMBOL * zoom)
                symbol(sample)
                x = legend.blit(sample.surface, (x, y)).right + 8 * zoom
            legend.blit(lettering(one_line(text, 36), face, 18 * zoom, INK), (x, y + zoom))
    return legend


def _stops(way: Way) -> list[Entry]:
    entries: list[Entry] = [(partial(marks.stop, at=_MIDDLE, number=n), s.what) for n, s in enumerate(way.stops, 1)]
    entries += [(lambda s: s.badge(_MIDDLE, "!", ground.HEAT[0.5]), f"no way to {what}") for what in way.missed[:10]]
    return [(None, "The safest way"), *entries] if entries else []


def _heat(watched: Watched) -> list[Entry]:
    bounds = zip(ground.HEAT.items(), [*list(ground.HEAT)[1:], 1], strict=True)
    return [
        (None, f"Seen while sneaking, over {watched.seconds:g} s"),
        (_swatch(ground.TILE_COLOURS["."]), "never"),
        *((_swatch(colour), f"{least:.0%} to {most:.0%} of the time") for (least, colour), most in bounds),
    ]


def _symbols() -> list[Entry]:
    def pool(sheet: Sheet) -> None:
        sheet.surface.fill((241, 228, 163))
        pygame.draw.rect(sheet.surface, FLAME, sheet.surface.get_rect(), sheet.pen)
        marks.flame(sheet, _MIDDLE)

    def route(sheet: Sheet) -> None:
        sheet.line([-0.5, 1.5], ROUTE, sheet.pen + 1)
        sheet.badge(_MIDDLE, "1", PAPER, ROUTE, 0.32)

    def cone(sheet: Sheet) -> None:
        sheet.line([-0.4, 1.3 - 0.45j, 1.42, 1.3 + 0.45j, -0.4], (170, 168, 168), 1)
        sheet.shape(0, [-0.4, 0.45 - 0.22j, 0.5, 0.45 + 0.22j], (200, 197, 194))

    return [
        (None, "Marks"),
        (lambda s: marks.safe_way(s, [-0.4, 0.2, 0.8, 1.4]), "the safest way"),
        (lambda s: s.ring(_MIDDLE, 0.42, SAFE), "a place to reach"),
        (lambda s: marks.enemy(s, _MIDDLE, 0, "knight"), "an enemy, by his kind's initial"),
        (lambda s: marks.enemy(s, _MIDDLE, 0, "peasant", idle=True), "asleep, or brought later"),
        (cone, "his first cone: near and far"),
        (route, "a patrol and its points"),
        (lambda s: s.dashes([-0.5, 1.5], ROUTE, s.pen), "wanders within, or follows"),
        (pool, "a flame and its light"),
        (lambda s: marks.door(s, _MIDDLE, 1, locked=False), "a door"),
        (lambda s: marks.key(s, _MIDDLE), "a key or a lock"),
        (lambda s: marks.thing(s, _MIDDLE, solid=True), "a barrel or a bell"),
        (lambda s: marks.thing(s, _MIDDLE, solid=False), "a weapon or a pot"),
        (lambda s: marks.checkpoint(s, _MIDDLE), "a checkpoint"),
        (lambda s: s.ring(_MIDDLE, 0.42, STORY), "a trigger's area"),
    ]


def _tiles() -> list[Entry]:
    def sample(sheet: Sheet, tile: str) -> None:
        sheet.surface.fill(ground.TILE_COLOURS[tile])
        for at in (0, 1):
            ground.texture(sheet, at, tile, [1, -1] if tile == FENCE else [])

    return [(None, "Tiles"), *((partial(sample, tile=tile), name) for tile, name in TILES.items() if tile != DOOR)]


def _swatch(colour: Colour) -> Symbol:
    return lambda sheet: sheet.surface.fill(colour)
