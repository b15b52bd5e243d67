"""Tiled's maps. Those in tiled_maps are Tiled's own exports of farm.tmx."""

import base64
import gzip
import json
import shutil
import tracemalloc
import zlib
from pathlib import Path

import pytest
import zstandard

from game.cli import main
from game.content.document import BadFileError
from game.content.folders import ASSETS
from game.content.loading import load_level
from game.content.rules import load_rules
from game.tools.tiled import convert

MAPS = Path(__file__).parent / "tiled_maps"
FARM = {
    "format": 1,
    "name": "Ферма",
    "par": 60,
    "map": ["##########", "#~,.#.#..#", "#~,...+..#", "#.,...#..#", "#.....#..#", "##########"],
    "player": {"at": [1, 1]},
    "enemies": [
        {"kind": "archer", "at": [8, 1], "facing": "west"},
        {
            "id": "farmer",
            "kind": "peasant",
            "at": [4, 3],
            "facing": "south",
            "holds": None,
            "patrol": [{"at": [4, 3], "wait": 1}, {"at": [5, 3], "wait": 0}, {"at": [5, 4], "wait": 3}],
            "loop": True,
        },
        {"id": "knight-4", "kind": "knight", "at": [8, 4], "facing": "south", "patrol": [[8, 4], [8, 2]]},
        {"kind": "knight", "at": [7, 4], "asleep": True, "stats": {"health": 40}},
    ],
    "things": [
        {"kind": "brazier", "at": [7, 1], "radius": 2.5},
        {"id": "key-8", "kind": "key", "at": [3, 4]},
        {"id": "barn", "kind": "door", "at": [6, 2], "locked": "key-8"},
    ],
    "goals": [{"devour": "farmer"}, {"reach": [1, 2]}],
    "checkpoints": [[2, 4]],
    "hints": [{"at": [2, 2], "text": "Hide here."}],
    "triggers": [{"when": {"enter": [7.5, 2.5], "within": 1.5}, "bring": ["knight-4"], "text": "Boots on the stair."}],
    "decor": [{"kind": "straw", "at": [3.5, 4]}],
}


@pytest.mark.parametrize("form", ["array", "base64", "gzip", "zlib", "zstd", "infinite", "embedded"])
def test_every_form_of_the_map_gives_the_same_level(form):
    assert convert(MAPS / f"{form}.tmj").level == FARM


def test_what_cannot_be_used_is_named():
    notes = [note.message for note in convert(MAPS / "array.tmj").notes]
    named = ['"Sketch"', '"lava"', 'did you mean "wander"', 'did you mean "knight"', '"Ideas" is hidden', '"music"']
    assert len(notes) == len(named)
    assert all(words in note for words, note in zip(named, notes, strict=True))


def properties(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def placed(class_, x, y, **more):
    return {"class": class_, "x": 10 * x + 5, "y": 10 * y + 5} | more


@pytest.fixture
def small(tmp_path):
    """Converts a map of 4 by 2 tiles, whose tileset's classes are written as Tiled 1.9 does."""

    def make(*objects, layer=(), **changes):
        tiles = {"type": "tilelayer", "name": "Ground", "width": 4, "height": 2, "data": [1] * 8} | dict(layer)
        tileset = {"firstgid": 1, "name": "mine", "tiles": [{"id": 0, "class": "earth"}, {"id": 1, "class": "knight"}]}
        layers = [tiles, {"type": "objectgroup", "objects": [placed("player", 0, 0), *objects]}]
        data = {"width": 4, "height": 2, "tilewidth": 10, "tileheight": 10, "tilesets": [tileset], "layers": layers}
        (tmp_path / "map.tmj").write_text(json.dumps(data | changes))
        return convert(tmp_path / "map.tmj")

    return make


def test_a_layer_says_what_its_plain_tiles_are_and_the_map_what_is_empty(small):
    layer = {"name": "Walls", "data": [1, 0, 9, 0, 0, 0, 0, 0]}
    assert small(layer=layer, properties=properties(empty="water")).level["map"] == [".~#~", "~~~~"]
    assert "6 empty tiles become earth" in small(layer=layer).notes[0].message


@pytest.mark.parametrize(("bits", "facing"), [(0b0001, None), (0b1000, "west"), (0b1010, "south"), (0b0110, "north")])
def test_flip_bits_turn_a_painted_enemy(small, bits, facing):
    [enemy] = small(layer={"data": [1] * 7 + [bits << 28 | 2]}).level["enemies"]
    assert (enemy["at"], enemy.get("facing")) == ([3, 1], facing)


def test_a_line_finds_its_walker_by_name_or_is_one_itself(small):
    line = [{"x": 0, "y": 0}, {"x": 10, "y": 0}]
    converted = small(
        placed("peasant", 0, 1, name="tom"),
        placed("", 2, 0, name="tom", polyline=line, properties=properties(facing="north")),
        placed("archer", 2, 1, polyline=line),
        placed("", 0, 0, polyline=line),
    )
    tom, archer = converted.level["enemies"]
    assert tom["patrol"] == [{"at": [2, 0], "facing": "north"}, {"at": [3, 0], "facing": "north"}]
    assert (archer["at"], archer["patrol"]) == ([2, 1], [[2, 1], [3, 1]])
    assert ["nobody walks it" in note.message for note in converted.notes] == [True]


def test_the_map_gives_goals_and_kinds_and_a_trigger_several_ids(small):
    own = properties(devour="a, 2", kinds='{"ogre": {"like": "knight"}}', snap=False)
    trigger = placed("trigger", 0, 0, properties=properties(alarm=True, bring="a, b", bring2="c"))
    level = small(
        placed("Ogre", 2.25, 1, name="a"), placed("ogre", 3, 1, name="a", id=7), trigger, properties=own
    ).level
    assert [(enemy["id"], enemy["at"]) for enemy in level["enemies"]] == [("a", [2.25, 1]), ("a-7", [3, 1])]
    assert level["goals"] == [{"devour": "a"}, {"devour": 2}]
    assert level["triggers"] == [{"when": {"alarm": True}, "bring": ["a", "b", "c"]}]
    assert level["kinds"] == {"ogre": {"like": "knight"}}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"orientation": "isometric"}, "only an orthogonal one"),
        ({"width": 5000}, "the limit is 1024"),
        ({"tilewidth": 0}, '"tilewidth" should be greater'),
        ({"layer": {"data": [1] * 7}}, "holds only 7"),
        ({"layer": {"data": "not base64!"}}, "damaged"),
        ({"layer": {"data": "AAAA", "compression": "zlib"}}, "damaged"),
        ({"layer": {"data": "AAAA", "compression": "lzma"}}, 'unknown compression "lzma"'),
        ({"layer": {"data": [5] * 8}}, "give tiles a class"),
        ({"tilesets": [{"firstgid": 1, "source": "lost.tsx"}]}, "lost.tsx:1:1: cannot read"),
    ],
)
def test_a_map_that_cannot_be_used_is_refused(small, changes, words):
    with pytest.raises(BadFileError, match=words):
        small(**changes)


