"""The whole HUD, in the order that it is drawn."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Surface

from game.session.scene import Scene
from game.view.art import sprite
from game.view.hud.arrows import draw_arrows
from game.view.hud.hints import hint_panel, tokens
from game.view.hud.hurt import Hurt
from game.view.hud.labels import draw_offers, draw_speech
from game.view.hud.notices import Notices
from game.view.hud.status import draw_status
from game.view.hud.widgets import em_for, faded
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.world.events import Event

_HINT_LINGERS, _HINT_FADES = 1.5, 0.4  # seconds after its spot is left, so that one can be read on the run


class Overlay:
    def __init__(self) -> None:
        self._notices = Notices()
        self._hurt = Hurt()
        self._hint = ""
        self._hint_until = 0.0

    def update(self, scene: Scene, events: Sequence[Event]) -> None:
        self._notices.update(scene, events)
        self._hurt.update(scene, events)
        if scene.hint:
            self._hint, self._hint_until = scene.hint, scene.t + _HINT_LINGERS

    def draw(
        self, surface: Surface, lens: Lens, scene: Scene, prompts: Mapping[str, str], options: ViewOptions
    ) -> None:
        em = em_for(lens.size, options.text_size)
        self._hurt.draw(surface, scene, options.flashes)
        panels = draw_status(surface, scene, prompts, em)
        panels += self._notices.draw(surface, scene.t, em, panels)
        if scene.result:
            return
        panels += self._draw_hint(surface, lens, scene, prompts, em, panels)
        draw_arrows(surface, lens, scene, em, panels)
        draw_speech(surface, lens, scene, em, panels + draw_offers(surface, lens, scene, prompts, em, panels))
        surface.blit(*sprite("hud/reticle", round(lens.tile * 0.66)).at(lens.to_screen(scene.aim)))

    def _draw_hint(
        self, surface: Surface, lens: Lens, scene: Scene, prompts: Mapping[str, str], em: int, panels: list[Rect]
    ) -> list[Rect]:
        if scene.t >= self._hint_until:
            return []
        panel = hint_panel(tokens(self._hint, prompts), em, min(em * 26, surface.width - em * 4))
        area = panel.get_rect(midbottom=(surface.width // 2, surface.height - em // 2))
        for index in area.collidelistall(panels):
            area.bottom = min(area.bottom, panels[index].top - em // 3)
        # At the map's southern edge the player himself is down there.
        if area.inflate(lens.tile * 2, lens.tile * 3).collidepoint(lens.to_screen(scene.viewer.at)):
            area.top = em * 5
        return [surface.blit(faded(panel, (self._hint_until - scene.t) / _HINT_FADES), area)]
