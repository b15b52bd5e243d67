"""What is drawn over the figures to tell the player about them."""

import cmath
import math

import pygame

from game.session.scene import Figure
from game.view.art import Blit
from game.view.figures.motion import Motion
from game.view.figures.sprites import sprite
from game.view.lens import Lens
from game.world.events import Blow
from game.world.geometry import Vec, heading, unit

ICONS = {
    "?": "question",
    "!?": "shock",
    "!": "alarm",
    "alerted": "alerted",
    "search": "search",
    "shout": "shout",
    "shield": "shield",
    "sleep": "sleep",
}
BLOW_SECONDS = 0.12
_ICON_HEIGHT = 0.95
_POP = (0.7, 1.35, 1.35, 1.15)  # an icon's size in its first moments
_POP_SECONDS = 0.2
_HEALTH_PER_PIP = 15  # one blow of the claw
_MOST_PIPS = 10
_BOLT_HEAD = 0.7  # a ballista has no pose to say where its point is
_INK = (21, 16, 28)
_DANGER = (255, 72, 72)


def draw_icon(
    blits: list[Blit], lens: Lens, figure: Figure, motion: Motion, t: float, size: float, viewer: Vec
) -> None:
    at = figure.at - 1j * (_ICON_HEIGHT + 0.25 * (size - 1))
    # An icon that would cover the viewer shrinks, and slides down onto its owner's back.
    if figure.icon != "stars" and (crowding := min(1, (1.05 - abs(at - viewer)) / 0.25)) > 0:
        at += (figure.at + 0.3 * unit(figure.at - viewer) - at) * crowding
        size *= 1 - round(crowding * 2) * 0.2
    x, y = lens.to_screen(at)
    scale = lens.tile * size
    if figure.icon == "stars":
        for index in range(3):
            orbit = cmath.rect(lens.tile, t * 4 + index * math.tau / 3)
            star = sprite("icons/star", scale * (1.1 if orbit.imag > 0 else 0.8))
            blits.append(star.at(x + orbit.real * 0.36, y + orbit.imag * 0.13 + 0.38 * lens.tile))
        return
    if (age := (t - motion.icon_since) / _POP_SECONDS) < 1:
        scale *= _POP[max(0, int(age * len(_POP)))]
    name = ICONS.get(figure.icon or "")
    if name == "question":
        _draw_meter(blits, name, scale, x, y, figure.suspicion)
    elif name:
        bob = math.sin(t * 2) * 0.05 * lens.tile if name == "sleep" else 0
        blits.append(sprite(f"icons/{name}", scale).at(x, y + bob))
    elif figure.suspicion > 0.03 and figure.state not in ("killed", "downed", "grabbed", "getting_up"):
        _draw_meter(blits, "notice", lens.tile * size, x, y + 0.1 * lens.tile, figure.suspicion)


def _draw_meter(blits: list[Blit], name: str, scale: float, x: float, y: float, level: float) -> None:
    """The icon fills from the bottom, like a cup."""
    x, y = int(x), int(y)
    blits.append(sprite(f"icons/{name}", scale, "empty").at(x, y))
    full, left, top = sprite(f"icons/{name}", scale, "full").turned(0)
    dry = round(full.height * (0.88 - 0.76 * max(0, min(1, level))))
    blits.append((full.subsurface(0, dry, full.width, full.height - dry), (x + left, y + top + dry)))


def draw_threat(blits: list[Blit], lens: Lens, figure: Figure, motion: Motion) -> None:
    """A star swells on the point of a weapon that is about to strike."""
    point = motion.shown.pose.point if motion.shown else _BOLT_HEAD
    stage = min(3, int(figure.progress * 4))
    star = sprite("effects/glint", lens.tile * (0.6 + 0.2 * stage), "threat")
    blits.append(star.at(*lens.to_screen(figure.at + point * heading(figure.facing)), stage * 0.4))


def draw_pips(blits: list[Blit], lens: Lens, figure: Figure) -> None:
    count = max(2, min(_MOST_PIPS, math.ceil(figure.max_health / _HEALTH_PER_PIP)))
    left = min(count - 1, math.ceil(count * figure.health / figure.max_health))
    x, y = lens.to_screen(figure.at + 0.64j)
    for index in range(count):
        pip = sprite("icons/pip", lens.tile, "full" if index < left else "empty")
        blits.append(pip.at(x + (index - (count - 1) / 2) * 0.14 * lens.tile, y))


def draw_ghost(blits: list[Blit], lens: Lens, at: Vec, t: float) -> None:
    blits.append(sprite("icons/ghost", lens.tile).at(*lens.to_screen(at + 0.04j * math.sin(t * 3))))


def draw_aim(surface: pygame.Surface, lens: Lens, figure: Figure, end: Vec, t: float) -> None:
    """Dashes run toward the target, and close up into a line as the shot nears."""
    way, length = unit(end - figure.at), abs(end - figure.at)
    ripeness = figure.progress if figure.state == "windup" else 0.0
    width = max(2, round(lens.tile * (0.03 + 0.025 * ripeness)))
    dash = 0.16 + 0.36 * ripeness
    along = 0.7 + t * 1.5 % 0.5
    while along < length:
        ends = lens.to_screen(figure.at + way * along), lens.to_screen(figure.at + way * min(length, along + dash))
        pygame.draw.line(surface, _INK, *ends, width + 2)
        pygame.draw.line(surface, _DANGER if ripeness < 0.8 else (255, 220, 210), *ends, width)
        along += 0.5
    surface.blit(*sprite("icons/target", lens.tile).at(*lens.to_screen(end)))


def draw_blow(surface: pygame.Surface, lens: Lens, blow: Blow, age: float, flashes: bool) -> None:
    """The very capsule that was cast. `age` runs from 0 to 1; without flashes it is only an outline."""
    across = (unit(blow.tip - blow.handle) or 1) * 1j * blow.radius
    arc = [across * cmath.rect(1, math.pi * step / 6) for step in range(7)]
    points = [lens.to_screen(blow.handle + out) for out in arc] + [lens.to_screen(blow.tip - out) for out in arc]
    xs, ys = zip(*points, strict=True)
    left, top = int(min(xs)) - 2, int(min(ys)) - 2
    sheet = pygame.Surface((int(max(xs)) - left + 4, int(max(ys)) - top + 4), pygame.SRCALPHA)
    points = [(x - left, y - top) for x, y in points]
    if flashes:
        pygame.draw.polygon(sheet, (255, 250, 230, round(120 * (1 - age))), points)
    pygame.draw.polygon(sheet, (255, 250, 230, round(220 * (1 - age))), points, max(1, lens.tile // 32))
    surface.blit(sheet, (left, top))
