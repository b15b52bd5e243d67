"""How any calm man, relaxed or suspicious, answers what he sees, hears and finds."""

from dataclasses import dataclass

from game.ai import states
from game.ai.beliefs import Clue, Message
from game.ai.mind import Mind
from game.ai.state import State
from game.world.events import Noise

_GROUP = 5  # those this near a man who goes to look leave it to him
_PARTY = 2


@dataclass
class Calm(State):
    observant = True

    def on_sight(self, me: Mind, meter_was: float) -> None:
        meter, half = me.beliefs.suspicion, me.knows.surprised_at
        if meter == 1:
            states.agitated.recognise(me)
        elif meter >= half and (meter_was < half or self.aggro == "relaxed"):
            me.change(states.suspicious.Surprised(), "he glimpsed something")
        elif meter >= half:
            me.change(states.suspicious.Wary(), "he sees something again")

    def on_noise(self, me: Mind, noise: Noise) -> None:
        why = f"he heard {_HEARD.get(noise.kind, 'a noise')}"
        leader = me.knows.comrade(me.duty.leader)
        goers = [other for other in me.knows.comrades_near(_GROUP) if _is_going_to(other, noise.at)]
        if noise.kind == "lure" and _is_fooled_no_more(me, noise) and not goers:
            _bring_a_party(me, noise)
        elif leader in goers:
            me.change(
                states.suspicious.Investigate(noise.at, beside=me.duty.leader), f"{why}, and goes with his leader"
            )
        elif noise.kind != "scream" and (goer := next((o for o in goers if me.knows.clear_line(o.at)), None)):
            me.change(states.suspicious.Watch(goer.id, noise.at), f"{why}, and {goer.id} is going to look")
            goer.say("lead")
        else:
            me.change(states.suspicious.Investigate(noise.at, hurry=noise.kind == "scream"), why)
            me.say(noise.kind if noise.kind in _HEARD else "noise")

    def on_message(self, me: Mind, message: Message) -> None:
        if message.kind != "all_clear":
            me.change(states.hunting.Alerted(), states.hunting.told_why(message))
            me.say("told")

    def on_clue(self, me: Mind, clue: Clue) -> None:
        if not any(
            getattr(other.state, "clue", None) == clue for other in me.knows.comrades_near(me.kind.sight.far * 2)
        ):
            me.change(
                states.suspicious.Investigate(clue.at, clue, hurry=clue.kind in ("body", "downed")), _NOTICED[clue.kind]
            )
            me.say(f"see_{clue.kind}")

    def on_assault(self, me: Mind) -> None:
        states.agitated.answer_assault(me)

    def on_coming_round(self, me: Mind) -> None:
        me.change(states.suspicious.LookAround(), "he came to his senses")


_HEARD = {"step": "footsteps", "lure": "a voice", "scream": "a scream", "splash": "a splash", "honk": "a goose"}
_NOTICED = {
    "body": "he saw a body",
    "downed": "he saw a man down",
    "blood": "he saw blood",
    "weapon": "he saw something that a man had dropped",
    "light": "he saw that a light was out",
    "door": "he saw a door left open",
    "missing": "he misses a companion",
}


def _is_going_to(other: Mind, place: complex) -> bool:
    return isinstance(other.state, states.suspicious.Investigate) and other.state.place == place


def _is_fooled_no_more(me: Mind, noise: Noise) -> bool:
    return sum(abs(lure - noise.at) <= me.tuning.lures_near for lure in me.beliefs.lures) >= me.tuning.lures_fool


def _bring_a_party(me: Mind, noise: Noise) -> None:
    free = [me, *(other for other in me.bus.call(me, noise.at) if isinstance(other.state, Calm))]
    men = [other for other in free if other.armed][:_PARTY]
    light = [other for other in free if other.knows.carries_light()][:1]
    for member in dict.fromkeys([me, *men, *light]):
        member.change(states.suspicious.Investigate(noise.at, hurry=member is not me, party=True), "one lure too many")
        member.say("third_lure" if member is me else "party")
