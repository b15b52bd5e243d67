"""Gives each noise to those it reaches. It tells where the noise was, not where the player is."""

from typing import TYPE_CHECKING

from game.ai.mind import Mind
from game.ai.states.suspicious import Investigate
from game.world.events import Noise

if TYPE_CHECKING:
    from game.ai.garrison import Garrison

_LURES_REMEMBERED = 8


def hear(garrison: "Garrison", noise: Noise) -> None:
    world, senses = garrison.world, garrison.world.tuning.senses
    listeners = [
        actor
        for actor in world.near(noise.at, noise.range)
        if actor.kind.role in ("person", "critter") and not actor.senseless and not garrison.rows[actor.row].dazed
    ]
    hearers = [
        (garrison.rows[actor.row], distance)
        for actor, distance in world.acoustics.hearers(noise.at, noise.range, listeners)
        if distance <= noise.range * (senses.sleeper_hears if garrison.rows[actor.row].state.blind else 1)
    ]
    for me, _ in sorted(hearers, key=lambda pair: (_reluctance(pair[0]), pair[1])):
        beliefs = me.beliefs
        beliefs.suspicion = max(beliefs.suspicion, min(beliefs.suspicion + senses.noise_adds, senses.noise_cap))
        garrison.sight.stirred.add(me.body.row)
        garrison.reflexes(me).on_noise(me, noise)
        if noise.kind == "lure":
            beliefs.lures = [*beliefs.lures, noise.at][-_LURES_REMEMBERED:]


def _reluctance(me: Mind) -> tuple[bool, bool, bool]:
    """The first of a group to hear is the one who goes to look, so the likeliest must hear first."""
    return me.duty.leader is not None, not isinstance(me.state, Investigate), not me.armed
