"""The app in this process, with posted events and a clock that the test turns."""

import json

import pygame

from game.app.app import App
from game.app.catalogue import entry_for
from game.app.play import Setup
from game.app.screens.opening import open_dropped
from game.app.screens.playing import Playing
from game.app.screens.title import Title
from game.app.window import SMALLEST
from game.content.loading import load_level
from game.world.geometry import TICK

# The sleeper stands between the player and a dead end, so that holding "right" brings him within reach.
PANTRY = {
    "format": 1,
    "name": "The Pantry",
    "briefing": "Press {devour} beside the cook, and come back.",
    "par": 600,
    "map": ["########", "#,.....#", "########"],
    "player": {"at": [1, 1]},
    "enemies": [{"id": "cook", "kind": "villager", "at": [6, 1], "asleep": True}],
    "goals": [{"devour": "cook"}, {"reach": [1, 1]}],
}
YARD = {
    "format": 1,
    "name": "The Yard",
    "map": ["#" * 24, *["#" + "." * 22 + "#"] * 11, "#" * 24],
    "player": {"at": [4, 6]},
    "enemies": [{"id": "guard", "kind": "peasant", "at": [12, 6], "facing": "east"}],
    "goals": [{"devour": "guard"}],
}
AMBUSH = YARD | {
    "name": "The Ambush",
    "ambient": 1,
    "enemies": [{"kind": "knight", "at": [6, y], "facing": "west"} for y in (5, 6, 7)],
    "goals": [{"reach": [22, 1]}],
}


def write(path, data):
    path.write_text(json.dumps(data, indent=1))
    return path


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


class Driver:
    def __init__(self, folder):
        self.folder = folder
        self.app = App(open_dropped)
        self.app.push(Title(self.app))
        self.playing = None
        self.app.window._window.size = SMALLEST  # the quickest to draw
        self._closed = False
        self.frame()

    @property
    def screen(self):
        return type(self.app.top).__name__

    @property
    def play(self):
        return next(screen for screen in self.app.screens if isinstance(screen, Playing)).play

    @property
    def player(self):
        return self.play.session.world.players[0]

    @property
    def ticks(self):
        return self.play.session.world.tick

    @property
    def toasts(self):
        return " ".join(text for _, text in self.app.toasts.showing)

    def open(self, level, **setup):
        """As `duskmaw play` does."""
        self.path = write(self.folder / "level.json", level)
        self.playing = Playing(self.app, entry_for(self.path), load_level(self.path), Setup(**setup))
        self.app.push(self.playing)
        self.frame(0)
        return self

    def frame(self, seconds=TICK):
        return self.app.frame(seconds)

    def run(self, seconds):
        for _ in range(round(seconds * 10)):
            self.frame(0.1)

    def until(self, condition, meanwhile=lambda: None):
        for _ in range(600):
            if condition():
                return
            meanwhile()
            self.frame(0.1)
        raise AssertionError(f"it did not happen in a minute of play; the screen is {self.screen}")

    def hold(self, key):
        post(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{key.upper()}"))

    def release(self, key):
        post(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{key.upper()}"))

    def keys(self, *keys):
        """Each goes down and up within one frame."""
        for key in keys:
            self.hold(key)
            self.release(key)
            self.frame()

    def point(self, pixel):
        post(pygame.MOUSEMOTION, pos=tuple(map(round, pixel)), rel=(9, 9))
        self.frame(0)

    def click(self, pixel, button=1):
        self.point(pixel)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post(kind, pos=tuple(map(round, pixel)), button=button)
        self.frame()

    def pixel_of(self, place):
        return self.play.picture.lens.to_screen(place)

    def select(self, text, step=None):
        """Moves down a list to the row with this text."""
        for _ in self.app.top.rows:
            row = self.app.top.rows[self.app.top.selected]
            if text in (getattr(row, "text", None), getattr(row, "action", None), _level_name(row)):
                return
            (step or (lambda: self.keys("down")))()
        raise AssertionError(f"{self.screen} has no row {text!r}")

    def choose(self, *texts):
        for text in texts:
            self.select(text)
            self.keys("return")

    def win_the_pantry(self):
        self.hold("d")
        self.until(lambda: self.play.scene.tally.devoured, lambda: self.keys("f"))
        self.release("d")
        self.hold("a")
        self.until(lambda: self.screen == "Result")
        self.release("a")

    def pixels(self):
        self.app.redraw()
        self.frame(0)
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def close(self):
        if not self._closed:
            self._closed = True
            self.app.close()
            pygame.event.clear()  # or the next window would be told that this one has lost the focus


def _level_name(row):
    return row.summary.name if hasattr(row, "summary") else None
