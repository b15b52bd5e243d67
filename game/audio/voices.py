"""Which throat each man speaks with."""

import zlib

from game.audio.cues import Call
from game.session.scene import Figure

THROATS = {
    "knight": ("bass", "gruff"),
    "shieldman": ("gruff", "bass", "plain"),
    "peasant": ("plain", "reedy", "gruff"),
    "archer": ("reedy", "plain"),
    "lantern": ("young", "reedy"),
    "villager": ("high", "young", "reedy"),
}
GOOSE = {"question": "goose/honk", "pain": "goose/squawk", "death": "goose/squawk", "muffled": "goose/squawk"}


def say(figure: Figure | None, utterance: str) -> list[Call]:
    """His throat follows from his id, so it is the same on every try at a level."""
    if figure is None or (figure.state == "killed" and utterance != "death"):
        return []
    if figure.look == "goose" and utterance in GOOSE:
        return [Call(GOOSE[utterance], figure.at, speaker=figure.id)]
    if not (throats := THROATS.get(figure.look)):
        return []
    throat = throats[zlib.crc32(figure.id.encode()) % len(throats)]
    return [Call(f"voice/{utterance}", figure.at, speaker=figure.id, throat=throat)]
