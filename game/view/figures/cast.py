"""Follows the scene from tick to tick, and draws all that is on the ground in its order."""

import math
from collections.abc import Iterable

import pygame

from game.session.scene import Figure, Prop, Scene
from game.view.allowance import Allowance
from game.view.art import Blit
from game.view.figures import marks
from game.view.figures.actors import draw_actor, is_prone
from game.view.figures.devouring import CHEWS, bite
from game.view.figures.effects import Effects
from game.view.figures.maw import Maw
from game.view.figures.motion import NEVER, Motion, quirk
from game.view.figures.props import draw_prop, draw_shot, lies_flat, light_at
from game.view.figures.sprites import sprite, store
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.world.events import Alert, Blow, Devoured, Did, Event, Hit, Restored
from game.world.geometry import TICK, heading, unit

_MARGIN = 2.0  # tiles: a spear shows before its owner does
_MOST_BLOWS = 32
_CROWD, _MOB = 12, 28  # of more figures, each moves on every frame but takes a new pose on every second, or third


class Cast:
    def __init__(self, options: ViewOptions) -> None:
        self.options = options
        self._frames = 0
        self._forget()

    def _forget(self) -> None:
        self._motions: dict[str, Motion] = {}
        self._maws: dict[str, Maw] = {}
        self._effects = Effects()
        self._blows: list[tuple[float, Blow]] = []
        self._rung: dict[str, float] = {}

    def update(self, scene: Scene, events: Iterable[Event]) -> None:
        """Call once a tick."""
        news: list[Event] = []
        for event in events:
            if isinstance(event, Restored):
                self._forget()
                news.clear()
            else:
                news.append(event)
        self._motions = {figure.id: self._follow(figure, scene) for figure in scene.figures}
        self._maws = {name: maw for name, maw in self._maws.items() if name in self._motions}
        self._blows = [(born, blow) for born, blow in self._blows[-_MOST_BLOWS:] if scene.t - born < marks.BLOW_SECONDS]
        for event in news:
            self._note(event, scene)
        self._effects.update(scene, news, self.options)

    def decals(self, lens: Lens, scene: Scene) -> list[Blit]:
        """Stains, litter and ripples, in their own colours: the light falls on them afterwards."""
        blits: list[Blit] = []
        for stain in scene.stains:
            if lens.shows(stain.at):
                own = quirk(stain.id)
                image = sprite("effects/stain", lens.tile, "abc"[own % 3] if self.options.gore else "mild")
                blits.append(image.at(*lens.to_screen(stain.at), own % 8 * 0.785))
        self._effects.particles.draw_ground(blits, lens, scene.t, self.options.gore)
        return blits

    def draw_bodies(self, surface: pygame.Surface, lens: Lens, scene: Scene, limit: Allowance | None = None) -> None:
        """With no `limit`, every pose and angle is exact, however long that takes."""
        store.begin_frame(limit or Allowance(math.inf), lens.bulk)
        figures = [figure for figure in scene.figures if lens.shows(figure.at, _MARGIN)]
        props = [prop for prop in scene.props if lens.shows(prop.at, _MARGIN)]
        blits = _shadows(lens, figures, props)
        bodies: list[Figure | Prop] = [*props, *figures]
        gaping = {one.id for one in figures if one.state == "devouring" and bite(one.progress).mouth == "gape"}
        self._frames += 1
        turns = 1 if limit is None else 1 + (len(figures) > _CROWD) + (len(figures) > _MOB)
        for body in sorted(bodies, key=lambda body: _depth(body, gaping)):
            if isinstance(body, Prop):
                draw_prop(blits, lens, body, light_at(body.at, scene.flames), scene.t, self._rung.get(body.id, NEVER))
            elif body.look == "maw":
                surface.fblits(blits)
                blits.clear()
                self._maw(body, scene.t).draw(surface, lens, body, self._motion(body), scene.t, self.options.flashes)
            else:
                holder = next((f for f in scene.figures if f.id == body.held_by), None) if body.held_by else None
                motion = self._motion(body)
                resting = (self._frames + motion.quirk) % turns > 0
                draw_actor(blits, lens, body, motion, holder, scene.t, self.options.flashes, resting)
        for shot in scene.shots:
            draw_shot(blits, lens, shot, scene.t)
        self._effects.particles.draw_air(blits, lens, scene.t)
        surface.fblits(blits)

    def draw_marks(self, surface: pygame.Surface, lens: Lens, scene: Scene) -> None:
        blits: list[Blit] = []
        for born, blow in self._blows:
            age = (scene.t - born) / marks.BLOW_SECONDS
            if age < 1 and lens.shows(blow.tip, _MARGIN):
                marks.draw_blow(surface, lens, blow, max(0, age), self.options.flashes)
        for ghost in scene.ghosts:
            marks.draw_ghost(blits, lens, ghost, scene.t)
        for figure in scene.figures:
            if figure.aim_line is not None:
                marks.draw_aim(surface, lens, figure, figure.aim_line, scene.t)
            if figure.id == scene.viewer.id or figure.held_by or not lens.shows(figure.at, _MARGIN):
                continue
            if figure.icon or figure.suspicion:
                marks.draw_icon(
                    blits, lens, figure, self._motion(figure), scene.t, self.options.text_size, scene.viewer.at
                )
            if 0 < figure.health < figure.max_health and figure.state != "killed":
                marks.draw_pips(blits, lens, figure)
            if figure.state == "windup" and figure.look != "maw":
                marks.draw_threat(blits, lens, figure, self._motion(figure))
        surface.fblits(blits)

    def _motion(self, figure: Figure) -> Motion:
        return self._motions.get(figure.id) or Motion(
            quirk(figure.id), figure.state, figure.icon, is_prone(figure), stride=quirk(figure.id) % 16 / 16
        )

    def _maw(self, figure: Figure, t: float) -> Maw:
        if figure.id not in self._maws:
            self._maws[figure.id] = Maw(figure, t)
        return self._maws[figure.id]

    def _follow(self, figure: Figure, scene: Scene) -> Motion:
        motion, t = self._motion(figure), scene.t
        if figure.state != motion.state:
            if is_prone(figure) and not motion.prone:
                motion.fell_at = t
            motion.state, motion.state_since, motion.progress = figure.state, t, 0
            motion.prone = is_prone(figure) and figure.state != "getting_up"
        if figure.icon != motion.icon:
            if "shield" not in (figure.icon, motion.icon):  # taking turns in a fight is no news
                motion.icon_since = t
            motion.icon = figure.icon
        strides = int(motion.stride)
        motion.advance(TICK, abs(figure.velocity) or (0.5 if figure.cover == "water" else 0))
        if int(motion.stride) != strides and not figure.height:
            self._effects.footfall(figure, t)
        if figure.look == "maw":
            self._maw(figure, t).update(figure, scene)
            if figure.state == "devouring" and any(motion.progress < chew <= figure.progress for chew in CHEWS):
                ahead = heading(figure.facing)
                for side in (0.5 + 1j, 0.5 - 1j):
                    jaws = figure.at + ahead * 0.65
                    self._effects.spray(scene, self.options, figure.carrying or "", jaws, ahead * side, 4)
            motion.progress = figure.progress
        return motion

    def _note(self, event: Event, scene: Scene) -> None:
        match event:
            case Blow():
                self._blows.append((scene.t, event))
            case Hit() if motion := self._motions.get(event.who):
                motion.struck_at, motion.struck_toward = scene.t, unit(event.direction)
                motion.wounded = not event.blocked
            case Devoured() if motion := self._motions.get(event.by):
                motion.gulped_at = scene.t
            case Did(deed="shoot") if motion := self._motions.get(event.who):
                motion.shot_at = scene.t
            case Alert(kind="bell"):
                for prop in scene.props:
                    if prop.look == "bell" and abs(prop.at - event.origin) < 2.5:
                        self._rung[prop.id] = scene.t


