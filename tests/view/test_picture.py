import math
from dataclasses import replace

import pygame
import pytest

from game.session.scene import Arc, Decoration, Doorway, Flame, Landmark, Objective, Offer, Scene
from game.view.hud.arrows import edge_spot
from game.view.hud.hints import Token, hint_panel, tokens
from game.view.hud.notices import Notices
from game.view.lens import Lens
from game.view.options import ViewOptions
from game.view.picture import Picture
from game.view.tween import between
from game.world.events import Alert, Devoured, Event, Hit, Noise, Restored, Spotted
from tests.view.staging import SIZE, frame, guard, maw, scene, stage

FIELD = " ".join(["." * 90] * 60)
MIDDLE = 45 + 30j
WOUND = Hit("player", "guard", 25, False, "maw", "spear", MIDDLE, 1 + 0j)


def busy(t: float = 0.0) -> Scene:
    return scene(
        maw(MIDDLE, cover="grass", health=20),
        guard(MIDDLE, speech="Who \0 goes {there}?", aggro="agitated", icon="!"),
        t=t,
        flames=[Flame("a", MIDDLE + 2, 4), Flame("speck", MIDDLE, 0.001)],
        offers=[Offer("devour", "guard", MIDDLE, "Devour", False, "ready for you")],
        arc=Arc(MIDDLE, MIDDLE, 0, 4),
        hint="{sneak} {nonsense} {0} { \ud800",
        objectives=[Objective("", False, MIDDLE, "reach"), Objective("Far away", False, 0j, "devour")],
        checkpoints=[Landmark(MIDDLE + 1, True)],
        doors=[Doorway((44, 30), False, True)],
        keys=2,
    )


