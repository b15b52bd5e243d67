"""The schema of a script: a walkthrough, a recording, or the scene of a test."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from game.content.fields import (
    Amount,
    Distance,
    Facing,
    Id,
    Model,
    Place,
    PlaceOrId,
    Positive,
    Share,
    Whole,
    Word,
    suggestion,
    tidy_word,
)
from game.content.level import Format

Verb = Literal["attack", "lunge", "grab", "throw", "devour", "lure", "use"]
Aggro = Literal["relaxed", "suspicious", "agitated"]


class Input(Model):
    """What a person's hands are doing for one tick."""

    move: Place = 0j
    """A direction, up to 1 long. Half of that or less is a sneak."""
    aim: Place | None = None
    """The place aimed at, from the actor. Without it he faces the way he moves."""
    sneak: bool = False
    press: list[Annotated[Verb, BeforeValidator(tidy_word)]] = []


class Condition(Model):
    who: Id
    state: Word | None = None
    aggro: Annotated[Aggro | None, BeforeValidator(tidy_word)] = None
    near: Place | None = None
    within: Amount = 1
    facing: Facing | None = None


class BaseStep(Model):
    who: Id | None = None
    timeout: Positive | None = None


class Wait(BaseStep):
    do: Literal["wait"]
    seconds: Amount | None = None
    until: Condition | None = None

    @model_validator(mode="after")
    def _has_one_end(self) -> Self:
        if (self.seconds is None) == (self.until is None):
            raise ValueError('a wait has either "seconds" or "until"')
        return self


class Expect(BaseStep):
    do: Literal["expect"]
    that: Condition


class RawInput(BaseStep, Input):
    """The presses are made on the first tick only."""

    do: Literal["input"]
    ticks: Annotated[Whole, Field(ge=1)] = 1


class Go(BaseStep):
    do: Literal["go"]
    to: PlaceOrId
    sneak: bool = False


class Act(BaseStep):
    do: Verb
    target: Id | None = None
    at: Place | None = None

    @model_validator(mode="after")
    def _has_one_aim(self) -> Self:
        if self.target is not None and self.at is not None:
            raise ValueError('give "target" or "at", not both')
        return self


class SaveStep(BaseStep):
    """`retry` goes back to the last checkpoint, or to the start."""

    do: Literal["quicksave", "quickload", "retry"]


class StagePlace(BaseStep):
    stage: Literal["place"]
    at: Place
    facing: Facing | None = None


class StageNoise(BaseStep):
    stage: Literal["noise"]
    at: Place
    range: Distance = 8


class StageBody(BaseStep):
    stage: Literal["stun", "down", "kill", "disarm", "invulnerable"]


class StageSuspicion(BaseStep):
    stage: Literal["suspicion"]
    value: Share


class StageSees(BaseStep):
    stage: Literal["sees"]
    value: bool | None


StageStep = StagePlace | StageNoise | StageBody | StageSuspicion | StageSees
_MODELS: tuple[type[Model], ...] = (Wait, Expect, RawInput, Go, Act, SaveStep, *get_args(StageStep))
_TAGS = {
    (key, word): f"<{model.__name__}>"
    for model in _MODELS
    for key in ("do", "stage")
    if key in model.model_fields
    for word in get_args(model.model_fields[key].annotation)
}


def _tidy_step(step: Any) -> Any:
    keys = [key for key in ("do", "stage") if isinstance(step, dict) and key in step]
    if len(keys) != 1:
        raise ValueError('a step is an object with either "do" or "stage"')
    key, word = keys[0], tidy_word(step[keys[0]])
    if not isinstance(word, str):
        raise ValueError(f'"{key}" should be a word, in quotes')
    if (key, word) not in _TAGS:
        raise ValueError(f'unknown step "{word}"{suggestion(word, [known for kind, known in _TAGS if kind == key])}')
    return step | {key: word}


def _tag(step: Any) -> str:
    return _TAGS[("do", step["do"]) if "do" in step else ("stage", step["stage"])]


Step = Annotated[
    Annotated[Wait, Tag("<Wait>")]
    | Annotated[Expect, Tag("<Expect>")]
    | Annotated[RawInput, Tag("<RawInput>")]
    | Annotated[Go, Tag("<Go>")]
    | Annotated[Act, Tag("<Act>")]
    | Annotated[SaveStep, Tag("<SaveStep>")]
    | Annotated[StagePlace, Tag("<StagePlace>")]
    | Annotated[StageNoise, Tag("<StageNoise>")]
    | Annotated[StageBody, Tag("<StageBody>")]
    | Annotated[StageSuspicion, Tag("<StageSuspicion>")]
    | Annotated[StageSees, Tag("<StageSees>")],
    Discriminator(_tag),
    BeforeValidator(_tidy_step),
]


class Script(Model):
    schema_: Annotated[str | None, Field(alias="$schema")] = None
    format: Format
    seed: Whole | None = None
    difficulty: Annotated[Literal["easy", "normal", "hard"], BeforeValidator(tidy_word)] = "normal"
    version: str | None = None
    """The version of the game that recorded it."""
    level: str | None = None
    """The level that it was recorded in, for whoever reads the file."""
    steps: list[Step]
