"""Random levels and random commands. For ten hours of them, run `python -m scripts.measure.soak`."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.generated import calms_down, leave, unruly_night

seeds = st.integers(0, 10**6)


@settings(max_examples=12)
@given(seeds, seeds)
def test_no_invariant_breaks_and_every_alarm_dies_down(level_seed, play_seed):
    session, watchdog = unruly_night(level_seed, play_seed, 20)
    leave(session)
    assert calms_down(session, watchdog) < 120


@settings(max_examples=10)
@given(seeds, seeds, st.integers(1, 12))
def test_a_restored_snapshot_can_be_played_on(level_seed, play_seed, seconds):
    session, watchdog = unruly_night(level_seed, play_seed, seconds)
    session.restore(session.snapshot())
    watchdog.play(8)
    assert session.world.seconds == seconds + 8
