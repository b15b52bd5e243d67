"""A person who plays a guard is told only what that guard sees and hears."""

import pytest

from game.net import messages
from game.session.seats import GuardSeat, MawSeat
from game.world.geometry import ticks
from tests.scenario import Scenario


def watch(s, seat, seconds):
    """The last scene, and all the events that he was told."""
    told = []
    for _ in range(ticks(seconds)):
        scene, events = seat.look(s.session.tick(), 26)
        told += events
    return scene, told


def sent(drawing, act):
    s = Scenario(drawing, goals=[{"devour": "knight"}], checkpoints=[1 + 1j], hints=[{"at": [5, 1], "text": "Psst"}])
    seat, frames = GuardSeat(s.session), []
    for tick in range(120):
        act(s, tick)
        frames.append(messages.write(messages.Frame(tick, *seat.look(s.session.tick(), 26))))
    return frames


def keep_still(s, tick):
    pass


def meddle(s, tick):
    """Quietly: takes the torch, snuffs the sconce, opens the door and walks off."""
    press, aim = {1: (["grab"], -1), 30: (["use"], 1j), 60: (["use"], -1j)}.get(tick, ([], None))
    s.hold(move=-(tick > 90), aim=aim, sneak=True, press=press)


def creep(s, tick):
    s.hold(move=1j if tick % 40 < 20 else -1j, sneak=True)


@pytest.mark.parametrize(
    ("drawing", "act"),
    [
        ("###+########\n#.t@.....K>#\n#..i.......#\n############", meddle),
        ("#########\n#K>....@#\n#.......#\n#########", creep),
        ("#########\n#K>.,@,*#\n#...,,,.#\n#########", creep),
        ("#########\n#K>#@.*.#\n#..#....#\n#########", creep),
    ],
    ids=["behind him", "in the dark", "in the grass", "beyond a wall"],
)
def test_what_an_unseen_maw_does_changes_not_one_byte(drawing, act):
    frames = sent(drawing, act)
    assert frames == sent(drawing, keep_still)
    assert not any(b"player" in frame or b"Psst" in frame for frame in frames)


def test_he_sees_a_lit_maw_and_is_left_a_mark_where_it_was():
    s = Scenario("#K>....@*#\n#########1")
    seat = GuardSeat(s.session)
    assert {figure.id for figure in watch(s, seat, 0.1)[0].figures} == {"knight", "player"}
    scene, _ = watch(s.stage("place", "player", at=1), seat, 0.1)
    assert [figure.id for figure in scene.figures] == ["knight"] and scene.ghosts == [7]


def test_he_hears_a_noise_only_within_its_range():
    s = Scenario("#@.......K>#")
    seat = GuardSeat(s.session)
    for carries in (3, 8):
        s.world.make_noise(4 + 0j, carries, "thud")
    assert [event.range for event in watch(s, seat, 0.1)[1] if event.name == "noise"] == [8]


def test_he_hears_a_lure_as_a_lure_and_not_where_it_came_from():
    s = Scenario("#@.......K>#")
    seat = GuardSeat(s.session)
    _, told = watch(s.hold(aim=6, press=["lure"]), seat, 0.1)
    assert [(event.deed, event.who, event.at) for event in told if event.name == "did"] == [("lure", "", 7)]


def test_struck_from_behind_he_is_not_told_by_whom():
    s = Scenario("#@K>.#")
    seat = GuardSeat(s.session)
    _, told = watch(s.hold(aim=1, press=["attack"]), seat, 0.5)
    assert [(event.who, event.by) for event in told if event.name == "hit"] == [("knight", "")]


def test_he_learns_of_a_snuffed_light_when_he_turns_to_it():
    s = Scenario("#@i....K>#")
    seat = GuardSeat(s.session)
    assert watch(s.hold(aim=1, press=["use"]), seat, 1)[0].flames and not s.thing("sconce").burning
    seat.hands.give(aim=-1)
    assert not watch(s, seat, 1)[0].flames


def test_eaten_he_moves_on_and_when_he_leaves_the_ai_takes_over():
    s = Scenario("#@P>.#..V.#..K#")
    seat = GuardSeat(s.session)
    scene, told = watch(s.hold(aim=1, press=["devour"]), seat, 4)
    assert "devoured" in [event.name for event in told]
    assert scene.viewer.id == "knight" and s["knight"].state == "controlled", "an armed man before a nearer one"
    seat.leave()
    s.until("knight", "idle")


def test_the_maws_loss_is_his_win():
    s = Scenario("#@.K#")
    seat = GuardSeat(s.session)
    assert watch(s.stage("kill", "player"), seat, 0.1)[0].result.outcome == "won"


def test_a_fallen_maw_looks_on_through_his_partners_eyes():
    s = Scenario("#@......1#", checkpoints=[1])
    seat = MawSeat(s.session)
    scene, _ = watch(s.stage("kill", "player-2"), seat, 0.1)
    assert scene.viewer.id == "player" and "checkpoint" in scene.hint
