"""What makes one place look unlike another, as read from assets/rules/themes.json."""

import json
from dataclasses import dataclass
from functools import cache

from game.content.folders import ASSETS

DEFAULT_THEME = "mill"


@dataclass(frozen=True, slots=True)
class Material:
    """How to paint one texture. Its colours are those of full daylight; the night is laid over them."""

    pattern: str
    colours: list[str]
    ink: str
    course: float = 0.25  # the height of a row of stones or planks, in tiles
    length: float = 0.5  # the mean length of one
    rough: float = 0.03  # from 0, sawn square, to 0.25, picked from a field


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    moon: str
    turf: float  # roughly the share of bare earth that is grown over
    textures: dict[str, Material]
    # Names of pictures in assets/art/ground. One that is listed twice is twice as common.
    tufts: list[str]
    trees: list[str]
    litter: list[str]
    weeds: list[str]
    creepers: list[str]
    battlement: str | None = None


@cache
def themes() -> dict[str, Theme]:
    entries = json.loads((ASSETS / "rules" / "themes.json").read_bytes())
    return {
        name: Theme(**entry | {"textures": {part: Material(**how) for part, how in entry["textures"].items()}})
        for name, entry in entries.items()
    }


def theme_named(name: str) -> Theme:
    return themes().get(name) or themes()[DEFAULT_THEME]
