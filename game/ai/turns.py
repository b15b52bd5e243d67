"""Turn-taking in a crowd: at most two attack at once, and he who has waited longest goes next."""

from game.world.actor import STRIKING, Actor
from game.world.geometry import ticks
from game.world.world import World

_FORGETS = ticks(0.25)  # a man who stops asking loses his place
_SAME_FIGHT = 20


class Turns:
    def __init__(self, world: World) -> None:
        self._world = world
        self.queue: dict[str, int] = {}  # in order of arrival, with when each last asked

    def ask(self, body: Actor) -> bool:
        world = self._world
        self.queue[body.id] = world.tick
        strikers = [other for row in world.busy if (other := world.rows[row]).condition in STRIKING]
        ahead, most = sum([self._is_rival(body, other) for other in strikers]), world.tuning.combat.most_attackers
        if ahead >= most:
            return False
        for name, asked in list(self.queue.items()):
            if name == body.id or ahead >= most:
                break
            if world.tick - asked > _FORGETS:
                del self.queue[name]
            else:
                ahead += self._is_rival(body, world.actors[name])
        if ahead >= most:
            return False
        del self.queue[body.id]
        return True

    @staticmethod
    def _is_rival(body: Actor, other: Actor) -> bool:
        return other.is_person and abs(other.at - body.at) <= _SAME_FIGHT
