"""All else that changes in a world, as plain data."""

from dataclasses import dataclass, field
from typing import Literal

from game.world.geometry import Cell, Vec

# Something amiss that an enemy could notice.
TraceKind = Literal["body", "downed", "blood", "weapon", "light", "door"]


@dataclass(slots=True)
class Thing:
    id: str
    kind_name: str
    at: Vec  # stale while it is held: ask `World.place_of`
    facing: float = 0.0
    health: float | None = None
    light: float = 0.0  # how far it lights while it burns
    burning: bool = False
    shots: int = 0  # left for a player
    holder: str | None = None
    airborne: bool = False
    issued: bool = False  # an enemy carried it, so it looks wrong on the ground


@dataclass(slots=True)
class Door:
    id: str
    cell: Cell
    open: bool = False
    kept_open: bool = False  # how it stands when nobody has meddled
    key: str | None = None  # set while it is locked

    @property
    def at(self) -> Vec:
        return complex(*self.cell)


@dataclass(slots=True)
class Flight:
    """A thrown thing or body on its way."""

    subject: str
    by: str
    start: Vec
    end: Vec
    since: int
    until: int


@dataclass(slots=True)
class Projectile:
    id: int
    weapon: str
    by: str
    at: Vec
    direction: Vec
    range_left: float


@dataclass(slots=True)
class Progress:
    goals_met: list[bool]
    kills: int = 0
    devoured: int = 0
    wasted: int = 0  # people whose bodies were destroyed
    alarms: int = 0
    unseen: bool = True
    fired: list[int] = field(default_factory=list)  # the level's triggers, by index
    notice: str = ""
    notice_until: int = 0
    outcome: Literal["won", "lost"] | None = None
    why: str = ""
    medals: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Contents:
    """Everything in a world but its actors."""

    progress: Progress
    things: dict[str, Thing] = field(default_factory=dict)
    doors: dict[str, Door] = field(default_factory=dict)
    closing: dict[str, int] = field(default_factory=dict)  # doors that an enemy pulls shut behind him, and when
    stains: dict[str, Vec] = field(default_factory=dict)
    traces: dict[str, TraceKind] = field(default_factory=dict)  # by the id of the actor, thing, door or stain
    flights: list[Flight] = field(default_factory=list)
    projectiles: list[Projectile] = field(default_factory=list)
    planning: list[int] = field(default_factory=list)  # the rows of those who wait for a path
    shots_fired: int = 0
