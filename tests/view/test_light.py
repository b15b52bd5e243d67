"""The picture's light is the rules' light."""

from itertools import pairwise
from random import Random

import numpy as np
import pygame
import pytest

from game.session.scene import Doorway, Flame
from game.view.lens import Lens
from game.view.picture import Picture
from game.view.pools import Pool, cast
from game.view.sightlines import Gaze, Sightlines, outlines, pixels
from game.view.spans import slices_of, spans_of
from game.world.geometry import Vec, cell_of, heading
from game.world.terrain import Terrain
from tests.view.staging import SIZE, frame, guard, maw, scene, stage

TWO_ROOMS = """
    .....#.....
    .....#.....
    .....+.....
    .....#.....
    .....#.....
"""


def rubble(chance: Random) -> list[str]:
    return ["".join(chance.choices(".#+-", [20, 4, 1, 1], k=15)) for _ in range(13)]


def open_spot(chance: Random, terrain: Terrain) -> Vec:
    # Half are on a tile's very middle, where rays run exactly through corners.
    middle = complex(*chance.choice(terrain.cells(".")))
    return middle + chance.choice([0, complex(chance.uniform(-0.49, 0.49), chance.uniform(-0.49, 0.49))])


def warmth(picture: Picture, surface: pygame.Surface, place: Vec) -> int:
    x, y = picture.lens.to_screen(place)
    red, _, blue, _ = pygame.transform.average_color(surface, (x - 3, y - 3, 6, 6))
    return red - blue


@pytest.mark.parametrize("seed", range(12))
def test_a_pool_covers_just_the_floor_that_the_rules_call_lit(seed: int) -> None:
    chance = Random(seed)
    rows = rubble(chance)
    terrain, sightlines = Terrain(rows), Sightlines(rows)
    doors = [Doorway(cell, chance.random() < 0.5, False) for cell in terrain.cells("+")]
    sightlines.set_doors(doors)
    for door in doors:
        terrain.set_door(door.cell, shut=not door.open)
    flame, tile = Flame("torch", open_spot(chance, terrain), chance.choice([2.5, 4, 5])), 40
    pool = Pool(flame.radius, tile)
    cast([(pool, open_spot(chance, terrain))], sightlines, set())  # it was carried here, and must leave no trace
    cast([(Pool(flame.radius, tile), open_spot(chance, terrain)), (pool, flame.at)], sightlines, set())

    def lit(place: Vec) -> bool:
        return abs(place - flame.at) <= flame.radius and terrain.clear_line(flame.at, place)

    judged = 0
    for _ in range(400):
        pixel = chance.randrange(pool.tint.width), chance.randrange(pool.tint.height)
        place = flame.at + complex(*pixel) / tile - flame.radius * (1 + 1j)
        round_it = [place + heading(turn * np.pi / 4) * 2.5 / tile for turn in range(8)]
        if all(lit(near) == lit(place) and not sightlines.blocks(cell_of(near)) for near in round_it):
            judged += 1
            assert (pool.tint.get_at(pixel).a > 127) == lit(place), f"{place} from {flame}\n" + "\n".join(rows)
    assert judged > 40


@pytest.mark.parametrize("seed", range(12))
def test_a_cone_ends_where_the_rules_end_sight(seed: int) -> None:
    chance = Random(seed)
    rows = rubble(chance)
    terrain = Terrain(rows)
    gazes = [
        Gaze(open_spot(chance, terrain), 3, far, chance.choice([0, np.pi / 4, chance.uniform(-7, 7)]), half_angle)
        for far, half_angle in ((9, 0.96), (3, 0.96), (12, np.pi), (9, 0.2), (6, 2.5))
    ]
    fan = Sightlines(rows).fan(gazes)
    for index, (eye, _, far, *_) in enumerate(gazes):
        ends = fan.ends()[fan.gazes == index]
        assert len(ends) > 4
        # Half-way between two rays is where a corner that was missed would show.
        for one, other in pairwise(ends):
            if abs(np.angle(one / other)) > 1e-3:
                between = complex(one + other) / 2
                true_end = terrain.ray_end(eye, eye + between / abs(between) * far)
                assert abs(eye + between - true_end) < 0.02


def test_an_outline_keeps_its_corners_even_when_they_are_doubled() -> None:
    (outline,) = outlines(np.array([0, 1, 2, 2, 2 + 1j, 2 + 2j, 2 + 1.5j]), np.zeros(7, int))
    assert set(outline) == {0, 2, 2 + 2j, 2 + 1.5j}


