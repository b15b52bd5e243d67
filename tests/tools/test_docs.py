"""Follows the designer's pages as a reader would."""

import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest

from game.cli import main
from game.content.loading import as_document, level_in
from game.content.rules import load_rules
from game.content.schema import level_schema
from game.session.session import Session
from game.tools.check import problems_of

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def apply(diff, path):
    before, after = ("".join(line[1:] for line in diff.splitlines(True) if line[0] != sign) for sign in "+-")
    text = path.read_text()
    assert text.count(before) == 1
    path.write_text(text.replace(before, after))


def run(commands):
    """`play` would open a window."""
    calls = [shlex.split(line)[1:] for line in commands.splitlines()]
    return [main(call) for call in calls if call[0] != "play"]


def test_the_tutorial_prints_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    steps = blocks("tutorial.md")
    for (language, text), (next_language, next_text) in zip(steps, [*steps[1:], ("", "")], strict=True):
        if language == "diff":
            apply(text, tmp_path / "yard.json")
        elif language == "json":
            (tmp_path / "win.json").write_text(text)
        elif language == "sh":
            statuses, printed = run(text), "".join(capsys.readouterr())
            if next_language == "text":
                assert re.fullmatch(re.escape(next_text).replace(r"\.\.\.", ".*"), printed, re.DOTALL), printed
            else:
                assert not any(statuses) and (printed == "" or "new" in text), printed
    assert (tmp_path / "yard.png").exists()


def test_the_tiled_page_starts_a_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(blocks("tiled.md")[0][1]) == [0, 0]


EXAMPLES = [json.loads(text) for language, text in blocks("levels.md") if language == "json"]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: "+".join(example))
def test_each_example_of_the_reference_is_sound_and_runs(example):
    level = EXAMPLES[0] | example
    assert problems_of(as_document(level)) == []
    jsonschema.Draft7Validator(level_schema()).validate(level)
    session = Session(level_in(as_document(level)))
    for _ in range(120):
        session.tick()
    assert not session.over


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_of(inner)


def test_the_reference_names_every_key_kind_and_thing():
    named = set(re.findall(r"`([$\w]+)`", (DOCS / "levels.md").read_text(encoding="utf-8")))
    assert {*keys_of(level_schema()), *load_rules().kinds, *load_rules().things} - named == set()
