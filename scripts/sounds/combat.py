"""Weapons, and what they strike."""

from .dsp import Dice, Wave, curve, decay, drive, echoing, mix, ring, swell, tone
from .foley import CLAY, about, burst, clang, creak, grit, jingle, knock, rustle, squelch, thump, whoosh
from .instruments import pluck
from .recipes import sound


@sound("fight/windup", 3)
def windup(dice: Dice) -> Wave:
    """It rises, like the arm, and warns of the blow."""
    return mix((0, 1, whoosh(dice, 0.32, 500, 900, 2600, crest=0.8)), (0, 0.4, creak(dice, 0.2, 800, 50, 110)))


@sound("fight/swing", 3)
def swing(dice: Dice) -> Wave:
    return whoosh(dice, about(dice, 0.22), 1100, 1400, 500, 300, crest=0.2)


@sound("fight/claw", 3)
def claw(dice: Dice) -> Wave:
    return mix(*[(0.022 * i, 1 - 0.2 * i, whoosh(dice, 0.15, 3400 - 700 * i, 800, crest=0.2)) for i in range(3)])


@sound("fight/swing-torch", 2)
def swing_torch(dice: Dice) -> Wave:
    return mix((0, 1, whoosh(dice, 0.4, 500, 700, 160, crest=0.2)), (0.04, 0.35, grit(dice, 0.35, 14, 1500, 7000)))


@sound("fight/flesh", 4)
def flesh(dice: Dice) -> Wave:
    parts = mix(
        (0, 1, thump(dice, 95, 0.2)), (0, 0.9, burst(dice, 0.07, 700, 5000)), (0.01, 0.7, squelch(dice, 0.2, 2200, 600))
    )
    return drive(parts, 2)


@sound("fight/armour", 3)
def armour(dice: Dice) -> Wave:
    parts = mix(
        (0, 0.8, thump(dice, 110, 0.16)), (0, 1, clang(dice, 480, 0.28)), (0.03, 0.4, jingle(dice, 0.2, 7, 2600))
    )
    return drive(parts, 1.8)


@sound("fight/wood", 3)
def wood(dice: Dice) -> Wave:
    return drive(mix((0, 1, knock(dice, 210, 0.22)), (0.005, 0.4, grit(dice, 0.1, 9, 1000, 5000))), 1.6)


@sound("fight/parry", 3)
def parry(dice: Dice) -> Wave:
    scrape = whoosh(dice, 0.2, 3500, 6500, crest=0.1)
    return drive(mix((0, 1, clang(dice, 1150, 0.7)), (0, 0.5, knock(dice, 330)), (0.01, 0.25, scrape)), 1.5)


@sound("fight/shield", 3)
def shield(dice: Dice) -> Wave:
    return drive(
        mix((0, 1, knock(dice, 165, 0.3)), (0, 0.6, thump(dice, 85, 0.2)), (0, 0.45, clang(dice, 720, 0.35))), 2
    )


@sound("fight/shove", 2)
def shove(dice: Dice) -> Wave:
    return mix((0, 1, thump(dice, 120, 0.14)), (0, 0.6, rustle(dice, 0.24, 400, 3000)))


@sound("fight/fall", 3)
def fall(dice: Dice) -> Wave:
    return mix(
        (0, 1, thump(dice, 66, 0.3)),
        (about(dice, 0.13), 0.55, thump(dice, 95, 0.16)),
        (0, 0.45, rustle(dice, 0.36, 300, 2600)),
        (0.02, 0.2, grit(dice, 0.3, 14, 900, 4500)),
    )


@sound("fight/stun")
def stun(dice: Dice) -> Wave:
    """The stars that circle his head."""
    pitches = (2349, 1760, 2093, 1568, 1760)
    return mix(*[(0.05 + 0.085 * i, 0.8**i, ring(dice, 0.4, pitch, (1, 2.76))) for i, pitch in enumerate(pitches)])


@sound("fight/draw", 2)
def draw_bow(dice: Dice) -> Wave:
    return mix((0, 0.5, knock(dice, 900, 0.04)), (0.04, 1, creak(dice, 0.75, 540, 22, 60, 125)))


@sound("fight/bow", 3)
def loose_arrow(dice: Dice) -> Wave:
    string = drive(pluck(dice, about(dice, 135), 0.3, 0.7), 2)
    return mix((0, 1, string), (0, 0.6, knock(dice, 480, 0.05)), (0.01, 0.5, whoosh(dice, 0.3, 4200, 1800, crest=0.15)))


@sound("fight/crank")
def crank(dice: Dice) -> Wave:
    teeth = [(0.07 * i, 0.6 + 0.06 * i, clang(dice, 800 + 50 * i, 0.06)) for i in range(7)]
    return mix(*teeth, (0, 0.8, creak(dice, 0.5, 240, 25, 75)))


@sound("fight/bolt", 2)
def loose_bolt(dice: Dice) -> Wave:
    parts = mix(
        (0, 1, pluck(dice, about(dice, 62), 0.6, 0.6)),
        (0, 1, knock(dice, 130, 0.3)),
        (0.02, 0.6, whoosh(dice, 0.45, 2400, 600, crest=0.12)),
    )
    return echoing(dice, drive(parts, 2.5), 0.6, 0.25)


@sound("fight/stick", 3)
def stick(dice: Dice) -> Wave:
    quiver = tone(curve(0.35, 250, 220)) * decay(0.35) * tone(curve(0.35, about(dice, 15), 22)) ** 2
    return mix((0, 1, knock(dice, 380, 0.08)), (0.01, 0.35, drive(quiver, 3)))


@sound("fight/stone", 3)
def stone(dice: Dice) -> Wave:
    bounces = [(0, 1), (about(dice, 0.11), 0.5), (about(dice, 0.19), 0.25)]
    clicks = [(start, gain, ring(dice, 0.04, about(dice, 1300), CLAY)) for start, gain in bounces]
    return mix(*clicks, (0, 0.6, thump(dice, 170, 0.06)), (0, 0.3, grit(dice, 0.2, 9, 1200, 5000)))


@sound("fight/throw", 3)
def throw(dice: Dice) -> Wave:
    tumble = 0.65 + 0.35 * tone(curve(0.42, about(dice, 16), 10))
    return whoosh(dice, 0.42, 500, 1100, 600, 350, crest=0.2) * tumble * swell(0.42, 0.1)
