"""The states of mind, one class each.

States lead to one another in circles. The modules with base classes, calm and agitated, name the states that derive
from them through this package, which is looked into only when the change happens.
"""

from game.ai.states import agitated, calm, critter, fleeing, hunting, relaxed, suspicious, turret

__all__ = ["agitated", "calm", "critter", "fleeing", "hunting", "relaxed", "suspicious", "turret"]
