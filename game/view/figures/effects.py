"""Which particles each event throws, and which a figure stirs up by moving."""

from game.session.scene import Figure, Scene, Shot
from game.view.figures import particles as kinds
from game.view.figures.particles import Kind, Particles
from game.view.figures.props import light_at
from game.view.figures.rig import thing_file
from game.view.options import ViewOptions
from game.world.events import Destroyed, Devoured, Did, Died, Doused, Event, Hit, Noise, Refused
from game.world.geometry import Vec, heading, unit

# What flies off anything that is not a man, by its look.
_SCRAPS: dict[str, Kind] = {
    "maw": kinds.ICHOR,
    "goose": kinds.FEATHER,
    "ballista": kinds.STAVE,
    "barrel": kinds.STAVE,
    "pot": kinds.SHARD,
}


class Effects:
    def __init__(self) -> None:
        self.particles = Particles()
        self._last: Scene | None = None  # what was destroyed or devoured is no longer in the present one

    def update(self, scene: Scene, events: list[Event], options: ViewOptions) -> None:
        self.particles.update(scene.t)
        for event in events:
            self._mark(event, scene, options)
        self._last = scene

    def spray(self, scene: Scene, options: ViewOptions, who: str, at: Vec, toward: Vec, amount: int) -> None:
        """Whatever `who` is made of."""
        kind = self._made_of(who, scene, options)
        tint = "plain" if kind in (kinds.BLOOD, kinds.ICHOR, kinds.SPARK) else light_at(at, scene.flames)
        self.particles.throw(kind, amount if tint == "plain" else (amount + 1) // 2, scene.t, at, toward, tint)

    def footfall(self, figure: Figure, t: float) -> None:
        if figure.cover == "water":
            self.particles.ripple(t, figure.at, 1.6)
        elif abs(figure.velocity) > 3:
            kind = kinds.LEAF if figure.cover == "grass" else kinds.DUST
            heel = figure.at - unit(figure.velocity) * 0.3
            self.particles.throw(kind, 1, t, heel, -figure.velocity, "fire" if figure.lit else "moon")

    def _made_of(self, who: str, scene: Scene, options: ViewOptions) -> Kind:
        for known in (scene, self._last or scene):
            for figure in known.figures:
                if figure.id == who:
                    return _SCRAPS.get(figure.look, kinds.BLOOD if options.gore else kinds.RAG)
            for prop in known.props:
                if prop.id == who:
                    return _SCRAPS.get(prop.look, kinds.SPARK)
        return kinds.DUST

    def _mark(self, event: Event, scene: Scene, options: ViewOptions) -> None:
        throw, t = self.particles.throw, scene.t
        match event:
            case Hit():
                if event.blocked:
                    throw(kinds.SPARK, 9, t, event.at - unit(event.direction) * 0.4, -event.direction)
                elif event.damage:
                    self.spray(scene, options, event.who, event.at, event.direction, 7)
                if options.flashes:
                    throw(kinds.BURST, 1, t, event.at - unit(event.direction) * 0.3)
            case Died() if any(one.id == event.who and one.cover != "water" for one in scene.figures):
                self.spray(scene, options, event.who, event.at, 0j, 8)
            case Destroyed():
                self.spray(scene, options, event.who, event.at, 0j, 16)
                throw(kinds.DUST, 5, t, event.at)
            case Devoured():
                self._gulp(event, scene, options)
            case Refused():
                throw(kinds.DUST, 4, t, event.at)
            case Doused():
                throw(kinds.STEAM if event.drowned else kinds.SMOKE, 8, t, event.at)
            case Noise(kind="honk"):
                throw(kinds.FEATHER, 2, t, event.at, 0j, light_at(event.at, scene.flames))
            case Did(deed="splash"):
                throw(kinds.WATER, 16, t, event.at)
                self.particles.ripple(t, event.at, 2.4)
                self.particles.ripple(t + 0.2, event.at, 1.6)
            case Did(deed="land" | "lunge"):
                throw(kinds.DUST, 5, t, event.at, 0j, light_at(event.at, scene.flames))
            case Did(deed="relight" | "pocket" | "unlock"):
                throw(kinds.SPARK, 7, t, event.at)
            case Did(deed="stick"):
                throw(kinds.DUST, 2, t, event.at)
                if shot := self._shot_near(event.at):
                    short_of_the_wall = event.at - heading(shot.facing) * 0.02
                    self.particles.leave(thing_file(shot.look), "", t, short_of_the_wall, shot.facing)

    def _gulp(self, event: Devoured, scene: Scene, options: ViewOptions) -> None:
        """It all flies away from the Maw, so that the snap is seen in the frame that hit-stop freezes."""
        maw = next((one for one in scene.figures if one.id == event.by), None)
        ahead = heading(maw.facing) if maw else 0j
        jaws = maw.at + ahead * 0.85 if maw else event.at
        for side in (-1, 0, 1):
            at, toward = jaws + ahead * side * 0.3j, ahead * heading(side * 1.1)
            self.spray(scene, options, event.who, at, toward, 4)
            self.particles.throw(kinds.RAG, 1, scene.t, at, toward, light_at(at, scene.flames))
            if options.gore:
                self.particles.throw(kinds.GUSH, 5, scene.t, at, toward)
                self.particles.throw(kinds.BONE, abs(side), scene.t, at, toward)

    def _shot_near(self, place: Vec) -> Shot | None:
        shots = [shot for shot in (self._last.shots if self._last else ()) if abs(shot.at - place) < 1]
        return min(shots, key=lambda shot: abs(shot.at - place), default=None)
