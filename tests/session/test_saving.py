"""Snapshots and recordings."""

import json

import pytest

from game.content.document import Document
from game.content.loading import as_document, level_in, load_script, script_in
from game.content.script import Input
from game.session.journal import line_of, record_of, samples
from game.session.recording import Recording
from game.session.session import Session
from tests.generated import Monkey, random_level, unruly_night
from tests.scenario import Scenario


def lines(session, ticks):
    events = [event for _ in range(ticks) for event in session.tick()]
    return [line_of(record) for record in [*map(record_of, events), *samples(session.garrison)]]


@pytest.mark.parametrize("seed", range(4))
def test_a_snapshot_is_plain_data_that_loses_nothing_and_always_plays_on_alike(seed):
    session, _ = unruly_night(seed, seed, 12)
    snapshot = json.loads(json.dumps(session.snapshot(), allow_nan=False))
    twins = [Session(session.level, seed) for _ in range(2)]
    for twin in twins:
        twin.restore(snapshot)
        assert twin.snapshot() == snapshot
    assert lines(twins[0], 400) == lines(twins[1], 400)


def test_a_restored_game_goes_on_as_the_original_does():
    s = Scenario("#1#@.....<K...P...L#\n###" + "." * 16 + "#", lantern={"follows": "peasant"})
    s.provoke("knight").stage("place", "player", at=1).wait(1)
    twin = Session(s.session.level)
    twin.restore(s.session.snapshot())
    original, restored = ([line for line in lines(each, 200) if '"state"' in line[:35]] for each in (s.session, twin))
    assert original and restored == original


def test_looking_at_the_events_between_ticks_changes_nothing():
    def play(peek):
        session = Session(level_in(as_document(random_level(3))))
        monkey, events = Monkey(session, 3), []
        for _ in range(900):
            monkey.play()
            if peek:
                session.take_commands()
                events += session.take_events()
            events += session.tick()
        return events

    assert play(peek=True) == play(peek=False)


def test_a_recording_of_more_than_half_an_hour_opens(tmp_path):
    recording = Recording("long", 0, "normal")
    for tick in range(130_000):
        recording.add_input("player", Input(move=0.71 + 0.71j, aim=complex(tick % 97 / 100, 1.25), sneak=True))
    (tmp_path / "long.json").write_text(recording.text())
    assert len(load_script(tmp_path / "long.json").script.steps) == 130_000


def test_saving_does_not_disturb_the_game():
    (plain, _), (saved, _) = unruly_night(5, 5, 8), unruly_night(5, 5, 8)
    saved.snapshot()
    assert lines(saved, 300) == lines(plain, 300)


@pytest.mark.parametrize("seed", range(3))
def test_a_recording_reproduces_the_play_exactly_with_its_quicksaves_and_retries(seed):
    level = level_in(as_document(random_level(seed + 20)))
    played, heard = Session(level, seed, "hard"), []
    monkey, keys = Monkey(played, seed), {200: played.quicksave, 500: played.quickload, 700: played.retry}
    for tick in range(1100):
        if played.over or tick in keys:
            keys.get(tick, played.retry)()
        monkey.play()
        heard += played.tick()

    loaded = script_in(Document("recording", played.recording.text()))
    replayed, again = Session(level, loaded.script.seed, loaded.script.difficulty), []
    replayed.play(loaded)
    for _ in range(1100):
        again += replayed.tick()
    assert again == heard and replayed.snapshot() == played.snapshot()
