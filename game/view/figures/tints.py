"""How a painted colour looks under each light. Figures are drawn after the ground is lit, so they tint themselves."""

from functools import cache
from typing import Literal, NamedTuple

Tint = Literal["plain", "moon", "embers", "fire", "dead", "dead_lit", "sunk", "flash"]


class _Light(NamedTuple):
    saturation: float
    gain: tuple[float, float, float]
    lift: tuple[int, int, int]


_LIGHTS: dict[Tint, _Light] = {
    "plain": _Light(1, (1, 1, 1), (0, 0, 0)),
    "moon": _Light(0.85, (0.76, 0.85, 1.0), (0, 3, 10)),
    "embers": _Light(0.85, (0.92, 0.89, 0.9), (2, 1, 2)),
    "fire": _Light(1.0, (1.07, 1.0, 0.9), (6, 2, 0)),
    "dead": _Light(0.3, (0.6, 0.67, 0.8), (0, 3, 10)),
    "dead_lit": _Light(0.4, (0.82, 0.76, 0.7), (4, 2, 0)),
    "sunk": _Light(0.4, (0.48, 0.64, 0.8), (4, 14, 26)),
    "flash": _Light(0, (0.3, 0.3, 0.3), (205, 200, 195)),
}


@cache
def tinted(colour: str, tint: Tint) -> str:
    """A colour written as #rrggbb, under a light."""
    light = _LIGHTS[tint]
    red, green, blue = channels = bytes.fromhex(colour[1:])
    grey = 0.3 * red + 0.59 * green + 0.11 * blue
    lit = (
        (grey + (channel - grey) * light.saturation) * gain + lift
        for channel, gain, lift in zip(channels, light.gain, light.lift, strict=True)
    )
    return "#" + bytes(max(0, min(255, round(channel))) for channel in lit).hex()
