"""The schema of a level."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from game.content.fields import (
    Amount,
    Distance,
    Facing,
    Id,
    Model,
    Place,
    Positive,
    Share,
    Text,
    Word,
    is_number,
    tidy_word,
)

WALL, EARTH, BOARDS, GRASS, WATER, SHALLOWS, DOOR, FENCE = "#._,~=+-"
TILES = {
    WALL: "wall",
    EARTH: "earth",
    BOARDS: "boards",
    GRASS: "tall grass",
    WATER: "deep water",
    SHALLOWS: "shallows",
    DOOR: "door",
    FENCE: "fence",
}
PLAYER = "player"
MOST_TILES = 1024
MOST_ENEMIES = 5000
MOST_ENTRIES = 20_000


def _read_format(value: Any) -> int:
    if is_number(value) and value > 1:
        raise ValueError(f"format {value} is from a newer Duskmaw: this one reads format 1")
    if not (is_number(value) and value == 1):
        raise ValueError('"format" should be the number 1')
    return 1


def _read_prey(value: Any) -> str | int:
    if isinstance(value, str):
        return value.strip()
    if is_number(value) and value >= 1 and value == int(value):
        return int(value)
    raise ValueError('"devour" takes an id, or a whole number from 1 up')


Format = Annotated[int, PlainValidator(_read_format), WithJsonSchema({"const": 1})]
Prey = Annotated[str | int, PlainValidator(_read_prey), WithJsonSchema({"type": ["string", "integer"], "minimum": 1})]


class PatrolPoint(Model):
    at: Place
    """Where he stops: [x, y]."""
    wait: Amount | None = None
    """Seconds to stand here; 2 by default."""
    facing: Facing | None = None
    """Which way to look while he waits."""


def _as_point(value: Any) -> Any:
    return {"at": value} if isinstance(value, list) else value


class PlayerEntry(Model):
    at: Place
    """Where he starts: [x, y], column then row, from 0 at the top left."""
    facing: Facing = 0.0
    """north, east, south, west, or degrees clockwise from east."""


class EnemyEntry(Model):
    kind: Word
    """One of the game's kinds, or one under this level's "kinds" key."""
    at: Place
    """Where he starts: [x, y], column then row, from 0 at the top left."""
    id: Id | None = None
    """His name in goals, triggers and scripts. The default is his kind and a number, such as peasant-2."""
    facing: Facing = 0.0
    """north, east, south, west, or degrees clockwise from east."""
    patrol: Annotated[
        list[Annotated[PatrolPoint, BeforeValidator(_as_point, json_schema_input_type=PatrolPoint | Place)]],
        Field(max_length=1000),
    ] = []
    """The points that he walks, back and forth."""
    loop: bool = False
    """From his last point he goes on to the first."""
    wander: Distance | None = None
    """He wanders within this radius."""
    follows: Id | None = None
    """The id of the enemy that he keeps beside."""
    holds: Word | None = None
    """A thing's kind in place of his usual one, or null for empty hands."""
    asleep: bool = False
    """He sees nothing until a near noise, a shout or a touch wakes him."""
    stats: dict[str, Any] = {}
    """Values of his kind to change for him alone."""


class ThingEntry(Model):
    kind: Word
    """A weapon, a light or a prop; or door, to describe the + at this place."""
    at: Place
    """Where it lies: [x, y]. A sconce stands on the floor tile beside its wall."""
    id: Id | None = None
    """Its name in locks, triggers and scripts. The default is its kind and a number, such as key-1."""
    radius: Annotated[float, Field(gt=0, le=16)] | None = None
    """Of a light: how far it lights."""
    burning: bool = True
    """Of a light: whether it starts lit."""
    open: bool = False
    """Of a door: whether it starts open."""
    locked: Id | None = None
    """Of a door: the id of its key. The key that an enemy called warden holds is warden.key."""


class Goal(Model):
    devour: Prey | None = None
    """The id of an enemy, or a number of people."""
    reach: Place | None = None
    """A place to come within a tile of, once the other goals are met."""
    text: Text | None = None
    """What the player reads, in place of the usual words."""

    @model_validator(mode="after")
    def _is_one_goal(self) -> Self:
        if (self.devour is None) == (self.reach is None):
            raise ValueError('a goal has either "devour" or "reach"')
        return self


class Hint(Model):
    at: Place
    """The middle of the area in which it shows: [x, y]."""
    radius: Distance = 2.5
    """How near the player must be, in tiles."""
    text: Text
    """Shown while the player is near. {sneak}, {devour} and the like become the button of that command."""


