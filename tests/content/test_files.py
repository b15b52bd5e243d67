"""Files as people save them, and files that are no level at all."""

import json
import os

import pytest

from game.content.document import MOST_BYTES, MOST_PROBLEMS, MOST_VALUES, BadFileError
from game.content.level import MOST_ENEMIES, MOST_TILES
from game.content.loading import load_level, load_script

LEVEL = {
    "format": 1,
    "name": "Мельница 🌙",
    "map": ["....", "...."],
    "player": {"at": [0, 0]},
    "enemies": [{"id": "粉屋", "kind": "knight", "at": [3, 1], "facing": "west"}],
}
TEXT = json.dumps(LEVEL, indent=1, ensure_ascii=False)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "my level.json"
        text = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return save


def refusal(path, load=load_level):
    with pytest.raises(BadFileError) as caught:
        load(path)
    return [(problem.line, problem.column, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace('"knight"', '" Knight "').replace('"west"', '"WEST "'),
        TEXT.replace('"format": 1', '"format": 1.0'),
        json.dumps(LEVEL, sort_keys=True),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "case", "float", "escapes"],
)
def test_it_loads_the_same_however_it_was_saved(saved, content):
    assert load_level(saved(content)) == load_level(saved(TEXT))


@pytest.mark.parametrize(
    ("content", "line", "column", "words"),
    [
        ('{\n "format": 1,\n}', 2, 13, "trailing comma"),
        ('{\r\n // mine\r\n "format": 1}', 2, 2, "no comments"),
        ('{"a": 1\n "b": 2}', 2, 2, "a comma or a closing bracket is missing"),
        ("{'format': 1}", 1, 2, "double quotes"),
        ("{\u201cformat\u201d: 1}", 1, 2, "curly quote"),
        ('{"loop": True}', 1, 10, "true, false and null"),
        ('{"ambient": .5}', 1, 13, "digit before its point"),
        ('{"map": [\n', 1, 10, "ends too soon"),
        ("```json\n{}\n```", 1, 1, "Markdown"),
        ("", 1, 1, "empty"),
        ('{\n"name": "Müller"}'.encode("cp1252"), 2, 11, "save the file as UTF-8"),
        ('{"name": "\\ud83c\\udf19 \\\\ud800 \\ud800"}', 1, 32, "lone surrogate"),
        ('{"par": ' + "9" * 5000 + "}", 1, 9, "too many digits"),
        ("[" * 100_000, 1, 65, "nested too deeply"),
        ('{"name": ' + "[" * 70 + "]" * 70 + "}", 1, 73, "nested too deeply"),
        ("[" + "1," * MOST_VALUES + "1]", 1, 1, "more values than the limit"),
        (" " * (MOST_BYTES + 1), 1, 1, "limit of 8 MB"),
        ("[]", 1, 1, "should be an object"),
        ('{"layers": [], "tilesets": []}', 1, 1, "duskmaw import"),
        ('{"format": 1, "steps": []}', 1, 1, "this is a script"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 45 and value.isascii() else "",
)
def test_what_cannot_be_read_is_named_at_its_place(saved, content, line, column, words):
    [(found_line, found_column, message)] = refusal(saved(content))
    assert (found_line, found_column) == (line, column)
    assert words in message


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    assert "folder" in refusal(tmp_path)[0][2]
    assert "cannot read" in refusal(tmp_path / "none.json")[0][2]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    assert "pipe" in refusal(tmp_path / "pipe.json")[0][2]


def test_a_level_at_the_limits_loads_and_one_past_them_names_the_limit(saved):
    enemies = [{"kind": "peasant", "at": [index % 1000, 1 + index // 1000]} for index in range(MOST_ENEMIES)]
    largest = LEVEL | {"map": ["." * MOST_TILES] * MOST_TILES, "enemies": enemies}
    assert len(load_level(saved(largest)).enemies) == MOST_ENEMIES
    assert "the limit is 5,000" in refusal(saved(largest | {"enemies": enemies + enemies[:1]}))[0][2]
    assert "the limit is 1,024" in refusal(saved(LEVEL | {"map": ["." * (MOST_TILES + 1)]}))[0][2]


def test_a_flood_of_problems_is_cut_short_and_says_so(saved):
    problems = refusal(saved(LEVEL | {"things": [{"kind": "x", "at": [0, 0]}] * 999}))
    assert len(problems) == MOST_PROBLEMS + 1
    assert "more problems" in problems[-1][2]


def test_a_message_that_quotes_the_file_cannot_drive_the_terminal(saved):
    [(_, _, message)] = refusal(saved(LEVEL | {"\x1b[2J\n": 1}))
    assert message.isprintable() and r"\x1b[2J\n" in message


def test_a_script_has_its_problems_placed_too(saved):
    script = '{"format": 1, "steps": [\n{"do": "devuor"},\n{"do": " Go ", "to": [1, 1], "snaek": true},\n{"do": null}]}'
    assert refusal(saved(script), load_script) == [
        (2, 1, 'unknown step "devuor": did you mean "devour"?'),
        (3, 30, 'unknown key "snaek": did you mean "sneak"?'),
        (4, 1, '"do" should be a word, in quotes'),
    ]
