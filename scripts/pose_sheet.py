"""Draw every figure in every pose, the Maw's repertoire, and every thing and icon, on one sheet.

python scripts/pose_sheet.py sheet.png [--tile 64] [--lit] [--grey] [--only people|maw|things]
"""

import argparse
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import pygame

from game.view.figures import Cast
from game.view.figures.drawings import ART
from game.view.figures.marks import ICONS
from game.view.figures.models import figure, held, prop, scene
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.view.text import lettering
from game.world.events import Blow, Destroyed, Devoured, Did, Doused, Event, Hit
from game.world.geometry import TICK

CELL = 2.5  # tiles
COLUMNS = 16
GROUNDS = {"dark": (36, 46, 72), "lit": (150, 112, 72), "water": (20, 42, 80), "grass": (30, 56, 62)}
OUTFITS = {
    "peasant": ("fork", None),
    "knight": ("spear", None),
    "archer": ("bow", None),
    "lantern": ("torch", None),
    "shieldman": ("sword", "shield"),
    "villager": (None, None),
    "goose": (None, None),
}
RUN, WALK = {"velocity": 4.5}, {"velocity": 1.4}
POSES: dict[str, dict[str, Any]] = {
    "idle": {},
    "patrol": WALK,
    "wander": WALK,
    "follow": WALK,
    "return": WALK,
    "patrol on edge": {**WALK, "on_edge": True},
    "asleep": {},
    **{state: {"aggro": "suspicious"} for state in ("surprised", "wary", "watch", "look_around")},
    "investigate": {"aggro": "suspicious", **WALK},
    **{state: {"aggro": "agitated", **RUN} for state in ("chase", "alerted", "search", "reinforce")},
    "shocked": {"aggro": "agitated"},
    "blocking": {"aggro": "agitated"},
    "windup": {"aggro": "agitated", "progress": 0.9},
    "attack": {"aggro": "agitated"},
    "recovery": {"aggro": "agitated", "progress": 0.6},
    "staggered": {"aggro": "agitated"},
    "get_weapon": {"aggro": "agitated", "holds": None, **RUN},
    "flee": {"aggro": "agitated", **RUN},
    "cowering": {"aggro": "agitated", "holds": None},
    "stunned": {"icon": "stars", "offhand": None},
    "downed": {},
    "getting_up": {"progress": 0.45},
    "thrown": {"height": 0.5},
    "killed": {},
    "killed afloat": {"cover": "water"},
    "killed shrouded": {"shrouded": True},
}


@dataclass
class Cell:
    label: str
    contents: dict[str, Any]  # the fields of a scene
    events: list[Event] = field(default_factory=list)


def people() -> Iterator[Cell]:
    poses = list(POSES.items())
    for first in range(0, len(poses), COLUMNS):
        for look, (weapon, shield) in OUTFITS.items():
            for label, changes in poses[first : first + COLUMNS]:
                hands = {"holds": weapon and held(weapon), "offhand": shield and held(shield)}
                man = figure(look, **{"id": label, "state": label.split()[0], **hands, **changes})
                yield Cell(label, {"figures": [man]})


def maw() -> Iterator[Cell]:
    claw = held("claw")
    poses: dict[str, dict[str, Any]] = {
        "idle": {},
        "facing south": {"facing": math.pi / 2},
        "lit": {"lit": True},
        "running": RUN,
        "sneaking": {"sneaking": True, "velocity": 2.2},
        "in grass": {"cover": "grass", "hidden": True},
        "swimming": {"cover": "water", **RUN},
        "submerged": {"cover": "water", "hidden": True},
        "windup": {"state": "windup", "progress": 0.9, "striking_with": claw},
        "claw": {"state": "attack", "striking_with": claw},
        "lunging": {"state": "lunging", "velocity": 10, "height": 0.3},
        "staggered": {"state": "staggered"},
        "killed": {"state": "killed"},
        **{f"with a {kind}": {"holds": held(kind)} for kind in ("spear", "torch", "pot")},
    }
    for label, changes in poses.items():
        yield Cell(label, {"figures": [figure("maw", **changes)]})
    victim = figure("peasant", at=0.3, state="grabbed", held_by="maw")
    eater = figure("maw", at=-0.5, carrying="peasant")
    yield Cell("dragging", {"figures": [eater, victim]})
    for progress in (0.03, 0.12, 0.22, 0.26, 0.38, 0.5, 0.62, 0.8, 0.97):
        yield Cell(f"devouring {progress}", {"figures": [replace(eater, state="devouring", progress=progress), victim]})
    yield Cell("gulp", {"figures": [figure("maw", at=-0.5)]}, [Devoured("peasant", "maw", "peasant", 0.3)])


