"""Takes a controller's command and has the body carry it out, as far as its condition allows."""

from game.world import combat, conditions, taking, throwing, tricks, using, walking
from game.world.actor import Actor
from game.world.commands import Action, Aim, Block, Command, GoTo, Move, Press, Tend, name_of
from game.world.geometry import bearing, capped, ticks
from game.world.world import World


def command(world: World, actor: Actor, order: Command) -> bool:
    """Returns whether he accepts commands of this sort."""
    if name_of(order) not in actor.accepts or not actor.alive or actor.gone:
        return False
    if isinstance(order, Aim):
        actor.aim = order.place
        conditions.look(world, actor)
    elif isinstance(order, GoTo):
        walking.start(world, actor, order)
    elif isinstance(order, Move):
        if actor.walk:
            walking.stop(world, actor)
        actor.sneaking = order.sneak
        actor.move = capped(order.direction, 1) * (actor.kind.walk if order.sneak else actor.kind.run)
        conditions.look(world, actor)
        conditions.sync(world, actor)
    elif isinstance(order, Block):
        _block(world, actor, order.raised)
    elif isinstance(order, Press):
        actor.pressed, actor.pressed_until = order.action, world.tick + ticks(world.tuning.player.press_buffer)
        world.busy.add(actor.row)
        try_press(world, actor)
    elif isinstance(order, Tend) and actor.free:
        using.tend(world, actor, order.subject)
    return True


def can_start(world: World, actor: Actor, action: Action) -> bool:
    return actor.free and world.tick >= actor.usable_at.get("attack" if action == "stone" else action, 0)


def try_press(world: World, actor: Actor) -> None:
    action = actor.pressed
    if action is not None and can_start(world, actor, action):
        actor.pressed = None
        _act(world, actor, action)
    elif world.tick >= actor.pressed_until:
        actor.pressed = None


def _act(world: World, actor: Actor, action: Action) -> None:
    if actor.is_player:
        actor.acted_at = world.tick
        if actor.aim is not None:
            conditions.face_at_once(world, actor, bearing(actor.aim - actor.at, actor.facing))
    match action:
        case "attack":
            if weapon := world.weapon_name(actor):
                combat.begin(world, actor, weapon)
        case "stone":
            combat.begin(world, actor, "stone")
        case "honk":
            world.make_noise(actor.at, world.tuning.noise.honk, "honk")
        case _:
            _ACTS[action](world, actor)


_ACTS = {
    "lunge": tricks.lunge,
    "lure": tricks.lure,
    "grab": taking.grab,
    "devour": taking.devour,
    "throw": throwing.throw,
    "use": using.use,
}


def _block(world: World, actor: Actor, raised: bool) -> None:
    if raised and actor.condition is None and world.weapon(actor):
        cooling = world.tick < actor.usable_at.get("attack", 0)
        conditions.set_condition(world, actor, "blocking", f"in range, and waiting for {_WAITS_FOR[cooling]}")
    elif not raised and actor.condition == "blocking":
        conditions.end_condition(world, actor, "the player is out of his range")


_WAITS_FOR = {True: "his cooldown", False: "his turn"}
