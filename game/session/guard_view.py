"""The scene for a person who plays a guard. It is built from what he perceives, so a hidden Maw is nowhere in it."""

from dataclasses import replace

from game.ai.garrison import Garrison
from game.session.scene import Doorway, Figure, Flame, Objective, Prop, Result, Scene, Stain, Tally
from game.session.scenery import WIDEST_LIGHT, Scenery, prop_of
from game.session.witness import Witness
from game.world.events import Alert, End, Event, Restored
from game.world.geometry import Cell, Vec, unit
from game.world.world import World

_LEAD_LASTS = 6.0  # seconds for which the place where the Maw was last seen, or shouted to be, stays marked
_DOOR_FACE = 0.75  # from a door's middle to just outside its tile, since a shut door hides its own middle
_SLAIN = Result("won", "The Maw's hunt has failed.", [])
_OUTWITTED = Result("lost", "The Maw has had its way.", [])


class GuardView:
    """He knows where the doors and the fixed lights are, and takes each to be as he last saw it."""

    def __init__(self, garrison: Garrison, guard: str) -> None:
        self.guard, self._scenery = guard, Scenery()
        self._just_seen: set[str] = set()
        self._learn_the_ground(garrison.world)

    def look(self, garrison: Garrison, events: list[Event], reach: float) -> tuple[Scene, list[Event]]:
        world, witness = garrison.world, Witness(garrison, self.guard)
        if any(isinstance(event, Restored) for event in events):
            self._learn_the_ground(world)
        truth = self._scenery.around(garrison, self.guard, witness.range, [False] * len(world.level.checkpoints))
        told = witness.testimony(events, self._just_seen)
        self._just_seen, here = witness.actors, truth.viewer.at
        figures = {each.id: self._outside_of(each, witness) for each in truth.figures if each.id in witness.actors}
        loose = [prop for prop in truth.props if prop.id not in self._fixtures and witness.sees(prop.at)]
        self._remember(world, truth, witness)
        fixtures = [prop for prop in self._fixtures.values() if abs(prop.at - here) <= reach]
        result = truth.result and (_OUTWITTED if truth.result.outcome == "won" else _SLAIN)
        scene = Scene(
            t=truth.t,
            viewer=figures[self.guard],
            aim=truth.aim,
            figures=[] if world.actors[self.guard].gone else list(figures.values()),
            props=fixtures + loose,
            flames=self._flames(world, truth, fixtures, witness.actors | {prop.id for prop in loose}),
            doors=[self._doors[door.cell] for door in world.doors_near(here, reach + WIDEST_LIGHT)],
            shots=[shot for shot in truth.shots if witness.sees(shot.at, needs_light=False)],
            stains=[stain for stain in self._stains.values() if abs(stain.at - here) <= reach],
            ghosts=self._follow_lead(truth.t, list(figures.values()), told),
            offers=[offer for offer in truth.offers if witness.sees(_face_of(offer.at, here))],
            arc=None,
            cooldowns={},
            keys=0,
            hint=None,
            objectives=[Objective("Find the Maw, and slay it", result is _SLAIN, None, "devour")],
            checkpoints=[],
            tally=truth.tally if result else Tally(truth.t, None, 0, 0, 0, 0, unseen=False),
            result=result,
            as_guard=True,
        )
        return scene, [End(result.outcome, [], result.why) if result and isinstance(e, End) else e for e in told]

    def _learn_the_ground(self, world: World) -> None:
        fixed = [thing for thing in world.things.values() if not world.kind_of(thing).portable]
        self._fixtures: dict[str, Prop] = {thing.id: prop_of(world, thing) for thing in fixed}
        self._radii = {thing.id: thing.light for thing in fixed}
        self._doors: dict[Cell, Doorway] = {
            door.cell: Doorway(door.cell, door.open, door.key is not None) for door in world.doors.values()
        }
        self._stains: dict[str, Stain] = {}
        self._lead: tuple[Vec, float] | None = None

    def _remember(self, world: World, truth: Scene, witness: Witness) -> None:
        here = truth.viewer.at
        for name, prop in list(self._fixtures.items()):
            if witness.sees(prop.at, needs_light=False):
                if name in world.things:
                    self._fixtures[name] = prop_of(world, world.things[name])
                else:
                    del self._fixtures[name]
        for door in truth.doors:
            if door != self._doors[door.cell] and witness.sees(_face_of(complex(*door.cell), here), needs_light=False):
                self._doors[door.cell] = door
        self._stains |= {stain.id: stain for stain in truth.stains if witness.sees(stain.at)}

    def _flames(self, world: World, truth: Scene, fixtures: list[Prop], seen: set[str]) -> list[Flame]:
        fixed = [Flame(prop.id, prop.at, self._radii[prop.id]) for prop in fixtures if prop.burning]
        return fixed + [flame for flame in truth.flames if (world.things[flame.id].holder or flame.id) in seen]

    def _outside_of(self, figure: Figure, witness: Witness) -> Figure:
        """What shows of a figure: neither his thoughts, nor a link to anyone unseen."""
        is_me = figure.id == self.guard
        return replace(
            figure,
            held_by=figure.held_by if figure.held_by in witness.actors else None,
            carrying=figure.carrying if figure.carrying in witness.actors else None,
            suspicion=0.0,
            cone=figure.cone if is_me else None,
            sees_viewer=False,
            aim_line=figure.aim_line if is_me else None,
        )

    def _follow_lead(self, t: float, figures: list[Figure], told: list[Event]) -> list[Vec]:
        maws = [figure.at for figure in figures if figure.player and figure.health > 0]
        shouted = [event.at for event in told if isinstance(event, Alert) and event.kind != "all_clear"]
        if places := maws or shouted:
            self._lead = places[-1], t
        return [self._lead[0]] if self._lead and not maws and t - self._lead[1] < _LEAD_LASTS else []


def _face_of(place: Vec, here: Vec) -> Vec:
    return place + unit(here - place) * min(_DOOR_FACE, abs(here - place) / 2)
