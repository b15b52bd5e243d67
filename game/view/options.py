"""What a player may choose about the picture."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ViewOptions:
    text_size: float = 1.0
    shake: float = 1.0
    flashes: bool = True
    gore: bool = True
