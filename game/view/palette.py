"""The colours of everything that is told rather than shown. Red is kept for blood and danger."""

from game.view.text import Colour

INK: Colour = (12, 12, 22)
BONE: Colour = (238, 230, 208)
MIST: Colour = (150, 166, 192)
SLATE: Colour = (62, 70, 96)
MOONLIGHT: Colour = (168, 204, 255)
GOLD: Colour = (255, 204, 102)
BLOOD: Colour = (236, 62, 58)
POND: Colour = (126, 232, 204)


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
