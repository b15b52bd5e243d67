"""One tick of the world, in order."""

from game.world import combat, conditions, doors, harm, holding, missiles, orders, taking, throwing, tricks, walking
from game.world.actor import Actor
from game.world.geometry import NEVER
from game.world.world import World


def advance(world: World) -> None:
    world.tick += 1
    if world.contents.planning:
        walking.plan_paths(world)

    places, slid = world.physics.step(world.motion.steer())
    world.motion.moved_to(places)
    for name, at in slid:
        holding.moved(world, world.things[name], at)
    walking.pass_waypoints(world)
    if world.tick % walking.STALL_TICKS == 0:
        walking.free_the_stalled(world)

    for row in sorted(world.busy):
        _run_timers(world, world.rows[row])
    for player in world.players:
        if player.carrying:
            taking.drag(world, player)
        tricks.tread(world, player)
    if world.contents.flights:
        throwing.fly(world)
    if world.contents.projectiles:
        missiles.fly(world)
    if world.contents.closing:
        doors.close_behind_enemies(world)


def report_freed(world: World) -> None:
    """Reports the state of each whose condition ended, unless his mind has already given him another."""
    for row in world.woken:
        actor = world.rows[row]
        if actor.freed_because:
            conditions.report(world, actor, actor.freed_because)
    world.woken.clear()


def _run_timers(world: World, actor: Actor) -> None:
    if actor.push and world.tick >= actor.push_until:
        actor.push = 0j
        conditions.sync(world, actor)
    if actor.condition == "lunging":
        tricks.meet_in_the_air(world, actor)
    elif actor.condition in ("downed", "getting_up"):
        harm.drowns(world, actor, None)
    if world.tick >= actor.until:
        _expire(world, actor)
    if actor.pressed:
        orders.try_press(world, actor)
    if actor.condition == "windup":
        combat.wind_up(world, actor)
    if actor.until == NEVER and not actor.push and not actor.pressed:
        world.busy.discard(actor.row)


def _expire(world: World, actor: Actor) -> None:
    match actor.condition:
        case "windup":
            combat.strike(world, actor)
        case "attack":
            combat.recover(world, actor)
        case "lunging":
            tricks.touch_down(world, actor)
        case "devouring":
            taking.swallow(world, actor)
        case "downed":
            harm.get_up(world, actor, "he came round")
        case "grabbed":
            actor.taken_prone = False
            harm.let_go(world, world.actors[actor.held_by or ""], "he broke free")
        case condition:
            conditions.end_condition(world, actor, _OVER[condition or ""])


_OVER = {
    "recovery": "he has recovered from his blow",
    "staggered": "he found his feet",
    "stunned": "the stun wore off",
    "getting_up": "he is back on his feet",
}
