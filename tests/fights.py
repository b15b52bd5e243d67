"""Ways of fighting, played through a person's controls, and the arenas that they are tried in.

A fighter sees what a player sees, and reacts to a change in an enemy a fifth of a second late.
"""

import cmath
import random
from collections import deque

from game.world.geometry import degrees_off, ticks, unit
from tests.scenario import Scenario

REACTION = ticks(0.2)

YARD = """
    ##########################
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #.......@................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    #........................#
    ##########################"""
DOORWAY = YARD.replace("#........................#", "#.......#................#")
POND = YARD.replace("#.......@.", "#~~~~~~~~@").replace("#........", "#~~~~~~~~")


def arena(drawing, kinds, seed, alerted=True):
    """The men stand in a loose group some 8 tiles east of the player, in plain light."""
    dice, spots = random.Random(seed), [(x, y) for x in range(14, 19) for y in range(4, 11)]
    enemies = [
        {"id": f"{kind}{n}", "kind": kind, "at": list(at), "facing": 180 + dice.uniform(-25, 25)}
        for n, (kind, at) in enumerate(zip(kinds, dice.sample(spots, len(kinds)), strict=True))
    ]
    s = Scenario(drawing, seed=seed, ambient=1, enemies=enemies)
    if alerted:
        s.provoke(*(enemy["id"] for enemy in enemies))
        s.player.body.invulnerable = False
    return s


def fight(s, tactic, seconds=30):
    """Returns "won" if every enemy dies, "lost" if the player does, and else "drawn"."""
    dice, seen = random.Random(s.session.seed), deque(maxlen=REACTION)
    for _ in range(ticks(seconds)):
        foes = [actor for actor in s.world.rows[1:] if actor.alive]
        if not foes or s.outcome:
            return s.outcome or "won"
        seen.append({foe.id: foe.state for foe in foes})
        me = s.player.body
        foe = min(foes, key=lambda foe: abs(foe.at - me.at))
        move, press = tactic(s, me, foe, seen[0].get(foe.id), dice)
        s.hold(move, me.aim - me.at if press == "throw" else foe.at - me.at, press=[press] if press else [])
        s.tick()
    return "drawn"


def _toward(me, foe, stop_at):
    return unit(foe.at - me.at) if abs(foe.at - me.at) > stop_at else 0j


def _mash(dice):
    return "attack" if dice.random() < 0.1 else None  # six presses a second


def _finish(me, foe):
    return _toward(me, foe, 1.2), "devour" if abs(foe.at - me.at) < 1.5 else None


def mashes(s, me, foe, state, dice):
    return _toward(me, foe, 1.2), _mash(dice)


def stands_and_trades(s, me, foe, state, dice):
    return 0j, _mash(dice)


def punishes(s, me, foe, state, dice):
    """Steps round the thrust, and claws him as he recovers."""
    toward, distance = unit(foe.at - me.at), abs(foe.at - me.at)
    if state == "stunned":
        return _finish(me, foe)
    if state == "windup" and foe.state == "windup":
        return toward * cmath.rect(1, 1.2), None
    if foe.state in ("attack", "recovery"):
        return _toward(me, foe, 1.1), "attack" if distance < 1.5 else None
    return _toward(me, foe, 1.5), None


def flanks(s, me, foe, state, dice):
    """Runs round him, and claws only where his guard does not reach."""
    if state == "stunned":
        return _finish(me, foe)
    open_side = degrees_off(foe.facing, me.at - foe.at) > 70 and abs(foe.at - me.at) < 1.5
    return _circling(me, foe), "attack" if open_side else None


def _circling(me, foe):
    distance = abs(foe.at - me.at)
    return unit(foe.at - me.at) * cmath.rect(1, 0 if distance > 2.2 else 1.0 if distance > 0.9 else 1.4)


def sprints_at_faces(s, me, foe, state, dice):
    return _finish(me, foe)


def lunges_and_devours(s, me, foe, state, dice):
    if foe.senseless:
        return _finish(me, foe)
    ready, distance = s.world.tick >= me.usable_at.get("lunge", 0), abs(foe.at - me.at)
    return (_toward(me, foe, 2.5), "lunge" if distance < 3 else None) if ready else (-unit(foe.at - me.at), None)


def circles_and_devours(s, me, foe, state, dice):
    behind = degrees_off(foe.facing, me.at - foe.at) > 115 and abs(foe.at - me.at) < 1.5
    return _circling(me, foe), "devour" if behind else None


def holds_the_doorway(s, me, foe, state, dice):
    spot = s.level["player"]["at"][0] - 0.6 + 7j
    helpless = state == "stunned" and abs(foe.at - me.at) < 1.6
    return (spot - me.at) * 2, "devour" if helpless else _mash(dice)


def lurks_at_the_edge(s, me, foe, state, dice):
    """Waits in deep water, drags in whoever can be grabbed, and claws whoever cannot."""
    spot = complex(7.9, foe.at.imag)
    if me.carrying:
        me.aim = me.at - 3
        return 0j, "throw"
    if abs(foe.at - me.at) < 1.6:
        return spot - me.at, "grab" if s[foe.id].vulnerable else _mash(dice)
    return (spot - me.at) * 0.5, None


THREE = ("peasant", "knight", "peasant")
# The name of each trial: its arena, its men, whether they start alerted, and how the player fights.
TRIALS = {
    "a peasant, mashing": (YARD, ["peasant"], True, mashes),
    "a knight, mashing": (YARD, ["knight"], True, mashes),
    "a knight, standing and trading": (YARD, ["knight"], True, stands_and_trades),
    "a knight, flanking": (YARD, ["knight"], True, flanks),
    "a knight, punishing his recovery": (YARD, ["knight"], True, punishes),
    "three peasants, standing and trading": (YARD, ["peasant"] * 3, True, stands_and_trades),
    "three men, standing and trading": (YARD, THREE, True, stands_and_trades),
    "three calm men, sprinting at their faces": (YARD, THREE, False, sprints_at_faces),
    "three calm men, lunge then devour": (YARD, THREE, False, lunges_and_devours),
    "three men, lunge then devour": (YARD, THREE, True, lunges_and_devours),
    "a knight, lunge then devour": (YARD, ["knight"], True, lunges_and_devours),
    "a knight, circling to his back": (YARD, ["knight"], True, circles_and_devours),
    "three men, circling to their backs": (YARD, THREE, True, circles_and_devours),
    "three men, holding a doorway": (DOORWAY, THREE, True, holds_the_doorway),
    "three men, from the water's edge": (POND, THREE, True, lurks_at_the_edge),
}


def trial(name, seeds=range(20)):
    """Returns each seed's outcome, with the player's health at the end."""
    drawing, kinds, alerted, tactic = TRIALS[name]
    arenas = [arena(drawing, kinds, seed, alerted) for seed in seeds]
    return [(fight(s, tactic), s.player.health) for s in arenas]
