"""Every shipped night can be won each way, rewards stealth, and stays calm when left alone."""

from collections import Counter

import pytest

from game.cli import main
from game.content.folders import LEVELS
from game.content.loading import load_level, load_script, shipped_levels
from game.content.script import Act, Go, Wait
from game.session.session import Session
from game.world import orders, reach, vulnerability
from game.world.commands import Aim, GoTo, Press
from game.world.events import StateChanged
from game.world.geometry import ticks

NIGHTS = list(shipped_levels())
WALKTHROUGHS = sorted(path.stem for path in (LEVELS / "walkthroughs").glob("*.json"))
SEEDS = (0, 1, 2)
night = pytest.mark.parametrize("name", NIGHTS)


def walk_through(walkthrough, seed):
    session = Session(load_level(walkthrough.split(".")[0]), seed)
    script = session.play(load_script(LEVELS / "walkthroughs" / f"{walkthrough}.json"))
    while not (session.over or script.finished):
        session.tick()
    return session.world.progress


def rush(name, seed):
    """Runs straight at the goals, fetching keys if they bar the way, and claws whatever is in reach."""
    session = Session(load_level(name), seed)
    world = session.world
    me = world.players[0]
    while not session.over and world.seconds < 240:
        if world.tick % 6 == 0:
            _rush_on(session, world, me)
        session.tick()
    return world.progress


def _rush_on(session, world, me):
    goal = next(goal for goal, met in zip(session.level.goals, world.progress.goals_met, strict=True) if not met)
    prey = [a for a in world.people if not a.gone and (a.id == goal.devour or isinstance(goal.devour, int))]
    prey = min(prey, key=lambda actor: abs(actor.at - me.at), default=None)
    place = prey.at if prey else goal.reach or me.at
    # A key that someone carries is got by killing him.
    keys = [world.actors.get(t.holder) or t for t in world.things.values() if t.kind_name == "key"]
    keys = [key for key in keys if world.ways(me).connects(me.at, key.at)]
    key = keys[0] if keys and not world.ways(me).connects(me.at, place) else None
    foes = [a for a in world.near(me.at, 1.6) if a.alive and not a.is_player and reach.in_reach(world, me, a)]
    orders.command(world, me, GoTo(key.at if key else place, me.kind.run, within=0.8))
    if prey and reach.in_reach(world, me, prey) and vulnerability.reasons(world, prey, me):
        target, verb = prey, "devour"
    elif key and key.id in world.things and reach.in_reach(world, me, key):
        target, verb = key, "grab"
    elif foes:
        target, verb = foes[0], "attack"
    else:
        return
    orders.command(world, me, Aim(target.at))
    orders.command(world, me, Press(verb))


@night
def test_passes_check_with_no_warning(name, capsys):
    assert main(["check", name]) == 0
    assert capsys.readouterr() == ("", "")


@night
def test_has_a_briefing_a_par_and_walkthroughs(name):
    level = load_level(name)
    assert level.name and level.briefing and level.par
    assert {f"{name}.unseen", f"{name}.feast"} <= set(WALKTHROUGHS)


@pytest.mark.parametrize("walkthrough", WALKTHROUGHS)
def test_walkthrough_uses_only_the_players_commands(walkthrough):
    steps = load_script(LEVELS / "walkthroughs" / f"{walkthrough}.json").script.steps
    assert all(isinstance(step, Wait | Go | Act) and step.who is None for step in steps)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("walkthrough", WALKTHROUGHS)
def test_walkthrough_earns_its_medal(walkthrough, seed):
    name, medal = walkthrough.split(".")
    progress = walk_through(walkthrough, seed)
    assert progress.outcome == "won"
    assert medal in progress.medals
    if medal == "unseen" and f"{name}.swift" not in WALKTHROUGHS:
        assert "swift" in progress.medals, "with no walkthrough of its own for Swift, the Unseen one must be under par"


@night
def test_running_straight_at_the_goals_does_not_pay(name):
    results = [rush(name, seed) for seed in range(5)]
    assert not any(progress.unseen for progress in results)
    if NIGHTS.index(name) >= 2:
        assert [progress.outcome for progress in results].count("lost") >= 3


@night
def test_left_alone_it_stays_calm_and_every_patrol_keeps_moving(name):
    session, walked = Session(load_level(name)), Counter()
    walkers = [mind.body for mind in session.garrison.rows if len(mind.duty.patrol) > 1 and not mind.body.awaited]
    for _minute in range(5):
        walked.clear()
        for _ in range(ticks(60)):
            before = session.world.motion.places
            changes = [event for event in session.tick() if isinstance(event, StateChanged)]
            assert all(change.to in ("idle", "patrol", "return") for change in changes), changes
            assert not any(body.walk and body.walk.status in ("stuck", "nearest") for body in walkers)
            walked.update({body.id: abs(body.at - before[body.row]) for body in walkers})
        assert all(walked[body.id] > 5 for body in walkers), walked
