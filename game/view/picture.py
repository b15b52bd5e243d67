"""The whole frame, layer by layer."""

from collections.abc import Iterator, Sequence

import pygame

from game.session.scene import Scene, Stage
from game.view import markers
from game.view.allowance import Allowance
from game.view.backdrop import Backdrop
from game.view.camera import ZOOMS, Camera, paintable, tile_size
from game.view.cones import Cones
from game.view.figures import Cast
from game.view.fireflies import draw_fireflies
from game.view.fog import draw_fog
from game.view.ground.landscape import Landscape
from game.view.ground.site import Site
from game.view.ground.textures import textures
from game.view.hud.overlay import Overlay
from game.view.hud.status import Player
from game.view.impacts import impact_of
from game.view.lens import Lens
from game.view.light import Light
from game.view.options import ViewOptions
from game.view.palette import INK
from game.view.rehearsal import rehearse
from game.view.rings import Rings
from game.view.sightlines import Sightlines
from game.view.themes import theme_named
from game.view.tween import between
from game.world.events import Event, Restored

KEYBOARD_PROMPTS = {
    "move": "WASD",
    "sneak": "Shift",
    "attack": "Left click",
    "lunge": "Space",
    "grab": "Right click",
    "throw": "Q",
    "devour": "F",
    "lure": "C",
    "use": "E",
    "look": "Tab",
}
_CONE_REACH = 9.0  # a guard this far off the screen can still see onto it
_DEFAULT_OPTIONS = ViewOptions()


