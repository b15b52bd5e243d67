"""The tools over a level in play: the inspector's controls, and the designer's reload and teleport."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Surface

from game.app.input.controls import Control
from game.app.screens.problems import problem_list
from game.app.ui.text import clipped, line
from game.app.watch import Watch
from game.content.document import BadFileError, Problem
from game.content.level import TILES
from game.content.loading import load_level
from game.view.hud.widgets import em_for, keycap, plate, row
from game.view.inspector import OVERLAYS, Inspector
from game.view.inspector.overlays import outline_tile
from game.view.palette import BLOOD, BONE, GOLD, MIST
from game.world.events import Event
from game.world.geometry import Cell, cell_of

if TYPE_CHECKING:
    from game.app.screens.playing import Playing

_SLOW_MOTION = 0.25
_MOST_PROBLEMS = 6


class Workbench:
    def __init__(self, playing: "Playing") -> None:
        self._playing, self._app = playing, playing.app
        self._watch = Watch(playing.entry.path) if playing.play.setup.watch else None
        self.inspector = Inspector()
        self.inspecting = self._frozen = self._slow = False
        self.problems: Sequence[Problem] = ()  # of the last save

    @property
    def is_out(self) -> bool:
        return self.inspecting or self._watch is not None

    @property
    def speed(self) -> float:
        if self._frozen or (self._watch and not self._app.focused):
            return 0.0
        return _SLOW_MOTION if self._slow else 1.0

    def press(self, control: Control, action: str | None) -> bool:
        """Returns whether the press was for these tools."""
        if action == "inspector":
            self.inspecting, self._frozen, self._slow = not self.inspecting, False, False
            self._note_help()
        elif action == "teleport" and self.is_out:
            cell = self._cell()
            if not (cell and self._playing.play.place_player(complex(*cell))):
                self._app.toasts.post("The player cannot be put there now.")
        else:
            return self.inspecting and self._inspect(control, action)
        return True

    def observe(self, events: Sequence[Event]) -> None:
        self._note_help()
        self.inspector.observe(self._playing.play.scene.t, events)

    def tend(self, seconds: float) -> None:
        if not (self._watch and self._watch.saved(seconds)):
            return
        self._app.redraw()
        try:
            level = load_level(self._playing.entry.path)
        except BadFileError as error:
            print(error, file=sys.stderr)
            self.problems = error.problems
            self._app.toasts.withdraw(self._playing.name)
            if not self._playing.play.ended:
                self._app.back_to(self._playing)
                return
            level = self._playing.play.level  # the result would hide the problems
        else:
            self.problems = ()
            self._app.toasts.post("Reloaded", 1)
        self._playing.reload(level)

    def draw(self, surface: Surface) -> None:
        play, em = self._playing.play, em_for(surface.size, self._app.settings.text_size)
        if self.is_out and (cell := self._cell()):
            outline_tile(surface, play.picture.lens, complex(*cell))
        if self.inspecting:
            pace = "paused" if self._frozen else "slow" if self._slow else ""
            self.inspector.draw(surface, play.picture.lens, play.session.garrison, self._app.prompts, pace, em)
        if self.is_out:
            tag = self._tag(em, surface.width // 2)
            surface.blit(tag, tag.get_rect(midtop=(surface.width // 2, em // 2)))
        elif play.scripted and not play.ended:
            tag = plate(line("A script is playing", em, em * 12, MIST, "italic"), em)
            surface.blit(tag, tag.get_rect(midbottom=(surface.width // 2, surface.height - em * 4)))
        if self.problems:
            listed = problem_list(self.problems, em * 1.1, min(em * 40, surface.width - em * 4), _MOST_PROBLEMS)
            panel = plate(clipped(listed, surface.height * 0.6), em * 1.6, BLOOD)
            surface.blit(panel, panel.get_rect(midbottom=(surface.width // 2, surface.height - em * 4)))

    def _inspect(self, control: Control, action: str | None) -> bool:
        play, pointer = self._playing.play, self._app.devices.pointer
        if control == "mouse:left" and pointer:
            picked = self.inspector.pick(play.scene, play.picture.lens.to_world(pointer))
            return picked or self._frozen
        match action:
            case "freeze":
                self._frozen = not self._frozen
            case "step":
                self._frozen = True
                self._playing.tick()
            case "slow":
                self._slow, self._frozen = not self._slow, False
            case "next_enemy":
                self.inspector.pick_next(play.scene, play.picture.lens)
            case str() if action in OVERLAYS:
                self.inspector.overlays ^= {action}
            case _:
                return False
        return True

    def _note_help(self) -> None:
        if self.inspecting and not self._playing.play.ended:
            self._playing.play.helped_by = self._playing.play.helped_by or "the inspector"

    def _cell(self) -> Cell | None:
        play, devices = self._playing.play, self._app.devices
        if devices.pad_in_use:
            return cell_of(play.scene.aim)
        return cell_of(play.picture.lens.to_world(devices.pointer)) if devices.pointer else None

    def _tag(self, em: int, width: int) -> Surface:
        cell = self._cell()
        if self._watch and not self._app.focused:
            return plate(line("Paused, and watching for a save", em, width, GOLD), em)
        if cell is None:
            return plate(line("Point at a tile", em, width, MIST), em)
        tile = TILES[self._playing.play.session.world.terrain.tile(cell)]
        parts = [line(f"[{cell[0]}, {cell[1]}]", em, width, GOLD, "bold"), line(f"{tile} ", em, width, BONE)]
        parts += [keycap(self._app.prompts["teleport"], round(em * 0.9)), line("move here", em * 0.9, width, MIST)]
        return plate(row(parts, em * 0.35), em)
