"""The plan tells the truth: its heat is the game's own sight, and its way can be walked."""

from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.ai.sight import PERCEIVED, Exposure, look
from game.cli import main
from game.content.loading import as_document, level_in
from game.content.rules import load_rules
from game.session.session import Session
from game.tools.layout import Layout
from game.tools.plan import draw_plan
from game.tools.plan.ground import HEAT
from game.tools.plan.sheet import SAFE
from game.tools.plan.watching import Eyes, undisturbed, watch
from game.tools.plan.way import safest_way


def level(*rows, **keys):
    return level_in(as_document({"format": 1, "map": list(rows), "player": {"at": [0, 0]}} | keys))


def way_of(made):
    return safest_way(Layout(made, load_rules()), watch(made, 1).share)


YARD = level(
    "......#.......",
    ".,,...+...#...",
    ".,,...#..#....",
    "...-..####.~~.",
    "...-.......~~.",
    "..............",
    enemies=[
        {"id": "watch", "kind": "knight", "at": [9, 1], "facing": 200, "patrol": [[9, 1], [3, 1], [8, 5]]},
        {"kind": "lantern", "at": [8, 0], "follows": "watch"},
        {"kind": "archer", "at": [13, 5], "facing": 203},
        {"kind": "peasant", "at": [0.4, 5], "asleep": True},
    ],
    things=[{"kind": "brazier", "at": [12, 1]}, {"kind": "sconce", "at": [5, 3], "burning": False}],
)


def test_rays_agree_with_the_terrain():
    world, dice = Session(YARD).world, np.random.default_rng(0)
    starts, ends = (dice.integers(0, 53, 4000) / 4 + 1j * dice.integers(0, 21, 4000) / 4 for _ in range(2))
    expected = [world.terrain.clear_line(start, end) for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
    assert world.terrain.clear_lines(starts, ends).tolist() == expected


def test_the_watched_tiles_are_those_on_which_an_enemy_would_perceive_the_player():
    session = undisturbed(YARD)
    world, minds, eyes = session.world, session.garrison.rows[1:], Eyes(session)
    player = world.players[0]

    def is_perceived(x, y):
        world.motion.places[0] = complex(x, y)
        return any(look(mind, Exposure(world, player)) in PERCEIVED for mind in minds)

    for _ in range(20):
        for _ in range(40):
            session.tick()
        seen = eyes.seen().tolist()
        player.phantom = False
        for mind in minds:
            mind.beliefs.forced_sight = None
        assert seen == [
            [tile != "#" and is_perceived(x, y) for x, tile in enumerate(row)] for y, row in enumerate(YARD.map)
        ]
        player.phantom, world.motion.places[0] = True, 0j
        for mind in minds:
            mind.beliefs.forced_sight = False


def test_heat_is_the_share_of_the_time_and_the_player_disturbs_nobody():
    turning = [{"at": [3, 0], "wait": 6, "facing": "west"}, {"at": [3, 0], "wait": 2, "facing": "east"}]
    share = watch(level(".........", enemies=[{"kind": "knight", "at": [3, 0], "patrol": turning}]), 32).share[0]
    assert share[[1, 5, 8]] == pytest.approx([0.72, 0.22, 0], abs=0.07)


def test_the_way_goes_round_what_is_watched():
    rows, goals = (".......", ".#####.", ".#####.", "......."), [{"reach": [6, 0]}]
    assert (3, 3) not in way_of(level(*rows, goals=goals)).cells
    assert (3, 3) in way_of(level(*rows, goals=goals, enemies=[{"kind": "knight", "at": [2, 0]}])).cells


def test_the_way_fetches_keys_and_sets_off_triggers_before_it_needs_them():
    way = way_of(
        level(
            "....+...+...",
            ".###########",
            "............",
            enemies=[{"id": "cook", "kind": "peasant", "at": [10, 0]}],
            things=[
                {"kind": "door", "at": [4, 0], "locked": "iron"},
                {"kind": "door", "id": "inner", "at": [8, 0], "locked": "gold"},
                {"kind": "key", "id": "iron", "at": [9, 2]},
                {"kind": "key", "id": "gold", "at": [11, 0]},
            ],
            triggers=[{"when": {"enter": [6, 0], "within": 1}, "open": "inner"}],
            goals=[{"reach": [0, 2]}, {"devour": "cook"}],
        )
    )
    assert [stop.what for stop in way.stops] == ["take iron", "set off trigger 1", "devour cook", "reach the goal"]
    assert way.cells.index((9, 2)) < way.cells.index((4, 0)) < way.cells.index((10, 0))
    assert way.cells[-1] == (0, 2)
    assert all(abs(complex(*a) - complex(*b)) == 1 for a, b in pairwise(way.cells))


def test_a_man_who_carries_a_key_is_visited_once():
    enemies = [
        {"id": "a", "kind": "villager", "at": [2, 0], "holds": "key"},
        {"id": "b", "kind": "villager", "at": [8, 0]},
    ]
    things, goals = [{"kind": "door", "at": [5, 0], "locked": "a.key"}], [{"devour": "b"}, {"devour": "a"}]
    way = way_of(level(".....+...", enemies=enemies, things=things, goals=goals))
    assert [stop.what for stop in way.stops] == ["devour a, take a.key", "devour b"]
    assert way.cells == [(x, 0) for x in range(9)]


def test_a_count_takes_the_nearest_and_a_goal_out_of_reach_is_said_to_be():
    enemies = [{"kind": "peasant", "at": [x, 0]} for x in (6, 2, 4)]
    way = way_of(level(".......#..", enemies=enemies, goals=[{"devour": 2}, {"reach": [9, 0]}]))
    assert [stop.what for stop in way.stops] == ["devour peasant-2", "devour peasant-3"]
    assert way.missed == ["reach the goal"]


def test_the_way_is_drawn_only_if_there_is_a_goal():
    def green(**keys):
        picture = draw_plan(level("." * 12, "." * 12, **keys), "a title\nof 二 lines", 0)
        return pygame.mask.from_threshold(picture, SAFE, (1, 1, 1)).count()

    assert green(goals=[{"reach": [11, 0]}]) > green() + 2000


def test_the_command_writes_a_picture_with_the_heat_on_it(tmp_path):
    main(["new", str(tmp_path / "a.json")])
    assert main(["plan", str(tmp_path / "a.json"), "-o", str(tmp_path / "a.png"), "--seconds", "1"]) == 0
    picture = pygame.image.load(tmp_path / "a.png")
    the_map = picture.subsurface(0, 0, picture.width // 2, picture.height)
    assert pygame.mask.from_threshold(the_map, HEAT[0.75], (30, 30, 30)).count() > 5000
