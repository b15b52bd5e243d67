"""Everything that stands, lies or flies on the ground: figures, things, particles, and the marks over them."""

from game.view.figures.cast import Cast

__all__ = ["Cast"]
