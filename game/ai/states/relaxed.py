"""The relaxed tier: an enemy about his duty."""

from dataclasses import dataclass

from game.ai.mind import Mind
from game.ai.state import State
from game.ai.states import turret
from game.ai.states.calm import Calm
from game.world.geometry import NEVER, Vec, heading

_AT_POST = 0.5
_DISPLACED = 0.9
_BESIDE = (-0.25 + 0.95j, -0.25 - 0.95j, -0.95)  # to the leader's right, to his left, or behind him


@dataclass
class Relaxed(Calm):
    aggro = "relaxed"


@dataclass
class Idle(Relaxed):
    """Stands at his post, or waits at a patrol point."""

    name = "idle"
    spot: Vec = 0j

    def enter(self, me: Mind) -> None:
        self.spot = me.at
        me.stand()
        if me.duty.patrol:
            point = me.duty.patrol[me.beliefs.point]
            me.face_angle(me.body.facing if point.facing is None else point.facing)
            if len(me.duty.patrol) > 1:
                me.set_timer(max(me.tuning.patrol_wait if point.wait is None else point.wait, 1 / 60))
        else:
            me.face_angle(me.duty.facing)

    def tick(self, me: Mind) -> None:
        if me.time_is_up:
            me.beliefs.point, me.beliefs.homeward = me.duty.after(me.beliefs.point, me.beliefs.homeward)
            me.change(Patrol(), "his wait is over")
        elif me.timer == NEVER and abs(me.at - self.spot) > _DISPLACED:
            me.change(Return(), "he was pushed off his post")


@dataclass
class Asleep(Relaxed):
    """Sees nothing, and hears only what is near. Once woken, he stays awake."""

    name = "asleep"
    icon = "sleep"
    blind = True
    observant = False

    def exit(self, me: Mind) -> None:
        if not me.dazed:
            me.say("woken")


@dataclass
class Patrol(Relaxed):
    """Walks to his next point. They are taken back and forth, or in a loop."""

    name = "patrol"

    def enter(self, me: Mind) -> None:
        me.go(me.duty.patrol[me.beliefs.point].at, me.kind.walk)

    def tick(self, me: Mind) -> None:
        if not me.walk_is_over:
            return
        if me.duty.patrol[me.beliefs.point].wait == 0 and len(me.duty.patrol) > 1:
            me.beliefs.point, me.beliefs.homeward = me.duty.after(me.beliefs.point, me.beliefs.homeward)
            self.enter(me)
        else:
            me.change(Idle(), "he reached a patrol point")


@dataclass
class Wander(Relaxed):
    """Walks to a random spot near home, pauses, and repeats. He gives up on a spot that takes too long."""

    name = "wander"
    walking: bool = False

    def enter(self, me: Mind) -> None:
        self._pause(me)

    def tick(self, me: Mind) -> None:
        if self.walking and (me.walk_is_over or me.time_is_up):
            self._pause(me)
        elif me.time_is_up:
            spots = [spot for spot in me.knows.spots_near(me.duty.post, me.duty.wander) if abs(spot - me.at) > 0.8]
            self.walking = True
            me.go(me.dice.pick(spots or [me.duty.post]), me.kind.walk)
            me.set_timer(me.tuning.wander_gives_up)

    def _pause(self, me: Mind) -> None:
        self.walking = False
        me.stand()
        me.set_timer(me.dice.between(*me.tuning.wander_pause))


@dataclass
class Follow(Relaxed):
    """Keeps beside his leader."""

    name = "follow"

    def tick(self, me: Mind) -> None:
        if leader := me.knows.comrade(me.duty.leader):
            keep_beside(me, leader)
        elif _has_given_up_on_leader(me):
            me.change(Return(), "his leader is gone")


@dataclass
class Return(Relaxed):
    """Walks back to his post and takes up its facing, or rejoins his route or his leader."""

    name = "return"

    def enter(self, me: Mind) -> None:
        if points := me.duty.patrol:
            me.beliefs.point = min(range(len(points)), key=lambda index: abs(points[index].at - me.at))
        leader = me.knows.comrade(me.duty.leader)
        home = points[me.beliefs.point].at if points else leader.at if leader else me.duty.post
        me.go(home, me.kind.walk, within=1.5 if leader else max(me.duty.wander / 2, 0.12))

    def tick(self, me: Mind) -> None:
        leader = me.knows.comrade(me.duty.leader)
        if leader and (me.walk_is_over or abs(leader.at - me.at) < 3):
            me.change(Follow(), "he is back with his leader")
        elif me.walk_is_over and me.duty.wander:
            me.change(Wander(), "he is home")
        elif me.walk_is_over:
            me.change(Idle(), "he is back on his route" if me.duty.patrol else "he is back at his post")


def first_state(me: Mind) -> State:
    duty = me.duty
    if me.kind.role == "turret":
        return turret.Acquire()
    if duty.asleep:
        return Asleep()
    if duty.patrol:
        return Idle() if abs(duty.patrol[0].at - me.at) <= _AT_POST else Patrol()
    return Follow() if duty.leader else Wander() if duty.wander else Idle()


def back_to_duty(me: Mind) -> State:
    return turret.Acquire() if me.kind.role == "turret" else Return()


def keep_beside(me: Mind, leader: Mind) -> None:
    turn, pace = heading(leader.body.facing), leader.body.wanted_speed
    if not pace and abs(leader.at - me.at) < 1.6 and me.knows.clear_line(leader.at):
        me.stand()
        me.face_angle(leader.body.facing)
        return
    # He makes for where the spot will be, or he would always trail behind it.
    spots = [leader.at + turn * (side + 0.5 * pace * bool(side.imag)) for side in _BESIDE]
    open_spots = [spot for spot in spots if me.knows.is_open_between(leader.at, spot + 0.3 * (spot - leader.at))]
    spot = min(open_spots, key=lambda spot: abs(spot - me.at) + 2 * (spot == spots[-1]), default=leader.at)
    lagging = abs(spot - me.at) > 0.6 + 0.5 * pace
    me.face(None)
    speed = min(max(pace, me.kind.walk) * (1.6 if lagging else 1), me.kind.run)
    me.keep_going(spot, speed, within=0.12 if open_spots else 0.9)


def _has_given_up_on_leader(me: Mind) -> bool:
    """Until he misses his leader, or learns of his death, he waits where he is."""
    noticed = me.beliefs.noticed
    mourned = f"missing:{me.duty.leader}" in noticed or f"body:{me.duty.leader}" in noticed
    return mourned or me.kind.role != "person" or me.on_edge
