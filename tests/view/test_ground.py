from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.content.folders import ASSETS
from game.session.scene import Decoration, Stage
from game.view.allowance import Allowance
from game.view.art import sprite
from game.view.backdrop import Backdrop
from game.view.ground.landscape import Landscape
from game.view.ground.site import Site
from game.view.lens import Lens
from game.view.light import Light
from game.view.sightlines import Sightlines
from game.view.squares import CHUNK
from game.view.themes import theme_named, themes
from tests.view.staging import stage

TILE = 16
EVERY_TILE = """
    ~~~=,,..#__#
    ~~==,,..+__#
    ===,,.-.####
    ....---.....
"""
ART = sorted(path for folder in ("ground", "decor", "hud") for path in (ASSETS / "art" / folder).glob("*.svg"))


def landscape_of(place: Stage) -> Landscape:
    theme = theme_named(place.theme)
    return Landscape(place, Site(place, theme), theme, TILE)


def pixels(landscape: Landscape, corner: tuple[int, int] = (0, 0), t: float = 0.0) -> np.ndarray:
    """Twelve tiles by eight, from the corner of the given cell."""
    surface = pygame.Surface((12 * TILE, 8 * TILE))
    lens = Lens(surface.size, TILE, (TILE // 2 - corner[0] * TILE, TILE // 2 - corner[1] * TILE))
    light = Light(stage(".", lit_everywhere=True), theme_named("mill"), Sightlines(["."]), set())
    light.follow(lens, [], 0j, Allowance(0))
    Backdrop(landscape, light, lens).draw(surface, lens, [], t, Allowance(0))
    return pygame.surfarray.array3d(surface).astype(int)


def test_every_picture_loads_and_uses_nothing_that_the_loader_ignores() -> None:
    for path in ART:
        tags = {element.tag.split("}")[1] for element in ElementTree.parse(path).iter()}
        assert not tags & {"clipPath", "mask", "filter", "text", "use", "pattern"}, path
        assert sprite(f"{path.parent.name}/{path.stem}", 24).image.width > 0, path


def test_the_themes_differ() -> None:
    looks = [pixels(landscape_of(stage(EVERY_TILE, theme=name))) for name in themes()]
    assert len(looks) == 4
    for index, look in enumerate(looks):
        assert all(np.abs(look - other).mean() > 6 for other in looks[:index])


def test_water_moves_and_land_does_not() -> None:
    landscape = landscape_of(stage(EVERY_TILE))
    moved = (pixels(landscape) != pixels(landscape, t=1.0)).any(axis=2)
    assert moved[: 3 * TILE, : 2 * TILE].any()
    assert not moved[5 * TILE :].any()


def test_a_chunk_with_a_wall_in_it_joins_one_without() -> None:
    empty = ["." * 12] * 8
    walled = [*empty[:5], "....." + "#" + "......", *empty[6:]]
    theme = theme_named("mill")
    bare_site, walled_site = (Site(stage(" ".join(rows)), theme) for rows in (empty, walled))
    walled_site.turf = bare_site.turf
    bare, built = (pixels(Landscape(stage("."), site, theme, TILE)) for site in (bare_site, walled_site))
    assert (bare != built).any()
    assert (bare[7 * TILE : 9 * TILE] == built[7 * TILE : 9 * TILE]).all()


def test_far_ground_is_forgotten_and_comes_back_the_same() -> None:
    landscape = landscape_of(stage(" ".join([".,~#" * 128] * 512)))
    first = pixels(landscape)
    for step in range(0, 500, 10):
        pixels(landscape, (step, step))
        assert len(landscape.chunks) <= (12 // CHUNK + 7) * (8 // CHUNK + 7)
    assert (pixels(landscape) == first).all()


@pytest.mark.parametrize("way", [(1, 0), (0, 1)])
def test_at_running_speed_the_ground_is_ready_before_it_shows(
    monkeypatch: pytest.MonkeyPatch, way: tuple[int, int]
) -> None:
    chunks = landscape_of(stage(" ".join([".,~#_" * 30] * 60))).chunks
    list(chunks.paint_around(Lens((30 * TILE, 17 * TILE), TILE, (0, -TILE))))  # as a level loads
    layers = [0]
    advance = chunks._advance

    def counted(key: tuple[int, int]) -> bool:
        painted = advance(key)
        layers[-1] += painted
        return painted

    monkeypatch.setattr(chunks, "_advance", counted)
    for tick in range(360):
        run = round(tick / 60 * 4.4 * TILE)
        lens = Lens((30 * TILE, 17 * TILE), TILE, (-run * way[0], -TILE - run * way[1]))
        chunks.on_screen(lens)
        chunks.work_ahead(lens, Allowance(0))  # as in the thick of a fight
        layers.append(0)
    assert max(layers) <= 3


def test_a_solid_block_is_a_house_and_the_border_is_woods() -> None:
    site = Site(stage("...... .###.. .###.. .###.# ......"), theme_named("mill"))
    assert site.roofs == [pygame.Rect(1, 1, 3, 3)]
    assert site.value(site.woods, (-2, 2)) and site.value(site.woods, (900, -900))
    assert not site.value(site.woods, (2, 2))


def test_a_cart_stands_in_for_a_short_wall_but_not_for_part_of_a_long_one() -> None:
    carts = [Decoration("cart", 1.5 + 1j, 0), Decoration("cart", 2.5 + 3j, 0), Decoration("cart", 4.5 + 1j, 0)]
    site = Site(stage("....... .##.... ....... .#####. .......", decor=carts), theme_named("mill"))
    assert site.furnished == {(1, 1), (2, 1)}
