"""Arrows, bolts and stones. They fly, can be dodged, and stop in walls and bodies."""

from game.world import conditions, defence, harm, holding
from game.world.actor import PRONE, Actor
from game.world.events import Did
from game.world.geometry import TICK, Vec, heading, nearest_on_segment
from game.world.records import Projectile
from game.world.world import World

RADIUS = 0.05


def loose(world: World, shooter: Actor, name: str) -> None:
    missile = world.rules.weapons[name].missile
    assert missile is not None
    world.contents.shots_fired += 1
    shot = Projectile(world.contents.shots_fired, name, shooter.id, shooter.at, heading(shooter.facing), missile.range)
    world.contents.projectiles.append(shot)
    world.emit(Did(shooter.id, "shoot", shooter.at, name))
    if shooter.is_player and (bow := world.held(shooter)):
        bow.shots -= 1
        if bow.shots <= 0:
            holding.shatter(world, bow)


def fly(world: World) -> None:
    world.contents.projectiles = [shot for shot in world.contents.projectiles if _flies_on(world, shot)]


def first_in_the_way(world: World, start: Vec, end: Vec, radius: float, ignoring: tuple[str, ...]) -> Actor | None:
    """The first body along a line that is not lying on the ground."""
    found = [
        actor
        for actor in world.near((start + end) / 2, abs(end - start) / 2 + radius + 0.5)
        if actor.id not in ignoring and (actor.held_by or actor.condition not in PRONE)
        if abs(actor.at - (touch := nearest_on_segment(actor.at, start, end))) <= actor.radius + radius
        if ((actor.at - start) * (end - start).conjugate()).real > 0 and world.terrain.clear_line(touch, actor.at)
    ]
    return min(found, key=lambda actor: abs(actor.at - start), default=None)


def hurt(world: World, victim: Actor, by: Actor, name: str, damage: float, direction: Vec) -> None:
    """A weapon's hit that nothing stopped: the wound, the knockback, and a player's flinch."""
    weapon = world.rules.weapons[name]
    harm.wound(world, victim, by, name, damage, direction)
    conditions.push(world, victim, direction * weapon.knockback)
    if victim.is_player and not victim.senseless and weapon.flinch:
        conditions.set_condition(world, victim, "staggered", "he was hit", weapon.flinch)


def _flies_on(world: World, shot: Projectile) -> bool:
    weapon, shooter = world.rules.weapons[shot.weapon], world.actors[shot.by]
    assert weapon.missile is not None
    step = min(weapon.missile.speed * TICK, shot.range_left)
    share = world.terrain.clear_share(shot.at, shot.at + shot.direction * step)
    end = shot.at + shot.direction * (step * share - (0.02 if share < 1 else 0))
    victim = first_in_the_way(world, shot.at, end, RADIUS, (shot.by,))
    shot.at, shot.range_left = end, shot.range_left - step
    if victim:
        if not defence.blocks(world, victim, shooter, shot.weapon, shot.direction, "missile"):
            hurt(world, victim, shooter, shot.weapon, weapon.damage, shot.direction)
    elif share < 1 or shot.range_left <= 0:
        world.emit(Did(shot.by, "stick", end, weapon.missile.look))
    else:
        return True
    if shooter.is_player:
        world.make_noise(end, world.tuning.noise.blow, "blow" if victim else "thud")
    return False
