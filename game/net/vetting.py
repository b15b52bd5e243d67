"""Makes safe to draw what is within its bounds: names that pick files, and values that must agree with each other."""

from game.content.level import TILES
from game.content.rules import pictures
from game.session.scene import Figure, Flame, Scene, Stage
from game.world.events import Blow, Event
from game.world.geometry import capped

_COOLDOWNS = ("lunge", "lure")  # each is the name of an icon
_LONGEST_LINE = 40  # tiles, of an aim or a throw, which are drawn dash by dash
_LONGEST_BLOW = 10
_MOST_LIGHT = 3000  # the sum of the flames' radii squared, since each has a surface of its own


def vetted_stage(stage: Stage) -> Stage:
    rows = stage.rows
    if not (rows and rows[0]) or any(len(row) != len(rows[0]) or set(row) - set(TILES) for row in rows):
        raise ValueError("the map is not an oblong of tiles")
    known = pictures("decor")
    stage.decor = [each for each in stage.decor if each.kind in known and _on_map(stage, each.at.real, each.at.imag)]
    return stage


def vetted_scene(scene: Scene, stage: Stage) -> Scene:
    """Whatever this copy of the game has no picture for gets a plain one."""
    for figure in (scene.viewer, *scene.figures):
        _vet_figure(figure)
    for prop in scene.props:
        prop.look = _thing_look(prop.look)
    for shot in scene.shots:
        shot.look = _thing_look(shot.look)
    scene.doors = [door for door in scene.doors if _on_map(stage, *door.cell)]
    scene.flames = _nearest_flames(scene)
    scene.cooldowns = {name: left for name, left in scene.cooldowns.items() if name in _COOLDOWNS}
    if arc := scene.arc:
        arc.end = arc.start + capped(arc.end - arc.start, _LONGEST_LINE)
    return scene


def vetted_event(event: Event) -> Event:
    if isinstance(event, Blow):
        event.tip = event.handle + capped(event.tip - event.handle, _LONGEST_BLOW)
    return event


def _vet_figure(figure: Figure) -> None:
    if figure.look not in pictures("figures"):
        figure.look = "peasant"
    for held in (figure.holds, figure.offhand, figure.striking_with):
        if held:
            held.look = _thing_look(held.look)
    figure.health = min(figure.health, figure.max_health)
    if figure.aim_line is not None:
        figure.aim_line = figure.at + capped(figure.aim_line - figure.at, _LONGEST_LINE)


def _thing_look(look: str) -> str:
    return look if look in pictures("things") else "stone"


def _on_map(stage: Stage, x: float, y: float) -> bool:
    return -0.5 <= x <= len(stage.rows[0]) - 0.5 and -0.5 <= y <= len(stage.rows) - 0.5


def _nearest_flames(scene: Scene) -> list[Flame]:
    kept, light = set(), 0.0
    for flame in sorted(scene.flames, key=lambda flame: abs(flame.at - scene.viewer.at)):
        light += flame.radius**2
        if light <= _MOST_LIGHT:
            kept.add(id(flame))
    return [flame for flame in scene.flames if id(flame) in kept]