def test_outlines_that_lie_end_to_end_keep_their_ends() -> None:
    one, other = outlines(np.arange(6) + 0j, np.array([0, 0, 0, 1, 1, 1]))
    assert (list(one), list(other)) == ([0, 2], [3, 5])


def test_nothing_passes_between_walls_that_touch_at_a_corner() -> None:
    fan = Sightlines([".#.", "#..", "..."]).fan([Gaze(0j, 5, 5, np.pi / 4, np.pi / 4)])
    assert fan.lengths.max() < 0.71


def test_a_flame_inside_a_wall_lights_nothing() -> None:
    assert not Sightlines([".#."]).fan([Gaze(1 + 0j, 5, 5)]).lengths.any()


def test_light_comes_through_a_door_only_while_it_is_open() -> None:
    picture = Picture(stage(TWO_ROOMS), SIZE)
    for is_open in (False, True, False):
        picture.update(scene(maw(0j), flames=[Flame("f", 3 + 2j, 5)], doors=[Doorway((5, 2), is_open, False)]), [])
        surface = frame(picture)
        assert warmth(picture, surface, 3 + 4j) > 30
        assert (warmth(picture, surface, 7 + 2j) > 0) == is_open


def test_the_face_of_a_wall_is_lit_from_its_own_side_only() -> None:
    picture = Picture(stage("..... ..... ##### ..... ....."), SIZE)
    for flame_at, face_is_lit in ((2 + 4j, True), (2 + 0j, False)):
        picture.update(scene(maw(0j), flames=[Flame("f", flame_at, 4)]), [])
        assert (warmth(picture, frame(picture), 2 + 2.3j) > 0) == face_is_lit


def test_a_level_lit_everywhere_looks_lit_and_one_just_short_of_it_looks_dark() -> None:
    for everywhere in (True, False):
        picture = Picture(stage(TWO_ROOMS, ambient=0.5, lit_everywhere=everywhere), SIZE)
        picture.update(scene(maw(0j)), [])
        assert (warmth(picture, frame(picture), 5 + 2j) > 0) == everywhere


def test_cones_stop_at_walls_and_ten_are_no_thicker_than_one() -> None:
    def colours(guards: int) -> list[pygame.Color]:
        picture = Picture(stage(TWO_ROOMS), SIZE)
        picture.update(scene(maw(10 + 4j), *(guard(1 + 2j, id=str(index)) for index in range(guards))), [])
        surface = frame(picture)
        return [surface.get_at(picture.lens.to_screen(place)) for place in (3 + 2j, 7 + 2j)]

    none, one, ten = colours(0), colours(1), colours(10)
    assert one[0].g > none[0].g + 15
    assert one[1] == none[1]
    assert ten == one


@pytest.mark.parametrize(("flame_at", "hatched"), [(7 + 2j, False), (9 + 5j, True), (40 + 2j, True)])
def test_the_far_zone_is_solid_where_it_is_lit_and_hatched_where_it_is_dark(flame_at: Vec, hatched: bool) -> None:
    greens = []
    for guards in ([], [guard(1 + 2j)]):
        picture = Picture(stage(" ".join(["." * 12] * 6)), SIZE)
        picture.update(scene(maw(0j), *guards, flames=[Flame("f", flame_at, 2)]), [])
        spot = pygame.Rect(picture.lens.to_screen(6 + 2j), (8, 8))
        greens.append(pygame.surfarray.array_green(frame(picture).subsurface(spot)).astype(int))
    wash = greens[1] - greens[0]
    assert wash.max() > 10
    assert (wash.min() < wash.max() / 3) == hatched


@pytest.mark.parametrize("seed", range(8))
def test_spans_hold_every_pixel_of_their_polygons_once(seed: int) -> None:
    chance = Random(seed)
    lens = Lens((300, 200), 10, (chance.randrange(99), chance.randrange(99)))
    polygons = [
        np.array([complex(chance.uniform(-60, 360), chance.choice([70, chance.uniform(-60, 260)])) for _ in range(4)])
        for _ in range(3)
    ]
    sheet, times = pygame.Surface(lens.size), np.zeros(lens.size, int)
    for polygon in polygons:
        pygame.draw.polygon(sheet, "white", pixels(polygon))
        pygame.draw.aalines(sheet, "white", True, pixels(polygon))
    for span in spans_of(slices_of(polygons, lens), lens):
        times[span.left : span.right, span.top : span.bottom] += 1
    assert (times[pygame.surfarray.array_red(sheet) > 0] == 1).all()
