"""Shows what the enemies think, and the layers of the world that a player never sees. It changes nothing."""

from game.view.inspector.inspector import Inspector
from game.view.inspector.panels import OVERLAYS

__all__ = ["OVERLAYS", "Inspector"]