def _depth(body: Figure | Prop, gaping: set[str]) -> tuple[int, float]:
    """The fallen lie lowest, then what they dropped, then all that stands, the Maw, and whatever is in the air."""
    if body.height > 0:
        layer = 4
    elif isinstance(body, Prop):
        layer = 1 if lies_flat(body.look) else 2
    elif body.held_by in gaping:
        layer = 4  # we look down on him, and past him down its throat
    elif body.look == "maw":
        layer = 0 if body.state == "killed" else 3
    else:
        layer = 0 if is_prone(body) and not body.held_by else 2
    return layer, body.at.imag


def _shadows(lens: Lens, figures: list[Figure], props: list[Prop]) -> list[Blit]:
    large, small = sprite("effects/shadow", lens.tile), sprite("effects/shadow", lens.tile * 0.62)
    blits = [
        (small if figure.look == "goose" else large).at(*lens.to_screen(figure.at + 0.05 + 0.1j))
        for figure in figures
        if figure.height or not (figure.cover == "water" or figure.held_by or is_prone(figure))
    ]
    for prop in props:
        if prop.height or not (prop.floating or prop.burning or prop.look == "sconce" or lies_flat(prop.look)):
            shadow = large if prop.length > 0.6 and not prop.height else small
            blits.append(shadow.at(*lens.to_screen(prop.at + 0.05 + 0.1j)))
    return blits
