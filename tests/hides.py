"""Hide and seek: a squad sees the player, he runs out of sight, and they search for him."""

import math
import random

import numpy as np

from game.world import light
from game.world.geometry import bearing, ticks
from tests.scenario import Scenario

MAPS = {
    "village": """
        ########################################
        #@.....,,,........#......,,............#
        #..####,,,..####..#..###.,,...######...#
        #..#__#.....#__#.....#_#......#____#...#
        #..#__+.....#__+.....#_+......+____#...#
        #..####.....####..*..###......######...#
        #......................................#
        #,,......##.........,,,....##......,,,.#
        #,,..*...##...####..,,,....##...*..,,,.#
        #.............#__#.....................#
        #...#####.....#__#....#####....####....#
        #...#___#.....##+#....#___#....#__#..#.#
        #...#___+.............+___#....+__#..#.#
        #...#####..,,.....*...#####....####....#
        #..........,,..........................#
        #.###.............###......,,,....##...#
        #.###...*...##....###..*...,,,....##...#
        #...........##.........................#
        #,,,..####......####.....######....,,,.#
        #,,,..#__+......#__#.....#____+....,,,.#
        #.....####......#+##.....######........#
        #......................................#
        ########################################""",
    "keep": """
        ########################################
        #@____#_______#_________#______#_______#
        #_____#_______#_________#______#_______#
        #_____________#____*___________________#
        #_____#_________________#______#___*___#
        ###_#####_#######___#######_####_______#
        #______________________________####_####
        #___*__________________________________#
        ###_###___####_####___####_###_________#
        #_____#___#_______#___#______#___###___#
        #_____#___#_______#_*_#______#___###___#
        #_____________#_______#______#_________#
        #_____#___#_______#__________#___*_____#
        ##_####___####_####___########_________#
        #______________________________####_####
        #_______*______________________#_______#
        ####_######_######___###_#######_______#
        #_______#______#_______#_______#_______#
        #_______#______#___*___#_______________#
        #______________#_______#_______#_______#
        ########################################""",
    "orchard": """
        ########################################
        #@,,,.......,,,,......##......,,,,,....#
        #,,,,..##...,,,,......##...#..,,,,,..#.#
        #......##........#.........#...........#
        #..#.......*.....#...,,,...#....*...##.#
        #..#...#.........#...,,,............##.#
        #..#...#####..............###..........#
        #..........#...,,....*....###...,,,....#
        #,,,.......#...,,...............,,,..#.#
        #,,,..*.............####.............#.#
        #.........##...........#...##..#####.#.#
        #...###...##...#.......#...##..........#
        #...###........#..,,,.........*........#
        #..............#..,,,...~~~~.......,,,.#
        #.,,,...#..*...####....=~~~~=..##..,,,.#
        #.,,,...#...............====...##......#
        #.......####.......##..................#
        #..##..............##...,,,,...*...#...#
        #..##....,,,...#........,,,,.......#...#
        #........,,,...#...................#...#
        ########################################""",
}
PAIR, TRIO = ("knight", "peasant"), ("knight", "peasant", "peasant")
SECONDS = 30


def any_hiding_place(dice, places):
    """Any spot that is out of sight and not lit, chosen evenly, with no regard for what the searchers expect."""
    return dice.choice([place for place, distance in places if distance <= 12] or [None])


def nearest_corner(dice, places):
    return min(places, key=lambda pair: pair[1], default=[None])[0]


def far_away(dice, places):
    """He is still moving, through the dark, when the search begins."""
    return dice.choice([place for place, distance in places if distance >= 22] or [None])


def hide_and_seek(seed, search, choose, squad):
    """Whether he is found within 30 s of being lost. None if this seed gives no hide, or he never gets out of sight."""
    dice = random.Random(seed)
    drawing = MAPS[list(MAPS)[seed % len(MAPS)]]
    plot = _plot(Scenario(drawing).world, dice)
    if plot is None:
        return None
    start, posts = plot
    enemies = [
        {
            "id": f"man{n}",
            "kind": kind,
            "at": at,
            "facing": math.degrees(bearing(start - at)),
            "stats": {"search": search},
        }
        for n, (kind, at) in enumerate(zip(squad, posts, strict=False))
    ]
    s = Scenario(drawing, seed=seed, enemies=enemies).stage("place", "player", at=start)
    s.provoke(*(enemy["id"] for enemy in enemies))
    minds = s.session.garrison.rows[1:]

    def last_seen():
        return max(mind.beliefs.full_at for mind in minds)

    def run_until(place, done):
        if place is not None:
            s.session.play(s.script({"do": "go", "to": place}))
            while not done() and s.now < 15:
                s.tick()
        return place is not None and done()

    if not run_until(nearest_corner(dice, _hiding_places(s)), lambda: s.world.tick - last_seen() > ticks(0.2)):
        return None
    lost_at = last_seen()
    searching = run_until(choose(dice, _hiding_places(s)), lambda: any(mind.state.name == "search" for mind in minds))
    if not searching or last_seen() > lost_at:
        return None
    while s.world.tick < lost_at + ticks(SECONDS) and last_seen() == lost_at:
        s.tick()
    return last_seen() > lost_at


def _plot(world, dice):
    """A lit spot for the player, and spots for the squad, some 8 tiles off and in view of it."""
    ways, terrain = world.ways_with(None), world.terrain
    ground = [complex(*cell) for cell in terrain.cells("._") if ways.open[cell[1], cell[0]]]
    start = dice.choice([place for place in ground if light.is_lit(world, place)])
    lookouts = [place for place in ground if 7 <= abs(place - start) <= 8.5 and terrain.clear_line(place, start)]
    if not lookouts:
        return None
    lookout = dice.choice(lookouts)
    return start, sorted(ways.spread(lookout, 4).reached()[0].tolist(), key=lambda at: abs(at - lookout))


def _hiding_places(s):
    """The dark spots out of view of where he stands, or in grass, that he can reach well ahead of the squad."""
    world, start = s.world, s.player.at
    ways, terrain = world.ways_with(None), world.terrain
    places, his = ways.spread(start, 40).reached()
    theirs = np.min([ways.spread(enemy.at, 60).distances_to(places) for enemy in world.people], axis=0)
    return [
        (place, distance)
        for place, distance, chase in zip(places.tolist(), his, theirs, strict=True)
        if distance >= 2 and chase >= distance + 3 and not light.is_lit(world, place) and terrain.tile_at(place) != "+"
        if terrain.tile_at(place) == "," or not terrain.clear_line(start, place)
    ]


def share_found(hides, search, choose=any_hiding_place, squad=PAIR, first_seed=0):
    results, seed = [], first_seed
    while len(results) < hides:
        found = hide_and_seek(seed, search, choose, squad)
        results += [] if found is None else [found]
        seed += 1
    return sum(results) / hides
