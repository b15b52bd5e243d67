"""A ballista. It is deaf, and turns only within its arc, so its back is always open."""

import math
from dataclasses import dataclass

from game.ai.mind import Mind
from game.ai.state import State
from game.world.geometry import bearing, turn_between

_SWEEP = (0.5, 0.0, -0.5, 0.0)
_LOSES_TARGET = 1.0


@dataclass
class Acquire(State):
    """Scans its arc, one step each time it thinks."""

    name = "acquire"
    steps: int = 0

    def enter(self, me: Mind) -> None:
        me.face_angle(me.duty.facing)

    def tick(self, me: Mind) -> None:
        # Its cone is wide, so a smaller turn already brings the edge of the arc into view.
        sweep = max(me.kind.scan - me.kind.sight.arc / 2, 0)
        me.face_angle(me.duty.facing + math.radians(sweep) * _SWEEP[self.steps % len(_SWEEP)])
        self.steps += 1

    def on_sight(self, me: Mind, meter_was: float) -> None:
        if me.beliefs.suspicion == 1:
            me.change(Track(), "it has a target")


@dataclass
class Track(State):
    """Turns at a limited rate, leads its target, and fires inside a small dead zone."""

    name = "track"
    aggro = "agitated"
    icon = "!"
    calm = False

    def tick(self, me: Mind) -> None:
        seen, weapon = me.lead, me.knows.weapon()
        if me.since(seen.tick, _LOSES_TARGET) and me.body.free:
            me.change(Acquire(), "its target is gone")
            return
        flight = abs(seen.at - me.at) / weapon.missile.speed if weapon and weapon.missile else 0
        wanted = bearing(seen.at + seen.velocity * (flight + me.knows.combat.committed) - me.at, me.body.facing)
        half = math.radians(me.kind.scan) / 2
        me.face_angle(me.duty.facing + min(max(turn_between(me.duty.facing, wanted), -half), half))
        on_target = abs(math.degrees(turn_between(me.body.facing, wanted))) <= me.tuning.turret_dead_zone
        if on_target and me.beliefs.sees and me.can("attack"):
            me.press("attack")