class Decor(Model):
    kind: Word
    """The name of a picture under assets/art/decor."""
    at: Place
    """Where its middle is: [x, y]."""
    facing: Facing = 0.0
    """How it is turned. It is upright when it faces east."""


class Cause(Model):
    enter: Place | None = None
    """A player comes near this place, with no wall between."""
    within: Distance = 2
    """How near, for "enter"."""
    death: Id | None = None
    """The enemy with this id dies."""
    alarm: bool = False
    """Someone shouts an alarm."""

    @model_validator(mode="after")
    def _is_one_cause(self) -> Self:
        if (self.enter is not None) + (self.death is not None) + self.alarm != 1:
            raise ValueError('"when" has one of "enter", "death" and "alarm": true')
        return self


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Ids = Annotated[
    list[Id], Field(max_length=MOST_ENEMIES), BeforeValidator(_as_list, json_schema_input_type=list[str] | str)
]


class Trigger(Model):
    when: Cause
    """What fires it. It fires once."""
    text: Text = ""
    """Shown for a few seconds."""
    open: Ids = []
    """The ids of doors to unlock and open."""
    bring: Ids = []
    """The ids of enemies who are not in the level until now. Those brought by an alarm hurry to where it points."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.text or self.open or self.bring):
            raise ValueError('a trigger has at least one of "text", "open" and "bring"')
        return self


class Level(Model):
    schema_: Annotated[str | None, Field(alias="$schema")] = None
    """The file from which an editor completes and checks this level. The game ignores it."""
    format: Format
    """The version of the level format: 1."""
    name: Text = ""
    """The title that the player sees."""
    briefing: Text = ""
    """Shown before the level starts."""
    par: Positive | None = None
    """Win in fewer seconds than this for the Swift medal."""
    theme: Annotated[Literal["mill", "farm", "chapel", "castle"], BeforeValidator(tidy_word)] = "mill"
    """The look of the ground and the walls. It changes no rule."""
    ambient: Share = 0.2
    """Below 0.5 only flames light a spot; from 0.5 up, everywhere is lit."""
    map: Annotated[list[Annotated[str, Field(max_length=MOST_TILES)]], Field(min_length=1, max_length=MOST_TILES)]
    """Rows of tiles: # wall, . earth, _ boards, , tall grass, ~ deep water, = shallows, + door, - fence."""
    player: PlayerEntry
    """Where the player starts."""
    enemies: Annotated[list[EnemyEntry], Field(max_length=MOST_ENEMIES)] = []
    """Guards, villagers, geese and ballistas."""
    things: Annotated[list[ThingEntry], Field(max_length=MOST_ENTRIES)] = []
    """Weapons, lights, props, keys, and doors that start open or locked."""
    goals: Annotated[list[Goal], Field(max_length=100)] = []
    """All must be met. A level without goals is a sandbox."""
    checkpoints: Annotated[list[Place], Field(max_length=1000)] = []
    """Places at which the game saves itself, once each, when no agitated enemy is near."""
    hints: Annotated[list[Hint], Field(max_length=1000)] = []
    """Advice that shows while the player is near a place."""
    decor: Annotated[list[Decor], Field(max_length=MOST_ENTRIES)] = []
    """Pictures on the ground or on walls. They change no rule."""
    triggers: Annotated[list[Trigger], Field(max_length=1000)] = []
    """What happens on entering an area, a death or an alarm: text, opened doors, reinforcements."""
    kinds: Annotated[dict[Word, dict[str, Any]], Field(max_length=200)] = {}
    """The level's own enemy kinds. Each may be "like" another, and give only what differs."""
    weapons: Annotated[dict[Word, dict[str, Any]], Field(max_length=200)] = {}
    """The level's own weapons. Each may be "like" another, and give only what differs."""

    def ids(self) -> tuple[list[str], list[str]]:
        """The id of each enemy, and of each thing. One without its own is numbered by its place among its kind."""
        entries: list[EnemyEntry | ThingEntry] = [*self.enemies, *self.things]
        given = {entry.id for entry in entries}
        counts: dict[str, int] = {}
        ids = []
        for entry in entries:
            number = counts.get(entry.kind, 0) + 1
            while entry.id is None and f"{entry.kind}-{number}" in given:
                number += 1
            counts[entry.kind] = number
            ids.append(entry.id or f"{entry.kind}-{number}")
        return ids[: len(self.enemies)], ids[len(self.enemies) :]
