"""What one enemy knows, or thinks he knows. His states act on this, never on the truth."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import PlainSerializer

from game.world.events import AlertKind
from game.world.geometry import LONG_AGO, Vec
from game.world.records import TraceKind

_IN_ORDER = PlainSerializer(sorted)  # so that equal sets make equal snapshots


@dataclass(slots=True)
class Lead:
    """Somewhere the player is thought to have been."""

    at: Vec
    tick: int
    velocity: Vec = 0j


@dataclass(slots=True)
class Message:
    id: int
    kind: AlertKind
    sender: str
    lead: Lead
    player: str | None = None  # whom a sighting is of
    subject: str | None = None  # whose body


@dataclass(slots=True)
class Clue:
    kind: TraceKind | Literal["missing"]
    subject: str
    at: Vec

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"


@dataclass(slots=True)
class Beliefs:
    suspicion: float = 0.0
    sees: bool = False
    forced_sight: bool | None = None  # set by a test's stage step
    quarry: str | None = None  # the id of the player that he last saw
    sighting: Lead | None = None  # the last with his own eyes
    lead: Lead | None = None  # the best from any source
    others: dict[str, Lead] = field(default_factory=dict)  # the last sighting of each player but his quarry
    full_at: int = LONG_AGO  # when he last saw a player with a full meter
    was_full_at: int = LONG_AGO  # ... and the time before that
    warned_at: int = LONG_AGO  # when a sighting last reached him
    assault: Lead | None = None  # where a blow came from, until he is able to react

    news: Message | None = None  # first-hand, and he may yet have to carry it to someone
    told: Annotated[set[str], _IN_ORDER] = field(default_factory=set)  # who has heard that news
    heard: Annotated[set[int], _IN_ORDER] = field(default_factory=set)  # the latest message ids that he has acted on
    shouted_at: int = LONG_AGO

    on_edge_until: int = LONG_AGO
    lures: list[Vec] = field(default_factory=list)
    noticed: list[str] = field(default_factory=list)  # clues that he is done with, but could not put right
    out_of_reach: list[str] = field(default_factory=list)  # things that he tried to fetch, and could not
    company: dict[str, Lead] = field(default_factory=dict)  # where he last had each companion beside him

    point: int = 0  # the patrol point that he is at, or going to
    homeward: bool = False  # he is walking his points in reverse
