"""A plan's upper layers: routes, things, the story's places, the safest way, everyone, and their names."""

from collections.abc import Iterator
from itertools import pairwise

from game.ai.duty import Duty
from game.content.level import EnemyEntry
from game.tools.plan.ground import WOOD
from game.tools.plan.sheet import FAINT, FLAME, INK, PAPER, ROUTE, SAFE, STORY, Sheet
from game.tools.plan.way import Way
from game.view.text import Colour
from game.world.geometry import Vec, heading
from game.world.world import World

Name = tuple[Vec, str, Colour]

_SQUARE = (1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j)
_DIAMOND = (1, 1j, -1, -1j)
_GOLD: Colour = (255, 206, 64)


def draw(sheet: Sheet, world: World, way: Way) -> None:
    enemies = list(zip(world.rows[1:], world.level.enemies, strict=True))
    waits = [name for _, entry in enemies for name in _duty(sheet, world, entry)]
    safe_way(sheet, [complex(*cell) for cell in way.cells])
    places = [*_fittings(sheet, world), *_story(sheet, world)]
    for actor, entry in enemies:
        enemy(sheet, actor.at, actor.facing, actor.kind_name, idle=entry.asleep or actor.awaited)
    start(sheet, world.players[0].at)
    visits: dict[Vec, int] = {}
    for number, errand in enumerate(way.stops, 1):
        visits[errand.at] = visits.get(errand.at, 0) + 1
        stop(sheet, errand.at + 0.62 * visits[errand.at] + 0.62j, number)
    sheet.label(world.players[0].at, "start", SAFE, clear=0.8)
    for actor, entry in enemies:
        sheet.label(actor.at, actor.id + (", asleep" if entry.asleep else ", later" if actor.awaited else ""))
    for at, text, colour in places + waits:
        sheet.label(at, text, colour, "body")


def enemy(sheet: Sheet, at: Vec, facing: float, kind: str, *, idle: bool = False) -> None:
    sheet.arrowhead(at + 0.5 * heading(facing), heading(facing), 0.3, INK)
    sheet.badge(at, kind[0].upper(), *((PAPER, INK) if idle else (INK, PAPER)))


def start(sheet: Sheet, at: Vec) -> None:
    size = max(0.62, 9 / sheet.tile)
    sheet.disc(at, size, PAPER, SAFE)
    sheet.shape(at, [-1j * size * heading(n * 0.6283) * (0.36 if n % 2 else 0.85) for n in range(10)], SAFE, SAFE)


def stop(sheet: Sheet, at: Vec, number: int) -> None:
    sheet.badge(at, str(number), SAFE, radius=max(0.4, 10 / sheet.tile))


def safe_way(sheet: Sheet, places: list[Vec]) -> None:
    turns = [at for before, at, after in zip(places, places[1:], places[2:], strict=False) if at - before != after - at]
    bold = max(2 * sheet.pen + 1, max(sheet.surface.size) // 400)
    for colour, width in ((PAPER, bold + 4), (SAFE, bold)):
        sheet.line([places[0], *turns, places[-1]], colour, width)
    for before, after in list(pairwise(places))[1 :: max(5, 90 // sheet.tile)]:
        sheet.arrowhead((before + after) / 2, after - before, 1.7 * bold / sheet.tile, SAFE)


def door(sheet: Sheet, at: Vec, along: Vec, *, locked: bool, shut: bool = True) -> None:
    corners = [along * complex(0.5 * corner.real, 0.22 * corner.imag) for corner in _SQUARE]
    sheet.shape(at, corners, WOOD if shut else PAPER, WOOD)
    if locked:
        key(sheet, at)


def key(sheet: Sheet, at: Vec) -> None:
    sheet.shape(at, [0.36 * corner for corner in _DIAMOND], _GOLD)
    sheet.disc(at, 0.09, INK)


def flame(sheet: Sheet, at: Vec, *, burning: bool = True) -> None:
    sheet.disc(at, 0.3, _GOLD if burning else PAPER, FLAME)
    sheet.shape(at, [-0.22j, 0.12 + 0.06j, 0.16j, -0.12 + 0.06j], (214, 72, 0) if burning else FAINT, FLAME)


def thing(sheet: Sheet, at: Vec, *, solid: bool) -> None:
    sheet.shape(at, [(0.34 if solid else 0.16) * corner for corner in _SQUARE], FAINT if solid else PAPER)


def checkpoint(sheet: Sheet, at: Vec) -> None:
    sheet.shape(at, [-0.2 - 0.42j, 0.42 - 0.18j, -0.2 + 0.06j], STORY, STORY)
    sheet.line([at - 0.2 - 0.42j, at - 0.2 + 0.42j], STORY, sheet.pen + 1)


def _duty(sheet: Sheet, world: World, entry: EnemyEntry) -> Iterator[Name]:
    points = [point.at for point in entry.patrol]
    for origin, goal in pairwise([entry.at, *points, *(points[:1] if entry.loop else [])]):
        route = [origin, *world.ways_with(None).route(origin, goal)]
        sheet.line(route, ROUTE, sheet.pen + 1)
        before, after = max(pairwise(route), key=lambda leg: abs(leg[1] - leg[0]), default=(origin, origin))
        if entry.loop and abs(after - before) > 1:
            sheet.arrowhead((before + after) / 2, after - before, 0.28, ROUTE)
    for number, point in enumerate(entry.patrol, 1):
        if point.facing is not None:
            sheet.arrowhead(point.at + 0.42 * heading(point.facing), heading(point.facing), 0.22, ROUTE)
        sheet.badge(point.at, str(number), PAPER, ROUTE, 0.32)
        if point.wait:
            yield point.at, f"{point.wait:g} s", ROUTE
    wander = Duty.of(entry, world.rules.kind_of(entry)).wander
    if entry.follows:
        sheet.dashes([entry.at, world.actors[entry.follows].at], ROUTE, sheet.pen)
    elif wander:
        sheet.ring(entry.at, wander, ROUTE)


def _fittings(sheet: Sheet, world: World) -> Iterator[Name]:
    for each in world.doors.values():
        in_a_row = not world.terrain.clear_line(each.at + 1, each.at + 1)
        door(sheet, each.at, 1 if in_a_row else 1j, locked=each.key is not None, shut=not each.open)
        if each.key:
            yield each.at, f"needs {each.key}", WOOD
    for item in world.things.values():
        kind = world.kind_of(item)
        if item.holder is not None:
            continue
        if item.light:
            flame(sheet, item.at, burning=item.burning)
        elif kind.opens_locks:
            key(sheet, item.at)
            yield item.at, item.id, WOOD
        else:
            thing(sheet, item.at, solid=kind.solid)
            if kind.rings or sheet.tile >= 28:
                yield item.at, item.kind_name, FAINT


def _story(sheet: Sheet, world: World) -> Iterator[Name]:
    for place in world.level.checkpoints:
        checkpoint(sheet, place)
    for number, trigger in enumerate(world.level.triggers, 1):
        if trigger.when.enter is not None:
            sheet.ring(trigger.when.enter, trigger.when.within, STORY)
            yield trigger.when.enter, f"trigger {number}", STORY
    for goal in world.level.goals:
        if goal.reach is not None:
            sheet.ring(goal.reach, 1, SAFE)
            yield goal.reach, "goal", SAFE
