"""Kinds and weapons are data."""

import json
import shutil

import pytest

from game.content.document import BadFileError
from game.content.folders import ASSETS
from game.content.rules import load_rules
from tests.scenario import Scenario

HALBERD = {"handle": [0, 0], "tip": [2.6, 0], "windup": 0.4, "recovery": 0.6, "damage": 35, "look": "spear"}
WARDEN = {"look": "knight", "health": 200, "holds": "halberd", "sight": {"far": 14}}


def rules_with(tmp_path, **additions):
    shutil.copytree(ASSETS / "rules", tmp_path, dirs_exist_ok=True)
    for name, entries in additions.items():
        path = tmp_path / f"{name}.json"
        path.write_text(json.dumps(json.loads(path.read_text()) | entries))
    return load_rules(tmp_path)


@pytest.mark.parametrize("where", ["the rule files", "the level"])
def test_a_new_weapon_and_a_new_kind_need_no_code(where, tmp_path):
    data = {"weapons": {"halberd": HALBERD}, "kinds": {"warden": WARDEN}}
    extras = data if where == "the level" else {"rules": rules_with(tmp_path, **data)}
    s = Scenario("#@...........<P#", ambient=1, peasant={"kind": "warden"}, **extras)
    s.wait_for(lambda: s.events("hit"))
    assert (s.events("hit")[0]["weapon"], s.player.health, s["peasant"].health) == ("halberd", 65, 200)
    assert s["peasant"].distance_to("player") > 2.5
    assert s.session.scene().figures[1].holds.tip == 2.6


def test_a_mistake_in_a_rule_file_is_named_at_its_place(tmp_path):
    with pytest.raises(BadFileError, match=r'kinds\.json:1:\d+: "halbert" is not .* did you mean "halberd"'):
        rules_with(tmp_path, weapons={"halberd": HALBERD}, kinds={"warden": WARDEN | {"holds": "halbert"}})


def test_a_knight_has_much_more_health_than_a_peasant_and_carries_a_spear():
    s = Scenario("#@#K.P#")
    assert (s["knight"].health, s["knight"].holds, s["peasant"].health, s["peasant"].holds) == (
        120,
        "spear",
        30,
        "fork",
    )


def test_a_level_can_empty_or_fill_his_hands():
    s = Scenario("#@#S.V#", shieldman={"holds": None}, villager={"holds": "bow"})
    assert (s["shieldman"].holds, s["shieldman"].body.offhand, s["villager"].holds) == (None, None, "bow")
