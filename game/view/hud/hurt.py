"""The red that closes in from the screen's edges after a wound, and stays while health is low."""

from collections.abc import Collection, Sequence

import pygame

from game.session.scene import Scene
from game.view.vignette import vignette
from game.world.events import Event, Hit

_FLASH_SECONDS = 0.45
_LOW_HEALTH = 0.35
_DEPTH = 0.11  # deeper, and it would hide the enemies at the edge of a fight
_STEPS = 2  # it deepens by being laid on again, which is far cheaper than a blit with an opacity of its own


class Hurt:
    def __init__(self) -> None:
        self._struck_at: float | None = None

    def update(self, scene: Scene, events: Sequence[Event], partners: Collection[str] = ()) -> None:
        viewers = (scene.viewer.id, *partners)
        if any(isinstance(each, Hit) and each.who in viewers and not each.blocked for each in events):
            self._struck_at = scene.t

    def draw(self, surface: pygame.Surface, scene: Scene, flashes: bool) -> None:
        strength = 1 / _STEPS if scene.viewer.health <= scene.viewer.max_health * _LOW_HEALTH else 0.0
        if flashes and self._struck_at is not None:
            strength = max(strength, 1 - (scene.t - self._struck_at) / _FLASH_SECONDS)
        # Asked for on every frame, so that they are made on the first and not at the first blow.
        stain = vignette(surface.size, (255, 255, 255), (255, 150, 120), _DEPTH)
        blush = vignette(surface.size, (0, 0, 0), (46, 0, 0), _DEPTH)
        for _ in range(round(strength * _STEPS)):
            surface.fblits(stain, pygame.BLEND_RGB_MULT)
            surface.fblits(blush, pygame.BLEND_RGB_ADD)
