"""What a chaser does from moment to moment: close in, hold his guard, strike, shoot, or throw stones."""

from game.ai.beliefs import Lead
from game.ai.mind import Mind
from game.content.kinds import Weapon
from game.world.commands import Action, Move
from game.world.geometry import TICK, Vec, degrees_off, heading, unit

_STRIKES_WITHIN = 70  # degrees; from further round he could not turn in time
_OUTPACES_A_GUARD = 1.2  # tiles a second
_ELBOW_ROOM = 1.1
_TOO_CLOSE = 0.6  # of his range: he steps back, to keep his point between them
_SHUFFLE = 0.55  # of his speed
_STEP_IN = 0.2  # he starts his blow this far out of reach, and closes in the windup
_COMPANY, _HOLDS_BACK = 6, 0.23
_CHECKS_RUN_AT, _LAST_STEPS = 0.55, 1.8
LEADS_BY = 0.2  # seconds: the time for which he is committed, and the age of what he saw
_RETREATS = (0, 0.7, -0.7, 1.4, -1.4)


def fight(me: Mind, seen: Lead, engaged: bool) -> bool:
    """He sees the player. Returns whether he is now at close quarters."""
    weapon = me.knows.weapon()
    assert weapon is not None
    me.face(seen.at)
    if weapon.missile:
        _shoot(me, seen.at, weapon)
        return False
    distance, striking_range = abs(seen.at - me.at), weapon.reach + me.knows.player_radius + _STEP_IN
    if distance <= striking_range * (me.knows.combat.disengage if engaged else 1) and me.knows.clear_line(seen.at):
        faces_him = degrees_off(me.body.facing, seen.at - me.at) <= _STRIKES_WITHIN
        if distance <= striking_range and faces_him and _strikes(me, "attack"):
            track(me, seen)
            return True
        # To raise his guard behind a man who is running away would be to lose him, and to do it over and over.
        if engaged or _receding(me, seen) <= _OUTPACES_A_GUARD:
            me.guard(raised=True)
            _find_room(me, seen.at, distance / striking_range)
            return True
    me.guard(raised=False)
    me.keep_going(seen.at, _closing_speed(me, seen, distance - striking_range), within=0.6, shared=True)
    if me.walk_is_over:
        _throw_stones(me, seen.at)
    return False


def track(me: Mind, seen: Lead) -> None:
    """In a melee windup he aims where a runner will be, so that only a change of direction dodges the blow."""
    weapon = me.knows.weapon(me.body.striking_with)
    leads = me.beliefs.sees and weapon is not None and weapon.missile is None
    aim = seen.at + seen.velocity * LEADS_BY * leads
    # Alone he overreaches, into range of the claws. In company he is content to use the very end of his weapon.
    me.face(aim + unit(me.at - aim) * _HOLDS_BACK * bool(leads and me.knows.comrades_near(_COMPANY)))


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


def _receding(me: Mind, seen: Lead) -> float:
    """How fast the player is moving away from him."""
    return (seen.velocity * unit(seen.at - me.at).conjugate()).real


def _closing_speed(me: Mind, seen: Lead, gap: float) -> float:
    """He checks his run before a player who stands his ground, so as not to slide onto the claws."""
    if _receding(me, seen) > 1 or not me.kind.run:
        return me.kind.run
    if gap <= _CHECKS_RUN_AT:
        return min(_LAST_STEPS, me.kind.run)
    me.set_timer((gap - _CHECKS_RUN_AT) / me.kind.run + TICK)
    return me.kind.run


def _strikes(me: Mind, action: Action) -> bool:
    if not (me.can(action) and me.knows.has_turn()):
        return False
    if me.body.move or not me.walk_is_over:
        me.stand()
    me.press(action)
    return True


def _find_room(me: Mind, target: Vec, share_of_range: float) -> None:
    """Those who wait spread round the player."""
    toward = unit(target - me.at)
    step = -toward if share_of_range < _TOO_CLOSE else toward if share_of_range > 1 else 0j
    if others := me.knows.comrades_near(_ELBOW_ROOM):
        aside = sum((((me.at - other.at) * toward.conjugate()).imag for other in others), 0.0)
        step += toward * (1j if aside >= 0 else -1j)
    if step:
        me.command(Move(unit(step) * _SHUFFLE))
    else:
        me.stand()


def _shoot(me: Mind, target: Vec, bow: Weapon) -> None:
    distance, (nearest, furthest) = abs(target - me.at), me.tuning.archer_keeps
    hindered = (distance >= nearest or me.can("attack")) and me.knows.friend_in_line(target)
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
