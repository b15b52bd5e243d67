from dataclasses import dataclass


@dataclass(frozen=True)
class Volumes:
    """The player's settings, each from 0 to 1. The sounds of the night count as effects."""

    master: float = 0.8
    music: float = 0.7
    effects: float = 1.0