class Picture:
    """Call `update` once a tick and `draw` once a frame. It reads no clock, so the same play gives the same pixels."""

    def __init__(self, stage: Stage, size: tuple[int, int], options: ViewOptions = _DEFAULT_OPTIONS) -> None:
        self.look_far = False
        self.show_hud = True
        self.prompts = dict(KEYBOARD_PROMPTS)
        self.second_prompts = self.prompts  # for whoever is not the first player, when two share the screen
        theme = self._theme = theme_named(stage.theme)
        self._options = options
        self._camera = Camera((len(stage.rows[0]), len(stage.rows)))
        self.lens = self._camera.lens(size)
        self._sightlines = Sightlines(stage.rows)
        self._site = Site(stage, theme)
        self._landscape = Landscape(stage, self._site, theme, tile_size(size))
        self._light = Light(stage, theme, self._sightlines, self._site.furnished)
        self._backdrop = Backdrop(self._landscape, self._light, self.lens)
        self._cones = Cones(self._sightlines, self._backdrop, self.lens)
        self._rings = Rings(self._sightlines)
        self._cast = Cast(options)
        self._overlay = Overlay()
        self._scenes: tuple[Scene, Scene] | None = None  # the last two ticks
        self._partners: tuple[Scene, Scene] | None = None
        self._hit_stop = 0.0

    @property
    def options(self) -> ViewOptions:
        return self._options

    @options.setter
    def options(self, options: ViewOptions) -> None:
        self._options = self._cast.options = options

    @property
    def sight(self) -> float:
        """How many tiles round the viewer a scene must cover."""
        half = complex(*self.lens.size) / self.lens.tile / 2
        if not self._scenes:
            return abs(half) * 2 + _CONE_REACH
        # At the map's edge, or looking far, the viewer is well off the middle of the screen.
        off = self.lens.to_world((0, 0)) + half - self._scenes[1].viewer.at
        return abs(half + complex(abs(off.real), abs(off.imag))) + _CONE_REACH

    def take_hit_stop(self) -> float:
        """Seconds for which to hold the world still, once."""
        seconds, self._hit_stop = self._hit_stop, 0.0
        return seconds

    def preparation(self, scene: Scene) -> Iterator[None]:
        """Makes, step by step, what the first seconds of play would stall for. Begin it after the first `update`."""
        yield from rehearse(self.lens, scene, self._options)
        yield from self._landscape.chunks.paint_around(self.lens)

    def prepare_to_zoom(self) -> None:
        """Paints now what framing two players will need, which would otherwise stall the game as they part."""
        for zoom in ZOOMS:
            textures(self._theme, tile_size(self.lens.size, zoom))

    def update(self, scene: Scene, events: Sequence[Event], partner: Scene | None = None) -> None:
        """`partner` is the scene of a second person at this screen. Only what is his own is read from it."""
        if not self._scenes or scene.t < self._scenes[1].t or any(isinstance(event, Restored) for event in events):
            self._start_afresh(scene)
        else:
            if scene.viewer.id != self._scenes[1].viewer.id:
                self._camera.cut_to(scene.viewer.at)
            self._scenes = self._scenes[1], scene
        self._partners = (self._partners[1] if self._partners else partner, partner) if partner else None
        scenes = [scene, partner] if partner else [scene]
        framed = partner.viewer.at if partner and partner.viewer.health > 0 else None
        self._camera.follow(scene.viewer.at, scene.aim, self.look_far, self.lens.size, framed)
        for event in events:
            impact = max(impact_of(event, each.viewer) for each in scenes)
            self._camera.jolt(impact.shake)
            self._hit_stop = max(self._hit_stop, impact.stop)
        if moved := self._sightlines.set_doors(scene.doors):
            self._light.doors_moved(moved)
        self._rings.update(scene, events, self.lens)
        self._overlay.update(scenes, events)
        self._cast.update(scene, list(events))

    def draw(self, surface: pygame.Surface, blend: float = 1.0) -> None:
        if not self._scenes:
            self.lens = self._camera.lens(surface.size)
            surface.fill(INK)
            return
        blend = min(max(blend, 0.0), 1.0)
        scene = between(*self._scenes, blend)
        partner = between(*self._partners, blend) if self._partners else None
        self.lens = self._camera.lens(surface.size, blend, scene.t, self._options.shake)
        lens = paintable(self.lens)
        self._draw_world(surface, lens, scene, partner)
        if lens.tile != self.lens.tile:
            whole = surface.get_rect()
            middle = surface.subsurface(whole.scale_by(lens.tile / self.lens.tile).clip(whole))
            surface.blit(pygame.transform.smoothscale(middle, surface.size))
        if self.show_hud:
            self._overlay.draw(surface, self.lens, self._players(scene, partner), self._options)

    def _draw_world(self, surface: pygame.Surface, lens: Lens, scene: Scene, partner: Scene | None) -> None:
        allowance = Allowance.for_frame(lens, sum(lens.shows(figure.at) for figure in scene.figures))
        self._cones.reserve(allowance)
        self._light.follow(lens, scene.flames, scene.viewer.at, allowance)
        decals = self._landscape.decals(lens, scene) + self._cast.decals(lens, scene)
        self._backdrop.draw(surface, lens, decals, scene.t, allowance)
        self._light.flicker(surface, lens, scene.t)
        self._landscape.doors.pick_out(surface, lens, scene)
        if scene.as_guard:
            draw_fog(surface, lens, scene.viewer, self._sightlines)
        self._cones.draw(surface, lens, scene, allowance)
        markers.draw_underfoot(surface, lens, scene)
        self._rings.draw(surface, lens, scene.t)
        self._cast.draw_bodies(surface, lens, scene, allowance)
        self._landscape.grass.cover(surface, lens, scene, self._light.sky)
        draw_fireflies(surface, lens, self._site, scene.t)
        markers.draw_overhead(surface, lens, scene)
        if partner and partner.arc:
            markers.draw_arc(surface, lens, partner.arc, scene.t)
        self._cast.draw_marks(surface, lens, scene)
        self._landscape.chunks.work_ahead(lens, allowance)

    def _players(self, scene: Scene, partner: Scene | None) -> list[Player]:
        if partner is None:
            return [Player(scene, self.prompts)]
        return [
            Player(each, self.second_prompts if each.viewer.player > 1 else self.prompts) for each in (scene, partner)
        ]

    def _start_afresh(self, scene: Scene) -> None:
        self._scenes = scene, scene
        self._hit_stop = 0.0
        self._camera.cut_to(scene.viewer.at)
        self.lens = self._camera.lens(self.lens.size)
        self._landscape.doors.reset()
        self._rings.reset()
        self._overlay = Overlay()
