"""Which cues an event calls for."""

from typing import get_args

import pytest

from game.audio.cues import load_cues
from game.audio.reactions import Reactions
from game.audio.voices import say
from game.session.scene import Held
from game.world import events as ev
from tests.audio.scenes import HERE, figure, scene

CAST = scene(
    figure("peasant", HERE + 1),
    figure("knight"),
    figure("shieldman", offhand=Held("shield", "shield", 0j, 0j, False)),
    figure("archer", holds=Held("bow", "bow", 0j, 0j, False)),
    figure("goose"),
    figure("ballista"),
    figure("peasant", id="corpse", state="killed"),
)


def heard(*events):
    return [call.cue for call in Reactions(CAST, list(events)).calls()]


def hit(who, blocked=False):
    return ev.Hit(who, "someone", 15, blocked, who, "claw", HERE, 1)


def turned(who, to, from_="idle"):
    return ev.StateChanged(who, from_, to, "", HERE)


@pytest.mark.parametrize(
    ("event", "cues"),
    [
        (hit("peasant"), ["fight/flesh", "voice/pain"]),
        (hit("knight"), ["fight/armour", "voice/pain"]),
        (hit("knight", blocked=True), ["fight/parry"]),
        (hit("shieldman", blocked=True), ["fight/shield"]),
        (hit("goose"), ["fight/flesh", "goose/squawk"]),
        (hit("corpse"), ["fight/flesh"]),
        (hit("player"), ["maw/hurt"]),
        (hit("barrel"), ["fight/wood"]),
        (hit("bell"), ["thing/bell"]),
        (turned("peasant", "shocked"), ["sting/shock", "voice/gasp"]),
        (turned("peasant", "investigate"), ["voice/question"]),
        (turned("peasant", "chase", "shocked"), ["sting/chase"]),
        (turned("peasant", "chase", "recovery"), []),
        (turned("peasant", "windup"), ["fight/windup", "voice/heave"]),
        (turned("archer", "windup"), ["fight/draw"]),
        (turned("ballista", "windup"), ["fight/crank"]),
        (turned("someone far off", "shocked"), []),
        (ev.Alert("peasant", "sighting", HERE, 1, [], HERE, 12), ["voice/shout"]),
        (ev.Alert("peasant", "bell", HERE, 1, [], HERE, 60), ["thing/alarm"]),
        (ev.Noise(HERE, 8, "scream"), ["voice/scream"]),
        (ev.Said("peasant", "Rats again?", HERE), ["voice/mutter"]),
        (ev.Doused("torch", HERE, drowned=True), ["thing/hiss"]),
        (ev.Doused("sconce", HERE, drowned=False), ["thing/snuff"]),
        (ev.Destroyed("pot-1", "pot", HERE), ["thing/pot"]),
        (ev.Devoured("gone", "player", "peasant", HERE), ["maw/crunch"]),
        (ev.End("won", [], ""), ["sting/won"]),
        (ev.End("lost", [], ""), ["sting/lost"]),
        (ev.End("stopped", [], ""), []),
    ],
)
def test_an_event_calls_for_its_cues(event, cues):
    assert heard(event) == cues


@pytest.mark.parametrize("deed", get_args(ev.Deed))
def test_every_deed_sounds_even_with_a_kind_that_a_level_made_up(deed):
    [cue] = heard(ev.Did("player", deed, HERE, "flail"))
    assert cue in load_cues()


def test_a_noise_is_not_heard_on_top_of_the_thing_that_made_it():
    crash = ev.Noise(HERE, 8, "crash")
    assert heard(crash) == ["thing/wreck"]
    assert heard(crash, ev.Destroyed("pot-1", "pot", HERE)) == ["thing/pot"]


def test_a_man_keeps_his_voice_and_his_neighbours_have_others():
    def throats(look, ids):
        return {say(figure(look, id=id), word)[0].throat for id in ids for word in ("shout", "pain")}

    crowd = [f"man-{number}" for number in range(20)]
    assert len(throats("peasant", ["miller"])) == 1
    assert len(throats("peasant", crowd)) == 3
    assert not throats("knight", crowd) & throats("villager", crowd)
