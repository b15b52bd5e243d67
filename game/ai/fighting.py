"""What a chaser does from moment to moment: close in, hold his guard, strike, shoot, or throw stones."""

from game.ai.beliefs import Lead
from game.ai.mind import Mind
from game.content.kinds import Weapon
from game.world.commands import Action, Move
from game.world.geometry import Vec, heading, unit

_ELBOW_ROOM = 1.1
_TOO_CLOSE = 0.6  # of his range: he steps back, to keep his point between them
_SHUFFLE = 0.55  # of his speed
_RETREATS = (0, 0.7, -0.7, 1.4, -1.4)


def fight(me: Mind, seen: Lead, engaged: bool) -> bool:
    """He sees the player. Returns whether he is now at close quarters."""
    weapon = me.knows.weapon()
    assert weapon is not None
    me.face(seen.at)
    if weapon.missile:
        _shoot(me, seen.at, weapon)
        return False
    distance, striking_range = abs(seen.at - me.at), weapon.reach + me.knows.player_radius
    if distance <= striking_range * (me.knows.combat.disengage if engaged else 1) and me.knows.clear_line(seen.at):
        if not _strikes(me, "attack"):
            me.guard(raised=True)
            _find_room(me, seen.at, distance < striking_range * _TOO_CLOSE)
        return True
    me.guard(raised=False)
    me.keep_going(seen.at, me.kind.run, within=0.6, shared=True)
    if me.walk_is_over:
        _throw_stones(me, seen.at)
    return False


def pursue(me: Mind, seen: Lead) -> None:
    """He runs to where he last saw the player, never to where he is, and looks the way that he went."""
    me.guard(raised=False)
    me.keep_going(seen.at, me.kind.run, within=0.5, shared=True)
    if me.lead.tick > seen.tick and abs(me.lead.at - me.at) <= 3:
        me.face(me.lead.at)
    elif me.walk_is_over or (abs(seen.at - me.at) <= 3 and me.knows.clear_line(seen.at)):
        me.face(seen.at + unit(seen.velocity or seen.at - me.at) * 2)
    else:
        me.face(None)


def is_caller(me: Mind) -> bool:
    """In a long fight one man keeps calling out the player's place, and not all of them."""
    return me.since(me.beliefs.warned_at, me.tuning.shout_every)


def _strikes(me: Mind, action: Action) -> bool:
    if not (me.can(action) and me.knows.has_turn()):
        return False
    if me.body.move or not me.walk_is_over:
        me.stand()
    me.press(action)
    return True


def _find_room(me: Mind, target: Vec, crowded_by_target: bool) -> None:
    """Those who wait spread round the player."""
    toward = unit(target - me.at)
    step = -toward if crowded_by_target else 0j
    if others := me.knows.comrades_near(_ELBOW_ROOM):
        aside = sum((((me.at - other.at) * toward.conjugate()).imag for other in others), 0.0)
        step += toward * (1j if aside >= 0 else -1j)
    if step:
        me.command(Move(unit(step) * _SHUFFLE))
    else:
        me.stand()


def _shoot(me: Mind, target: Vec, bow: Weapon) -> None:
    distance, (nearest, furthest) = abs(target - me.at), me.tuning.archer_keeps
    hindered = me.knows.friend_in_line(target)
    if distance <= bow.reach and not hindered and _strikes(me, "attack"):
        return
    away = unit(me.at - target)
    if distance < nearest:
        _step(me, [away * heading(turn) for turn in _RETREATS])
    elif distance > min(furthest, bow.reach):
        me.keep_going(target, me.kind.run, within=nearest, shared=True)
    elif hindered:
        _step(me, [away * 1j, away * -1j])
    else:
        me.stand()


def _step(me: Mind, directions: list[Vec]) -> None:
    """Takes the first way that is open, slowly enough to be caught."""
    way = next((way for way in directions if me.knows.can_step_to(me.at + way)), 0j)
    me.command(Move(way * _SHUFFLE))


def _throw_stones(me: Mind, target: Vec) -> None:
    stone = me.knows.weapon("stone")
    in_range = stone is not None and abs(target - me.at) <= stone.reach
    if in_range and not me.knows.friend_in_line(target) and _strikes(me, "stone"):
        me.say("stones")
