"""How a searcher picks his next spot: from his group's map, or at random."""

from dataclasses import dataclass

from game.ai.beliefs import Clue
from game.ai.mind import Mind
from game.world.geometry import Vec, ticks

_KEEPER_IN = 4  # every fourth to join a hunt holds a way out
_LED_WITHIN = 12


@dataclass(slots=True)
class Plan:
    hunt: int | None = None
    spot: Vec | None = None
    holding_exit: bool = False
    pause_until: int | None = None
    fallen: Clue | None = None  # a body that he is going to see to


def carry_on(me: Mind, plan: Plan) -> None:
    if plan.hunt is None and _reasons(me):
        _join(me, plan)
    if plan.hunt is None:
        _try_random_spots(me, plan)
        return
    hunt = me.knows.hunt(plan.hunt)
    hunt.clear_what_is_seen(me)
    if plan.holding_exit and plan.spot is not None:
        me.keep_going(plan.spot, me.kind.run * me.tuning.hurry)
        me.face(hunt.lead.at if me.walk_is_over else None)
    elif plan.spot is None or me.walk_is_over or hunt.is_cleared(plan.spot):
        if plan.spot is not None:
            hunt.clear(plan.spot)  # he got as near as he could
        plan.spot = hunt.take_spot(me)
        if plan.spot is not None:
            me.go(plan.spot, me.kind.run * me.tuning.hurry, within=0.4)


def drop_out(me: Mind, plan: Plan) -> None:
    if plan.hunt is not None:
        me.knows.leave_hunt(plan.hunt)
        plan.hunt = None


def _reasons(me: Mind) -> bool:
    """Soldiers search by inference, and so do those whom a soldier leads."""
    if me.kind.search != "led":
        return me.kind.search == "inference"
    return any(
        other.kind.search == "inference" and other.state.name in ("alerted", "search")
        for other in me.knows.comrades_near(_LED_WITHIN)
    )


def _join(me: Mind, plan: Plan) -> None:
    plan.hunt, plan.spot = me.knows.join_hunt(), None
    hunt = me.knows.hunt(plan.hunt)
    if me.armed and len(hunt.members) % _KEEPER_IN == 0 and (way_out := hunt.take_exit(me)) is not None:
        plan.holding_exit, plan.spot = True, way_out
        me.go(way_out, me.kind.run * me.tuning.hurry)
        me.say("hold_exit")


def _try_random_spots(me: Mind, plan: Plan) -> None:
    if not me.walk_is_over:
        return
    if plan.spot is not None and plan.pause_until is None:
        plan.pause_until = me.now + ticks(me.dice.between(*me.tuning.search_pause))
        me.face_angle(me.body.facing + me.dice.pick((-1.6, 1.6)))
    elif plan.pause_until is None or me.now >= plan.pause_until:
        plan.spot, plan.pause_until = (
            me.dice.pick(me.knows.spots_near(me.lead.at, me.tuning.search_radius) or [me.at]),
            None,
        )
        me.go(plan.spot, me.kind.run * me.tuning.hurry, within=0.6)
