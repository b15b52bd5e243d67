"""A world: what is in it, and the questions that every rule asks of it. `step.advance` runs its tick."""

from game.content.kinds import Kind, ThingKind, Weapon
from game.content.level import FENCE, WALL, WATER, Level
from game.content.rules import Rules
from game.world.actor import Actor, ActorRecord
from game.world.events import Event, Noise, NoiseKind
from game.world.geometry import TICKS_PER_SECOND, Cell, Vec, cell_of
from game.world.motion import Motion
from game.world.noise import Acoustics
from game.world.paths import Ways, ways_over
from game.world.physics import Physics
from game.world.records import Contents, Door, Thing
from game.world.terrain import Terrain
from game.world.whereabouts import Lights, Whereabouts


class World:
    """Made by `building.build_world` or `building.restore_world`."""

    def __init__(
        self,
        level: Level,
        rules: Rules,
        difficulty: str,
        actors: list[tuple[ActorRecord, Kind]],
        motion: Motion,
        contents: Contents,
    ) -> None:
        self.level, self.rules, self.tuning = level, rules, rules.tuning
        self.difficulty = rules.tuning.difficulty[difficulty]
        self.thing_kinds = rules.things
        self.tick = 0
        self.events: list[Event] = []

        self.terrain = Terrain(level.map)
        self.physics = Physics(self.terrain)
        self.acoustics = Acoustics(self.terrain, rules.tuning.noise.door_muffles)
        self.motion = motion

        self.rows = [Actor(record, kind, motion) for record, kind in actors]
        self.actors = {actor.id: actor for actor in self.rows}
        self.players = [actor for actor in self.rows if actor.is_player]
        self.people = [actor for actor in self.rows if actor.kind.role == "person"]
        self.contents = contents
        self.things, self.doors, self.traces = contents.things, contents.doors, contents.traces
        self.progress = contents.progress
        self.door_in: dict[Cell, Door] = {door.cell: door for door in self.doors.values()}
        self.lights = [thing for thing in self.things.values() if thing.light]
        self._latecomers = [actor for actor in self.people if actor.awaited]

        self._door_index = Whereabouts((door.id, door, door.at) for door in self.doors.values())
        self._stain_index = Whereabouts((name, name, at) for name, at in contents.stains.items())
        self._unheld_index = Whereabouts((thing.id, thing, None) for thing in self.things.values())
        self._light_index = Lights(self.lights, motion)
        for thing in self.things.values():
            self.track(thing)

        self.busy: set[int] = set()  # the rows with a timer, a push or a kept press
        self.woken: list[int] = []  # the rows whose walk or condition has just ended
        self._ways: dict[tuple[str, ...] | None, Ways] = {}

    @property
    def seconds(self) -> float:
        return self.tick / TICKS_PER_SECOND

    @property
    def standing(self) -> list[Actor]:
        """The players who are alive and in the level."""
        return [player for player in self.players if player.alive and not player.gone]

    def player_near(self, place: Vec, radius: float) -> bool:
        """Whether a player stands within the radius, with no wall between."""
        for player in self.players:
            near = abs(player.at - place) <= radius
            if near and player.alive and not player.gone and self.terrain.clear_line(player.at, place):
                return True
        return False

    def headcount(self) -> int:
        """The people who are or have been in the level, leaving out any that a trigger has yet to bring."""
        return len(self.people) - sum([actor.awaited for actor in self._latecomers])

    def emit(self, event: Event) -> None:
        event.t = self.seconds
        self.events.append(event)

    def make_noise(self, at: Vec, carries: float, kind: NoiseKind) -> None:
        self.emit(Noise(at, carries, kind))

    def near(self, place: Vec, radius: float) -> list[Actor]:
        """The actors and corpses whose centres lie within a radius."""
        return [actor for row in self.motion.within(place, radius) if not (actor := self.rows[row]).gone]

    def doors_near(self, place: Vec, radius: float) -> list[Door]:
        return self._door_index.near(place, radius)

    def stains_near(self, place: Vec, radius: float) -> list[str]:
        return self._stain_index.near(place, radius)

    def unheld_near(self, place: Vec, radius: float) -> list[Thing]:
        return self._unheld_index.near(place, radius)

    def lying_near(self, place: Vec, radius: float) -> list[Thing]:
        return [thing for thing in self._unheld_index.near(place, radius) if not thing.airborne]

    def flames_near(self, place: Vec, reach: float = 0) -> list[tuple[Thing, Vec]]:
        """The flames that could light anything within `reach` of a place, and where each is."""
        return self._light_index.burning_near(place, reach)

    def track(self, thing: Thing) -> None:
        """For when a thing has moved by itself, changed hands or gone. Until then it is looked for where it was."""
        self._unheld_index.put(thing.id, thing, thing.at if thing.holder is None and thing.id in self.things else None)
        if thing.light:
            self._light_index.put(thing, self.actors[thing.holder].row if thing.holder else None)

    def add_stain(self, name: str, at: Vec) -> None:
        self.contents.stains[name] = at
        self._stain_index.put(name, name, at)

    def place_of(self, name: str) -> Vec | None:
        """Where an actor, a thing, a door or a stain is, or None if there is no such thing now."""
        if thing := self.things.get(name):
            return thing.at if thing.holder is None else self.actors[thing.holder].at
        if actor := self.actors.get(name):
            return None if actor.gone else actor.at
        return self.doors[name].at if name in self.doors else self.contents.stains.get(name)

    def kind_of(self, thing: Thing) -> ThingKind:
        return self.thing_kinds[thing.kind_name]

    def held(self, actor: Actor) -> Thing | None:
        return self.things[actor.holds] if actor.holds else None

    def weapon_name(self, actor: Actor) -> str | None:
        """What he would strike with. Only a player fights with a thing that does not arm a man, such as a torch."""
        kind = actor.kind
        if actor.holds and (weapon := self.rules.weapons.get(name := self.things[actor.holds].kind_name)):
            fights = actor.is_player or (weapon.arms and (kind.takes_weapons or name == kind.holds))
            return name if fights else kind.innate
        return kind.innate

    def weapon(self, actor: Actor) -> Weapon | None:
        name = self.weapon_name(actor)
        return self.rules.weapons[name] if name else None

    def ways(self, actor: Actor) -> Ways:
        """The paths open to him. Enemies keep out of deep water, and have no keys."""
        return self.ways_with(tuple(actor.keys) if actor.is_player else None)

    def ways_with(self, keys: tuple[str, ...] | None) -> Ways:
        if keys not in self._ways:
            blocked = [door.cell for door in self.doors.values() if door.key and door.key not in (keys or ())]
            blocked += [cell_of(actor.at) for actor in self.rows if actor.kind.role == "turret"]
            blocked += [
                cell_of(thing.at)
                for thing in self.things.values()
                if self.kind_of(thing).solid and thing.holder is None and not thing.airborne
            ]
            barred = WALL + FENCE + (WATER if keys is None else "")
            self._ways[keys] = ways_over(tuple(self.level.map), barred, frozenset(blocked))
        return self._ways[keys]

    def forget_ways(self) -> None:
        """For when something solid has come or gone, or a door has been unlocked."""
        self._ways.clear()
