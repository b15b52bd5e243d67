"""Words that follow things in the world: what a button would do to them, and what they say."""

from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.session.scene import Offer, Scene
from game.view.hud.widgets import blank, column, icon, keycap, plate, row, words
from game.view.lens import Lens
from game.view.palette import BLOOD, BONE, INK, MIST, POND, SLATE
from game.view.strokes import small_circle

_MOST_SPEAKERS = 4
_OVER_HEAD, _OVER_ICON, _CLEAR_OF_BODY = 0.6, 1.5, 0.85  # tiles


def draw_offers(
    surface: Surface, lens: Lens, scene: Scene, prompts: Mapping[str, str], em: int, panels: list[Rect]
) -> list[Rect]:
    by_target: dict[str, list[Offer]] = {}
    for offer in scene.offers:
        by_target.setdefault(offer.target, []).append(offer)
    areas: list[Rect] = []
    for offers in by_target.values():
        at, allowed = offers[0].at, any(offer.allowed for offer in offers)
        small_circle(surface, lens, at, 0.52, POND if allowed else BLOOD, 0.8, barb=0 if allowed else 0.1)
        choices = tuple((prompts.get(offer.verb, "?"), offer.label, offer.allowed) for offer in offers)
        panel = _offer_panel(choices, tuple(dict.fromkeys(offer.why for offer in offers if offer.why)), em)
        # Below both the target and the player, so that it hides neither, nor the icon over a head.
        x, y = lens.to_screen(complex(at.real, max(at.imag, scene.viewer.at.imag) + _CLEAR_OF_BODY))
        area = panel.get_rect(midtop=(x, y))
        for other in areas:
            if area.colliderect(other):
                area.top = other.bottom + 2
        if area.collidelist(panels) >= 0 or area.bottom > surface.height:
            above = lens.to_screen(complex(at.real, min(at.imag, scene.viewer.at.imag) - _OVER_ICON))[1]
            area.bottom = min([round(above), *(other.top - 2 for other in areas if other.top < above)])
        areas.append(surface.blit(panel, area.clamp(surface.get_rect())))
    return areas


@lru_cache(maxsize=32)
def _offer_panel(choices: tuple[tuple[str, str, bool], ...], reasons: tuple[str, ...], em: int) -> Surface:
    allowed = any(choice[2] for choice in choices)
    small = round(em * 0.9)
    buttons = [
        row(
            [
                keycap(button, small) if can else icon("refused", small),
                words(label, small, BONE if can else MIST, "bold"),
            ],
            em * 0.25,
        )
        for button, label, can in choices
    ]
    lines = [row(buttons, em * 0.6)]
    lines += [words(why, em * 0.85, POND if allowed else BONE, "italic") for why in reasons]
    return plate(column(lines, align=0.5), em * 0.8, SLATE if allowed else BLOOD)


def draw_speech(surface: Surface, lens: Lens, scene: Scene, em: int, taken: list[Rect]) -> None:
    """The nearest speakers are heard first, and a line that would cover another, or the player, is left out."""
    speakers = [(each, each.speech) for each in scene.figures if each.speech and lens.shows(each.at, 0)]
    speakers.sort(key=lambda pair: abs(pair[0].at - scene.viewer.at))
    taken = [*taken, Rect(lens.to_screen(scene.viewer.at), (0, 0)).inflate(lens.tile, lens.tile)]
    for figure, line in speakers[:_MOST_SPEAKERS]:
        bubble = _bubble(line, figure.aggro == "agitated", em)
        mouth = lens.to_screen(figure.at - 1j * (_OVER_ICON if figure.icon or figure.suspicion else _OVER_HEAD))
        area = bubble.get_rect(midbottom=mouth).clamp(surface.get_rect())
        if area.collidelist(taken) < 0:
            taken.append(surface.blit(bubble, area))


@lru_cache(maxsize=32)
def _bubble(line: str, shouted: bool, em: int) -> Surface:
    text = words(line, em * 0.88, INK, "bold" if shouted else "italic", em * 12)
    tail, rim = round(em * 0.4), max(1, em // 12)
    image = blank(text.width + em * 0.9, text.height + em * 0.3 + tail)
    body = Rect(0, 0, image.width, image.height - tail)
    rounding = em // 8 if shouted else em // 2
    pygame.draw.rect(image, INK, body, border_radius=rounding)
    pygame.draw.rect(image, BONE, body.inflate(-2 * rim, -2 * rim), border_radius=rounding)
    x, y = body.centerx, body.bottom - rim - 1
    point = [(x - tail * 0.7, y), (x, image.height - 1), (x + tail * 0.7, y)]
    pygame.draw.polygon(image, BONE, point)
    pygame.draw.lines(image, INK, False, point, rim)
    image.blit(text, text.get_rect(center=body.center))
    return image
