"""Breaks one line of the AI at a time, in a copy, to see if tests/ai notices: `python -m scripts.measure.faults`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
# The file under game/ai, the text to find, and what to put in its place.
FAULTS = [
    ("sight.py", "> sight.arc / 2:", "> sight.arc:"),
    ("sight.py", "if not target.world.terrain.clear_line(at, target.at):", "if False:"),
    ("sight.py", "target.hidden and not watching", "target.hidden"),
    ("sight.py", 'watching and me.state.aggro == "agitated"', "watching"),
    ("sight.py", "if not me.state.holds_suspicion:", "if True:"),
    ("sight.py", "if target.running and distance <= sight.near:", "if target.running:"),
    ("sight.py", 'me.kind.role != "critter" and ', ""),
    ("hearing.py", "senses.noise_cap", "1.0"),
    (
        "hearing.py",
        "not isinstance(me.state, Investigate), not me.armed",
        "not isinstance(me.state, Investigate), False",
    ),
    ("bus.py", "if message.id not in rows[actor.row].beliefs.heard", "if True"),
    ("bus.py", "beliefs.lead.tick <= message.lead.tick", "True"),
    ("bus.py", "and not rows[actor.row].dazed and not actor.senseless", ""),
    ("turns.py", "ahead += self._is_rival(body, world.actors[name])", "pass"),
    ("duty.py", "(homeward and point > 0)", "False"),
    ("evidence.py", "if in_grass else", "if False else"),
    ("evidence.py", "not (body and (body.held_by or body.airborne))", "True"),
    ("evidence.py", "and clue.key not in me.beliefs.noticed", ""),
    ("knowledge.py", "thing.id not in claimed and ", ""),
    ("knowledge.py", "(walked < distances) & ", ""),
    ("hunt.py", "if name != me.id and spot is not None:", "if False:"),
    ("hunt.py", "bright & in_view", "bright"),
    ("fighting.py", "(me.knows.combat.disengage if engaged else 1)", "1"),
    ("fighting.py", "if in_range and not me.knows.friend_in_line(target)", "if in_range"),
    ("garrison.py", "me.dazed, me.beliefs.sees, me.speech_until = True, False, 0", "me.dazed = True"),
    ("states/calm.py", 'noise.kind != "scream" and ', ""),
    ("states/suspicious.py", "me.since(me.lead.tick, _LOSES_IT)", "not me.beliefs.sees"),
    ("states/agitated.py", "if me.body.health < me.kind.health:", "if False:"),
    ("states/hunting.py", "if not me.beliefs.told and ", "if "),
    ("states/fleeing.py", "elif distance >= me.tuning.flee_far_enough:", "elif False:"),
    (
        "states/turret.py",
        "min(max(turn_between(me.duty.facing, wanted), -half), half)",
        "turn_between(me.duty.facing, wanted)",
    ),
]


def is_caught(copy: Path, name: str, right: str, wrong: str) -> bool:
    path = copy / "game" / "ai" / name
    source = path.read_text(encoding="utf-8")
    if right not in source:
        sys.exit(f"{name} no longer holds {right!r}: bring this list up to date")
    path.write_text(source.replace(right, wrong, 1), encoding="utf-8")
    caught = not passes(copy)
    path.write_text(source, encoding="utf-8")
    return caught


def passes(copy: Path) -> bool:
    command = [sys.executable, "-B", "-m", "pytest", "-xq", "-p", "no:cacheprovider", "tests/ai"]
    return subprocess.run(command, cwd=copy, capture_output=True, check=False).returncode == 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(ROOT, Path(folder, "copy"), ignore=shutil.ignore_patterns(".*", "__pycache__")))
        if not passes(copy):
            sys.exit("tests/ai fails with no fault in it")
        missed = [fault for fault in FAULTS if not is_caught(copy, *fault)]
    for name, right, wrong in missed:
        print(f"missed: {name}: {right!r} -> {wrong!r}")
    print(f"{len(FAULTS) - len(missed)} of {len(FAULTS)} caught")
