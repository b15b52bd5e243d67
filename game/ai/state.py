"""The base of every state of mind. A new state is one dataclass that derives from it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from game.ai.beliefs import Clue, Message
from game.content.script import Aggro
from game.world.events import Noise

if TYPE_CHECKING:
    from game.ai.mind import Mind

STATES: dict[str, type["State"]] = {}


@dataclass
class State:
    """Its fields are plain data, and are saved with the world. Its think interval is in tuning.json, by its name."""

    name: ClassVar[str]
    aggro: ClassVar[Aggro] = "relaxed"
    icon: ClassVar[str | None] = None
    calm: ClassVar[bool] = True  # he can be grabbed or devoured for that reason alone
    on_guard: ClassVar[bool] = False  # if armed, he is ready
    keen: ClassVar[bool] = False  # his meter fills faster
    holds_suspicion: ClassVar[bool] = False  # his meter does not fall
    blind: ClassVar[bool] = False
    observant: ClassVar[bool] = False  # he notices evidence

    def __init_subclass__(cls) -> None:
        STATES[cls.__name__] = cls

    def enter(self, me: "Mind") -> None:
        pass

    def tick(self, me: "Mind") -> None:
        """Runs once in each think interval, and at once when his timer is up or his walk or condition ends."""

    def exit(self, me: "Mind") -> None:
        pass

    def on_sight(self, me: "Mind", meter_was: float) -> None:
        """He sees or feels a player, and his beliefs have just been brought up to date."""

    def on_noise(self, me: "Mind", noise: Noise) -> None:
        pass

    def on_message(self, me: "Mind", message: Message) -> None:
        pass

    def on_clue(self, me: "Mind", clue: Clue) -> None:
        pass

    def on_assault(self, me: "Mind") -> None:
        """A player has hurt or seized him, and he is able to do something about it."""

    def on_coming_round(self, me: "Mind") -> None:
        """He has his senses back, and no idea who took them."""


@dataclass
class Controlled(State):
    """Something other than the AI drives this body. He still sees, but his mind does nothing."""

    name = "controlled"
    aggro = "agitated"
    calm = False
    on_guard = True
