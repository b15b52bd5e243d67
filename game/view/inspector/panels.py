"""The inspector's two panels: its keys, and one enemy's mind."""

import itertools
from collections.abc import Collection, Mapping

import pygame
from pygame import Surface

from game.session.insight import Insight
from game.view.hud.widgets import blank, column, icon, keycap, plate, row, words
from game.view.inspector.overlays import VIOLET
from game.view.palette import BLOOD, BONE, GOLD, INK, MIST, MOONLIGHT, POND, SLATE
from game.view.text import Colour
from game.world.geometry import TICK

OVERLAYS: dict[str, tuple[str, Colour]] = {
    "bodies": ("Bodies and blows", POND),
    "light": ("Light", GOLD),
    "noise": ("Noise", MOONLIGHT),
    "messages": ("Messages", GOLD),
    "search": ("Search map", VIOLET),
}
_TIERS = {"relaxed": POND, "suspicious": GOLD, "agitated": BLOOD}
_MOST_CHANGES = 6


def keys_panel(prompts: Mapping[str, str], overlays: Collection[str], pace: str, tick: int, em: int) -> Surface:
    def key(action: str, text: str, lit: Colour | None = None) -> Surface:
        parts = [keycap(prompts[action], round(em * 0.85), lit or BONE), words(text, em * 0.9, lit or BONE)]
        return row([*parts, icon("done", round(em * 0.8))] if lit else parts, em * 0.35)

    lines = [
        words("Inspector", em * 1.1, GOLD, "title"),
        words(f"{tick * TICK:.2f} s, tick {tick}", em * 0.85, MIST),
        words("This play earns no medals", em * 0.85, MIST, "italic"),
        key("freeze", "Pause", GOLD if pace == "paused" else None),
        key("step", "One tick"),
        key("slow", "Slow motion", GOLD if pace == "slow" else None),
        key("next_enemy", "Next enemy, or click one"),
        *(key(name, text, colour if name in overlays else None) for name, (text, colour) in OVERLAYS.items()),
        key("inspector", "Close"),
    ]
    return _solid(plate(column(lines, em * 0.08), em * 1.2))


def mind_panel(insight: Insight, em: int, width: int, height: int) -> Surface:
    """The oldest changes of state are left out if there is no room for them."""
    tier = _TIERS[insight.aggro]
    state = insight.state if insight.state == insight.mind_state else f"{insight.state} (mind: {insight.mind_state})"
    parts = [
        words(insight.id, em * 1.2, BONE, "bold", width),
        words(f"{insight.kind}, {insight.aggro}: {state}", em, tier, "bold", width),
        _meter(insight.suspicion, tier, em, width),
        words(
            "Sees the player" if insight.sees else "Does not see the player",
            em,
            BLOOD if insight.sees else BONE,
            "bold",
        ),
        words(insight.sight, em * 0.9, BONE, "italic", width),
        _rule(em, width),
        *(_fact(label, value, em, width) for label, value in insight.beliefs),
        _fact("path", _path(insight), em, width),
        _rule(em, width),
    ]
    if not insight.changes:
        parts.append(words("No change of state yet", em * 0.9, MIST, "italic"))
    for change in insight.changes[: -_MOST_CHANGES - 1 : -1]:
        step = words(f"{change.t:.2f} s   {change.from_} to {change.to}", em * 0.9, BONE, "bold", width)
        entry = column([step, words(change.why, em * 0.85, MIST, "italic", width)])
        if sum(part.height for part in parts) + entry.height > height - em:
            break
        parts.append(entry)
    return _solid(plate(column(parts), em * 1.2, tier))


def _solid(panel: Surface) -> Surface:
    """Laid over itself, a plate lets too little of a lit floor through to spoil small print."""
    panel.blit(panel.copy())
    return panel


def _path(insight: Insight) -> str:
    if not insight.path:
        return "none"
    length = sum(abs(end - start) for start, end in itertools.pairwise([insight.at, *insight.path]))
    return f"{length:.1f} tiles to [{insight.path[-1].real:.1f}, {insight.path[-1].imag:.1f}]"


def _meter(suspicion: float, colour: Colour, em: int, width: int) -> Surface:
    image = blank(width, em * 1.3)
    image.blit(words(f"meter {suspicion:.2f}", em * 0.9, MIST))
    bar = pygame.Rect(width * 0.38, em * 0.3, width * 0.62, em * 0.6)
    image.fill(SLATE, bar)
    image.fill(colour, (bar.topleft, (bar.width * suspicion, bar.height)))
    image.fill(INK, (bar.midtop, (2, bar.height)))  # at half, he stops and turns
    return image


def _fact(label: str, value: str, em: int, width: int) -> Surface:
    indent = round(width * 0.38)
    text = words(value, em * 0.9, BONE, wrap=width - indent)
    image = blank(width, text.height)
    image.blit(words(label, em * 0.9, MIST))
    image.blit(text, (indent, 0))
    return image


def _rule(em: int, width: int) -> Surface:
    image = blank(width, em * 0.6)
    image.fill(SLATE, (0, image.height // 2, width, 1))
    return image
