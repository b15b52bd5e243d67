"""Sight and the suspicion meter. With hearing.py and evidence.py, the only part of a mind that reads the truth."""

from typing import TYPE_CHECKING

import numpy as np

from game.ai.beliefs import Lead
from game.ai.mind import Mind
from game.ai.state import Controlled
from game.world import light
from game.world.actor import Actor
from game.world.events import Spotted
from game.world.geometry import TICK, TICKS_PER_SECOND, Vec, degrees_off
from game.world.world import World

if TYPE_CHECKING:
    from game.ai.garrison import Garrison

LOOKS_EVERY = 3  # ticks
TOUCH = 0.05  # he feels a player this far from his body, even in his sleep
_UP_CLOSE = 1.5  # the meter fills at its fastest from here in

# How he perceives a player...
FELT, NEAR, LIT, WATCHED, FORCED = "he felt him", "in his near zone", "lit", "already watching him", "forced"
# ... or why he does not.
SENSELESS, TOO_FAR, OUTSIDE_CONE = "he is in no state to see", "too far", "outside his cone"
BLOCKED, HIDDEN, DARK, BLINDED = "a wall or door is in the way", "hidden in cover", "too dark", "forced blind"
PERCEIVED = frozenset({FELT, NEAR, LIT, WATCHED, FORCED})


class Exposure:
    """How a player stands on this tick. The light is worked out only if someone needs to know."""

    def __init__(self, world: World, player: Actor) -> None:
        self.world, self.player, self.at = world, player, player.at
        self.hidden = light.is_hidden(world, player) and not player.phantom
        self.running = player.running
        self.lead = Lead(self.at, world.tick, (self.at - world.motion.previous.item(player.row)) * TICKS_PER_SECOND)
        self._lit: bool | None = None

    @property
    def lit(self) -> bool:
        if self._lit is None:
            self._lit = self.player.phantom or light.is_lit(self.world, self.at)
        return self._lit


def look(me: Mind, target: Exposure) -> str:
    """How he perceives the player right now, or why he does not."""
    body, beliefs, sight = me.body, me.beliefs, me.kind.sight
    if me.dazed or body.senseless:
        return SENSELESS
    if beliefs.forced_sight is not None:
        return FORCED if beliefs.forced_sight else BLINDED
    at = body.at
    distance = abs(target.at - at)
    if distance <= body.radius + target.player.radius + TOUCH and me.kind.role != "turret":
        return FELT
    if me.state.blind:
        return SENSELESS
    if distance > sight.far and distance > sight.near:
        return TOO_FAR
    if degrees_off(body.facing, target.at - at) > sight.arc / 2:
        return OUTSIDE_CONE
    if not target.world.terrain.clear_line(at, target.at):
        return BLOCKED
    watching = beliefs.sees and beliefs.quarry == target.player.id
    if target.hidden and not watching and distance > target.world.rules.sees_into_cover:
        return HIDDEN
    if distance <= sight.near:
        return NEAR
    if target.lit:
        return LIT
    follows = watching and me.state.aggro == "agitated" and distance <= target.world.tuning.senses.watch_in_dark
    return WATCHED if follows else DARK


def sees_spot(world: World, me: Mind, place: Vec, flames: light.Flames | None, *, needs_light: bool = True) -> bool:
    sight, offset = me.kind.sight, place - me.at
    return (
        abs(offset) <= max(sight.far, sight.near)
        and degrees_off(me.body.facing, offset) <= sight.arc / 2
        and world.terrain.clear_line(me.at, place)
        and (abs(offset) <= sight.near or not needs_light or light.is_lit(world, place, flames))
    )


