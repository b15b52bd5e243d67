"""Make the Tiled project under assets/tiled: its tileset, from the game's own art, and a map to start from.

python scripts/tiled_kit.py
"""

import json
from collections.abc import Iterator
from typing import Any

import pygame

from game.content.folders import ASSETS
from game.content.level import DOOR, TILES
from game.content.rules import load_rules, pictures
from game.tools.plan import ground, marks
from game.tools.plan.sheet import INK, SAFE, STORY, Sheet
from game.view import art
from game.view.figures import Cast
from game.view.figures.models import figure, held, prop, scene
from game.view.lens import Lens
from game.view.options import ViewOptions

KIT = ASSETS / "tiled"
SIDE, COLUMNS = 48, 8
MIDDLE = SIDE // 2, SIDE // 2
ROUND_TILES = {"goal": ("G", SAFE), "hint": ("?", INK), "trigger": ("!", STORY)}

Picture = tuple[str, pygame.Surface]


def terrain() -> Iterator[Picture]:
    for tile, name in TILES.items():
        sheet = Sheet(1, 1, SIDE)
        sheet.surface.fill(ground.TILE_COLOURS[tile])
        ground.texture(sheet, 0j, tile, [1, -1, 1j, -1j])
        if tile == DOOR:
            sheet.surface.fill(ground.WOOD, sheet.surface.get_rect().inflate(-8, -8))
            sheet.disc(0.2, 0.08, (255, 206, 64))
        yield name, sheet.surface


def staged(tile: int, **contents: Any) -> pygame.Surface:
    surface, now, cast = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), scene(t=1, **contents), Cast(ViewOptions())
    cast.update(now, [])
    cast.draw_bodies(surface, Lens((SIDE, SIDE), tile, MIDDLE), now)
    return surface


def actors() -> Iterator[Picture]:
    for name, kind in load_rules().kinds.items():
        hands = {"holds": kind.holds and held(kind.holds), "offhand": kind.offhand and held(kind.offhand)}
        posed = figure(kind.look, lit=True, **hands)
        yield "player" if kind.role == "player" else name, staged(22 if kind.role == "player" else 32, figures=[posed])


def things() -> Iterator[Picture]:
    for name, kind in load_rules().things.items():
        yield name, staged(28 if name in ("fork", "spear") else 44, props=[prop(name, burning=kind.light > 0)])


def places() -> Iterator[Picture]:
    for name in (*ROUND_TILES, "checkpoint"):
        sheet = Sheet(1, 1, SIDE)
        sheet.surface = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
        if name in ROUND_TILES:
            sheet.badge(0j, *ROUND_TILES[name])
        else:
            marks.checkpoint(sheet, 0j)
        yield name, sheet.surface


def decor() -> Iterator[Picture]:
    for name in sorted(pictures("decor")):
        size, surface = art.extent(f"decor/{name}"), pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
        image = art.sprite(f"decor/{name}", round(SIDE / max(size.real, size.imag, 1))).image
        surface.blit(image, image.get_rect(center=MIDDLE))
        yield name, surface


def write(name: str, data: dict[str, Any]) -> None:
    lines = ",\n".join(f" {json.dumps(key)}: {spread(value)}" for key, value in data.items())
    (KIT / name).write_text(f"{{\n{lines}\n}}\n")


def spread(value: Any) -> str:
    is_long = isinstance(value, list) and value and isinstance(value[0], dict)
    return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]" if is_long else json.dumps(value)


