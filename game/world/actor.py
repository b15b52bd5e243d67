"""The body of a player or an enemy. Its mind, if it has one, is elsewhere."""

import math
from dataclasses import dataclass, field, fields
from typing import Literal

from game.content.kinds import Kind
from game.content.script import Aggro
from game.world.commands import ACCEPTS, Action
from game.world.geometry import LONG_AGO, NEVER, TICK, Vec
from game.world.motion import Motion

Condition = Literal[
    "blocking",
    "windup",
    "attack",
    "recovery",
    "staggered",
    "lunging",
    "devouring",
    "stunned",
    "downed",
    "getting_up",
    "grabbed",
    "killed",
]
PRONE = frozenset({"downed", "getting_up", "killed"})
SENSELESS = PRONE | {"stunned", "grabbed"}
STRIKING = frozenset({"windup", "attack", "recovery"})


@dataclass(slots=True)
class Walk:
    goal: Vec
    speed: float
    within: float
    shared: bool
    # It ends "arrived", "nearest" (there is no way there, and he is as near as he can get) or "stuck".
    status: Literal["planning", "walking", "arrived", "nearest", "stuck"] = "planning"
    waypoints: list[Vec] = field(default_factory=list)  # the next one is last
    nearing_door: bool = False
    stalls: int = 0

    @property
    def over(self) -> bool:
        return self.status != "planning" and self.status != "walking"


@dataclass(slots=True)
class Stance:
    """What a controller has told the body about its mind."""

    state: str = "idle"
    aggro: Aggro = "relaxed"
    calm: bool = False
    on_guard: bool = False


@dataclass(slots=True)
class ActorRecord:
    """All that changes about an actor, as plain data. Others are named by id, so no reference goes stale."""

    id: str
    kind_name: str
    row: int
    health: float
    holds: str | None = None
    offhand: str | None = None
    keys: list[str] = field(default_factory=list)

    condition: Condition | None = None
    since: int = 0
    until: int = NEVER
    striking_with: str | None = None
    stance: Stance = field(default_factory=Stance)
    reported: str = "idle"
    freed_because: str | None = None  # his condition has just ended, and that is not reported yet

    move: Vec = 0j
    sneaking: bool = False
    walk: Walk | None = None
    aim: Vec | None = None
    pressed: Action | None = None
    pressed_until: int = 0
    push: Vec = 0j
    push_until: int = 0
    slipping: bool = False
    queued: bool = False  # his row is in `Contents.planning`

    carrying: str | None = None
    held_by: str | None = None
    taken_prone: bool = False
    airborne: bool = False
    aware: dict[str, int] = field(default_factory=dict)  # for each player, the last tick that he knew where he was
    parries: list[int] = field(default_factory=list)
    usable_at: dict[str, int] = field(default_factory=dict)  # the tick on which each cooldown ends
    acted_at: int = LONG_AGO
    next_footstep: int = 0

    remains: float = 0  # the health of his corpse
    shrouded: bool = False
    devoured: bool = False
    gone: bool = False
    awaited: bool = False  # gone, until a trigger brings him in
    invulnerable: bool = False
    phantom: bool = False  # always lit, and nothing collides with him: the benchmark's quarry


class Actor(ActorRecord):
    __slots__ = ("_motion", "accepts", "is_person", "is_player", "kind", "layers", "mass", "radius", "turn_a_tick")

    def __init__(self, record: ActorRecord, kind: Kind, motion: Motion) -> None:
        for each in fields(record):
            setattr(self, each.name, getattr(record, each.name))
        self.kind, self._motion = kind, motion
        self.accepts = ACCEPTS[kind.role]
        self.is_player, self.is_person = kind.role == "player", kind.role == "person"
        self.radius, self.turn_a_tick = kind.radius, math.radians(kind.turn) * TICK
        self.layers, self.mass = (-1, -1), 0.0  # as last told to the physics

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    def at(self) -> Vec:
        return self._motion.places[self.row]

    @property
    def facing(self) -> float:
        return self._motion.facing.item(self.row)

    @property
    def state(self) -> str:
        return self.condition or self.stance.state

    @property
    def alive(self) -> bool:
        return self.condition != "killed"

    @property
    def senseless(self) -> bool:
        return self.condition in SENSELESS or self.gone

    @property
    def free(self) -> bool:
        """Whether he could start something now."""
        return self.condition is None or self.condition == "blocking"

    @property
    def wanted_speed(self) -> float:
        walk = self.walk
        return walk.speed if walk and not walk.over else abs(self.move)

    @property
    def running(self) -> bool:
        if self.condition in ("lunging", "devouring", "killed"):
            return self.condition == "lunging"
        return self.wanted_speed > self.kind.walk + 1e-6
