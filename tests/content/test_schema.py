"""The schema that editors use, and `new`, which writes it beside a level."""

import json

import pytest
from jsonschema import Draft7Validator

from game.cli import main
from game.content.folders import ASSETS
from game.content.loading import shipped_levels
from game.content.schema import level_schema

SCHEMA = level_schema()
TEMPLATE = ASSETS / "templates" / "level.json"
LEVEL = {"format": 1, "map": ["..."], "player": {"at": [0, 0]}}


def test_the_command_prints_a_valid_schema(capsys):
    assert main(["schema"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == SCHEMA
    Draft7Validator.check_schema(printed)


@pytest.mark.parametrize("path", [TEMPLATE, *shipped_levels().values()], ids=lambda path: path.stem)
def test_every_shipped_level_fits_it(path):
    Draft7Validator(SCHEMA).validate(json.loads(path.read_bytes()))


@pytest.mark.parametrize(
    "changes",
    [
        {"nmae": ""},
        {"map": ["..x"]},
        {"ambient": 2},
        {"player": {"at": [0]}},
        {"player": {"at": [0, 0], "facing": "up"}},
        {"enemies": [{"kind": "knigt", "at": [1, 0]}]},
        {"enemies": [{"kind": "knight", "at": [1, 0], "stats": {"sight": {"ark": 1}}}]},
        {"things": [{"kind": "pott", "at": [1, 0]}]},
        {"decor": [{"kind": "wel", "at": [1, 0]}]},
        {"goals": [{"text": "Win"}]},
        {"weapons": {"pike": {"like": "spear", "damage": "lots"}}},
    ],
    ids=json.dumps,
)
def test_an_editor_would_flag(changes):
    assert Draft7Validator(SCHEMA).is_valid(LEVEL)
    assert not Draft7Validator(SCHEMA).is_valid(LEVEL | changes)


def undescribed(part):
    if isinstance(part, dict):
        yield from (key for key, each in part.get("properties", {}).items() if not each.get("description"))
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from undescribed(inner)


def test_every_key_is_described():
    assert list(undescribed(SCHEMA)) == []


def schema_beside(level):
    return json.loads((level.parent / json.loads(level.read_bytes())["$schema"]).read_bytes())


def test_new_writes_a_sound_level_that_points_at_its_schema(tmp_path, capsys):
    level = tmp_path / "my levels" / "première.json"
    assert main(["new", str(level)]) == 0
    assert capsys.readouterr().out == ""
    assert schema_beside(level) == SCHEMA
    assert main(["check", str(level)]) == 0
    assert capsys.readouterr().err == ""


def test_new_overwrites_only_when_told_to(tmp_path, capsys):
    level = tmp_path / "a.json"
    level.write_text("my work")
    assert main(["new", str(level)]) == 1
    assert "--force" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my work"]
    assert main(["new", str(level), "--force"]) == 0
    assert schema_beside(level) == SCHEMA


def test_levels_share_a_schema_and_spare_a_stranger_of_its_name(tmp_path):
    stranger = tmp_path / "duskmaw-level.schema"
    stranger.write_text("my notes")
    for name in ("a.json", "b.json"):
        assert main(["new", str(tmp_path / name), "--force"]) == 0
        assert schema_beside(tmp_path / name) == SCHEMA
    assert stranger.read_text() == "my notes"
    assert len(list(tmp_path.iterdir())) == 4
