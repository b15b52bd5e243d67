"""The red that closes in from the screen's edges after a wound, and stays while health is low."""

from collections.abc import Sequence

import pygame

from game.session.scene import Scene
from game.view.vignette import vignette
from game.world.events import Event, Hit

_FLASH_SECONDS = 0.45
_LOW_HEALTH = 0.35
_STEPS = 4  # it deepens by being laid on again, which is far cheaper than a blit with an opacity of its own


class Hurt:
    def __init__(self) -> None:
        self._struck_at: float | None = None

    def update(self, scene: Scene, events: Sequence[Event]) -> None:
        if any(isinstance(each, Hit) and each.who == scene.viewer.id and not each.blocked for each in events):
            self._struck_at = scene.t

    def draw(self, surface: pygame.Surface, scene: Scene, flashes: bool) -> None:
        strength = 0.5 if scene.viewer.health <= scene.viewer.max_health * _LOW_HEALTH else 0.0
        if flashes and self._struck_at is not None:
            strength = max(strength, 1 - (scene.t - self._struck_at) / _FLASH_SECONDS)
        # Asked for on every frame, so that it is made on the first and not at the first blow.
        rim = vignette(surface.size, (0, 0, 0), (52, 0, 2), 0.2)
        for _ in range(round(strength * _STEPS)):
            surface.fblits(rim, pygame.BLEND_RGB_ADD)
