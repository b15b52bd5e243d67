"""One level being played: the session, who drives it, and the picture and sound that follow it."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from game.ai.bus import SAME_ALARM_SECONDS
from game.app.saves.files import write_atomically
from game.audio.soundscape import Soundscape
from game.content.level import DOOR, FENCE, PLAYER, WALL, Level
from game.content.loading import LoadedScript
from game.content.script import StagePlace
from game.session import staging
from game.session.collecting import settle_memory, sweep_old
from game.session.controllers import Hands
from game.session.recording import Recording
from game.session.scene import Scene
from game.session.scripted import Scripted
from game.session.seats import MawSeat, scene_for_player, scenes_for_two
from game.session.session import Session
from game.view.picture import Picture
from game.world.events import Event, Restored, Spotted
from game.world.geometry import TICK, Vec


@dataclass(frozen=True)
class Setup:
    """What the command line may ask of a play."""

    seed: int = 0
    script: LoadedScript | None = None
    record: Path | None = None
    watch: bool = False


class Play:
    scene: Scene
    partner: MawSeat | None  # a second player at this screen
    helped_by: str  # a play that was helped earns no medals

    def __init__(self, level: Level, setup: Setup, difficulty: str, size: tuple[int, int], sound: Soundscape) -> None:
        self.level, self.setup, self._sound = level, setup, sound
        self.on_shown: Callable[[list[Event]], None] = lambda events: None
        self._begin(setup.script.script.difficulty if setup.script else difficulty, setup.script)
        self.picture = Picture(self.session.stage, size)
        sound.enter(self.session.stage)
        self._present(self.session.take_events())
        self.preparation = self._prepare()  # a briefing can hide it; the first tick finishes whatever is left

    @property
    def scripted(self) -> bool:
        """Whether the script has the player. One that plays to the level's end keeps him."""
        return self._script is not None

    @property
    def ended(self) -> bool:
        """A script may go on past a loss, with a retry."""
        return self.session.over and (self._script is None or self._script.finished)

    @property
    def sighting(self) -> Spotted | None:
        """The one that began the latest trouble. Those who came running afterwards are not the lesson."""
        for earlier, later in reversed(list(itertools.pairwise(self._sightings))):
            if later.t - earlier.t > SAME_ALARM_SECONDS:
                return later
        return self._sightings[0] if self._sightings else None

    @property
    def partners_scene(self) -> Scene | None:
        scenes = filter(None, (self.scene, self._other_scene))
        return next((each for each in scenes if self.partner and each.viewer.id == self.partner.actor), None)

    def add_partner(self) -> None:
        self.partner = MawSeat(self.session)
        self.picture.prepare_to_zoom()

    def remove_partner(self) -> None:
        if self.partner:
            self.partner.leave()
            self.partner = None

    def tick(self) -> list[Event]:
        """Takes the same steps in the same order as `duskmaw sim`, so that a recording plays alike in both."""
        list(self.preparation)
        session = self.session
        if session.recording.cut_short:
            self.helped_by = self.helped_by or "a second player"
        session.take_commands()
        if self._script and self._script.finished and not session.over:
            self._hand_over()
            session.take_commands()
        return self._present(session.take_events() + session.tick())

    def linger(self) -> None:
        """A tick after the end: the world stands still, while sparks fall and sounds die away."""
        self.scene = self.scene.stilled(TICK)
        self._show([])

    def quicksave(self) -> bool:
        return not self.scripted and self.session.quicksave()

    def quickload(self) -> bool:
        loaded = not self.scripted and self.session.quickload()
        if loaded:
            self._present(self.session.take_events())
        return loaded

    def retry(self) -> None:
        self.session.retry()
        self._present(self.session.take_events())

    def restart(self, difficulty: str) -> None:
        """A new play, with a new recording and no script."""
        self._begin(difficulty, None)
        self._present([*self.session.take_events(), Restored("checkpoint")])

    def place_player(self, at: Vec) -> bool:
        """Returns whether he can stand there."""
        session = self.session
        if self.scripted or session.over or session.world.terrain.tile_at(at) in WALL + DOOR + FENCE:
            return False
        step = {"stage": "place", "at": [at.real, at.imag]}
        session.recording.add_step(step)
        staging.stage(session.garrison, session.world.actors[PLAYER], StagePlace.model_validate(step))
        self.helped_by = self.helped_by or "the designer's tools"
        self._present([*session.take_events(), Restored("checkpoint")])
        return True

    def recording(self) -> str:
        return (self._script_as_recording() if self.scripted else self.session.recording).text()

    def write_record(self) -> None:
        if self.setup.record:
            write_atomically(self.setup.record, self.recording())

    def close(self) -> None:
        """Lets the picture's memory go now, since a menu may still hold this play while the next one loads."""
        del self.picture, self.preparation

    def _prepare(self) -> Iterator[None]:
        yield  # the first frame comes first
        yield from self.picture.preparation(self.scene)
        settle_memory()

    def _begin(self, difficulty: str, script: LoadedScript | None) -> None:
        self.session = Session(self.level, self.setup.seed, difficulty)
        self.hands, self.partner = Hands(), None
        self.helped_by = "a script" if script else ""
        self._sightings: list[Spotted] = []
        self._script: Scripted | None = self.session.play(script) if script else None
        if not script:
            self.session.attach(PLAYER, self.hands)

    def _hand_over(self) -> None:
        self.session.recording, self._script = self._script_as_recording(), None
        self.session.attach(PLAYER, self.hands)

    def _script_as_recording(self) -> Recording:
        recording = Recording(self.level.name, self.session.seed, self.session.difficulty)
        for step in self.setup.script.document.data["steps"] if self.setup.script else ():
            recording.add_step(step)
        return recording

    def _show(self, events: list[Event]) -> None:
        self.picture.update(self.scene, events, self._other_scene)
        self._sound.update(self.scene, events)
        self.on_shown(events)

    def _present(self, events: list[Event]) -> list[Event]:
        self._other_scene: Scene | None = None
        if self.partner:
            self.scene, self._other_scene = scenes_for_two(self.session, PLAYER, self.partner.actor, self.picture.sight)
        else:
            self.scene = scene_for_player(self.session, PLAYER, self.picture.sight)
        self._show(events)
        for event in events:
            if isinstance(event, Restored):
                sweep_old()
                self._sightings = [each for each in self._sightings if each.t <= self.scene.t]
            elif isinstance(event, Spotted):
                self._sightings.append(event)
        return events
