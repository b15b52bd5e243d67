"""The state diagram in docs/ is true."""

from pathlib import Path

from game.ai.mind import Mind
from game.ai.state import STATES
from game.content.rules import load_rules
from game.tools import diagram
from tests.generated import unruly_night

DOCS = Path(__file__).parents[2] / "docs"
NAMES = {state.name for state in STATES.values() if hasattr(state, "name")}


def test_the_page_is_what_the_code_gives():
    assert (DOCS / "states.md").read_text(encoding="utf-8") == diagram.page() + "\n"


def test_every_change_made_in_play_is_an_arrow_on_it(monkeypatch):
    made, change = set(), Mind.change

    def noting(me, state, why):
        made.add((STATES["Instinct"] if me.kind.role == "critter" else type(me.state), type(me.state), type(state)))
        change(me, state, why)

    monkeypatch.setattr(Mind, "change", noting)
    for seed in range(3):
        unruly_night(seed, seed, 20)
    arrows = diagram.arrows()
    changes = [(answerer, old, new) for answerer, old, new in made if old not in (new, STATES["Controlled"])]
    assert len(changes) > 15
    for answerer, old, new in changes:
        assert any((base.__name__, new.__name__) in arrows for base in (answerer, *old.__mro__)), (old, new)


def test_every_state_has_its_own_think_interval_and_a_place_in_the_manual():
    assert set(load_rules().tuning.mind.think) == NAMES - {"controlled"}
    manual = (DOCS / "enemies.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"| `{name}` |" not in manual] == []
