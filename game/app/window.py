"""The one window."""

import os

import pygame

from game.content.folders import ASSETS

SMALLEST = (960, 540)
_FIRST_SIZE = (1280, 720)
_UNSEEN_DRIVERS = ("dummy", "offscreen")
_FEWEST_FRAMES, _MOST_FRAMES = 60, 240


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self) -> None:
        try:
            pygame.display.init()
            # With no display, SDL falls back on drawing to nothing, where the game would run unseen for ever.
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("there is no display")
            if pygame.display.get_driver() == "x11":
                # X takes the pixels as they are. SDL would rather send them through OpenGL, which is slow with no GPU.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self._window = pygame.Window("Duskmaw", _FIRST_SIZE, resizable=True, hidden=True)
            self._window.get_surface()  # SDL may make the window anew for this, which should not be seen
        except pygame.error as error:
            raise NoDisplayError(error) from None
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load_sized_svg(ASSETS / "art" / "menu" / "icon.svg", (128, 128)))
        self._window.show()
        self._fullscreen = False
        self.frames_per_second = min(max([_FEWEST_FRAMES, *pygame.display.get_desktop_refresh_rates()]), _MOST_FRAMES)
        pygame.key.stop_text_input()  # or an input method would take the keys, and a held one would offer accents

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self) -> None:
        self._window.flip()

    def name(self, place: str) -> None:
        """Says in the title bar where the player is."""
        title = f"Duskmaw: {place}" if place else "Duskmaw"
        if title != self._window.title:
            self._window.title = title

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def close(self) -> None:
        self._window.destroy()
