"""The Maw: a mass, the lobes and tendrils that it drags along, a mouth and eyes."""

import cmath
import math

import pygame

from game.session.scene import Figure, Scene
from game.view.art import Blit
from game.view.figures import fire
from game.view.figures.actors import FLASH_SECONDS, recoil
from game.view.figures.devouring import Bite, bite
from game.view.figures.drawings import drawing
from game.view.figures.grips import Gear, Grip, grip
from game.view.figures.motion import Motion
from game.view.figures.postures import thrust
from game.view.figures.rig import RISE, Costume, place, thing_file
from game.view.figures.sprites import sprite
from game.view.figures.tendrils import Colour, Tendrils
from game.view.lens import Lens
from game.world.geometry import Vec, capped, heading, unit

_RIMS: dict[str, Colour] = {
    "dark": (143, 224, 220),
    "lit": (255, 200, 120),
    "hidden": (108, 172, 180),
    "hurt": (255, 255, 255),
}
_UNDER_WATER: Colour = (24, 52, 104)
_GULP_SECONDS = 0.45
_MELT_SECONDS = 0.7


class Maw:
    def __init__(self, figure: Figure, t: float) -> None:
        self._tendrils = Tendrils(figure.facing, t)
        self._at = figure.at
        self._tail = heading(figure.facing) * -0.2

    def update(self, figure: Figure, scene: Scene) -> None:
        moved, self._at = capped(figure.at - self._at, 0.4), figure.at
        rest = heading(figure.facing) * -0.2 - figure.velocity * 0.045
        self._tail += (capped(rest, 0.46) - self._tail) * 0.25
        spread = 0.6 if figure.sneaking or figure.hidden else 1.25 if figure.state == "devouring" else 1.0
        goal, gripping = _reaching_for(figure, scene)
        self._tendrils.advance(moved * 0.8, figure.facing, scene.t, spread, goal, gripping)

    def draw(
        self, surface: pygame.Surface, lens: Lens, figure: Figure, motion: Motion, t: float, flashes: bool
    ) -> None:
        tile = lens.tile
        x, y = lens.to_screen(figure.at + recoil(motion, t) - 1j * figure.height * RISE)
        centre = complex(int(x), int(y))
        mood = "hidden" if figure.hidden else "lit" if figure.lit else "dark"
        if flashes and motion.wounded and t - motion.struck_at < FLASH_SECONDS * 2:
            mood = "hurt"
        face = _expression(figure, motion, t)
        blits: list[Blit] = []
        if figure.state == "killed":
            melted = min(1, (t - motion.state_since) / _MELT_SECONDS)
            puddle = sprite("figures/maw/puddle", tile * (0.6 + round(melted * 4) / 10))
            surface.blit(*puddle.at(x, y, figure.facing))
            if melted < 1:
                face = Bite("gape" if melted < 0.5 else "open", "shut", 0, 1.15 - int(melted * 5) * 0.15, 0)
                for layer in self._mass(centre, tile, figure, face, mood, t):
                    blits += layer
        elif figure.cover == "water" and figure.hidden:
            surface.blit(*sprite("figures/maw/aura", tile * 0.8).at(x, y))
            blits.append(sprite("figures/maw/sunk", tile).at(x, y, figure.facing))
            if figure.player > 1:
                blits.append(sprite("figures/maw/horns", tile * 0.8, "", "sunk").at(x, y, figure.facing))
            blits.append(sprite("figures/maw/eyes", tile, face.eyes).at(x, y, figure.facing))
        else:
            if not figure.lit:
                surface.blit(*sprite("figures/maw/aura", tile * (0.8 if figure.hidden else 1)).at(x, y))
            rims, flesh = self._mass(centre, tile, figure, face, mood, t)
            surface.fblits(rims)
            swimming = figure.cover == "water" and not figure.height
            self._tendrils.draw(surface, centre, tile, _UNDER_WATER if swimming else _RIMS[mood])
            if swimming:
                blits.append(sprite("figures/maw/wash", tile).at(x, y, figure.facing + 0.12 * math.sin(t * 6)))
            blits += flesh
        if figure.state != "killed":
            held: list[Blit] = []
            _draw_held(held, blits, centre, tile, figure, motion, t)
            blits[:0] = held
        surface.fblits(blits)

    def _mass(
        self, centre: complex, tile: int, figure: Figure, face: Bite, mood: str, t: float
    ) -> tuple[list[Blit], list[Blit]]:
        """Its rims, and its flesh. With all rims beneath, the lobes and tendrils run together into one outline."""
        facing, size = figure.facing + face.shake, tile * face.size
        head = centre + cmath.rect(face.surge * tile, figure.facing)
        shapes = [("mass", size, head, facing + 0.1 * math.sin(t * 2.6))]
        for index, (back, bulk) in enumerate(((1.0, 1.1), (1.7, 0.75))):
            wriggle = self._tail * (back + 0.22j * index * math.sin(t * 5) + 0.12 * math.sin(t * 3.1 + index))
            shapes.append(("lobe", size * bulk, centre + wriggle * tile, 0))
        rims = [sprite(f"figures/maw/{n}", s, mood).at(at.real, at.imag, turn) for n, s, at, turn in shapes]
        if face.mouth in ("open", "gape", "snap"):  # these jut beyond the mass
            rims.append(sprite("figures/maw/lips", size, f"{face.mouth}-{mood}").at(head.real, head.imag, facing))
        blits = [sprite(f"figures/maw/{n}", s, "fill").at(at.real, at.imag, turn) for n, s, at, turn in shapes]
        tail = shapes[-1][2]
        blits.append(sprite("figures/maw/gloss", size * 0.45, mood).at(tail.real, tail.imag))
        blits.append(sprite("figures/maw/gloss", size, mood).at(head.real, head.imag))
        if figure.player > 1:
            blits.append(sprite("figures/maw/horns", size).at(head.real, head.imag, facing))
        blits.append(sprite("figures/maw/mouth", size, face.mouth).at(head.real, head.imag, facing))
        eyes = head - cmath.rect({"gape": 0.14, "open": 0.06}.get(face.mouth, 0.02) * size, facing)
        blits.append(sprite("figures/maw/eyes", size, face.eyes).at(eyes.real, eyes.imag, facing))
        return rims, blits


