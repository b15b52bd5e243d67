"""A level's JSON Schema, made from the models that load one, with the game's own names offered for completion."""

import json
from typing import Any

from pydantic import BaseModel

from game.content.fields import COMPASS
from game.content.kinds import Kind, Weapon
from game.content.level import TILES, Level
from game.content.rules import load_rules, pictures

Schema = dict[str, Any]

TITLE = "Duskmaw level"


def schema_text() -> str:
    return json.dumps(level_schema(), indent=2) + "\n"


def level_schema() -> Schema:
    rules, level = load_rules(), _schema_of(Level)
    keys = level["properties"]
    enemy, thing, decor = (keys[name]["items"]["properties"] for name in ("enemies", "things", "decor"))
    kinds = [name for name, kind in rules.kinds.items() if kind.role != "player"]
    things = [*rules.things, "door"]
    holdable = [name for name, each in rules.things.items() if each.portable and not each.heavy]

    kind, weapon = _in_part(_schema_of(Kind)), _in_part(_schema_of(Weapon))
    for key, names in (
        (enemy["kind"], kinds),
        (enemy["holds"], holdable),
        (thing["kind"], things),
        (kind["properties"]["holds"], holdable),
        (kind["properties"]["offhand"], holdable),
        (kind["properties"]["innate"], list(rules.weapons)),
        (kind["properties"]["look"], sorted(pictures("figures"))),
        (weapon["properties"]["look"], sorted(pictures("things"))),
    ):
        key["anyOf"] = [{"enum": names}, *key.get("anyOf", [{"type": "string"}])]
    decor["kind"]["enum"] = sorted(pictures("decor"))
    keys["map"]["items"] |= {"pattern": f"^[{''.join(TILES)}]+$", "patternErrorMessage": keys["map"]["description"]}

    stats = {name: each for name, each in kind["properties"].items() if name != "role"}
    enemy["stats"] |= {"properties": stats, "additionalProperties": False}
    for name, entry, models in (("kinds", kind, kinds), ("weapons", weapon, list(rules.weapons))):
        like = {"description": "The one to copy, so that only what differs need be given."}
        entry["properties"] = {"like": like | {"anyOf": [{"enum": models}, {"type": "string"}]}} | entry["properties"]
        keys[name]["additionalProperties"] = entry
    keys["goals"]["items"]["oneOf"] = [{"required": ["devour"]}, {"required": ["reach"]}]
    # Any word may be a kind that the level itself defines, so an editor can flag a wrong one only if it defines none.
    level["allOf"] = [_only(kinds, "enemies", unless="kinds"), _only(things, "things", unless="weapons")]
    # Editors know draft 7 best, and have it built in.
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": TITLE} | level


def _only(names: list[str], entries: str, unless: str) -> Schema:
    kind = {"description": f'One of the game\'s own, since this level has no "{unless}".', "enum": names}
    listed = {"description": f"The level's {entries}.", "items": {"properties": {"kind": kind}}}
    return {"if": {"required": [unless]}, "else": {"properties": {entries: listed}}}


def _schema_of(model: type[BaseModel]) -> Schema:
    schema = model.model_json_schema()
    plain: Schema = _plain(schema, schema.pop("$defs", {}))
    return plain


def _plain(part: Any, definitions: Schema) -> Any:
    """With every reference written out, and without the titles that pydantic makes of names."""
    if isinstance(part, list):
        return [_plain(each, definitions) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        part = definitions[part["$ref"].rpartition("/")[2]] | part
    plain = {key: _plain(value, definitions) for key, value in part.items() if key not in ("$ref", "title")}
    if {"enum": list(COMPASS)} in plain.get("anyOf", ()):
        plain["default"] = "east"
    return plain


def _in_part(schema: Schema) -> Schema:
    """For a value that amends another: no key is required, and the defaults are the other's."""
    for inner in [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]:
        _in_part(inner)
    schema.pop("required", None)
    schema.pop("default", None)
    return schema
