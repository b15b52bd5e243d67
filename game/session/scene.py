"""All that a viewer needs to draw the game, as plain data: a `Stage` given once, and a `Scene` each tick.

Places are complex numbers in tiles, and angles are radians clockwise from east (see game.world.geometry).
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from game.world.geometry import Cell, Vec

Aggro = Literal["relaxed", "suspicious", "agitated"]


@dataclass(slots=True)
class Decoration:
    kind: str
    at: Vec
    facing: float


@dataclass(slots=True)
class Stage:
    """The part of a level that never changes."""

    name: str
    theme: str
    rows: list[str]  # the level's map; all beyond its edge is wall
    ambient: float
    lit_everywhere: bool  # otherwise a spot is lit only within the radius of a flame that has a clear line to it
    decor: list[Decoration]


@dataclass(slots=True)
class Held:
    """A thing in a hand. A weapon lies from `handle` to `tip` at the moment of its blow.

    Both points are in the holder's frame: the real part is forward, the imaginary part to his right.
    """

    kind: str
    look: str  # the picture to use
    handle: Vec
    tip: Vec
    burning: bool


@dataclass(slots=True)
class Cone:
    half_angle: float
    near: float  # he sees anything this close
    far: float  # ... and what is lit this close


@dataclass(slots=True)
class Figure:
    """A player, an enemy or a corpse."""

    id: str
    kind: str
    look: str  # the picture to use: maw, peasant, knight, archer, lantern, shieldman, villager, goose or ballista
    at: Vec
    velocity: Vec
    facing: float
    radius: float
    health: float
    max_health: float
    # An enemy's state. A player's is idle, windup, attack, recovery, staggered, lunging, devouring or killed.
    state: str
    progress: float  # from 0 to 1 through a timed state of the body, such as windup, downed or devouring
    aggro: Aggro
    on_edge: bool  # relaxed, but he remembers an alarm
    sneaking: bool
    lit: bool
    cover: Literal["grass", "water"] | None  # he is in tall grass or deep water
    hidden: bool  # ... and it hides him
    height: float  # above the ground, in tiles, when thrown or leaping
    holds: Held | None
    offhand: Held | None  # a shield
    striking_with: Held | None  # from windup to recovery: what he holds, or a claw or a stone
    held_by: str | None  # the id of the player who drags or devours him
    carrying: str | None  # the id of the figure that he drags or devours
    shrouded: bool  # a corpse that has been found and covered
    suspicion: float
    icon: str | None  # "?", "!?", "!", "stars", "alerted" (a dim !), "search" (a red ?), "shout", "shield" or "sleep"
    cone: Cone | None
    sees_viewer: bool
    aim_line: Vec | None  # where the shot that he is lining up would end
    speech: str | None
    player: int = 0  # 1 for the first player, 2 for his partner, and so on; 0 for anyone else


@dataclass(slots=True)
class Prop:
    """A thing that nobody holds."""

    id: str
    kind: str
    look: str
    at: Vec
    facing: float  # a sconce faces away from its wall
    length: float  # of a weapon, from handle to tip; otherwise its diameter
    height: float
    burning: bool
    floating: bool


@dataclass(slots=True)
class Flame:
    id: str
    at: Vec
    radius: float


@dataclass(slots=True)
class Doorway:
    cell: Cell
    open: bool
    locked: bool


@dataclass(slots=True)
class Shot:
    """A missile in flight."""

    id: int
    look: str  # arrow, bolt or stone
    at: Vec
    facing: float


@dataclass(slots=True)
class Stain:
    id: str
    at: Vec


@dataclass(slots=True)
class Offer:
    """What a button would do if it were pressed now."""

    verb: Literal["grab", "devour", "use"]
    target: str
    at: Vec
    label: str  # "Devour", "Grab", "Take the fork", "Open", "Snuff", ...
    allowed: bool
    why: str  # why he can be taken ("behind, unaware") or cannot ("ready for you"); empty for things


@dataclass(slots=True)
class Arc:
    """Where the held thing would fly. Its height is `peak` half-way, and 0 at each end."""

    start: Vec
    end: Vec
    peak: float
    noise: float  # the range of the noise where it lands


@dataclass(slots=True)
class Objective:
    text: str
    done: bool
    at: Vec | None  # where to point; None if there is nowhere, or its turn has not come
    kind: Literal["devour", "reach"]


@dataclass(slots=True)
class Landmark:
    """A checkpoint."""

    at: Vec
    reached: bool


@dataclass(slots=True)
class Ally:
    """Another player who is still standing, however far away."""

    player: int
    at: Vec


@dataclass(slots=True)
class Tally:
    seconds: float
    par: float | None
    alarms: int
    kills: int
    devoured: int
    people: int
    unseen: bool


@dataclass(slots=True)
class Result:
    outcome: Literal["won", "lost"]
    why: str
    medals: list[str]  # of unseen, feast and swift


@dataclass(slots=True)
class Scene:
    """One tick, around one viewer. Only what lies within the asked range is in it."""

    t: float
    viewer: Figure  # he is in `figures` too
    aim: Vec  # the place that he aims at
    figures: list[Figure]
    props: list[Prop]
    flames: list[Flame]  # each that can light something in range, carried ones too
    doors: list[Doorway]  # each that can shade something in range
    shots: list[Shot]
    stains: list[Stain]
    ghosts: list[Vec]  # where agitated enemies who cannot see the viewer think he is
    offers: list[Offer]
    arc: Arc | None
    cooldowns: dict[str, float]  # for lunge and lure: 1 when just used, 0 when ready
    keys: int
    hint: str | None  # the level's hint for this spot; "{sneak}" and the like stand for the button of that command
    objectives: list[Objective]
    checkpoints: list[Landmark]
    tally: Tally
    result: Result | None
    allies: list[Ally] = field(default_factory=list)
    as_guard: bool = False  # the viewer is an enemy, and the scene holds only what he perceives

    def stilled(self, seconds: float) -> "Scene":
        """So long after a level's end: the world stands still, while sparks fall and sounds die away."""
        return replace(self, t=self.t + seconds, figures=[replace(figure, velocity=0j) for figure in self.figures])
