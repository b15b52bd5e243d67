"""A goose. It keeps to the relaxed states until something startles it."""

from dataclasses import dataclass

from game.ai.mind import Mind
from game.ai.state import State
from game.ai.states import relaxed
from game.world.events import Noise
from game.world.geometry import Vec

_FLAPS_FOR = 2.5
_STARTLED_WITHIN = 4


@dataclass
class Scatter(State):
    """Honks, and runs from what startled it."""

    name = "flee"
    aggro = "agitated"
    icon = "!"
    calm = False
    threat: Vec

    def enter(self, me: Mind) -> None:
        me.press("honk")
        me.set_timer(_FLAPS_FOR)
        if (refuge := me.knows.refuge(self.threat)) is not None:
            me.go(refuge, me.kind.run, within=0.4)

    def tick(self, me: Mind) -> None:
        if me.time_is_up:
            me.beliefs.suspicion = 0
            me.change(relaxed.Return(), "it has forgotten its fright")


@dataclass
class Instinct(State):
    """Answers a critter's stimuli, whatever its state. A honk startles no other goose, so a flock falls quiet."""

    def on_sight(self, me: Mind, meter_was: float) -> None:
        if me.beliefs.suspicion >= me.knows.surprised_at and not isinstance(me.state, Scatter):
            me.change(Scatter(me.lead.at), "it saw the player")

    def on_noise(self, me: Mind, noise: Noise) -> None:
        if noise.kind != "honk" and abs(noise.at - me.at) <= _STARTLED_WITHIN and not isinstance(me.state, Scatter):
            me.change(Scatter(noise.at), "a noise startled it")

    def on_assault(self, me: Mind) -> None:
        me.change(Scatter(me.lead.at), "it was attacked")

    def on_coming_round(self, me: Mind) -> None:
        me.change(relaxed.Return(), "it came to its senses")


INSTINCT = Instinct()
