"""Things that nobody holds, and missiles in flight."""

import cmath
import math
from functools import lru_cache

from game.session.scene import Flame, Prop, Shot
from game.view.art import Blit
from game.view.figures import fire
from game.view.figures.drawings import drawing
from game.view.figures.motion import quirk
from game.view.figures.rig import RISE, thing_file
from game.view.figures.sprites import sprite
from game.view.figures.tints import Tint
from game.view.lens import Lens
from game.world.geometry import Vec

_PEAL_SECONDS = 4.0


def light_at(place: Vec, flames: list[Flame]) -> Tint:
    tint: Tint = "moon"
    for flame in flames:
        distance = abs(place - flame.at)
        if distance < flame.radius:
            if distance < 0.7 * flame.radius:
                return "fire"
            tint = "embers"
    return tint


@lru_cache(maxsize=256)
def lies_flat(look: str) -> bool:
    """A weapon or a key is trodden on; a barrel stands among the men."""
    art = drawing(thing_file(look))
    return bool(art.length) or art.glints


def draw_prop(blits: list[Blit], lens: Lens, prop: Prop, tint: Tint, t: float, rung_at: float) -> None:
    file = thing_file(prop.look)
    art, own, tile = drawing(file), quirk(prop.id), lens.tile
    at, facing = prop.at - 1j * prop.height * RISE, 0.0 if art.upright else prop.facing
    if prop.height and art.carry != "pole":  # all but a spear tumbles
        facing += t * 11
    if prop.floating:
        at += 0.03j * math.sin(t * 1.7 + own)
        facing += 0.12 * math.sin(t * 0.9 + own)
        tint = "sunk"
    variant = "burning" if prop.burning else ""
    if (peal := (t - rung_at) / _PEAL_SECONDS) < 1 and (swing := round(2.4 * (1 - peal) * math.sin(peal * 40))):
        variant = f"swing{15 * swing}"
    length = round(prop.length, 2) if art.length else 0.0
    x, y = lens.to_screen(at - cmath.rect(length / 2, facing))
    blits.append(sprite(file, tile, variant, tint, length).at(x, y, facing))
    if prop.burning:
        flame = cmath.rect((length - 0.08 if length else art.flame_at) * tile, facing)
        fire.burn(blits, x + flame.real, y + flame.imag, tile, art.flame, t, own)
    if art.glints and (twinkle := (t + own % 5) % 1.6) < 0.3:
        glint = sprite("effects/glint", tile * (0.6 if 0.08 < twinkle < 0.22 else 0.35))
        blits.append(glint.at(x - 0.15 * tile, y - 0.15 * tile))


def draw_shot(blits: list[Blit], lens: Lens, shot: Shot, t: float) -> None:
    """A missile is a danger, so it is never dimmed by the night."""
    x, y = lens.to_screen(shot.at)
    blits.append(sprite("effects/streak", lens.tile).at(x, y, shot.facing))
    blits.append(sprite(thing_file(shot.look), lens.tile).at(x, y, t * 14 if shot.look == "stone" else shot.facing))
