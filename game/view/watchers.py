"""Whose sight cones are drawn, and how much of each. A mob's would turn the whole screen red."""

from typing import Literal, NamedTuple

from game.session.scene import Aggro, Cone, Figure, Scene
from game.view.lens import Lens
from game.view.sightlines import Gaze
from game.world.geometry import heading

Far = Literal["washed", "outlined", "hidden"]

_MOST_SEARCHING, _MOST_ENGAGED = 10, 3
_MOST_WASHED = 4  # of the searchers, while nobody has you in sight


class Watcher(NamedTuple):
    gaze: Gaze
    aggro: Aggro
    far: Far


def watchers_in(lens: Lens, scene: Scene) -> list[Watcher]:
    """In the order of drawing. Of a mob only the nearest have a cone."""
    viewer = scene.viewer.at
    looking = sorted((each for each in scene.figures if each.cone), key=lambda figure: abs(figure.at - viewer))

    def nearest(figures: list[Figure], far: Far, most: int = -1) -> list[Watcher]:
        found: list[Watcher] = []
        for figure in figures:
            if len(found) == most:
                break
            if figure.cone and _may_show(lens, gaze := _gaze(figure, figure.cone, far)):
                # A guard's own cone is no danger to him.
                found.append(Watcher(gaze, "relaxed" if scene.as_guard else figure.aggro, far))
        return found

    if scene.as_guard:
        return nearest(looking, "washed")
    calm = nearest([each for aggro in ("relaxed", "suspicious") for each in looking if each.aggro == aggro], "washed")
    agitated = [each for each in looking if each.aggro == "agitated"]
    # Once he is hunting you in plain sight, his far zone tells nothing.
    engaged = nearest([each for each in agitated if each.sees_viewer], "hidden", _MOST_ENGAGED)
    most, washed = (_MOST_ENGAGED, 0) if engaged else (_MOST_SEARCHING, _MOST_WASHED)
    searching = nearest([each for each in agitated if not each.sees_viewer], "outlined", most)
    return calm + [each._replace(far="washed") for each in searching[:washed]] + searching[washed:] + engaged


def _gaze(figure: Figure, cone: Cone, far: Far) -> Gaze:
    reach = cone.near if far == "hidden" else max(cone.near, cone.far)
    return Gaze(figure.at, cone.near, reach, figure.facing, cone.half_angle)


def _may_show(lens: Lens, gaze: Gaze) -> bool:
    """A quick test, by a circle round the cone, that spares casting most of those that are off the screen."""
    if gaze.half_angle > 1:
        return lens.shows(gaze.origin, gaze.far)
    return lens.shows(gaze.origin + heading(gaze.facing) * gaze.far * 0.55, gaze.far * 0.85)
