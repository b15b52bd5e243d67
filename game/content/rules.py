"""The rule files under assets/rules, and what a level adds to them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, RootModel, ValidationError

from game.content.document import Document, Fault, KeyPath
from game.content.explain import explain
from game.content.fields import suggestion, tidy_word
from game.content.folders import ASSETS
from game.content.kinds import Kind, ThingKind, Weapon
from game.content.level import EnemyEntry, Level
from game.content.tuning import Tuning

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Rules:
    tuning: Tuning
    kinds: dict[str, Kind]
    weapons: dict[str, Weapon]
    props: dict[str, ThingKind]
    speech: dict[str, list[str]]

    @property
    def things(self) -> dict[str, ThingKind]:
        return {name: _A_WEAPON for name, weapon in self.weapons.items() if weapon.loose} | self.props

    @property
    def sees_into_cover(self) -> float:
        """How near an enemy's centre must be to see what lies in grass or deep water."""
        return self.tuning.senses.sees_into_cover + self.kinds["maw"].radius

    def kind_of(self, enemy: EnemyEntry) -> Kind:
        kind = self.kinds[enemy.kind]
        return amended(kind, enemy.stats) if enemy.stats else kind

    def keys_in(self, level: Level) -> dict[str, tuple[str, int]]:
        """Each key's id, and the list and index of its entry. One that an enemy carries is named as in warden.key."""
        enemy_ids, thing_ids = level.ids()
        opens = {name for name, thing in self.props.items() if thing.opens_locks}
        keys = {thing_ids[i]: ("things", i) for i, thing in enumerate(level.things) if thing.kind in opens}
        for index, enemy in enumerate(level.enemies):
            kind = self.kinds.get(enemy.kind)
            usual = [tidy_word(enemy.stats.get(hand, getattr(kind, hand, None))) for hand in ("holds", "offhand")]
            given = "holds" in enemy.model_fields_set
            hands = [] if given and enemy.holds is None else [enemy.holds if given else usual[0], usual[1]]
            keys |= {f"{enemy_ids[index]}.{held}": ("enemies", index) for held in map(str, hands) if held in opens}
        return keys

    def extended_by(self, level: Level, faults: list[Fault] | None = None) -> "Rules":
        """These rules with the level's own kinds and weapons. Any that is wrong is left out and added to `faults`."""
        faults = [] if faults is None else faults
        weapons = _extended(self.weapons, level.weapons, Weapon, "weapons", faults)
        rules = replace(self, weapons=weapons, kinds=_extended(self.kinds, level.kinds, Kind, "kinds", faults))
        faults += rules.weapon_faults({name: weapons[name] for name in level.weapons if name in weapons}, ("weapons",))
        for name in level.weapons:
            if name in self.things and name not in rules.things:
                faults.append(
                    Fault(("weapons", name, "loose"), f"the game's kinds carry the {name}, so it stays loose")
                )
        for name in level.kinds:
            if name in rules.kinds and (rules.kinds[name].role == "player") != (name == MAW):
                faults.append(Fault(("kinds", name, "role"), f'"{MAW}", and no other kind, has the role "player"'))
            elif name in rules.kinds:
                faults += rules.kind_faults(rules.kinds[name], ("kinds", name))
        return rules

    def holding_faults(self, held: str | None, path: KeyPath) -> Iterator[Fault]:
        if held is None:
            return
        holdable = [name for name, thing in self.things.items() if thing.portable and not thing.heavy]
        if held not in holdable:
            yield Fault(path, f'"{held}" is not a thing that he can hold{suggestion(held, holdable)}')

    def kind_faults(self, kind: Kind, path: KeyPath) -> Iterator[Fault]:
        yield from _look_faults(kind.look, "figures", path)
        yield from self.holding_faults(kind.holds, (*path, "holds"))
        yield from self.holding_faults(kind.offhand, (*path, "offhand"))
        if kind.innate is not None and kind.innate not in self.weapons:
            yield Fault((*path, "innate"), f'unknown weapon "{kind.innate}"{suggestion(kind.innate, self.weapons)}')

    @staticmethod
    def weapon_faults(weapons: Mapping[str, Weapon], under: KeyPath) -> Iterator[Fault]:
        for name, weapon in weapons.items():
            if weapon.loose:
                yield from _look_faults(weapon.look or name, "things", (*under, name))
            if max(abs(weapon.handle), abs(weapon.tip)) > LONGEST_WEAPON:
                yield Fault((*under, name, "tip"), f"a weapon reaches at most {LONGEST_WEAPON} tiles")


MAW = "maw"
LONGEST_WEAPON = 8
_A_WEAPON = ThingKind()


@cache
def pictures(folder: str) -> frozenset[str]:
    """The names that a `look` or a decoration may have: those of the files and folders in assets/art/`folder`."""
    return frozenset(path.stem for path in (ASSETS / "art" / folder).glob("*"))


def amended(base: M, changes: Mapping[str, Any]) -> M:
    """A copy of a model with some values replaced. An inner object, such as `sight`, may be given in part."""
    data = base.model_dump()
    for key, value in changes.items():
        both_objects = isinstance(value, dict) and isinstance(data.get(key), dict)
        data[key] = data[key] | value if both_objects else value
    return type(base).model_validate(data)


@cache
def load_rules(folder: Path = ASSETS / "rules") -> Rules:
    names = ("tuning", "kinds", "weapons", "things", "speech")
    tuning, kinds, weapons, things, speech = (Document.read(folder / f"{name}.json") for name in names)
    rules = Rules(
        validated(tuning, Tuning),
        validated(kinds, RootModel[dict[str, Kind]]).root,
        validated(weapons, RootModel[dict[str, Weapon]]).root,
        validated(things, RootModel[dict[str, ThingKind]]).root,
        validated(speech, RootModel[dict[str, list[str]]]).root,
    )
    weapons.refuse(rules.weapon_faults(rules.weapons, ()))
    kinds.refuse(fault for name, kind in rules.kinds.items() for fault in rules.kind_faults(kind, (name,)))
    return rules


def validated(document: Document, model: type[M]) -> M:
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        document.refuse(explain(error, model))
        raise


def _look_faults(look: str, folder: str, path: KeyPath) -> Iterator[Fault]:
    if look not in pictures(folder):
        yield Fault((*path, "look"), f'there is no picture for the look "{look}"{suggestion(look, pictures(folder))}')


def _extended(
    known: dict[str, M], own: Mapping[str, dict[str, Any]], model: type[M], key: str, faults: list[Fault]
) -> dict[str, M]:
    table = dict(known)
    likes = {name: str(tidy_word(entry.get("like", name))) for name, entry in own.items()}
    waiting = list(own)
    while waiting:  # the order of an object's keys means nothing, so each waits for the one that it is like
        name = next((each for each in waiting if likes[each] == each or likes[each] not in waiting), waiting[0])
        waiting.remove(name)
        like, changes = likes[name], {key: value for key, value in own[name].items() if key != "like"}
        try:
            if like in table:
                table[name] = amended(table[like], {"look": getattr(table[like], "look", None) or like} | changes)
            elif like == name:
                table[name] = model.model_validate(changes)
            elif like in waiting:
                faults.append(Fault((key, name, "like"), f'"{name}" and "{like}" are like each other in a circle'))
            elif like not in own:
                faults.append(Fault((key, name, "like"), f'there is no "{like}" to be like{suggestion(like, table)}'))
        except ValidationError as error:
            faults += explain(error, model, (key, name))
    return table