@pytest.mark.parametrize("packer", [zlib, gzip, zstandard], ids=["zlib", "gzip", "zstd"])
def test_data_is_not_unpacked_past_the_size_of_its_layer(small, packer):
    data = base64.b64encode(packer.compress(bytes(20_000_000))).decode()
    tracemalloc.start()
    with pytest.raises(BadFileError, match="holds more"):
        small(layer={"data": data, "compression": packer.__name__.replace("zstandard", "zstd")})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


def test_a_template_cannot_be_stamped_past_the_size_of_a_level(small, tmp_path):
    hint = {"type": "hint", "properties": properties(text="x" * 100_000)}
    (tmp_path / "hint.tj").write_text(json.dumps({"object": hint}))
    assert len(small(*[{"template": "hint.tj"}] * 2).level["hints"]) == 2
    with pytest.raises(BadFileError, match="more than a level's limit"):
        small(*[{"template": "hint.tj"}] * 100)


def test_the_project_is_the_level_that_new_writes(tmp_path, capsys):
    assert main(["new", "--tiled", str(tmp_path)]) == 0
    assert main(["new", "--tiled", str(tmp_path)]) == 1
    capsys.readouterr()
    assert main(["import", str(tmp_path / "start.tmj"), "-o", str(tmp_path / "level.json")]) == 0
    assert capsys.readouterr() == ("", "")
    imported, template = load_level(tmp_path / "level.json"), load_level(ASSETS / "templates" / "level.json")
    for key in ("map", "player", "things", "goals", "hints", "decor"):
        assert getattr(imported, key) == getattr(template, key)
    assert [point.at for point in imported.enemies[1].patrol] == [point.at for point in template.enemies[1].patrol]


def test_the_tileset_has_every_kind_and_thing():
    classes = {tile["type"] for tile in json.loads((ASSETS / "tiled" / "duskmaw.tsj").read_bytes())["tiles"]}
    assert {*load_rules().kinds, *load_rules().things} - classes == {"maw"}


def test_import_overwrites_only_when_told_to_and_never_the_map(tmp_path):
    source, level = shutil.copy(MAPS / "embedded.tmj", tmp_path), tmp_path / "level.json"
    level.write_text("my work")
    assert main(["import", source, "-o", str(level)]) == 1
    assert level.read_text() == "my work"
    assert main(["import", source, "-o", source, "--force"]) == 1
    assert main(["import", source, "-o", str(level), "--force"]) == 0
    assert load_level(level).name == "Ферма"


def test_a_level_with_problems_is_written_and_they_are_reported(small, tmp_path, capsys):
    small(placed("knight", 9, 9))
    assert main(["import", str(tmp_path / "map.tmj"), "-o", str(tmp_path / "level.json")]) == 1
    assert "level.json:10:30: knight-1 is off the map" in capsys.readouterr().err
