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
from game.view.hud.numerals import draw_numerals, numeral
from game.view.hud.status import Player, draw_status
from game.view.hud.widgets import em_for, faded
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.world.events import Event

_HINT_LINGERS, _HINT_FADES = 1.5, 0.4  # seconds after its spot is left, so that one can be read on the run


class Overlay:
    def __init__(self) -> None:
        self._notices = Notices()
        self._hurt = Hurt()
        self._hint = self._hint_for = ""
        self._hint_until = 0.0

    def update(self, scenes: Sequence[Scene], events: Sequence[Event]) -> None:
        """`scenes` has one for each person at this screen."""
        partners = [scene.viewer.id for scene in scenes[1:]]
        self._notices.update(scenes[0], events, partners)
        self._hurt.update(scenes[0], events, partners)
        if hinted := next((scene for scene in scenes if scene.hint), None):
            self._hint, self._hint_until, self._hint_for = hinted.hint or "", hinted.t + _HINT_LINGERS, hinted.viewer.id

    def draw(self, surface: Surface, lens: Lens, players: Sequence[Player], options: ViewOptions) -> None:
        scene, em = players[0].scene, em_for(lens.size, options.text_size)
        self._hurt.draw(surface, scene, options.flashes)
        panels = draw_status(surface, players, em)
        panels += self._notices.draw(surface, scene.t, em, panels)
        if scene.result:
            return
        reader = next((each for each in players if each.scene.viewer.id == self._hint_for), players[0])
        panels += self._draw_hint(surface, lens, *reader, em, panels)
        draw_numerals(surface, lens, scene, em)
        draw_arrows(surface, lens, scene, em, panels)
        in_view = [each for each in players if each.scene.viewer.health > 0 and lens.shows(each.scene.viewer.at)]
        for player in in_view:
            panels += draw_offers(surface, lens, *player, em, panels)
        draw_speech(surface, lens, scene, em, panels)
        for own, _ in in_view:
            reticle = surface.blit(*sprite("hud/reticle", round(lens.tile * 0.66)).at(lens.to_screen(own.aim)))
            if len(players) > 1:
                surface.blit(numeral(own.viewer.player, round(em * 0.85)), reticle.move(-em // 4, -em // 4).bottomright)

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
