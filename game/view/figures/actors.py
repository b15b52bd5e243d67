"""Chooses each enemy's pose for this moment, and lays it on the screen."""

import cmath
import math

from game.session.scene import Figure
from game.view.art import Blit
from game.view.figures import fire
from game.view.figures.devouring import swallowed
from game.view.figures.goose import goose
from game.view.figures.grips import gear
from game.view.figures.motion import WALKING, Motion, Shown
from game.view.figures.people import BEATS, STEPS, lying, standing
from game.view.figures.postures import POSTURES, posture_name, thrust
from game.view.figures.rig import RISE, Costume, Pose, lay, place, turned
from game.view.figures.sprites import sprite, store
from game.view.figures.tints import Tint
from game.view.lens import Lens
from game.world.geometry import Vec, bearing, heading

PRONE = frozenset({"downed", "killed", "grabbed", "thrown"})
FLASH_SECONDS = 0.07
_RECOIL_SECONDS = 0.2
_FALL_SECONDS = 0.16
_MOST_FRAMES_LATE = 4
_OLDEST_POSE = 0.2  # seconds; one from before he left the screen will not do


def is_prone(figure: Figure) -> bool:
    return figure.state in PRONE or figure.height > 0 or (figure.state == "getting_up" and figure.progress < 0.55)


def recoil(motion: Motion, t: float) -> Vec:
    left = 1 - (t - motion.struck_at) / _RECOIL_SECONDS
    return motion.struck_toward * 0.16 * min(1, left) ** 2 if left > 0 else 0j


def draw_actor(
    blits: list[Blit],
    lens: Lens,
    figure: Figure,
    motion: Motion,
    holder: Figure | None,
    t: float,
    flashes: bool,
    resting: bool,
) -> None:
    """One who is `resting` may keep the last frame's pose."""
    x, y = lens.to_screen(figure.at + recoil(motion, t))
    if figure.look == "ballista":
        _draw_ballista(blits, _costume(lens, figure, motion, t, flashes), figure, motion, x, y, t)
    elif holder or is_prone(figure):
        motion.shown = None
        _draw_prone(blits, lens, _costume(lens, figure, motion, t, flashes), figure, motion, holder, t)
    else:
        shown = motion.shown
        if shown and shown.tile == lens.tile and _can_wait(figure, motion, t - shown.t, resting):
            motion.frames_late += 1
        else:
            costume = _costume(lens, figure, motion, t, flashes)
            pose = (_goose_pose if figure.look == "goose" else _pose)(costume, figure, motion, t)
            shown = motion.shown = Shown(lens.tile, t, pose, turned(pose.pieces, figure.facing))
            motion.frames_late = 0
        lay(blits, shown.images, x, y)
        if shown.pose.flame is not None:
            flame = shown.pose.flame * cmath.rect(lens.tile, figure.facing)
            fire.burn(blits, x + flame.real, y + flame.imag, lens.tile, 0.8, t, motion.quirk, -figure.velocity.real / 8)


def _can_wait(figure: Figure, motion: Motion, age: float, resting: bool) -> bool:
    """When a whole crowd changes at once, some keep their last pose for a few frames. A blow never waits."""
    if figure.state in ("windup", "attack", "recovery") or age > _OLDEST_POSE:
        return False
    if resting:
        return True
    return store.overworked and motion.frames_late < _MOST_FRAMES_LATE - motion.quirk % 3  # or all give up together


def _costume(lens: Lens, figure: Figure, motion: Motion, t: float, flashes: bool) -> Costume:
    tint: Tint = "fire" if figure.lit else "moon"
    if flashes and motion.wounded and t - motion.struck_at < FLASH_SECONDS:
        tint = "flash"
    return Costume(figure.look, "abc"[motion.quirk % 3], tint, lens.tile)


