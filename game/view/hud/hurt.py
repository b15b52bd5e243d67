"""The red that closes in from the screen's edges after a wound, and stays while health is low."""

from collections.abc import Collection, Sequence

import pygame

from game.session.scene import Scene
from game.view.vignette import rim
from game.world.events import Event, Hit

_FLASH_SECONDS = 0.45
_LOW_HEALTH = 0.35
_RED, _DEEPEST = (170, 14, 18), 210
_STEPS = 3


class Hurt:
    def __init__(self) -> None:
        self._struck_at: float | None = None

    def update(self, scene: Scene, events: Sequence[Event], partners: Collection[str] = ()) -> None:
        viewers = (scene.viewer.id, *partners)
        if any(isinstance(each, Hit) and each.who in viewers and not each.blocked for each in events):
            self._struck_at = scene.t

    def draw(self, surface: pygame.Surface, scene: Scene, flashes: bool) -> None:
        strength = 0.6 if scene.viewer.health <= scene.viewer.max_health * _LOW_HEALTH else 0.0
        if flashes and self._struck_at is not None:
            strength = max(strength, 1 - (scene.t - self._struck_at) / _FLASH_SECONDS)
        if step := round(strength * _STEPS):
            surface.fblits(rim(surface.size, (*_RED, _DEEPEST * step // _STEPS)))
