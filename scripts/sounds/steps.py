"""Feet. Men land heel, then toe; the Maw slaps down wet and drags."""

from .dsp import Dice, Wave, mix
from .foley import about, bubbles, burst, creak, grit, jingle, knock, rustle, slosh, squelch, thump, whoosh
from .recipes import sound


@sound("step/earth", 4)
def boot_on_earth(dice: Dice) -> Wave:
    return mix(
        (0, 0.8, thump(dice, 105, 0.09)),
        (0.004, 0.55, grit(dice, 0.09, 16, 900, 5000)),
        (about(dice, 0.06), 0.45, burst(dice, 0.09, 250, 2200, 0.008)),
    )


@sound("step/boards", 4)
def boot_on_boards(dice: Dice) -> Wave:
    return mix(
        (0, 1, knock(dice, 150, 0.19)),
        (about(dice, 0.07), 0.45, knock(dice, 230, 0.1)),
        (0.05, dice.uniform(0, 0.2), creak(dice, 0.18, 620, 70, 130)),
    )


@sound("step/grass", 4)
def boot_in_grass(dice: Dice) -> Wave:
    return mix(
        (0, 0.4, thump(dice, 90, 0.08)),
        (0, 1, rustle(dice, about(dice, 0.26), 1500, 7500)),
        (0.02, 0.4, grit(dice, 0.16, 8, 2000, 7000)),
    )


@sound("step/shallows", 4)
def boot_in_shallows(dice: Dice) -> Wave:
    return mix((0, 1, slosh(dice, about(dice, 0.36))), (0, 0.4, bubbles(dice, 0.05, 2, 220, 380)))


@sound("step/armour", 4)
def armour(dice: Dice) -> Wave:
    return mix((0.01, 1, jingle(dice, 0.11, 6, 2500)), (0, 0.35, rustle(dice, 0.16, 3500, 9000)))


@sound("step/goose", 2)
def webbed_foot(dice: Dice) -> Wave:
    return burst(dice, 0.05, 600, 2600, 0.003)


@sound("step/drag", 3)
def dragged_body(dice: Dice) -> Wave:
    return mix((0, 1, rustle(dice, 0.45, 160, 1500)), (0.05, 0.3, grit(dice, 0.3, 16, 700, 3500)))


@sound("prowl/earth", 4)
def maw_on_earth(dice: Dice) -> Wave:
    return mix(
        (0, 0.8, thump(dice, 72, 0.11)),
        (0.005, 0.8, squelch(dice, 0.14, 500, 1400)),
        (0.03, 0.2, grit(dice, 0.07, 6, 1200, 4000)),
    )


@sound("prowl/boards", 4)
def maw_on_boards(dice: Dice) -> Wave:
    claws = [(0.02 + 0.022 * about(dice, i + 1), 0.25, knock(dice, 1100, 0.03)) for i in range(3)]
    return mix((0, 1, knock(dice, 112, 0.2)), (0, 0.5, squelch(dice, 0.12, 600, 1400)), *claws)


@sound("prowl/grass", 4)
def maw_in_grass(dice: Dice) -> Wave:
    return mix((0, 0.4, thump(dice, 68, 0.1)), (0, 1, rustle(dice, about(dice, 0.34), 900, 5500)))


@sound("prowl/shallows", 4)
def maw_in_shallows(dice: Dice) -> Wave:
    return mix((0, 1, slosh(dice, about(dice, 0.42), 0.03)), (0, 0.7, bubbles(dice, 0.12, 4, 160, 360)))


@sound("prowl/water", 3)
def maw_swimming(dice: Dice) -> Wave:
    return mix(
        (0, 1, whoosh(dice, 0.7, 260, 750, 330)),
        (0.08, 0.7, bubbles(dice, 0.5, 10, 170, 800)),
        (0.1, 0.2, slosh(dice, 0.5, 0.15)),
    )
