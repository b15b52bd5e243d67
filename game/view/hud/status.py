"""The panels in the four corners."""

import math
from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.session.scene import Figure, Objective, Scene
from game.view.hud.widgets import blank, column, faded, icon, keycap, plate, row, words
from game.view.palette import BLOOD, BONE, GOLD, MIST, MOONLIGHT, POND, SLATE
from game.view.text import Colour

_TEETH = 10
_LOW_HEALTH = 0.3
_COOLDOWN_STEPS = 24
_EXPOSURES: dict[str, tuple[str, Colour]] = {
    "lit": ("In the light", GOLD),
    "dark": ("In the dark", MOONLIGHT),
    "hidden": ("Hidden", POND),
}


def exposure(viewer: Figure) -> str:
    return "hidden" if viewer.hidden else "lit" if viewer.lit else "dark"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def draw_status(surface: Surface, scene: Scene, prompts: Mapping[str, str], em: int) -> list[Rect]:
    """Returns the areas that it covers."""
    viewer, tally = scene.viewer, scene.tally
    health = math.ceil(100 * max(viewer.health, 0) / viewer.max_health)
    panels = [
        ("bottomleft", _body(exposure(viewer), health, scene.keys, em)),
        ("bottomright", _abilities(_slots(scene, prompts), em)),
        ("topright", _timer(int(tally.seconds), tally.par, tally.unseen, em)),
    ]
    if scene.objectives:
        panels.append(("topleft", _goals(_listed(scene.objectives), em, surface.width // 4)))
    frame = surface.get_rect().inflate(-em, -em)
    areas = []
    for corner, panel in panels:
        area = panel.get_rect(**{corner: getattr(frame, corner)})
        areas.append(surface.blit(panel, area))
    return areas


@lru_cache(maxsize=8)
def _body(state: str, health: int, keys: int, em: int) -> Surface:
    label, colour = _EXPOSURES[state]
    side = round(em * 1.35)
    step = round(side * 0.56)
    jaw = blank(step * _TEETH, side)
    for index in range(_TEETH):
        corner = (index * step - (side - step) // 2, 0)
        whole = min(max(health * _TEETH / 100 - index, 0), 1)
        jaw.blit(icon("socket", side), corner)
        jaw.blit(icon("tooth", side), corner, (0, 0, side, math.ceil(side * whole)))
    low = health <= _LOW_HEALTH * 100
    if low:
        jaw.fill((255, 130, 120), special_flags=pygame.BLEND_RGB_MULT)
    parts = [icon(state, round(em * 2.5)), column([words(label, em * 0.95, colour, "title"), jaw])]
    if keys:
        parts.append(column([icon("key", side), words(str(keys), em * 0.9, GOLD, "bold")], align=0.5))
    return plate(row(parts, em * 0.5), em, BLOOD if low else SLATE)


_Slot = tuple[str, str, str, int]  # icon, name, button, and steps of its cooldown to go


def _slots(scene: Scene, prompts: Mapping[str, str]) -> tuple[_Slot, ...]:
    held = scene.viewer.holds
    slots = [("claw", held.kind.capitalize() if held else "Claw", prompts.get("attack", "?"), 0)]
    if held or (scene.viewer.carrying and scene.viewer.state != "devouring"):
        slots.insert(0, ("throw", "Throw", prompts.get("throw", "?"), 0))
    for name, left in scene.cooldowns.items():
        slots.append((name, name.capitalize(), prompts.get(name, "?"), math.ceil(left * _COOLDOWN_STEPS)))
    return tuple(slots)


@lru_cache(maxsize=4)
def _abilities(slots: tuple[_Slot, ...], em: int) -> Surface:
    return plate(row([_slot(*slot, em) for slot in slots], em * 0.7), em)


@lru_cache(maxsize=64)
def _slot(art: str, name: str, button: str, waiting: int, em: int) -> Surface:
    side = round(em * 1.7)
    # The sign fills from the bottom as the wait runs out.
    dial = faded(icon(art, side), 0.25)
    top = round(side * waiting / _COOLDOWN_STEPS)
    dial.blit(icon(art, side), (0, top), (0, top, side, side))
    colour = MIST if waiting else BONE
    cap = keycap(button, round(em * 0.85), SLATE if waiting else BONE)
    return row([dial, column([words(name, em * 0.85, colour), cap], em * 0.1)], em * 0.2)


@lru_cache(maxsize=4)
def _timer(seconds: int, par: float | None, unseen: bool, em: int) -> Surface:
    late = par is not None and seconds >= par
    # Figures differ in width, and the panel should not twitch each second.
    time = words(clock(seconds), em * 1.1, MIST if late else BONE, "bold")
    steady = blank(max(time.width, em * 0.55 * len(clock(seconds))), time.height)
    steady.blit(time)
    parts = [
        icon("hidden" if unseen else "eye", em),
        words("Unseen" if unseen else "Seen", em * 0.9, POND if unseen else MIST),
    ]
    parts += [blank(em * 0.3, 1), icon("glass", em), steady]
    if par is not None:
        parts.append(words(f"{'over' if late else 'par'} {clock(par)}", em * 0.85, MIST))
    return plate(row(parts, em * 0.25), em)


def _listed(objectives: list[Objective]) -> tuple[tuple[str, str], ...]:
    def mark(goal: Objective) -> str:
        return "done" if goal.done else "later" if goal.kind == "reach" and goal.at is None else "todo"

    return tuple((mark(goal), goal.text) for goal in objectives)


@lru_cache(maxsize=4)
def _goals(goals: tuple[tuple[str, str], ...], em: int, wrap: int) -> Surface:
    lines = [
        row([icon(mark, round(em * 0.85)), words(text, em, BONE if mark == "todo" else MIST, wrap=wrap)], em * 0.35)
        for mark, text in goals
    ]
    return plate(column(lines, em * 0.1), em)
