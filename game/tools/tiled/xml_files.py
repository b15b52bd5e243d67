"""Tiled's XML tilesets (.tsx) and templates (.tx), in the shape of its JSON ones. A JSON map may refer to either."""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.content.document import BadFileError, Problem, read_file
from game.content.syntax import MOST_DEPTH


def read_xml(path: Path) -> dict[str, Any]:
    try:
        root = ElementTree.fromstring(read_file(path))
    except ElementTree.ParseError as error:
        line, column = error.position
        raise BadFileError([Problem(str(path), line, column + 1, f"this is not valid XML: {error}")]) from None
    except (LookupError, ValueError):
        raise BadFileError([Problem(str(path), 1, 1, "this encoding cannot be read: save it as UTF-8")]) from None
    return _as_json(root, MOST_DEPTH)


def _as_json(element: ElementTree.Element, depth: int) -> dict[str, Any]:
    data: dict[str, Any] = dict(element.attrib)
    for child in element if depth else ():
        if child.tag == "properties":
            data["properties"] = [_property(each, depth - 1) for each in child]
        elif child.tag == "tile":
            data.setdefault("tiles", []).append(_as_json(child, depth - 1))
        elif child.tag in ("polyline", "polygon"):
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            data[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif child.tag == "text":
            data["text"] = {"text": child.text or ""}
        elif child.tag in ("object", "tileset", "tileoffset"):
            data[child.tag] = _as_json(child, depth - 1)
    return data


def _property(element: ElementTree.Element, depth: int) -> dict[str, Any]:
    """Values stay as text, since a property is read as a number or a flag wherever the level wants one."""
    data: dict[str, Any] = {"value": element.text or ""} | _as_json(element, depth)
    if data.get("type") == "class":
        data["value"] = {member.get("name"): member["value"] for member in data.pop("properties", [])}
    return data
