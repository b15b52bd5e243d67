"""The panels in the four corners."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.session.scene import Figure, Objective, Scene
from game.view.hud.numerals import numeral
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


class Player(NamedTuple):
    """One of the people at this screen."""

    scene: Scene  # of which he is the viewer
    prompts: Mapping[str, str]


def exposure(viewer: Figure) -> str:
    return "hidden" if viewer.hidden else "lit" if viewer.lit else "dark"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def draw_status(surface: Surface, players: Sequence[Player], em: int) -> list[Rect]:
    """Returns the areas that it covers. One player has both lower corners, and two have one each."""
    scene, tally = players[0].scene, players[0].scene.tally
    if len(players) == 1:
        below = [_body_of(scene, em), _abilities(_slots(*players[0]), em)]
    else:
        in_order = sorted(players, key=lambda player: player.scene.viewer.player)
        below = [_corner(_body_of(each.scene, em), _slots(*each), em, side) for side, each in enumerate(in_order)]
    panels = list(zip(("bottomleft", "bottomright"), below, strict=True))
    panels.append(("topright", _timer(int(tally.seconds), tally.par, None if scene.as_guard else tally.unseen, em)))
    if scene.objectives:
        panels.append(("topleft", _goals(_listed(scene.objectives), em, surface.width // 4)))
    frame = surface.get_rect().inflate(-em, -em)
    areas = []
    for corner, panel in panels:
        area = panel.get_rect(**{corner: getattr(frame, corner)})
        areas.append(surface.blit(panel, area))
    return areas


def _body_of(scene: Scene, em: int) -> Surface:
    viewer = scene.viewer
    health = math.ceil(100 * max(viewer.health, 0) / viewer.max_health)
    if scene.as_guard:
        return _body("guard", f"The {viewer.kind.replace('_', ' ')}", BONE, health, 0, 0, em)
    state = exposure(viewer)
    label, colour = _EXPOSURES[state] if health else ("Fallen", MIST)
    return _body(state, label, colour, health, scene.keys, viewer.player if scene.allies else 0, em)


@lru_cache(maxsize=8)
def _body(art: str, label: str, colour: Colour, health: int, keys: int, player: int, em: int) -> Surface:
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
    parts = [icon(art, round(em * 2.5)), column([words(label, em * 0.95, colour, "title"), jaw])]
    if player:
        parts.insert(0, numeral(player, round(em * 1.7)))
    if keys:
        parts.append(column([icon("key", side), words(str(keys), em * 0.9, GOLD, "bold")], align=0.5))
    return plate(row(parts, em * 0.5), em, BLOOD if low else SLATE)


_Slot = tuple[str, str, str, int]  # icon, name, button, and steps of its cooldown to go


def _slots(scene: Scene, prompts: Mapping[str, str]) -> tuple[_Slot, ...]:
    held = scene.viewer.holds
    if scene.as_guard:
        weapon = held.kind.capitalize() if held else "Unarmed"
        return ("strike", weapon, prompts.get("attack", "?"), 0), ("guard", "Block", prompts.get("sneak", "?"), 0)
    slots = [("claw", held.kind.capitalize() if held else "Claw", prompts.get("attack", "?"), 0)]
    if held or (scene.viewer.carrying and scene.viewer.state != "devouring"):
        slots.insert(0, ("throw", "Throw", prompts.get("throw", "?"), 0))
    for name, left in scene.cooldowns.items():
        slots.append((name, name.capitalize(), prompts.get(name, "?"), math.ceil(left * _COOLDOWN_STEPS)))
    return tuple(slots)


@lru_cache(maxsize=4)
def _abilities(slots: tuple[_Slot, ...], em: int) -> Surface:
    return plate(row([_slot(*slot, em) for slot in slots], em * 0.7), em)


@lru_cache(maxsize=4)
def _corner(body: Surface, slots: tuple[_Slot, ...], em: int, side: int) -> Surface:
    return column([_abilities(slots, round(em * 0.85)), body], em * 0.2, align=side)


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
def _timer(seconds: int, par: float | None, unseen: bool | None, em: int) -> Surface:
    late = par is not None and seconds >= par
    # Figures differ in width, and the panel should not twitch each second.
    time = words(clock(seconds), em * 1.1, MIST if late else BONE, "bold")
    steady = blank(max(time.width, em * 0.55 * len(clock(seconds))), time.height)
    steady.blit(time)
    parts = [icon("glass", em), steady]
    if unseen is not None:
        verdict = words("Unseen" if unseen else "Seen", em * 0.9, POND if unseen else MIST)
        parts[:0] = [icon("hidden" if unseen else "eye", em), verdict, blank(em * 0.3, 1)]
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
