"""Aiming without a mouse: the stick's tilt sets the distance, and near misses are made good."""

from collections.abc import Collection

from game.session.scene import Figure, Scene
from game.world.geometry import Vec, bearing, degrees_off, heading, ticks, unit

_NEAREST, _FURTHEST = 1.2, 8.0  # tiles, at the least tilt and at full tilt
_EASING = 0.35  # the share of the way that the mark moves each tick, which hides a shaky thumb
_LINGERS = ticks(0.6)  # after the stick is let go, so that the same thumb can reach a button
_SPRING_BACK = 0.12  # a tilt that falls by more in one tick has been let go, not moved
_IN_A_FIGHT, _FIGHT_DEGREES = 3.2, 75  # with the stick at rest, blows go to whoever is this near and this far ahead
_STRIKE_DEGREES, _THROW_DEGREES = 35, 12
_THROW_SLACK = 2.5  # tiles short of a man or past him at which a throw is still meant for him


class StickAim:
    def __init__(self) -> None:
        self._mark: Vec | None = None
        self._tilt = 0.0
        self._rested = 0

    def aim(self, stick: Vec, move: Vec, scene: Scene, presses: Collection[str]) -> Vec | None:
        """The place aimed at on this tick, measured from the player. With None he faces the way he moves."""
        self._follow(stick)
        me, mark = scene.viewer, self._mark
        if "lure" in presses:  # a lure is for the empty place, never for the man beside it
            return mark
        way = bearing(mark or move, me.facing)
        prey = None
        if {"attack", "lunge"} & {*presses}:
            prey = _best(scene, way, 0, _IN_A_FIGHT, _STRIKE_DEGREES if mark else _FIGHT_DEGREES)
        elif me.holds or me.carrying:
            if mark:
                prey = _best(scene, way, abs(mark) - _THROW_SLACK, abs(mark) + _THROW_SLACK, _THROW_DEGREES)
            elif "throw" in presses:
                prey = _best(scene, way, 0, _FURTHEST, _THROW_DEGREES)
        if prey:
            return prey.at - me.at
        return heading(way) * _FURTHEST if mark is None and "throw" in presses else mark

    def _follow(self, stick: Vec) -> None:
        springing, self._tilt = abs(stick) < self._tilt - _SPRING_BACK, abs(stick)
        if stick and not springing:
            wanted = unit(stick) * (_NEAREST + (_FURTHEST - _NEAREST) * abs(stick) ** 1.5)
            self._mark = wanted if self._mark is None else self._mark + (wanted - self._mark) * _EASING
            self._rested = 0
        else:
            self._rested += 1
            if self._rested > _LINGERS:
                self._mark = None


def _best(scene: Scene, way: float, nearest: float, furthest: float, degrees: float) -> Figure | None:
    me = scene.viewer
    candidates = [
        figure
        for figure in scene.figures
        if bool(figure.player) != bool(me.player) and figure.health > 0 and not figure.held_by
        if nearest <= abs(figure.at - me.at) <= furthest and degrees_off(way, figure.at - me.at) <= degrees
    ]
    return min(candidates, key=lambda each: degrees_off(way, each.at - me.at) + 10 * abs(each.at - me.at), default=None)
