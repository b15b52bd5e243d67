"""The scene between two ticks, for screens that draw more often than the world moves."""

from dataclasses import fields, replace
from operator import attrgetter
from typing import TypeVar

from game.session.scene import Figure, Flame, Prop, Scene, Shot
from game.world.geometry import Vec, turn_between

_Moving = TypeVar("_Moving", Figure, Prop, Flame, Shot)
_LEAP = 2.0  # tiles in one tick; what moved further was put there, and did not pass through the places between
_FIELDS = {kind: attrgetter(*(each.name for each in fields(kind))) for kind in (Figure, Prop, Flame, Shot)}


def _place(before: Vec, after: Vec, blend: float) -> Vec:
    return after if abs(after - before) > _LEAP else before + (after - before) * blend


def _one(before: _Moving, after: _Moving, blend: float) -> _Moving:
    if before is after:
        return after
    moved = type(after)(*_FIELDS[type(after)](after))  # five times as quick as `replace`
    moved.at = _place(before.at, after.at, blend)
    if not isinstance(moved, Flame) and not isinstance(before, Flame):
        moved.facing = before.facing + turn_between(before.facing, moved.facing) * blend
    if isinstance(moved, Figure | Prop) and isinstance(before, Figure | Prop):
        moved.height = before.height + (moved.height - before.height) * blend
    if isinstance(moved, Figure) and isinstance(before, Figure) and before.state == moved.state:
        moved.progress = before.progress + (moved.progress - before.progress) * blend
    return moved


def _all(before: list[_Moving], after: list[_Moving], blend: float) -> list[_Moving]:
    earlier = {each.id: each for each in before}
    return [_one(earlier.get(each.id, each), each, blend) for each in after]


def between(before: Scene, after: Scene, blend: float) -> Scene:
    """Neither scene is changed. Whatever cannot be blended is as in the later one."""
    if blend >= 1 or before is after:
        return after
    offered = {offer.target: offer.at for offer in before.offers}
    arc = after.arc
    if arc and before.arc:
        arc = replace(arc, start=_place(before.arc.start, arc.start, blend), end=_place(before.arc.end, arc.end, blend))
    return replace(
        after,
        t=before.t + (after.t - before.t) * blend,
        viewer=_one(before.viewer, after.viewer, blend),
        aim=_place(before.aim, after.aim, blend),
        figures=_all(before.figures, after.figures, blend),
        props=_all(before.props, after.props, blend),
        flames=_all(before.flames, after.flames, blend),
        shots=_all(before.shots, after.shots, blend),
        offers=[replace(each, at=_place(offered.get(each.target, each.at), each.at, blend)) for each in after.offers],
        arc=arc,
    )
