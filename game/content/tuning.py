"""The schema of assets/rules/tuning.json. Distances are in tiles, times in seconds, angles in degrees."""

from typing import Annotated

from pydantic import Field

from game.content.fields import Amount, Model, Positive, Share

Span = Annotated[tuple[Amount, Amount], Field(strict=False)]  # the least and the most


class PlayerTuning(Model):
    reach: Positive  # past his body, for grabbing, devouring and using
    press_buffer: Amount  # a press made this early still counts
    step_every: Positive
    revealed: Amount  # how long acting from cover shows him
    lunge_distance: Positive
    lunge_time: Positive
    lunge_recovery: Amount
    lunge_cooldown: Amount
    lure_range: Positive
    lure_cooldown: Amount
    devour: Positive
    devour_armoured: Positive
    devour_heals: Amount
    drag_pace: Share  # the share of his speed left when he carries a man or a barrel
    break_free: Positive
    throw_range: Positive
    throw_range_heavy: Positive
    throw_speed: Positive


class CombatTuning(Model):
    cooldown: Amount  # from an enemy's blow to his next windup
    committed: Amount  # the end of a windup, when he can no longer turn: the player's chance to dodge
    step_in_speed: Amount
    disengage: Positive  # times his range; above 1, so that he does not flicker at its edge
    most_attackers: int
    front_arc: Positive  # what a block or a shield covers
    rear_arc: Positive
    aware: Amount
    guard_break_blows: int
    guard_break_within: Amount
    guard_break_stagger: Amount
    rebound: Amount  # added to the recovery of a blow that was blocked, so that mashing is slow
    shove: Amount
    shove_stagger: Amount
    released: Amount
    stunned: Amount
    downed: Amount
    getting_up: Amount
    light_missile_damage: Amount
    heavy_missile_damage: Amount
    corpse_health: Positive
    guarded_pace: Share  # the share of his speed left in blocking, windup and recovery
    recovery_turn: Share  # the share of his turning left in recovery: under half, circling him always works
    enemies_collide: bool


class NoiseTuning(Model):
    step: Amount
    step_on_boards: Amount
    step_in_shallows: Amount
    lunge: Amount
    lure: Amount
    blow: Amount
    scream: Amount
    devour: Amount
    body_falls: Amount
    drowning: Amount
    door: Amount
    honk: Amount
    shout: Amount
    bell: Amount
    door_muffles: Amount  # a shut door counts as this much more distance


class SenseTuning(Model):
    lit_threshold: Share
    watch_in_dark: Amount
    sees_into_cover: Amount  # past the player's own body
    fill_close: Positive
    fill_far: Positive
    keen: Positive  # how much faster a wary or investigating man's meter fills
    on_edge: Positive  # ... and that of one who remembers an alarm
    surprised_at: Share
    falls: Amount  # a second
    noise_adds: Share
    noise_cap: Annotated[float, Field(ge=0, lt=1)]  # under 1: a noise never fills the meter
    sleeper_hears: Share  # the share of a noise's range that wakes a sleeper


class MindTuning(Model):
    patrol_wait: Amount
    wander_pause: Span
    wander_gives_up: Positive
    surprised: Amount
    look_around: Span
    shocked: Span
    shock_memory: Amount
    loses_sight: Amount
    shout_every: Positive
    search: Positive
    search_radius: Positive
    search_pause: Span
    hurry: Share  # of his running speed, when alerted or searching
    gives_up: Positive  # on any errand that takes longer
    runs_for_help: Positive
    weapon_near: Amount
    flee_far_enough: Positive
    flee_again: Positive
    cornered: Positive
    archer_keeps: Span
    on_edge: Amount
    lures_fool: int  # the lure after this many brings a party
    lures_near: Amount
    misses_companion: Amount
    turret_dead_zone: Positive
    turret_reload: Amount
    speech: Positive
    think: dict[str, Positive]  # each state's think interval


class Difficulty(Model):
    detection: Positive  # times the rate at which meters fill
    damage: Positive  # times the damage that a player takes


class Tuning(Model):
    player: PlayerTuning
    combat: CombatTuning
    noise: NoiseTuning
    senses: SenseTuning
    mind: MindTuning
    difficulty: dict[str, Difficulty]
