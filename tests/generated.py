"""Random levels, a player who presses buttons at random, and the invariants that must hold whatever he does."""

import cmath
import random
from collections import defaultdict, deque
from typing import get_args

import numpy as np

from game.content.level import WALL, WATER
from game.content.loading import as_document, level_in
from game.content.script import Verb
from game.session.controllers import Hands
from game.session.session import Session
from game.world.actor import STRIKING
from game.world.events import StateChanged
from game.world.geometry import ticks, unit

KINDS = ["peasant", "peasant", "knight", "archer", "lantern", "shieldman", "villager", "goose", "ballista"]
THINGS = ["fork", "spear", "sword", "bow", "shield", "torch", "brazier", "sconce", "pot", "barrel", "bell"]
CALM_WITHIN = 120


def random_level(seed):
    dice = random.Random(seed)
    width, height = dice.randint(12, 30), dice.randint(9, 20)
    tiles = [["."] * width for _ in range(height)]
    for _ in range(dice.randint(2, width * height // 25)):
        tile, x, y = dice.choice("####,,~=_-"), dice.randrange(width), dice.randrange(height)
        across, down = (dice.randint(1, 9), 1)[:: dice.choice((1, -1))] if tile in "#-" else (dice.randint(1, 5),) * 2
        for row in tiles[y : y + down]:
            row[x : x + across] = tile * len(row[x : x + across])
        if tile == "#" and dice.random() < 0.5:
            tiles[min(y + down // 2, height - 1)][min(x + across // 2, width - 1)] = "+"
    free = [[x, y] for y in range(height) for x in range(width) if tiles[y][x] in ".,_="]
    dice.shuffle(free)
    things = [{"kind": dice.choice(THINGS), "at": free.pop()} for _ in range(dice.randint(0, 9))]
    enemies = []
    for number in range(dice.randint(1, 10)):
        enemy = {"id": f"e{number}", "kind": dice.choice(KINDS), "at": free.pop(), "facing": dice.randrange(360)}
        duty = dice.choice(["post", "patrol", "patrol", "wander", "follows", "asleep"])
        if enemy["kind"] == "ballista":
            pass
        elif duty == "patrol":
            enemy |= {"patrol": dice.sample(free, dice.randint(1, 4)), "loop": dice.random() < 0.5}
        elif duty == "follows" and enemies:
            enemy["follows"] = dice.choice(enemies)["id"]
        elif duty in ("wander", "asleep"):
            enemy[duty] = dice.randint(1, 6) if duty == "wander" else True
        enemies.append(enemy)
    return {
        "format": 1,
        "ambient": dice.choice([0.2, 0.2, 1]),
        "map": ["".join(row) for row in tiles],
        "player": {"at": free.pop()},
        "enemies": enemies,
        "things": things,
    }


class Monkey:
    """Plays at random, drawn toward enemies and things so that something happens."""

    def __init__(self, session, seed):
        self.session, self.dice, self.hands = session, random.Random(seed), Hands()
        session.attach("player", self.hands)

    def play(self):
        world, dice = self.session.world, self.dice
        if dice.random() < 0.07:
            me, anywhere = world.players[0], cmath.rect(dice.uniform(0, 8), dice.uniform(0, 7))
            places = [world.place_of(name) for name in (*world.actors, *world.things, *world.doors)]
            near = sorted((place - me.at for place in places if place is not None), key=abs)
            aim = dice.choice([anywhere, anywhere, 0j, dice.choice(near[:4]), dice.choice(near)])
            press = [dice.choice(get_args(Verb))] * (dice.random() < 0.6)
            self.hands.give(unit(aim) * (dice.random() < 0.85), aim, sneak=dice.random() < 0.4, press=press)


class Watchdog:
    """Raises AssertionError when an invariant breaks."""

    FLICKER = 1.0  # the same change of state three times in this many seconds
    STUCK = ticks(8)

    def __init__(self, session, monkey):
        self.session, self.monkey = session, monkey
        self.changes = defaultdict(lambda: deque(maxlen=3))
        self.anchors = {}

    def play(self, seconds):
        for _ in range(ticks(seconds)):
            self.monkey.play()
            self.tick()

    def tick(self):
        events = self.session.tick()
        for event in events:
            if isinstance(event, StateChanged):
                assert event.why and event.from_ != event.to, event
                if "grabbed" in (event.from_, event.to):
                    continue  # the player's doing, as often as he likes
                times = self.changes[event.who, event.from_, event.to]
                times.append(event.t)
                assert len(times) < 3 or event.t - times[0] > self.FLICKER, f"flicker: {event}"
        self.check()
        return events

    def check(self):
        world = self.session.world
        assert np.isfinite(world.motion.place).all() and np.isfinite(world.motion.facing).all(), "a NaN"
        attackers = [actor for actor in world.people if actor.condition in STRIKING]
        assert len(attackers) <= 2 or abs(attackers[0].at - attackers[-1].at) > 10, "more than two attack at once"
        for actor in world.rows:
            if not actor.gone:
                self._check_actor(world, actor)
        if world.tick % 10 == 0:
            for thing in world.things.values():
                assert thing.holder or world.terrain.tile_at(thing.at) != WALL, f"{thing.id} is in a wall"
                assert not thing.holder or thing.id in (
                    world.actors[thing.holder].holds,
                    world.actors[thing.holder].offhand,
                )

    def _check_actor(self, world, actor):
        tile = world.terrain.tile_at(actor.at)
        assert tile != WALL, f"{actor.id} is in a wall, or off the map, at {actor.at}"
        assert actor.is_player or actor.senseless or tile != WATER, f"{actor.id} is walking in deep water"
        assert 0 <= self.session.garrison.rows[actor.row].beliefs.suspicion <= 1
        assert actor.held_by is None or world.actors[actor.held_by].carrying == actor.id, "a stale hold"
        assert actor.carrying is None or world.actors[actor.carrying].held_by == actor.id, "a stale hold"
        assert (actor.condition == "grabbed") == bool(actor.held_by and actor.alive), "a stale hold"
        going = actor.walk and not actor.walk.over and actor.condition is None
        going = going and abs(actor.at - world.players[0].at) > 1.5  # a player may stand in his way
        at, since = self.anchors.get(actor.id, (actor.at, world.tick))
        if not going or abs(actor.at - at) > 0.4:
            at, since = actor.at, world.tick
        self.anchors[actor.id] = at, since
        assert world.tick - since < self.STUCK, f"{actor.id} is stuck at {actor.at}, going to {actor.walk.goal}"


def unruly_night(level_seed, play_seed, seconds):
    """Returns the session and its watchdog after a spell of random play."""
    session = Session(level_in(as_document(random_level(level_seed))), play_seed)
    session.world.players[0].invulnerable = True
    watchdog = Watchdog(session, Monkey(session, play_seed))
    watchdog.play(seconds)
    return session, watchdog


def leave(session):
    """The player keeps still and nobody can see him, as if he had slipped away."""
    session.controller_of("player").give()
    for mind in session.garrison.rows:
        mind.beliefs.forced_sight = False


def calms_down(session, watchdog):
    """Runs until nobody is agitated, and then until each has been relaxed. Returns the seconds to the first."""
    start, world = session.world.seconds, session.world
    living = [actor for actor in world.rows[1:] if actor.alive]
    while any(actor.alive and actor.stance.aggro == "agitated" for actor in living):
        watchdog.tick()
        assert world.seconds - start < CALM_WITHIN, f"still alarmed: {[(a.id, a.state) for a in living]}"
    quiet_after = world.seconds - start
    while living := [actor for actor in living if actor.alive and actor.stance.aggro != "relaxed"]:
        watchdog.tick()
        assert world.seconds - start < 2 * CALM_WITHIN, f"never relaxes: {[(a.id, a.state) for a in living]}"
    return quiet_after
