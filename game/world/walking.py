"""Carries out "go there": plans the path, follows it, opens doors, and gets past a crowd."""

from typing import Literal

from game.world import conditions, doors
from game.world.actor import Actor, Walk
from game.world.commands import GoTo
from game.world.geometry import TICK, Vec, capped, cell_of, ticks, unit
from game.world.physics import DEEPS, DOORWAYS, FIXED, LIMP
from game.world.world import World

SEARCHES_A_TICK = 6
STALL_TICKS = ticks(0.5)
_STALLS_TO_REPLAN, _STALLS_TO_GIVE_UP = 3, 10
_CORNER, _DOOR_REACH = 0.25, 1.05  # how near to a waypoint is near enough
_CLEARANCE = 0.08  # kept from walls when cutting a corner
_LOOK_AHEAD = 8


def start(world: World, actor: Actor, order: GoTo) -> None:
    earlier = actor.walk if actor.walk and not actor.walk.over else None
    actor.move = 0j
    actor.walk = walk = Walk(order.place, min(order.speed, actor.kind.run), order.within, order.shared)
    if earlier:  # he keeps going the old way until the new one is found
        walk.waypoints, walk.stalls = earlier.waypoints[-1:], earlier.stalls
    here = actor.at
    way = walk.goal - here
    short_of_it = walk.goal - unit(way) * min(actor.radius, abs(way))  # the goal itself may be against a wall
    direct = world.terrain.clear_line(here, walk.goal) and is_straight(world, actor, short_of_it, -0.03)
    if direct and world.ways(actor).connects(here, walk.goal):
        _set_out(world, actor, walk, [walk.goal])
    else:
        _ask_for_path(world, actor, walk)
        conditions.sync(world, actor)


def stop(world: World, actor: Actor) -> None:
    actor.walk = None
    world.motion.arrive[actor.row] = -1


def is_straight(world: World, actor: Actor, end: Vec, clearance: float, *, past_doors: bool = False) -> bool:
    barred = FIXED | (0 if past_doors else DOORWAYS) | (0 if actor.is_player else DEEPS | LIMP)
    return world.physics.sweep(actor.at, end, actor.radius + clearance, barred) == 1


def plan_paths(world: World) -> None:
    """The budget is a count, not a time, so that every machine plays the same game."""
    queue = world.contents.planning
    rows = queue[:SEARCHES_A_TICK]
    del queue[:SEARCHES_A_TICK]
    for row in rows:
        actor = world.rows[row]
        actor.queued = False
        if actor.walk and actor.walk.status == "planning":
            _plan(world, actor, actor.walk)


def pass_waypoints(world: World) -> None:
    for row in world.motion.at_waypoints():
        actor = world.rows[row]
        walk = actor.walk
        if walk is None or walk.status != "walking" or actor.senseless:
            continue
        if walk.nearing_door:
            door = world.door_in[cell_of(walk.waypoints[-1])]
            if not door.open and "use" not in actor.accepts:
                _finish(world, actor, walk, "nearest")
                continue
            if not door.open:
                doors.open_door(world, door, actor)
            walk.nearing_door = False
            world.motion.arrive[row] = _near_enough(walk)
        elif len(walk.waypoints) > 1:
            walk.waypoints.pop()
            _next_leg(world, actor, walk)
        else:
            _finish(world, actor, walk, "arrived" if walk.waypoints[0] == walk.goal else "nearest")


def free_the_stalled(world: World) -> None:
    """Round bodies jam in doorways, so an enemy who is getting nowhere slips past other enemies for a moment."""
    stalled = set(world.motion.held_up(TICK))
    for actor in [actor for actor in world.rows if actor.slipping or actor.row in stalled]:
        walk = actor.walk
        if actor.row in stalled and walk:
            walk.stalls += 1
            if walk.stalls >= _STALLS_TO_GIVE_UP:
                _finish(world, actor, walk, "stuck")
            elif walk.stalls % _STALLS_TO_REPLAN == 0:
                _ask_for_path(world, actor, walk)
        elif not actor.slipping:
            continue
        elif walk:
            walk.stalls = 0
        actor.slipping = actor.row in stalled or _is_half_past(world, actor)
        conditions.sync(world, actor)


def _is_half_past(world: World, actor: Actor) -> bool:
    """Whether he still overlaps a man who stands in his way, and would be thrown back if he stopped slipping."""
    others = world.near(actor.at, 2 * actor.radius - 0.05) if actor.wanted_speed else []
    return any(not (other.wanted_speed or other.senseless or other.is_player) for other in others)


def _ask_for_path(world: World, actor: Actor, walk: Walk) -> None:
    walk.status = "planning"
    if actor.is_player:  # outside the queue, or his wishes would change when enemies set out
        _plan(world, actor, walk)
    elif not actor.queued:
        actor.queued = True
        world.contents.planning.append(actor.row)


def _plan(world: World, actor: Actor, walk: Walk) -> None:
    if route := world.ways(actor).route(actor.at, walk.goal, shared=walk.shared):
        # The first waypoint is the middle of his own cell, which he needs only if he is caught on a corner.
        if len(route) > 1 and _can_make_for(world, actor, route[1]):
            del route[0]
        _set_out(world, actor, walk, route[::-1])
    else:
        _finish(world, actor, walk, "nearest")


def _can_make_for(world: World, actor: Actor, waypoint: Vec) -> bool:
    """A door that is the waypoint is no hindrance, since he opens it on reaching it."""
    if (door := world.door_in.get(cell_of(waypoint))) and not door.open:
        waypoint += capped(actor.at - waypoint, _DOOR_REACH)
    return abs(waypoint - actor.at) < 0.01 or is_straight(world, actor, waypoint, -0.03, past_doors=True)


def _set_out(world: World, actor: Actor, walk: Walk, waypoints: list[Vec]) -> None:
    walk.status, walk.waypoints = "walking", waypoints
    _next_leg(world, actor, walk)
    conditions.sync(world, actor)


def _next_leg(world: World, actor: Actor, walk: Walk) -> None:
    waypoints = walk.waypoints
    for _ in range(min(_LOOK_AHEAD, len(waypoints) - 1)):
        if waypoints[-1] != waypoints[-2] and not is_straight(world, actor, waypoints[-2], _CLEARANCE):
            break
        waypoints.pop()
    walk.nearing_door = cell_of(waypoints[-1]) in world.door_in
    world.motion.target[actor.row] = waypoints[-1]
    world.motion.arrive[actor.row] = _DOOR_REACH if walk.nearing_door else _near_enough(walk)
    conditions.look(world, actor)


def _near_enough(walk: Walk) -> float:
    return walk.within if walk.waypoints == [walk.goal] else _CORNER


def _finish(world: World, actor: Actor, walk: Walk, status: Literal["arrived", "nearest", "stuck"]) -> None:
    walk.status, walk.waypoints = status, []
    world.motion.arrive[actor.row] = -1
    world.woken.append(actor.row)
    conditions.sync(world, actor)