def raw(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


def settled(picture: Picture, still: Scene, ticks: int = 90) -> Lens:
    for _ in range(ticks):
        picture.update(still, [])
    frame(picture)
    return picture.lens


def middle_of(lens: Lens) -> complex:
    return lens.to_world((lens.size[0] / 2, lens.size[1] / 2))


def test_the_same_play_gives_the_same_pixels_however_often_it_was_drawn() -> None:
    news: list[Event] = [WOUND, Noise(MIDDLE, 6, "crash"), Alert("guard", "help", MIDDLE, 1, [], MIDDLE, 12)]
    frames = []
    for every_tick in (True, False):
        picture = Picture(stage(FIELD, decor=[Decoration("millwheel", MIDDLE - 3, 1.0)]), SIZE)
        for tick in range(8):
            picture.update(busy(tick / 60), news if tick == 1 else [])
            if every_tick:
                frame(picture)
        frames.append(raw(frame(picture)))
    assert frames[0] == frames[1]


@pytest.mark.parametrize("size", [(961, 541), (300, 700), (1400, 200), (1, 1)])
def test_the_surface_may_change_size_between_frames(size: tuple[int, int]) -> None:
    picture = Picture(stage(FIELD), SIZE, ViewOptions(text_size=1.5))
    frame(picture)
    picture.update(busy(), [WOUND])
    frame(picture)
    surface = pygame.Surface(size)
    surface.fill("magenta")
    picture.draw(surface)
    assert picture.lens.size == size and picture.lens.shows(MIDDLE)
    assert not pygame.mask.from_threshold(surface, "magenta", (60, 60, 60)).count()


def test_a_map_smaller_than_the_screen_stays_in_the_middle() -> None:
    lens = settled(Picture(stage("..... ..... ....."), SIZE), scene(maw(0j), aim=-9 + 0j))
    assert abs(middle_of(lens) - (2 + 1j)) < 0.1


def test_the_camera_leans_to_the_aim_and_further_with_the_look_key_but_keeps_the_player_in_view() -> None:
    picture, aiming = Picture(stage(FIELD), SIZE), scene(maw(MIDDLE), aim=MIDDLE + 40j)
    lean = (middle_of(settled(picture, aiming)) - MIDDLE).imag
    picture.look_far = True
    far = settled(picture, aiming)
    assert 1 < lean < (middle_of(far) - MIDDLE).imag / 2
    assert far.shows(MIDDLE, -1)


def test_sight_covers_the_far_corner_when_the_player_is_at_the_edge_of_the_map() -> None:
    picture = Picture(stage(FIELD), SIZE)
    before_any_scene = picture.sight
    lens = settled(picture, scene(maw(0j)))
    assert abs(lens.to_world(SIZE)) < picture.sight <= before_any_scene + 1e-9


def test_a_restore_cuts_the_camera_and_forgets_what_happened() -> None:
    used, fresh = Picture(stage(FIELD), SIZE), Picture(stage(FIELD), SIZE)
    used.update(busy(), [WOUND, Noise(MIDDLE, 9, "crash"), Spotted("guard", "knight", "player", "lit", MIDDLE)])
    frame(used)
    later = scene(maw(MIDDLE + 5), t=0.1)
    used.update(later, [Restored("quicksave")])
    fresh.update(later, [])
    assert used.take_hit_stop() == 0
    assert raw(frame(used, blend=0.3)) == raw(frame(fresh, blend=0.3))


def test_only_the_viewers_own_meal_holds_the_game_and_only_once() -> None:
    picture = Picture(stage(FIELD), SIZE)
    picture.update(scene(maw(MIDDLE)), [Devoured("guard", "player-2", "peasant", MIDDLE)])
    assert picture.take_hit_stop() == 0
    picture.update(scene(maw(MIDDLE)), [Devoured("guard", "player", "peasant", MIDDLE)])
    assert 0.05 < picture.take_hit_stop() < 0.2
    assert picture.take_hit_stop() == 0


def test_shake_and_flashes_can_be_turned_off() -> None:
    def struck(options: ViewOptions, events: list[Event]) -> tuple[complex, int]:
        picture = Picture(stage(FIELD), SIZE)
        picture.options = options
        picture.update(scene(maw(MIDDLE)), events)
        red = pygame.transform.average_color(frame(picture), (0, 0, 40, 100))[0]
        return middle_of(picture.lens), red

    unhurt, hurt = struck(ViewOptions(), []), struck(ViewOptions(), [WOUND])
    assert hurt[0] != unhurt[0] and hurt[1] > unhurt[1] + 30
    assert struck(ViewOptions(shake=0, flashes=False), [WOUND]) == unhurt


def test_between_ticks_a_figure_turns_the_short_way_and_a_teleport_is_not_smeared() -> None:
    before = scene(maw(0j, facing=3.0), guard(0j))
    after = scene(maw(0.2 + 0j, facing=-3.0), guard(9j), t=1 / 60)
    half = between(before, after, 0.5)
    assert (half.viewer.at, half.viewer.facing) == pytest.approx((0.1, math.pi))
    assert half.figures[1].at == 9j
    assert after.viewer.at == 0.2


def test_a_hint_shows_buttons_and_leaves_other_braces_alone() -> None:
    found = tokens("{sneak}, {x} {0.__class__} {", {"sneak": "{use}", "use": "E"})
    assert [token for token in found if token.is_button] == [Token("{use}", True)]
    assert "".join(token.text for token in found[1:]) == ", {x} {0.__class__} {"


def test_a_long_hint_wraps() -> None:
    assert hint_panel(tokens("creep " * 40 + "x" * 200, {}), 16, 400).width < 440


def test_the_notice_names_the_first_to_spot_you_and_then_goes() -> None:
    notices, now = Notices(), scene(maw(0j))
    sightings = [("goose", "player-2"), ("knight", "player"), ("archer", "player")]
    notices.update(now, [Spotted(kind, kind, whom, "lit by the brazier, 6 tiles", 0j) for kind, whom in sightings])
    assert [(each.title, each.detail) for each in notices.posted] == [
        ("Spotted by the knight", "lit by the brazier, 6 tiles")
    ]
    notices.update(replace(now, t=10), [])
    assert not notices.posted


def test_an_arrow_sits_on_the_edge_toward_its_target_and_clear_of_the_panels() -> None:
    lens, panel = Lens((800, 400), 20, (400, 200)), pygame.Rect(600, 340, 190, 50)
    assert edge_spot(lens, 0j, -50 + 0j, 20, [panel]) == (20, 200)
    assert not panel.inflate(30, 30).collidepoint(edge_spot(lens, 0j, 50 + 24j, 20, [panel]))


def test_a_watcher_off_the_screen_is_shown_only_while_he_sees_you() -> None:
    def shot(sees: bool, show_hud: bool) -> bytes:
        picture = Picture(stage(FIELD), SIZE)
        picture.show_hud = show_hud
        picture.update(scene(maw(MIDDLE), guard(MIDDLE + 28, sees_viewer=sees)), [])
        return raw(frame(picture))

    assert shot(sees=True, show_hud=True) != shot(sees=False, show_hud=True)
    assert shot(sees=True, show_hud=False) == shot(sees=False, show_hud=False)