def write_tileset() -> dict[str, int]:
    """Each group starts a row. Returns the global id of each class."""
    tiles: dict[int, Picture] = {}
    for group in (terrain, actors, things, places, decor):
        tiles |= dict(enumerate(group(), -(-(max(tiles, default=-1) + 1) // COLUMNS) * COLUMNS))
    rows = max(tiles) // COLUMNS + 1
    sheet = pygame.Surface((COLUMNS * SIDE, rows * SIDE), pygame.SRCALPHA)
    sheet.blits([(image, (index % COLUMNS * SIDE, index // COLUMNS * SIDE)) for index, (_, image) in tiles.items()])
    pygame.image.save(sheet, KIT / "duskmaw.png")
    heading = {"type": "tileset", "version": "1.8", "name": "duskmaw", "objectalignment": "center"}
    sizes = {"tilewidth": SIDE, "tileheight": SIDE, "columns": COLUMNS, "tilecount": rows * COLUMNS}
    image = {"image": "duskmaw.png", "imagewidth": sheet.width, "imageheight": sheet.height, "margin": 0, "spacing": 0}
    classes = [{"id": index, "type": name} for index, (name, _) in tiles.items()]
    write("duskmaw.tsj", heading | sizes | image | {"tiles": classes})
    return {name: index + 1 for index, (name, _) in tiles.items()}


def properties(values: dict[str, Any]) -> list[dict[str, Any]]:
    types = {str: "string", bool: "bool", int: "int", float: "float"}
    return [{"name": name, "type": types[type(value)], "value": value} for name, value in values.items()]


def objects(level: dict[str, Any], gids: dict[str, int]) -> Iterator[dict[str, Any]]:
    def pixels(at: list[float]) -> dict[str, float]:
        return {"x": (at[0] + 0.5) * SIDE, "y": (at[1] + 0.5) * SIDE}

    prey = {goal.get("devour") for goal in level["goals"]}
    entries = [*level["enemies"], *level["things"], *level["decor"]]
    entries += [{"kind": "hint", **hint} for hint in level["hints"]]
    entries += [{"kind": "goal", "at": goal["reach"], "text": goal["text"]} for goal in level["goals"][1:]]
    for entry in [*entries, {"kind": "player", **level["player"]}]:
        own = {key: entry[key] for key in ("text", "radius") if key in entry}
        own |= {"devour": True} if entry.get("id", "") in prey else {}
        placed = {"name": entry.get("id", ""), **pixels(entry["at"])}
        turned = {"rotation": {"south": 90, "west": 180, "north": 270}.get(entry.get("facing"), 0)}
        yield (
            placed | turned | {"gid": gids[entry["kind"]], "width": SIDE, "height": SIDE, "properties": properties(own)}
        )
        if "patrol" in entry:
            line = [{"x": (x - entry["at"][0]) * SIDE, "y": (y - entry["at"][1]) * SIDE} for x, y in entry["patrol"]]
            yield placed | {"name": "", "type": "patrol", "polyline": line, "properties": properties({"wait": "2"})}


def write_map(gids: dict[str, int]) -> None:
    """The level that `duskmaw new` writes."""
    level = json.loads((ASSETS / "templates" / "level.json").read_bytes())
    size = {"width": len(level["map"][0]), "height": len(level["map"])}
    placed = [{"id": number, "visible": True} | each for number, each in enumerate(objects(level, gids), 1)]
    shown = {"visible": True, "opacity": 1, "x": 0, "y": 0}
    tiles = [gids[TILES[tile]] for tile in "".join(level["map"])]
    layers = [
        {"id": 1, "name": "Ground", "type": "tilelayer", **shown, **size, "data": tiles},
        {"id": 2, "name": "Objects", "type": "objectgroup", **shown, "draworder": "index", "objects": placed},
    ]
    heading = {"type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down"}
    grid = {"infinite": False, **size, "tilewidth": SIDE, "tileheight": SIDE}
    story = properties({key: level[key] for key in ("name", "briefing", "par", "theme")} | {"ambient": 0.2})
    parts = {"properties": story, "tilesets": [{"firstgid": 1, "source": "duskmaw.tsj"}], "layers": layers}
    write("start.tmj", heading | grid | {"nextlayerid": 3, "nextobjectid": len(placed) + 1} | parts)


def write_project() -> None:
    command = {
        "name": "Import into Duskmaw",
        "command": "duskmaw",
        "arguments": "import %mapfile -o %mappath/level.json --force",
        "shortcut": "F5",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }
    write("duskmaw.tiled-project", {"folders": ["."], "commands": [command]})


if __name__ == "__main__":
    KIT.mkdir(exist_ok=True)
    write_map(write_tileset())
    write_project()