def _pose(costume: Costume, figure: Figure, motion: Motion, t: float) -> Pose:
    name = posture_name(figure)
    period = POSTURES[name].period
    step, drift, beat = None, 0, 0
    if abs(figure.velocity) > WALKING:
        step = int(motion.stride * STEPS) % STEPS
        drift = round((cmath.phase(figure.velocity) - figure.facing) * 8 / math.tau) % 8
        # Tying the loop to two strides keeps the number of poses small.
        beat = int(motion.stride * STEPS) % BEATS if period else 0
    elif period:
        beat = int((t / period + motion.quirk % 64 / 64) * BEATS) % BEATS
    reach = 0.0 if period else round(thrust(figure.state, figure.progress) * 12) / 12
    held, offhand = figure.striking_with or figure.holds, figure.offhand
    if held and held.look == "stone":
        offhand = offhand or figure.holds
        held = None if figure.state in ("attack", "recovery") else held
    if held and offhand and held.kind == offhand.kind:
        offhand = None
    return standing(costume, name, beat, step, drift, reach, gear(held), gear(offhand))


def _goose_pose(costume: Costume, figure: Figure, motion: Motion, t: float) -> Pose:
    mood = figure.state if figure.state in ("asleep", "stunned") else figure.aggro
    walking = abs(figure.velocity) > WALKING
    phase = t * 4.5 if mood == "agitated" else motion.stride * 2 if walking else t * 0.5 + motion.quirk % 8 / 8
    return goose(costume, mood, int(phase * STEPS) % STEPS, walking)


def _draw_prone(
    blits: list[Blit], lens: Lens, costume: Costume, figure: Figure, motion: Motion, holder: Figure | None, t: float
) -> None:
    at, facing, eaten = figure.at + recoil(motion, t), figure.facing, 0
    dead = figure.state == "killed" or figure.health <= 0
    if dead and costume.tint != "flash":  # the colour drains, which tells a corpse from a man who will get up
        costume = costume._replace(tint="dead_lit" if figure.lit else "dead")
    if holder:
        facing = bearing(figure.at - holder.at, holder.facing)  # he is taken head first
        at += heading(facing) * max(0, 1.08 - abs(figure.at - holder.at))  # clear of the jaws, so that his face shows
        if holder.state == "devouring":
            at, facing, eaten = swallowed(holder, at, facing)
    elif figure.height > 0:
        facing += figure.height * 1.2
        at -= 1j * figure.height * RISE
    elif figure.cover == "water":
        costume = costume._replace(tint="sunk")
        facing += 0.12 * math.sin(t * 0.9 + motion.quirk)
        at += 0.03j * math.sin(t * 1.7 + motion.quirk)
    x, y = lens.to_screen(at)
    if figure.shrouded and not holder and not figure.height:
        size = 0.6 if figure.look == "goose" else 1
        blits.append(sprite("effects/shroud", lens.tile * size, "", costume.tint).at(x, y, facing))
        return
    struggling = not dead and (holder is not None or figure.height > 0)
    kick = int(t * 3.2 * STEPS) % STEPS if struggling else None
    if figure.look == "goose":
        pose = goose(costume, "agitated" if struggling else "limp", kick or 0, False)
        place(blits, pose.pieces, x, y, facing + math.pi * (holder is not None))
        return
    falling = 1 - (t - motion.fell_at) / _FALL_SECONDS
    sitting = figure.progress / 0.55 if figure.state == "getting_up" else falling
    face = "dead" if dead else "scream" if struggling else "out"
    pose = lying(costume, face, motion.quirk // 3 % 3, kick, round(max(0, min(1, sitting)) * 6) / 6, eaten)
    place(blits, pose.pieces, x, y, facing)


def _draw_ballista(
    blits: list[Blit], costume: Costume, figure: Figure, motion: Motion, x: float, y: float, t: float
) -> None:
    place(blits, (costume.part("base", 0),), x, y, 0)
    if figure.state == "killed":
        place(blits, (costume.part("wreck", 0),), x, y, figure.facing)
        return
    since_shot = t - motion.shot_at
    loaded = since_shot > 0.8 and figure.state not in ("attack", "recovery")
    kick = -0.18 * max(0, min(1, 1 - since_shot / 0.3))
    drawn = loaded and figure.state != "acquire"
    pieces = [costume.part("bow", kick, 0, 0, "drawn" if drawn else "slack")]
    if loaded:
        pieces.append(costume.thing("bolt", 0.66 if drawn else 0.8, 0))
    place(blits, tuple(pieces), x, y, figure.facing)