def things() -> Iterator[Cell]:
    for state in ("acquire", "track", "attack", "killed"):
        yield Cell(f"ballista {state}", {"figures": [figure("ballista", state=state)]})
    for file in sorted((ART / "things").glob("*.svg")):
        yield Cell(file.stem, {"props": [prop(file.stem)]})
    for look in ("torch", "sconce", "brazier"):
        yield Cell(f"{look} burning", {"props": [prop(look, burning=True)]})
    for icon in (None, "stars", *ICONS):
        yield Cell(icon or "noticing", {"figures": [figure("peasant", at=0.3j, icon=icon, suspicion=0.55)]})
    yield Cell("ghost", {"ghosts": [0j]})
    yield Cell("aim", {"figures": [figure("archer", at=-0.8, state="windup", holds=held("bow"), aim_line=1.1)]})
    knight = {"figures": [figure("knight", health=70, max_health=120)]}
    for blocked in (False, True):
        yield Cell("blocked" if blocked else "hit", knight, [Hit("knight", "", 15, blocked, "knight", "claw", 0j, 1)])
    yield Cell("blow", {}, [Blow("", "sword", -0.4, 0.4, 0.16)])
    for look in ("pot", "barrel"):
        yield Cell(f"{look} breaks", {"props": [prop(look, at=99)]}, [Destroyed(look, look, 0j)])
    yield Cell("splash", {}, [Did("", "splash", 0j)])
    for drowned in (False, True):
        yield Cell("steam" if drowned else "smoke", {}, [Doused("", 0j, drowned)])


def draw_cell(cell: Cell, tile: int, lit: bool) -> pygame.Surface:
    side = round(CELL * tile)
    surface = pygame.Surface((side, side))
    figures = [replace(one, lit=one.lit or lit) for one in cell.contents.get("figures", [])]
    first = figures[0] if figures else None
    surface.fill(GROUNDS[(first and first.cover) or ("lit" if lit or (first and first.lit) else "dark")])
    cast = Cast(ViewOptions())
    # Half a second of play, so that gaits and tendrils are under way and the events are a moment old.
    for tick in range(-30, 1):
        moved = [replace(one, at=one.at + one.velocity * tick * TICK) for one in figures]
        now = scene(t=1 + tick * TICK, **{**cell.contents, "figures": moved})
        cast.update(now, cell.events if tick == -5 else [])
    lens = Lens((side, side), tile, (side * (2 if first and first.state == "attack" else 4) // 8, side // 2))
    surface.fblits(cast.decals(lens, now))
    for draw in (cast.draw_bodies, cast.draw_marks):
        draw(surface, lens, now)
    surface.blit(lettering(cell.label, "body", max(11, tile // 5), (225, 225, 235)), (3, 1))
    return surface


def main() -> None:
    sections = {"people": people, "maw": maw, "things": things}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output")
    parser.add_argument("--tile", type=int, default=64, help="pixels to a tile")
    parser.add_argument("--columns", type=int, default=COLUMNS)
    parser.add_argument("--lit", action="store_true", help="by firelight")
    parser.add_argument("--grey", action="store_true")
    parser.add_argument("--only", choices=sections)
    asked = parser.parse_args()
    cells = [cell for name, section in sections.items() if asked.only in (None, name) for cell in section()]
    side = round(CELL * asked.tile)
    sheet = pygame.Surface((side * asked.columns, side * math.ceil(len(cells) / asked.columns)))
    for index, cell in enumerate(cells):
        row, column = divmod(index, asked.columns)
        sheet.blit(draw_cell(cell, asked.tile, asked.lit), (column * side, row * side))
    pygame.image.save(pygame.transform.grayscale(sheet) if asked.grey else sheet, asked.output)


if __name__ == "__main__":
    main()
