"""What the player can tell by looking at the figures."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.session.scene import Figure, Scene, Shot, Stain
from game.view.allowance import Allowance
from game.view.figures import Cast, sprites
from game.view.figures.drawings import ART, drawing, rasterise
from game.view.figures.marks import ICONS
from game.view.figures.models import figure, held, prop, scene
from game.view.figures.postures import POSTURES
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.world.events import Alert, Blow, Destroyed, Devoured, Did, Event, Hit, Restored
from game.world.geometry import TICK, heading

TILE = 48
SIDE = 8 * TILE
LENS = Lens((SIDE, SIDE), TILE, (SIDE // 2, SIDE // 2))
USUAL = ViewOptions()
LOOKS = sorted(folder.name for folder in (ART / "figures").iterdir())
PEOPLE = [look for look in LOOKS if look not in ("maw", "goose", "ballista")]


def pixels(cast: Cast, now: Scene, lens: Lens = LENS, limit: Allowance | None = None) -> np.ndarray:
    """Red, green, blue and alpha, by x and y."""
    surface = pygame.Surface(lens.size, pygame.SRCALPHA)
    surface.fblits(cast.decals(lens, now))
    cast.draw_bodies(surface, lens, now, limit)
    cast.draw_marks(surface, lens, now)
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)]).astype(np.int16)


def play(now: Scene, *events: Event, seconds: float = 0, options: ViewOptions = USUAL) -> np.ndarray:
    cast = Cast(options)
    cast.update(now, events)
    for _ in range(round(seconds / TICK)):
        now = replace(now, t=now.t + TICK)
        cast.update(now, [])
    return pixels(cast, now)


def portrait(*figures: Figure) -> np.ndarray:
    return play(scene(figures=list(figures)))


def solid(image: np.ndarray) -> np.ndarray:
    return image[..., 3] > 200


def places(mask: np.ndarray) -> np.ndarray:
    xs, ys = np.nonzero(mask)
    return (xs + 0.5 - SIDE / 2 + 1j * (ys + 0.5 - SIDE / 2)) / TILE


def changed(one: np.ndarray, other: np.ndarray) -> int:
    return int((abs(one - other).max(axis=2) > 40).sum())


def grey(image: np.ndarray) -> np.ndarray:
    return np.atleast_3d(image[..., :3] @ (0.3, 0.59, 0.11) * image[..., 3] / 255)


def blood(image: np.ndarray) -> int:
    return int((solid(image) & (image[..., 0] > 140) & (image[..., 1] < 50)).sum())


def test_every_variant_of_every_drawing_shows_something() -> None:
    files = [file for folder in ("figures", "things", "icons", "effects") for file in (ART / folder).rglob("*.svg")]
    assert files
    for file in files:
        name = file.relative_to(ART).with_suffix("").as_posix()
        for variant in drawing(name).variants or ("",):
            assert rasterise(name, variant, "moon", 48, 0)[0].get_bounding_rect().width, (name, variant)


def test_each_kind_is_known_by_its_outline_alone_even_empty_handed() -> None:
    outlines = {look: solid(portrait(figure(look))) for look in LOOKS}
    for one, other in itertools.combinations(LOOKS, 2):
        overlap = (outlines[one] & outlines[other]).sum() / (outlines[one] | outlines[other]).sum()
        assert overlap < 0.82, (one, other)


def test_icons_are_told_apart_in_greyscale() -> None:
    icons = {icon: grey(portrait(figure("peasant", icon=icon, suspicion=0.5))) for icon in (None, "stars", *ICONS)}
    for one, other in itertools.combinations(icons, 2):
        assert changed(icons[one], icons[other]) > 100, (one, other)


def test_the_meter_fills_with_suspicion() -> None:
    brightness = [grey(portrait(figure("peasant", icon="?", suspicion=level))).sum() for level in (0.1, 0.5, 0.9)]
    assert brightness[0] < brightness[1] < brightness[2]


@pytest.mark.parametrize("look", PEOPLE)
def test_every_state_is_drawn_and_differs_from_standing_idle(look: str) -> None:
    man = figure(look, holds=held("fork"), progress=0.5)
    idle = portrait(man)
    for state in {*POSTURES, "downed", "getting_up", "killed", "grabbed"} - {"relaxed", "wander", "follow", "return"}:
        assert changed(idle, portrait(replace(man, state=state))) > 150, state


def test_an_unknown_state_takes_the_pose_of_its_tier() -> None:
    tiers = ("relaxed", "suspicious", "agitated")
    poses = [portrait(figure("knight", state="juggling", aggro=tier, holds=held("spear"))) for tier in tiers]
    assert all(changed(one, other) > 300 for one, other in itertools.combinations(poses, 2))


def test_a_walker_moves_his_feet() -> None:
    walker = scene(figures=[figure("peasant", velocity=1.4)])
    assert changed(play(walker), play(walker, seconds=0.2)) > 100


@pytest.mark.parametrize("look", ["knight", "maw"])
@pytest.mark.parametrize("facing", [0, 0.9, 2.5, -1.7])
@pytest.mark.parametrize(("kind", "tip"), [("spear", 1.7), ("spear", 2.9), ("sword", 1.15), ("sword", 1.8)])
def test_at_the_blow_a_weapon_ends_on_its_tip_point(look: str, facing: float, kind: str, tip: float) -> None:
    weapon = replace(held(kind), tip=tip)
    drawn = places(solid(portrait(figure(look, state="attack", facing=facing, striking_with=weapon))))
    drawn /= heading(facing)
    assert abs(drawn[drawn.real.argmax()] - tip) < 0.12


def test_the_maw_has_a_look_for_each_kind_of_cover() -> None:
    moods: tuple[dict[str, object], ...] = (
        {},
        {"lit": True},
        {"hidden": True, "cover": "grass"},
        {"hidden": True, "cover": "water"},
    )
    looks = [portrait(figure("maw", **mood)) for mood in moods]
    assert all(changed(one, other) > 200 for one, other in itertools.combinations(looks, 2))
    assert all((grey(look) > 200).sum() > 10 for look in looks), "its eyes must always show"


def test_a_victim_goes_down_the_throat() -> None:
    def furthest(progress: float) -> float:
        maw = figure("maw", state="devouring", progress=progress, carrying="peasant")
        return float(places(solid(portrait(maw, figure("peasant", at=0.8, state="grabbed", held_by="maw")))).real.max())

    assert furthest(0.25) > furthest(0.7) + 0.4


def test_without_gore_there_is_no_blood_but_a_stain_can_still_be_seen() -> None:
    now = scene(figures=[figure("peasant")], stains=[Stain("stain", 2)])
    events = Hit("peasant", "maw", 15, False, "peasant", "claw", 0j, 1), Devoured("peasant", "maw", "peasant", 0j)
    for seconds in (0.1, 1.5):
        assert blood(play(now, *events, seconds=seconds)) > 500
        mild = play(now, *events, seconds=seconds, options=ViewOptions(gore=False))
        assert blood(mild) == 0
        assert solid(mild)[SIDE // 2 + 2 * TILE, SIDE // 2]


def test_without_flashes_a_struck_man_does_not_turn_white() -> None:
    def white(options: ViewOptions) -> int:
        hit = Hit("archer", "maw", 15, False, "archer", "claw", 0j, 1)
        return int((grey(play(scene(figures=[figure("archer")]), hit, options=options)) > 225).sum())

    assert white(USUAL) > 400
    assert white(ViewOptions(flashes=False)) < 40


def test_a_blow_shows_its_capsule_for_a_moment() -> None:
    blow = Blow("knight", "sword", 1, 2, 0.25)
    drawn = places(play(scene(), blow)[..., 3] > 0)
    assert (drawn.real.min(), drawn.real.max(), drawn.imag.max()) == pytest.approx((0.75, 2.25, 0.25), abs=0.05)
    assert not play(scene(), blow, seconds=0.3).any()


def test_an_arrow_stays_where_it_stuck() -> None:
    cast = Cast(USUAL)
    cast.update(scene(shots=[Shot(1, "arrow", 1.8, 0)]), [])
    cast.update(scene(t=TICK), [Did("archer", "stick", 2)])
    cast.update(scene(t=5), [])
    assert places(solid(pixels(cast, scene(t=5)))).real.max() == pytest.approx(2, abs=0.1)


def test_a_bell_swings_when_it_is_rung() -> None:
    belfry = scene(props=[prop("bell")])
    peal = Alert("peasant", "bell", 9, 1, [], 0.8, 40)
    assert changed(play(belfry, seconds=0.15), play(belfry, peal, seconds=0.15)) > 100


def test_a_restore_clears_what_was_left_lying() -> None:
    cast = Cast(USUAL)
    cast.update(scene(props=[prop("pot")]), [])
    cast.update(scene(), [Destroyed("pot", "pot", 0j)])
    cast.update(scene(t=2), [])
    assert pixels(cast, scene(t=2)).any()
    cast.update(scene(t=2), [Restored("quicksave")])
    assert not pixels(cast, scene(t=2)).any()


def test_the_tile_size_may_change_between_frames() -> None:
    cast, now = Cast(USUAL), scene(figures=[figure("knight"), figure("maw", at=1j)], props=[prop("barrel", at=1)])
    cast.update(now, [])
    small, large = (solid(pixels(cast, now, replace(LENS, tile=tile))).sum() for tile in (40, 80))
    assert large / small == pytest.approx(4, rel=0.15)


def test_the_cache_keeps_within_its_memory_and_remakes_what_it_dropped(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sprites, "MEMORY", 300_000)
    sprites.store.begin_frame(Allowance(math.inf))
    barrel = sprites.sprite("things/barrel", 97)
    first = barrel.turned(0.5)[0]
    for step in range(60):
        barrel.turned(step / 10)
    assert sprites.store.size <= 300_000
    again = barrel.turned(0.5)[0]
    assert again is not first
    assert pygame.image.tobytes(again, "RGBA") == pygame.image.tobytes(first, "RGBA")


def test_a_crowd_that_changes_at_once_is_redrawn_over_a_few_frames() -> None:
    lens = replace(LENS, tile=37)  # a size that nothing has cached
    crowd = [figure(look, at=index - 3, facing=index) for index, look in enumerate(PEOPLE)]
    dark, lit = scene(figures=crowd), scene(figures=[replace(man, lit=True) for man in crowd])
    cast = Cast(USUAL)
    cast.update(dark, [])
    pixels(cast, dark, lens)
    frames = [pixels(cast, lit, lens, Allowance(0.6)) for _ in range(8)]
    settled = pixels(Cast(USUAL), lit, lens)
    assert changed(frames[0], settled) > 100
    assert changed(frames[-1], settled) < 20


def test_the_icon_of_a_man_just_south_of_the_viewer_does_not_cover_him() -> None:
    maw, man = figure("maw"), figure("knight", at=0.95j)
    face = slice(SIDE // 2 - TILE // 3, SIDE // 2 + TILE // 3)
    plain, marked = portrait(maw, man), portrait(maw, replace(man, icon="!"))
    assert changed(plain, marked) > 100
    assert changed(plain[face, face], marked[face, face]) == 0
