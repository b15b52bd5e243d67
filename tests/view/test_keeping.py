"""What is kept between frames never shows, and what is put off is never put off for long."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pygame
import pytest

from game.session.scene import Doorway, Flame, Scene, Stain
from game.view.allowance import Allowance
from game.view.backdrop import Backdrop
from game.view.figures import Cast, sprites
from game.view.ground.landscape import Landscape
from game.view.ground.site import Site
from game.view.lens import Lens
from game.view.light import Light
from game.view.options import ViewOptions
from game.view.picture import Picture
from game.view.rehearsal import rehearse
from game.view.sightlines import Sightlines
from game.view.themes import theme_named
from game.view.watchers import watchers_in
from tests.view.staging import SIZE, frame, guard, maw, scene, stage

YARD = stage(" ".join(["~~=..,,#....+..." * 3, "~~=..,,........." * 3, "~==....#...##..." * 3] * 9))
FIELD = stage(" ".join(["." * 28] * 15))
TILE = 12
MILL = theme_named("mill")


def raw(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


class Ground:
    """The backdrop, with all the time that it wants."""

    def __init__(self, lens: Lens, landscape: Landscape) -> None:
        self.landscape, self.sightlines = landscape, Sightlines(YARD.rows)
        self.light = Light(YARD, MILL, self.sightlines, set())
        self.backdrop = Backdrop(landscape, self.light, lens)

    def pixels(self, lens: Lens, now: Scene) -> bytes:
        surface, plenty = pygame.Surface(lens.size), Allowance(math.inf)
        self.light.doors_moved(self.sightlines.set_doors(now.doors))
        self.light.follow(lens, now.flames, 0j, plenty)
        stains = [sprites.sprite("effects/stain", TILE).at(*lens.to_screen(each.at)) for each in now.stains]
        self.backdrop.draw(surface, lens, self.landscape.decals(lens, now) + stains, now.t, plenty)
        return raw(surface)


@pytest.mark.parametrize("seed", range(6))
def test_ground_that_was_kept_is_as_it_would_be_drawn_afresh(seed: int) -> None:
    chance, lens = Random(seed), Lens((201, 131), TILE, (0, 0))
    landscape = Landscape(YARD, Site(YARD, MILL), MILL, TILE)
    kept, now = Ground(lens, landscape), scene(maw(0j))

    def somewhere() -> complex:
        return lens.to_world((chance.uniform(-40, 240), chance.uniform(-40, 170)))

    for step in range(60):
        stride = chance.choice([0, 3, 30, 130])
        lens = replace(lens, origin=tuple(min(40, each + chance.randint(-stride, stride)) for each in lens.origin))
        flames = [replace(each, at=each.at + chance.choice([0, 0.4 - 0.3j])) for each in now.flames[-4:]]
        wader = maw(somewhere(), cover="grass")
        now = scene(
            wader,
            t=now.t + chance.choice([0.02, 0.3]),
            flames=flames + [Flame(str(step), somewhere(), chance.choice([2, 4]))] * chance.randrange(2),
            stains=now.stains[-5:] + [Stain("", somewhere())] * chance.randrange(2),
            doors=[Doorway((12, y), chance.random() < 0.5, False) for y in range(0, 27, 3)],
        )
        assert kept.pixels(lens, now) == Ground(lens, landscape).pixels(lens, now), step


@pytest.mark.parametrize(("flags", "depth"), [(pygame.SRCALPHA, 32), (0, 24)])
def test_a_screen_of_another_format_shows_the_same_ground(flags: int, depth: int) -> None:
    picture, other = Picture(FIELD, SIZE), pygame.Surface(SIZE, flags, depth)
    picture.update(scene(maw(3 + 3j), flames=[Flame("f", 14 + 7j, 3)]), [])
    picture.draw(other)
    usual, middle = frame(picture), pygame.Rect(200, 120, 240, 120)
    apart = pygame.surfarray.array3d(usual.subsurface(middle)) - pygame.surfarray.array3d(other.subsurface(middle))
    assert not apart.any()
    assert pygame.surfarray.array_alpha(other).min() >= 254


def test_in_a_riot_of_torches_every_pool_keeps_up_and_the_nearest_best() -> None:
    lens, light = Lens(SIZE, 21, (10, 10)), Light(FIELD, MILL, Sightlines(FIELD.rows), set())
    worst = np.zeros(10)
    for tick in range(90):
        flames = [Flame(str(index), complex(2 + index * 2.5, 3 + tick * 0.08), 4) for index in range(10)]
        light.follow(lens, flames, 2 + 6j, Allowance(1.0))
        lags = [abs(glow.corner[1] / lens.tile + 4 - flames[0].at.imag) for glow in light.glows]
        worst = np.maximum(worst, lags)
    assert 0.05 < worst[0] < 0.3
    assert worst[0] < worst[-1] < 1


def test_cones_are_never_more_than_two_frames_behind() -> None:
    picture, spot = Picture(FIELD, SIZE), 16 + 7j
    mob = [guard(complex(index % 20, 13 + index // 20 / 3), id=str(index), facing=1.57) for index in range(120)]

    def green(facing: float) -> int:
        picture.update(scene(maw(0j), guard(14 + 7j, facing=facing), *mob), [])
        return frame(picture).get_at(picture.lens.to_screen(spot)).g

    clear = green(math.pi)
    for wait in (3, 4, 3):
        assert [green(0) for _ in range(wait)][2] > clear + 15
        assert [green(math.pi) for _ in range(wait)][2] == clear


def test_of_a_mob_the_nearest_have_cones_and_a_fight_leaves_the_far_zones_bare() -> None:
    lens, viewer = Lens(SIZE, 21, (10, 10)), maw(1 + 7j)
    mob = [guard(complex(16 - index, 7), id=str(index), aggro="agitated") for index in range(14)]
    sentry = guard(20 + 2j)

    def zones(*men) -> list[tuple[float, str]]:
        return [(each.gaze.origin.real, each.far) for each in watchers_in(lens, scene(viewer, *men))]

    washed, outlined = [(x, "washed") for x in (20, 3, 4, 5, 6)], [(x, "outlined") for x in range(7, 13)]
    assert zones(*mob, sentry) == washed + outlined
    fighter = guard(2 + 7j, aggro="agitated", sees_viewer=True)
    assert zones(*mob, sentry, fighter) == [(20, "washed"), *((x, "outlined") for x in range(3, 6)), (2, "hidden")]


def test_a_sprite_is_the_same_whichever_of_its_angles_was_asked_for_first() -> None:
    sprites.store.begin_frame(Allowance(math.inf))
    angles, seen = [0.4 + quarter * math.pi / 2 for quarter in range(4)], []
    for order in (angles, angles[::-1]):
        spear = sprites.Sprite("things/spear", "", "plain", 50, 1.5)
        turned = {angle: spear.turned(angle) for angle in order}
        seen.append({angle: (pygame.image.tobytes(image, "RGBA"), *at) for angle, (image, *at) in turned.items()})
    assert seen[0] == seen[1]


def test_a_rehearsal_spares_the_first_fight_reading_its_men(monkeypatch: pytest.MonkeyPatch) -> None:
    surface, lens = pygame.Surface(SIZE), Lens(SIZE, 19, (10, 10))  # a size that nothing has cached
    knight = guard(5 + 5j, look="knight", cone=None)
    list(rehearse(lens, scene(maw(0j), replace(knight, at=90j)), ViewOptions()))
    read, rasterise = [], sprites.rasterise
    monkeypatch.setattr(sprites, "rasterise", lambda name, *rest: read.append(name) or rasterise(name, *rest))
    cast = Cast(ViewOptions())
    cast.draw_bodies(surface, lens, scene(maw(0j), replace(knight, state="chase", aggro="agitated", lit=True)))
    assert any(raw(surface))
    assert not [name for name in read if name.endswith(("body", "head", "eyes", "foot"))]
