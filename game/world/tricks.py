"""The player's lunge, lure and footsteps."""

from game.content.level import BOARDS, FENCE, SHALLOWS, WATER
from game.world import conditions, harm, holding, missiles
from game.world.actor import PRONE, Actor
from game.world.events import Did, Hit
from game.world.geometry import capped, degrees_off, heading, ticks, unit
from game.world.vulnerability import is_in_front, is_ready
from game.world.world import World

_LUNGE_TOUCH = 0.2


def lunge(world: World, actor: Actor) -> None:
    player = world.tuning.player
    harm.let_go(world, actor, "he was let go")
    actor.usable_at["lunge"] = world.tick + ticks(player.lunge_cooldown)
    conditions.set_condition(world, actor, "lunging", "he leaps", player.lunge_time)
    conditions.push(world, actor, heading(actor.facing) * player.lunge_distance, ticks(player.lunge_time))
    world.emit(Did(actor.id, "lunge", actor.at))
    world.make_noise(actor.at, world.tuning.noise.lunge, "lunge")


def meet_in_the_air(world: World, actor: Actor) -> None:
    for enemy in world.near(actor.at, 1.2):
        toward = enemy.at - actor.at
        touching = abs(toward) <= actor.radius + enemy.radius + _LUNGE_TOUCH and degrees_off(actor.facing, toward) < 70
        standing = not (enemy.is_player or enemy.held_by or enemy.condition in PRONE or enemy.kind.role == "turret")
        if touching and standing and world.terrain.clear_line(actor.at, enemy.at):
            _crash(world, actor, enemy)
            return


def touch_down(world: World, actor: Actor) -> None:
    actor.push, actor.push_until = 0j, 0
    conditions.set_condition(world, actor, "recovery", "he has landed", world.tuning.player.lunge_recovery)


def lure(world: World, actor: Actor) -> None:
    """A voice aimed into a wall sounds from just before it."""
    player = world.tuning.player
    way = heading(actor.facing) * player.lure_range if actor.aim is None else actor.aim - actor.at
    spot = actor.at + capped(way, player.lure_range)
    while not world.terrain.clear_line(spot, spot):
        spot += capped(actor.at - spot, 0.25)
    actor.usable_at["lure"] = world.tick + ticks(player.lure_cooldown)
    world.emit(Did(actor.id, "lure", spot))
    world.make_noise(spot, world.tuning.noise.lure, "lure")


def tread(world: World, actor: Actor) -> None:
    tile, noise = world.terrain.tile_at(actor.at), world.tuning.noise
    if tile == FENCE and actor.condition != "lunging":
        if (ground := holding.off_the_fence(world, actor.at, actor.radius)) != actor.at:
            conditions.teleport(world, actor, ground)
    elif tile == WATER and (torch := world.held(actor)) and torch.burning:
        holding.douse(world, torch, drowned=True)
    if actor.running and world.tick >= actor.next_footstep and actor.condition != "lunging":
        actor.next_footstep = world.tick + ticks(world.tuning.player.step_every)
        loud = {BOARDS: noise.step_on_boards, SHALLOWS: noise.step_in_shallows}
        world.make_noise(actor.at, loud.get(tile, noise.step), "step")


def _crash(world: World, actor: Actor, enemy: Actor) -> None:
    direction, weapon = unit(enemy.at - actor.at), world.weapon_name(enemy)
    # A man in his windup has his point out too. Otherwise a lunge would always beat him, by making him start one.
    braced = is_ready(world, enemy) or enemy.condition in ("windup", "attack")
    touch_down(world, actor)
    if weapon and braced and is_in_front(world, enemy, -direction):
        missiles.hurt(world, actor, enemy, weapon, world.rules.weapons[weapon].damage, -direction)
    else:
        world.emit(Hit(enemy.id, actor.id, 0, False, enemy.kind_name, "lunge", enemy.at, direction))
        enemy.aware[actor.id] = world.tick
        harm.knock_down(world, enemy, "knocked down by a lunge")
        conditions.push(world, enemy, direction * 0.5)