class Sight:
    def __init__(self, garrison: "Garrison") -> None:
        self._garrison, self._world = garrison, garrison.world
        ranges = [
            -1 if body.is_player else max(body.kind.sight.far, body.kind.sight.near, 1) for body in self._world.rows
        ]
        self._ranges = np.array(ranges, np.float64)
        self.stirred: set[int] = set()  # the rows of those with anything on their meters, or forced sight

    def run(self) -> None:
        world, rows = self._world, self._garrison.rows
        targets = [Exposure(world, player) for player in world.standing]
        near = {row for target in targets for row in world.motion.within(target.at, self._ranges)}
        for row in sorted(near | self.stirred):
            me = rows[row]
            seen: tuple[Exposure, str] | None = None
            if row in near or me.beliefs.forced_sight:
                for target in targets:
                    how = look(me, target)
                    if how in PERCEIVED and seen is None:
                        seen = target, how
                    elif how in PERCEIVED and seen:
                        seen = self._choose(me, seen, (target, how))
            if seen:
                self.perceive(me, *seen)
            elif row in self.stirred:
                self._see_nothing(me)

    def perceive(self, me: Mind, target: Exposure, how: str) -> None:
        world, beliefs = self._world, me.beliefs
        meter_was, saw = beliefs.suspicion, beliefs.sees
        self.stirred.add(me.body.row)
        if beliefs.quarry != target.player.id:
            beliefs.others.pop(target.player.id, None)
            if beliefs.quarry and beliefs.sighting and beliefs.sighting.tick == beliefs.full_at:
                beliefs.others[beliefs.quarry] = beliefs.sighting
        beliefs.sees, beliefs.quarry = True, target.player.id
        beliefs.sighting = beliefs.lead = target.lead
        beliefs.suspicion = self._filled(me, target, how)
        if beliefs.suspicion == 1 or isinstance(me.state, Controlled):
            me.body.aware[target.player.id] = world.tick
        if beliefs.suspicion == 1:
            if me.kind.role != "critter" and me.since(beliefs.full_at, world.tuning.combat.aware):
                world.progress.unseen = False
                world.emit(Spotted(me.id, me.body.kind_name, target.player.id, self._explain(me, target, how), me.at))
            beliefs.was_full_at, beliefs.full_at = beliefs.full_at, world.tick
        self._garrison.reflexes(me).on_sight(me, meter_was)
        if not saw and not me.state.calm:
            me.wake()

    def _see_nothing(self, me: Mind) -> None:
        beliefs = me.beliefs
        if beliefs.sees and not me.state.calm:
            me.wake()
        beliefs.sees = False
        if not me.state.holds_suspicion:
            beliefs.suspicion = max(beliefs.suspicion - self._world.tuning.senses.falls * LOOKS_EVERY * TICK, 0)
        if beliefs.suspicion == 0 and not beliefs.forced_sight:
            self.stirred.discard(me.body.row)

    def _filled(self, me: Mind, target: Exposure, how: str) -> float:
        if not me.state.calm:
            return 1.0
        senses, sight, distance = self._world.tuning.senses, me.kind.sight, abs(target.at - me.at)
        if target.running and distance <= sight.near:
            return 1.0
        far = min(max(distance - _UP_CLOSE, 0) / max(sight.far - _UP_CLOSE, 1), 1)
        rate = self._world.difficulty.detection / (senses.fill_close + (senses.fill_far - senses.fill_close) * far)
        rate *= (senses.keen if me.state.keen else 1) * (senses.on_edge if me.on_edge else 1)
        meter = me.beliefs.suspicion + rate * LOOKS_EVERY * TICK
        return min(max(meter, senses.surprised_at * (how == FELT)) + 1e-9, 1.0)

    @staticmethod
    def _choose(me: Mind, *both: tuple[Exposure, str]) -> tuple[Exposure, str]:
        """He watches the nearer player, though he is slow to switch, and keeps the other in mind."""
        beliefs = me.beliefs
        watched, other = sorted(both, key=lambda each: abs(each[0].at - me.at) - (each[0].player.id == beliefs.quarry))
        if beliefs.suspicion == 1:
            beliefs.others[other[0].player.id], me.body.aware[other[0].player.id] = other[0].lead, me.now
        return watched

    def _explain(self, me: Mind, target: Exposure, how: str) -> str:
        distance = max(round(abs(target.at - me.at)), 1)
        tiles = f"{distance} tile{'s' * (distance != 1)}"
        if how == FELT:
            return "you touched him"
        if how == LIT:
            flame = light.flame_on(self._world, target.at)
            cause = f"lit by the {flame.kind_name}" if flame else "in plain light"
        else:
            cause = {NEAR: "running close by" if target.running else "too close"}.get(how, "he was watching you")
        return f"{cause}{', and he saw you take cover' * (target.hidden and distance > 1)}, {tiles}"
