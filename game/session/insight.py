"""What the inspector shows: the inside of one mind, and the layers of the world that a player never sees."""

from dataclasses import dataclass

from game.ai.garrison import Garrison
from game.ai.sight import PERCEIVED, Exposure, look
from game.content.fields import roughly
from game.world import light, vulnerability
from game.world.events import StateChanged
from game.world.geometry import LONG_AGO, NEVER, TICK, Vec


@dataclass(slots=True)
class Insight:
    id: str
    kind: str
    at: Vec
    state: str  # as reported: his body's condition if there is one
    mind_state: str
    aggro: str
    suspicion: float
    sees: bool
    sight: str  # why he does or does not see the first player right now
    beliefs: list[tuple[str, str]]  # each a label and its value
    lead: Vec | None  # where he thinks the player is
    path: list[Vec]  # the waypoints ahead of him, in order
    changes: list[StateChanged]  # the latest last


@dataclass(slots=True)
class Layers:
    bodies: list[tuple[Vec, float]]  # the centre and radius of each actor and thing
    lit: list[Vec]  # the lit tiles
    search: list[tuple[Vec, float]]  # each tile of each group's map, with its weight; the peak's is 1
    search_spots: list[tuple[Vec, Vec]]  # from each searcher to the spot that he has taken


def insight_of(garrison: Garrison, enemy: str) -> Insight:
    world, me = garrison.world, garrison.minds[enemy]
    body, beliefs, player = me.body, me.beliefs, world.players[0]
    how = look(me, Exposure(world, player))

    def ago(tick: int) -> str:
        return "never" if tick == LONG_AGO else f"{(world.tick - tick) * TICK:.1f} s ago"

    def left(tick: int) -> str:
        return f"{(tick - world.tick) * TICK:.1f} s" if world.tick < tick < NEVER else ""

    facts = {
        "last saw him": f"{roughly(beliefs.sighting.at)}, {ago(beliefs.sighting.tick)}"
        if beliefs.sighting
        else "never",
        "thinks he is at": f"{roughly(beliefs.lead.at)}, as of {ago(beliefs.lead.tick)}" if beliefs.lead else "no idea",
        "meter last full": ago(beliefs.full_at),
        "told of him": ago(beliefs.warned_at),
        "on edge for": left(beliefs.on_edge_until),
        "news": f"{beliefs.news.kind}, heard by {len(beliefs.told)}" if beliefs.news else "",
        "lures heard": str(len(beliefs.lures) or ""),
        "has noticed": ", ".join(beliefs.noticed[-3:]),
        "timer": left(body.until if body.condition else me.timer),
        "health": f"{body.health:g} of {body.kind.health:g}",
        "vulnerable": ", ".join(vulnerability.reasons(world, body, player)) or "no",
    }
    return Insight(
        id=body.id,
        kind=body.kind_name,
        at=body.at,
        state=body.state,
        mind_state=me.state.name,
        aggro=body.stance.aggro,
        suspicion=beliefs.suspicion,
        sees=how in PERCEIVED,
        sight=f"{how} ({abs(player.at - body.at):.1f} tiles)",
        beliefs=[(label, value) for label, value in facts.items() if value],
        lead=beliefs.lead.at if beliefs.lead else None,
        path=body.walk.waypoints[::-1] if body.walk else [],
        changes=list(garrison.history.get(enemy, ())),
    )


def layers_of(garrison: Garrison, centre: Vec, reach: float) -> Layers:
    world, span = garrison.world, range(-round(reach), round(reach) + 1)
    flames = world.flames_near(centre, reach)
    tiles = (complex(round(centre.real) + dx, round(centre.imag) + dy) for dy in span for dx in span)
    layers = Layers(
        bodies=[(actor.at, actor.radius) for actor in world.near(centre, reach)],
        lit=[at for at in tiles if light.is_lit(world, at, flames) and world.terrain.clear_line(at, at)],
        search=[],
        search_spots=[],
    )
    layers.bodies += [(thing.at, world.kind_of(thing).radius) for thing in world.lying_near(centre, reach)]
    for hunt in garrison.hunts.active.values():
        weights = hunt.weights()
        if weights.any():
            layers.search += zip(hunt.places.tolist(), (weights / weights.max()).tolist(), strict=True)
        layers.search_spots += [(world.actors[name].at, at) for name, at in hunt.members.items() if at is not None]
    return layers
