"""What the level gives an enemy to do while all is calm."""

from dataclasses import dataclass, field
from itertools import pairwise

from game.content.kinds import Kind
from game.content.level import EnemyEntry, PatrolPoint
from game.world.geometry import Vec


@dataclass(frozen=True, slots=True)
class Duty:
    post: Vec
    facing: float
    patrol: list[PatrolPoint] = field(default_factory=list)
    loop: bool = False
    wander: float = 0
    leader: str | None = None
    asleep: bool = False

    @classmethod
    def of(cls, entry: EnemyEntry, kind: Kind) -> "Duty":
        busy = entry.patrol or entry.follows or entry.asleep
        wander = (0 if busy else kind.wander) if entry.wander is None else entry.wander
        return cls(entry.at, entry.facing, entry.patrol, entry.loop, wander, entry.follows, entry.asleep)

    @property
    def stands_still(self) -> bool:
        return not (self.patrol or self.wander or self.leader)

    def legs(self) -> list[tuple[Vec, Vec]]:
        """Each stretch of his patrol, from one point to the next, in the order in which he first walks them."""
        points = [point.at for point in self.patrol]
        return list(pairwise(points + (points[:1] if self.loop else points[-2::-1])))

    def after(self, point: int, homeward: bool) -> tuple[int, bool]:
        """The next patrol point, and whether he is then walking them in reverse."""
        last = len(self.patrol) - 1
        if self.loop or last == 0:
            return (point + 1) % (last + 1), False
        homeward = point == last or (homeward and point > 0)
        return point + (-1 if homeward else 1), homeward
