"""One play of one level."""

from typing import Any

from game.ai.garrison import Garrison
from game.ai.saving import restore_minds, snapshot_minds
from game.ai.state import Controlled
from game.content.level import PLAYER, Level
from game.content.loading import LoadedScript
from game.content.rules import Rules, load_rules
from game.session import scenery, triggers
from game.session.controllers import Ai, Controller
from game.session.partners import bring_in, take_out, with_room_for
from game.session.recording import Recording
from game.session.scene import Scene
from game.session.scripted import Scripted
from game.world import goals, step
from game.world.building import build_world, player_id, restore_world, snapshot_world
from game.world.events import Event, Restored, Saved
from game.world.geometry import Vec
from game.world.world import World

Snapshot = dict[str, Any]

_CHECKPOINT_PEACE = 16  # no checkpoint is taken with an agitated enemy this near: it could be a trap


class Session:
    def __init__(
        self, level: Level, seed: int = 0, difficulty: str = "normal", rules: Rules | None = None, partners: int = 0
    ) -> None:
        self.level, self.seed, self.difficulty, self._partners = level, seed, difficulty, partners
        self.rules = (rules or load_rules()).extended_by(level)
        self.recording = Recording(level.name, seed, difficulty)
        self.ai = Ai()
        self._absent: set[str] = set()  # partners who have left
        self._begin()
        self.stage = scenery.stage_of(self.world)
        self._scenery = scenery.Scenery()
        self._drivers: dict[str, Controller | None] = {player.id: None for player in self.world.players}
        self._saves: dict[str, Snapshot] = {}
        self._spoken: list[Controller] = []
        if level.checkpoints:
            self.snapshot()  # the first one is slow, and should not fall in mid-play

    @property
    def over(self) -> bool:
        return self.world.progress.outcome is not None

    @property
    def has_quicksave(self) -> bool:
        return "quicksave" in self._saves

    def controller_of(self, actor: str) -> Controller | None:
        return self._drivers.get(actor, self.ai)

    def attach(self, actor: str, controller: Controller | None) -> None:
        """Gives an actor to a controller, taking him from the one that had him."""
        previous = self.controller_of(actor)
        if controller is previous:
            return
        if previous:
            previous.detach(self, actor)
        self._drivers[actor] = controller
        if controller:
            controller.attach(self, actor)

    def play(self, script: LoadedScript, actor: str = PLAYER) -> Scripted:
        """Has a script drive an actor. Its steps raise `StepError` out of `tick` if they cannot be done."""
        controller = Scripted(script)
        self.attach(actor, controller)
        return controller

    def add_partner(self) -> str:
        """Brings another player in beside the first one standing, and returns his id. He has no controller yet."""
        if not any(player.awaited for player in self.world.players):
            unread = self.take_events()
            self._partners += 1
            self._drivers[player_id(self._partners)] = None
            self.restore(self.snapshot())
            self._requeue(unread)
        partner = next(player for player in self.world.players if player.awaited)
        self._absent.discard(partner.id)
        bring_in(self.world, partner, (self.world.standing or self.world.players)[0].at)
        return partner.id

    def remove_partner(self, name: str) -> None:
        self.attach(name, None)
        self._absent.add(name)
        take_out(self.world, self.world.actors[name], self.world.players[0])

    def take_commands(self) -> None:
        """Lets each controller speak, once for the coming tick. `tick` does this if it has not been done."""
        for controller in dict.fromkeys(self._drivers.values()):
            if controller and controller not in self._spoken and (not self.over or isinstance(controller, Scripted)):
                self._spoken.append(controller)
                controller.update(self)
        self.garrison.react()

    def tick(self) -> list[Event]:
        """Runs one sixtieth of a second, unless the level is over. Returns all that has happened since last asked."""
        self.take_commands()
        self._spoken.clear()
        if not self.over:
            step.advance(self.world)
            self.garrison.update()
            step.report_freed(self.world)
            triggers.fire_due(self.garrison)
            goals.judge(self.world)
            self._pass_checkpoints()
        return self.take_events()

    def take_events(self) -> list[Event]:
        self.garrison.react()
        events, self.world.events, self.garrison.events_read = self.world.events, [], 0
        return events

    def scene(self, viewer: str = PLAYER, reach: float = 24) -> Scene:
        return self._scenery.around(self.garrison, viewer, reach, self.checkpoints_reached)

    def snapshot(self) -> Snapshot:
        """The whole game as plain data, fit for JSON. It belongs to this level and this version."""
        self.garrison.react()
        return {
            "world": snapshot_world(self.world),
            "minds": snapshot_minds(self.garrison),
            "checkpoints": list(self.checkpoints_reached),
        }

    def restore(self, snapshot: Snapshot) -> None:
        """Each actor stays with the controller that has him now."""
        if len(snapshot["world"]["actors"]) <= len(self.level.enemies) + self._partners:
            self._begin()
            snapshot = with_room_for(1 + self._partners, snapshot, self.snapshot())
        self.world = restore_world(self.level, self.rules, self.difficulty, snapshot["world"])
        self.garrison = restore_minds(self.world, self.seed, snapshot["minds"])
        self.checkpoints_reached = list(snapshot["checkpoints"])
        self._keep_controllers()

    def quicksave(self) -> bool:
        if self.over:
            return False
        self.recording.add_step({"do": "quicksave"})
        self._saves["quicksave"] = self.snapshot()
        self.world.emit(Saved("quicksave"))
        return True

    def quickload(self) -> bool:
        """Returns whether there was a quicksave."""
        if not self.has_quicksave:
            return False
        self.recording.add_step({"do": "quickload"})
        self._go_back(self._saves["quicksave"], Restored("quicksave"))
        return True

    def retry(self) -> bool:
        """Goes back to the last checkpoint, or to the start."""
        self.recording.add_step({"do": "retry"})
        self._go_back(self._saves.get("checkpoint"), Restored("checkpoint"))
        return True

    def _begin(self) -> None:
        self.world = build_world(self.level, self.rules, self.difficulty, self._partners)
        self.garrison = Garrison(self.world, self.seed)
        self.garrison.begin()
        self.checkpoints_reached = [False] * len(self.level.checkpoints)

    def _go_back(self, snapshot: Snapshot | None, event: Restored) -> None:
        unread = self.take_events()
        if snapshot:
            self.restore(snapshot)
        else:
            self._begin()
            self._keep_controllers()
        for player in self.world.players[1:]:  # whoever is playing now plays on, whenever the save was made
            if player.id in self._absent and not player.awaited:
                take_out(self.world, player, self.world.players[0])
            elif player.id not in self._absent and player.awaited:
                bring_in(self.world, player, self.world.players[0].at)
        self._requeue(unread)
        self.world.emit(event)

    def _requeue(self, unread: list[Event]) -> None:
        """Carries events that the caller has not had yet into a new world, whose minds must not react to them."""
        self.garrison.react()
        self.world.events[:0] = unread
        self.garrison.events_read += len(unread)

    def _keep_controllers(self) -> None:
        for mind in self.garrison.rows:
            wanted = self.controller_of(mind.id) is self.ai
            if wanted == isinstance(mind.state, Controlled):
                (self.ai.attach if wanted else self.ai.detach)(self, mind.id)

    def _pass_checkpoints(self) -> None:
        world = self.world
        for index, place in enumerate(self.level.checkpoints):
            if self.over or not world.player_near(place, goals.CHECKPOINT_RADIUS):
                continue
            fallen = [player for player in world.players if not (player.alive or player.awaited)]
            for player in fallen:
                bring_in(world, player, place)
            if not self.checkpoints_reached[index] and _is_peaceful(world, place):
                self.checkpoints_reached[index] = True
                self._saves["checkpoint"] = self.snapshot()
                world.emit(Saved("checkpoint"))


def _is_peaceful(world: World, place: Vec) -> bool:
    near = [actor for actor in world.near(place, _CHECKPOINT_PEACE) if actor.alive]
    return all(actor.free if actor.is_player else actor.stance.aggro != "agitated" for actor in near)
