"""What is selected and switched on, and the recent events that the overlays show."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Surface

from game.ai.garrison import Garrison
from game.session.insight import insight_of, layers_of
from game.session.scene import Scene
from game.view.inspector import overlays, panels
from game.view.lens import Lens
from game.world.events import Alert, Blow, Event, Noise
from game.world.geometry import Vec

_SHOWN_FOR: dict[type[Event], float] = {Blow: 0.6, Noise: 1.5, Alert: 4.0}  # seconds of game time
_PICKS_WITHIN = 0.9  # tiles


class Inspector:
    def __init__(self) -> None:
        self.selected: str | None = None
        self.overlays: set[str] = set()
        self._recent: list[Event] = []

    def observe(self, t: float, events: Sequence[Event]) -> None:
        """Call it on each tick, even while it is not drawn, so that it opens on what has just happened."""
        self._recent = [each for each in (*self._recent, *events) if 0 <= t - each.t < _SHOWN_FOR.get(type(each), 0)]

    def pick(self, scene: Scene, place: Vec) -> bool:
        """Selects the enemy at a place, or nobody. Returns whether there was one."""
        near = [each for each in scene.figures if each.id != scene.viewer.id and abs(each.at - place) <= _PICKS_WITHIN]
        self.selected = min(near, key=lambda each: abs(each.at - place)).id if near else None
        return bool(near)

    def pick_next(self, scene: Scene, lens: Lens) -> None:
        """Goes round those on the screen, starting with the nearest."""
        shown = [each for each in scene.figures if each.id != scene.viewer.id and lens.shows(each.at, 0)]
        ids = [each.id for each in shown]
        if self.selected in ids:
            self.selected = ids[(ids.index(self.selected) + 1) % len(ids)]
        elif shown:
            self.selected = min(shown, key=lambda each: abs(each.at - scene.viewer.at)).id

    def draw(
        self, surface: Surface, lens: Lens, garrison: Garrison, prompts: Mapping[str, str], pace: str, em: int
    ) -> None:
        """`pace` is "paused", "slow" or empty."""
        em = min(em, round(surface.height / 34))  # any larger, and the panels would hide what they describe
        self._draw_overlays(surface, lens, garrison, em)
        frame = surface.get_rect().inflate(-em, -em)
        keys = panels.keys_panel(prompts, self.overlays, pace, garrison.world.tick, em)
        keys_area = keys.get_rect(bottomleft=frame.bottomleft)
        if self.selected in garrison.minds:
            insight = insight_of(garrison, self.selected)
            overlays.draw_mind(surface, lens, insight, garrison.world.players[0].at, em)
            panel = panels.mind_panel(insight, em, min(em * 17, surface.width // 3), frame.height)
            area = panel.get_rect(topright=frame.topright)
            him = Rect(0, 0, lens.tile * 2, lens.tile * 2).move_to(center=lens.to_screen(insight.at))
            if area.colliderect(him):
                area.left, keys_area.right = frame.left, frame.right
            if keys_area.colliderect(him):
                keys_area.top = frame.top
            surface.blit(panel, area)
        surface.blit(keys, keys_area)

    def _draw_overlays(self, surface: Surface, lens: Lens, garrison: Garrison, em: int) -> None:
        on, world = self.overlays, garrison.world
        if on & {"light", "search", "bodies"}:
            middle = lens.to_world(surface.get_rect().center)
            layers = layers_of(garrison, middle, abs(middle - lens.to_world((0, 0))))
            if "light" in on:
                overlays.draw_light(surface, lens, layers)
            if "search" in on:
                overlays.draw_search(surface, lens, layers)
            if "bodies" in on:
                overlays.draw_bodies(surface, lens, layers)
        for event in self._recent:
            match event:
                case Blow() if "bodies" in on:
                    overlays.draw_blow(surface, lens, event)
                case Noise() if "noise" in on:
                    overlays.draw_noise(surface, lens, event, em)
                case Alert() if "messages" in on:
                    hearers = [at for name in event.heard_by if name in world.actors and (at := world.place_of(name))]
                    overlays.draw_alert(surface, lens, event, hearers, em)
