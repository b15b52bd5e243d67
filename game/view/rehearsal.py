"""A fight that nobody sees, drawn as a level loads, so that the first real one finds its pictures and fonts ready."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

import pygame

from game.session.scene import Aggro, Figure, Offer, Scene
from game.view.figures import Cast
from game.view.figures.marks import ICONS
from game.view.figures.motion import quirk
from game.view.hud.overlay import Overlay
from game.view.hud.status import Player
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.world.events import Did, Event, Hit, Spotted
from game.world.geometry import Vec

_STATES = ("patrol", "shocked", "chase", "windup", "wary", "flee", "blocking", "recovery")
_STEP = 1 / 13  # seconds; it lands on each frame of a flame, and on each size of a popping icon


def rehearse(lens: Lens, scene: Scene, options: ViewOptions) -> Iterator[None]:
    """Its players are one of each sort that the scene holds."""
    surface = pygame.Surface(lens.size)
    surface.set_clip(pygame.Rect())
    middle = lens.to_world(surface.get_rect().center)
    others = [each for each in scene.figures if each.look != "maw"]
    men = list({(each.look, quirk(each.id) % 3, each.holds and each.holds.look): each for each in others}.values())
    props = [replace(each, at=middle) for each in {(prop.look, prop.burning): prop for prop in scene.props}.values()]
    cast, overlay = Cast(options), Overlay()
    for step in range(2 * len(_STATES)):
        lit, state = step >= len(_STATES), _STATES[step % len(_STATES)]
        viewer = replace(scene.viewer, at=middle, lit=step % 2 == 0, hidden=False, cover="water" if step < 2 else None)
        icons = cycle([*ICONS][step // 4 * 2 :] + [*ICONS][: step // 4 * 2])
        figures = [_acting(man, middle + 3, state, next(icons), lit) for man in men]
        flames = [replace(flame, at=middle) for flame in scene.flames[:lit]]
        now = replace(scene, t=step * _STEP, viewer=viewer, figures=[viewer, *figures], props=props, flames=flames)
        now.offers, now.ghosts = [Offer("devour", "", middle, "Devour", lit, "calm")], [middle]
        events = _blows(viewer) if step in (2, 8) else []
        cast.update(now, events)
        overlay.update([now], events)
        cast.decals(lens, now)
        cast.draw_bodies(surface, lens, now)
        cast.draw_marks(surface, lens, now)
        overlay.draw(surface, lens, [Player(now, {})], options)
        yield


def _acting(man: Figure, at: Vec, state: str, icon: str, lit: bool) -> Figure:
    aggro: Aggro = "agitated" if lit else "suspicious"
    return replace(man, at=at, velocity=4 + 0j, state=state, progress=0.5, aggro=aggro, lit=lit, icon=icon, speech="?")


def _blows(viewer: Figure) -> list[Event]:
    return [
        *(Hit(viewer.id, "", 1, blocked, viewer.kind, "", viewer.at, 1 + 0j) for blocked in (True, False)),
        Spotted("", "guard", viewer.id, "lit", viewer.at),
        Did(viewer.id, "splash", viewer.at),
    ]
