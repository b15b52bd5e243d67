"""What a level must get right to load."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.document import BadFileError, Document
from game.content.loading import as_document, level_in
from game.content.rules import load_rules

LEVEL = {"format": 1, "map": ["..#..", "..+.~", "..#.."], "player": {"at": [0, 0]}}


def guard(**changes):
    return {"kind": "knight", "at": [1, 1]} | changes


def problems(text):
    """Each as the text that it points at, and its message."""
    try:
        level_in(Document("level.json", text))
    except BadFileError as error:
        return [(text.splitlines()[each.line - 1][each.column - 1 :], each.message) for each in error.problems]
    return []


@pytest.mark.parametrize(
    ("changes", "pointed_at", "words"),
    [
        ({"format": 2}, "2", "newer Duskmaw"),
        ({"ambient": float("nan")}, "NaN", "finite"),
        ({"par": 10**400}, "1000", "too large"),
        ({"theme": "casle"}, '"casle"', 'did you mean "castle"'),
        ({"map": [".....", "...", "....."]}, '"..."', "row 1 has 3 tiles, but the map is 5 wide"),
        ({"map": ["..o.."]}, "o..", 'unknown tile "o" at [2, 0]'),
        ({"player": {"at": [2, 0]}}, "[2, 0]", "in the wall at [2, 0]: the nearest open tile is [1, 0]"),
        ({"player": {"at": [0, 3]}}, "[0, 3]", "the map runs from [0, 0] to [4, 2]"),
        ({"enemies": [guard(kind="knigt")]}, '"knigt"', 'did you mean "knight"'),
        ({"enemies": [guard(at=[4, 1])]}, "[4, 1]", "deep water"),
        ({"enemies": [guard(patrol=[[0, 1], [2, 2]])]}, "[2, 2]", "a patrol point of knight-1 is in the wall"),
        ({"enemies": [guard(id="a"), guard(id="a")]}, '"a"}]', "already taken"),
        ({"enemies": [guard(id="a"), guard(id="a.spear")]}, '"a.spear"', "the game gives out"),
        ({"enemies": [guard(id="Tom"), guard(follows="tom")]}, '"tom"', 'did you mean "Tom"'),
        ({"enemies": [guard(id="a", follows="a"), guard(follows="a")]}, '"a"}, ', "following himself"),
        ({"enemies": [guard(kind="ballista", wander=2)]}, '"wander"', "cannot move"),
        ({"enemies": [guard(holds="barrel")]}, '"barrel"', "not a thing that he can hold"),
        ({"enemies": [guard(stats={"sight": {"ark": 9}})]}, '"ark"', 'did you mean "arc"'),
        ({"things": [{"kind": "brazier", "at": [0, 0]}]}, "[0, 0]}, ", "the player is inside the brazier"),
        ({"things": [{"kind": "pot", "at": [1, 0], "radius": 2}]}, '"radius"', "a pot takes no"),
        ({"things": [{"kind": "door", "at": [1, 0]}]}, "[1, 0]", "the map has none"),
        ({"things": [{"kind": "door", "at": [2, 1], "locked": "k"}]}, '"k"', "no key has the id"),
        ({"goals": [{"devour": 1}], "enemies": [guard(kind="goose")]}, "1}]", "people number 0"),
        ({"triggers": [{"when": {"alarm": True}, "open": "gate"}]}, '"gate"', "no door has the id"),
        ({"kinds": {"Ogre": {"like": "knight", "helth": 1}}}, '"helth"', 'did you mean "health"'),
        ({"kinds": {"a": {"like": "b"}, "b": {"like": "a"}}}, '"b"}', "in a circle"),
        ({"kinds": {"maw": {"role": "person"}}}, '"person"', 'has the role "player"'),
        ({"weapons": {"spear": {"loose": False}}}, "false", "stays loose"),
    ],
)
def test_a_mistake_is_reported_once_at_its_place(changes, pointed_at, words):
    [(rest_of_line, message)] = problems(json.dumps(LEVEL | changes))
    assert rest_of_line.startswith(pointed_at)
    assert words in message


def test_mistakes_of_shape_and_of_sense_are_reported_together():
    enemies = [7, guard(kind="knigt", patroll=[]), guard(at="here"), {"knid": "archer", "at": [2, 0]}]
    text = json.dumps(LEVEL | {"enemies": enemies, "goals": [{}, {"devour": "nobody"}]})[:-1] + ', "format": 1}'
    assert [message.split(":")[0] for _, message in problems(text)] == [
        'this entry of "enemies" should be an object, in { }',
        'unknown kind "knigt"',
        'unknown key "patroll"',
        "a place is [x, y], column then row",
        'unknown key "knid"',
        "this enemy is in the wall at [2, 0]",
        'a goal has either "devour" or "reach"',
        'no enemy has the id "nobody"',
        '"format" is given twice in this object',
    ]


def test_without_a_map_nothing_is_said_to_be_off_it():
    level = LEVEL | {"map": "none", "enemies": [guard(kind="knigt", at=[9, 9])]}
    assert [rest[:7] for rest, _ in problems(json.dumps(level))] == ['"none",', '"knigt"']


def test_a_kind_may_be_like_one_that_comes_after_it():
    kinds = {"chief": {"like": "ogre", "sight": {"far": 20}}, "ogre": {"like": "knight", "health": 300}}
    chief = load_rules().extended_by(level_in(as_document(LEVEL | {"kinds": kinds}))).kinds["chief"]
    knight = load_rules().kinds["knight"]
    assert (chief.health, chief.sight.far, chief.sight.arc, chief.look) == (300, 20, knight.sight.arc, "knight")


FULL = LEVEL | {
    "enemies": [guard(id="a", patrol=[[0, 1], {"at": [1, 2], "wait": 1}], stats={"sight": {"arc": 9}})],
    "things": [{"kind": "door", "id": "d", "at": [2, 1], "locked": "k"}, {"kind": "key", "id": "k", "at": [0, 2]}],
    "goals": [{"devour": "a"}, {"reach": [3, 0]}],
    "checkpoints": [[1, 0]],
    "hints": [{"at": [0, 0], "text": "Hush."}],
    "triggers": [{"when": {"death": "a"}, "open": ["d"]}],
    "kinds": {"ogre": {"like": "knight", "holds": "pike"}},
    "weapons": {"pike": {"like": "spear", "tip": [2, 0]}},
}
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["at", "kind", ""]), inner),
    max_leaves=3,
)


def slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from slots(value)


@settings(max_examples=150)
@given(st.integers(0, len(list(slots(FULL))) - 1), ANY_JSON)
def test_no_wrong_value_hides_another_mistake(slot, value):
    level = copy.deepcopy(FULL)
    holder, key = list(slots(level))[slot]
    holder[key] = value
    found = problems(json.dumps(level | {"decor": [{"kind": "wel", "at": [0, 0]}]}))
    assert 'unknown decor "wel": did you mean "well"?' in [message for _, message in found]
