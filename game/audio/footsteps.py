"""Footsteps, worked out from how figures move, since the world reports only those that enemies can hear."""

from game.audio.cues import Call
from game.audio.ear import Ear
from game.session.scene import Figure, Scene
from game.world.events import Event, Noise

EARSHOT = 13.0
MOST_WALKERS = 6  # the nearest; the feet of a whole crowd would be only a hiss
SLOWEST = 0.4  # in tiles a second: anything less is a shuffle
RUN = 4.4
SNEAKING = 0.3
SURFACES = {"_": "boards", ",": "grass", "=": "shallows", "~": "water"}
ARMOURED = frozenset({"knight", "shieldman"})
OFF_HIS_FEET = frozenset({"killed", "downed", "getting_up", "grabbed", "lunging", "devouring"})


def steps_per_second(figure: Figure, speed: float) -> float:
    if figure.look == "goose":
        return 3 + speed
    if figure.cover == "water":
        return 0.8 + 0.3 * speed
    return 1.2 + 0.5 * min(speed, 6)


class Footsteps:
    def __init__(self, ear: Ear) -> None:
        self._ear = ear
        self._strides: dict[str, float] = {}  # how far each walker is through his step, from 0 to 1

    def update(self, scene: Scene, seconds: float) -> list[Call]:
        here = self._ear.at
        walkers = [
            figure
            for figure in scene.figures
            if abs(figure.velocity) > SLOWEST
            and abs(figure.at - here) < EARSHOT
            and figure.state not in OFF_HIS_FEET
            and figure.height < 0.05
        ]
        if len(walkers) > MOST_WALKERS:
            walkers = sorted(walkers, key=lambda figure: abs(figure.at - here))[:MOST_WALKERS]
        calls, strides = [], {}
        for figure in walkers:
            speed = abs(figure.velocity)
            # The first step comes soon after setting off, and at another moment for each man of a group.
            stride = self._strides.get(figure.id) or 0.5 + 0.4 * (abs(figure.at) * 7 % 1)
            stride += steps_per_second(figure, speed) * seconds
            if stride > 1:
                stride -= 1
                calls += self._step(figure, speed)
            strides[figure.id] = stride
        self._strides = strides
        return calls

    def reported(self, scene: Scene, events: list[Event]) -> list[Call]:
        """A step that enemies hear is drawn as a ring, so it must sound just then. It sets the pace of the rest."""
        calls = []
        for event in events:
            if isinstance(event, Noise) and event.kind == "step":
                walkers = [each for each in scene.figures if each.look == "maw" and abs(each.at - event.at) < 0.5]
                for figure in walkers:
                    self._strides[figure.id] = -0.5
                    calls += self._step(figure, abs(figure.velocity))
                if not walkers:  # a person playing a guard hears what he cannot see
                    calls.append(Call(f"prowl/{self._surface(event.at)}", event.at))
        return calls

    def _surface(self, place: complex) -> str:
        return SURFACES.get(self._ear.tile(place), "earth")

    def _step(self, figure: Figure, speed: float) -> list[Call]:
        surface = self._surface(figure.at)
        gain = SNEAKING if figure.sneaking else 0.6 + 0.4 * min(1, speed / RUN)
        if figure.look == "maw":
            cues = [f"prowl/{surface}"]
        elif figure.look == "goose":
            cues = ["step/goose"]
        else:
            cues = ["step/shallows" if surface == "water" else f"step/{surface}"]
        if figure.look in ARMOURED:
            cues.append("step/armour")
        if figure.carrying is not None and surface != "water":
            cues.append("step/drag")
        return [Call(cue, figure.at, gain) for cue in cues]