def _expression(figure: Figure, motion: Motion, t: float) -> Bite:
    if figure.state == "devouring":
        return bite(figure.progress)
    if (gulp := (t - motion.gulped_at) / _GULP_SECONDS) < 1:
        return Bite("snap", "shut", 0.25 * (1 - gulp) ** 2, 1.3 if gulp < 0.45 else 1.15, 0)
    if figure.state == "staggered" or (motion.wounded and t - motion.struck_at < 0.3):
        return Bite("open", "shut", -0.1, 1, 0.25 * math.sin(t * 40))
    if figure.state == "lunging":
        return Bite("gape", "wide", 0.15, 1, 0)
    if reach := thrust(figure.state, figure.progress):
        return Bite("open" if reach > 0.3 else "grin", "narrow", 0.13 * reach, 1, -0.25 * reach)
    blinking = (t + motion.quirk % 7) % 3.7 > 3.58
    if figure.sneaking or figure.hidden:
        return Bite("shut", "blink" if blinking else "narrow", 0.04, 0.88, 0)
    lope = 0.012 * min(4.5, abs(figure.velocity)) * math.sin(motion.stride * math.tau)
    eyes = "blink" if blinking else "wide" if figure.lit else "open"
    return Bite("grin", eyes, lope + 0.012 * math.sin(t * 2.2), 1, 0)


def _wielding(figure: Figure) -> tuple[Gear, Grip] | None:
    held = figure.striking_with or figure.holds
    if held is None:
        return None
    thing = Gear(held.look, held.handle, held.tip, held.burning)
    if not drawing(thing_file(held.look)).length:  # a pot or a barrel is hugged in front
        return thing, Grip(0.68, 0, 0, "", None, 0.68)
    reach = thrust(figure.state, figure.progress)
    hold = grip(thing, "strike" if reach else "guard", reach)
    if thing.look == "claw":  # it grows from the body, and sweeps round from the side
        sweep = 0.8 - 0.8 * reach
        return thing, Grip(thing.handle * heading(sweep), sweep, hold.length, "", None, None)
    # The Maw is broader than a man, so until the blow lands it holds things further out.
    out = (0.16 if thing.carry in ("bow", "shield") else 0.18j) * (1 - max(0, reach))
    return thing, hold._replace(handle=hold.handle + out)


def _reaching_for(figure: Figure, scene: Scene) -> tuple[Vec | None, bool]:
    if figure.state == "devouring":
        return heading(figure.facing) * (1.1 - 0.5 * figure.progress), True
    for other in scene.figures if figure.carrying else ():
        if other.id == figure.carrying:
            return unit(other.at - figure.at) * max(1, abs(other.at - figure.at)), True
    if figure.holds and (wielded := _wielding(figure)):
        hold = wielded[1]
        return (hold.handle + (hold.tip - hold.handle) * 0.4) * heading(figure.facing), False
    for offer in scene.offers if figure.id == scene.viewer.id else ():
        if offer.allowed and offer.verb != "use":
            return capped(offer.at - figure.at, 1.3), False
    return None, False


def _draw_held(
    under: list[Blit], over: list[Blit], centre: complex, tile: int, figure: Figure, motion: Motion, t: float
) -> None:
    wielded = _wielding(figure)
    if wielded is None:
        return
    thing, hold = wielded
    costume = Costume("maw", "", "fire" if figure.lit else "moon", tile)
    if thing.look == "claw":
        costume = costume._replace(tint="plain")
        if figure.state != "windup" and figure.progress < 0.3:
            slash = sprite("effects/slash", tile * abs(thing.tip), str(int(figure.progress * 10)))
            over.append(slash.at(centre.real, centre.imag, figure.facing))
    piece = costume.thing(thing.look, hold.handle, hold.angle, hold.length, hold.variant)
    place(under, (piece,), centre.real, centre.imag, figure.facing)
    if thing.burning:
        flame = centre + hold.tip * cmath.rect(tile, figure.facing)
        fire.burn(over, flame.real, flame.imag, tile, 0.8, t, motion.quirk, -figure.velocity.real / 8)
