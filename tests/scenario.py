"""Draw a small map, make something happen, and ask what the guards did.

    s = Scenario('''
        ############
        #@......<P.#
        ############''', ambient=1)
    s.until("peasant", "chase")
    assert s["peasant"].states == ["surprised", "wary", "shocked", "chase"]

Beside the level format's tiles, a map may hold:

    @ the player      P peasant    K knight     A archer    L lantern
    S shieldman       V villager   G goose      B ballista  1 to 9 marks, found as s.mark[1]
    * brazier         i sconce     t torch      o pot       O barrel    & bell
    f fork            / spear      w sword      ) bow       0 shield    k key

An arrow (< > ^ v) to the left or right of a figure gives his facing; without one he faces east. Each figure and thing
is named for its kind, with a number after the first: peasant, peasant2. A keyword of that name adds to its entry, as in
`peasant={"patrol": [1, 2]}`; a mark's number may stand for a place. Any other keyword goes into the level. Whatever is
drawn between two tiles of grass, water or boards stands on that tile.

A failing test prints the map as it then stands, and every change of state with its reason.
"""

import math
import textwrap

from game.content.loading import as_document, level_in, script_in
from game.session.controllers import Hands
from game.session.figures import icon_of
from game.session.journal import record_of
from game.session.session import Session
from game.world import light, vulnerability
from game.world.geometry import cell_of, ticks

KINDS = {
    name[0].upper(): name
    for name in ("peasant", "knight", "archer", "lantern", "shieldman", "villager", "goose", "ballista")
}
THINGS = {"*": "brazier", "i": "sconce", "t": "torch", "o": "pot", "O": "barrel", "&": "bell"}
THINGS |= {"f": "fork", "/": "spear", "w": "sword", ")": "bow", "0": "shield", "k": "key"}
FACINGS = {"<": "west", ">": "east", "^": "north", "v": "south"}
SIGNS = {kind: sign for sign, kind in (KINDS | THINGS | {"@": "maw"}).items()}

running = []  # the scenarios of the test in hand, for its report


class Scenario:
    def __init__(self, drawing, seed=0, rules=None, partners=0, difficulty="normal", **extras):
        self.mark = {}
        self.level = self._read(textwrap.dedent(drawing).strip("\n").splitlines(), extras)
        self.session = Session(level_in(as_document(self.level), rules), seed, difficulty, rules, partners)
        self.log = []
        running.append(self)

    def __getitem__(self, name):
        return Figure(self, name)

    @property
    def player(self):
        return self["player"]

    @property
    def world(self):
        return self.session.world

    @property
    def now(self):
        return self.world.seconds

    @property
    def outcome(self):
        return self.world.progress.outcome

    def script(self, *steps):
        return script_in(as_document({"format": 1, "steps": self._placed(list(steps))}))

    def run(self, *steps):
        """Plays script steps to their end."""
        script = self.session.play(self.script(*steps))
        while True:
            self.session.take_commands()
            self.log += map(record_of, self.session.take_events())
            if script.finished or self.session.over:
                return self
            self.tick()

    def tick(self):
        self.log += map(record_of, self.session.tick())

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.tick()
        return self

    def wait_for(self, condition, within=30):
        """Returns how long it took."""
        start = self.now
        for _ in range(ticks(within) + 1):
            if condition():
                return self.now - start
            self.tick()
        raise AssertionError(f"it had not happened after {within} s")

    def until(self, who, state, within=30):
        return self.wait_for(lambda: self[who].state == state, within)

    def go(self, to, sneak=False):
        return self.run({"do": "go", "to": to, "sneak": sneak})

    def do(self, verb, target=None, at=None):
        return self.run({"do": verb} | ({"target": target} if target else {"at": at} if at is not None else {}))

    def stage(self, what, who=None, **values):
        return self.run({"stage": what, **({"who": who} if who else {}), **values})

    def hold(self, move=0j, aim=None, sneak=False, press=(), who="player"):
        """Holds the controls like this from now on, as a person would. It takes no time."""
        if not isinstance(self.session.controller_of(who), Hands):
            self.session.attach(who, Hands())
        self.session.controller_of(who).give(complex(move), aim, sneak=sneak, press=press)
        return self

    def provoke(self, *names):
        """Has them see the player, get over the shock, and give chase."""
        self.stage("invulnerable")
        for name in names:
            self.session.garrison.minds[name].beliefs.warned_at = self.world.tick
            self.stage("suspicion", name, value=1)
        return self

    def events(self, event, **fields):
        return [e for e in self.log if e["event"] == event and all(e[key] == value for key, value in fields.items())]

    def thing(self, name):
        return self.world.things.get(name)

    def is_lit(self, place):
        return light.is_lit(self.world, self.mark.get(place, place))

    def report(self):
        rows = [list(row) for row in self.level["map"]]
        lying = [thing for thing in self.world.things.values() if thing.holder is None]
        for each in [*lying, *(actor for actor in self.world.rows if not actor.gone)]:
            x, y = cell_of(each.at)
            rows[y][x] = SIGNS.get(each.kind_name, "?")
        changes = [f"{e['t']:7.2f}  {e['who']}: {e['from']} -> {e['to']} ({e['why']})" for e in self.events("state")]
        return "\n".join([f"At {self.now:.2f} s:", *map("".join, rows), *changes[-60:]])

    def _read(self, rows, extras):
        level, tiles, counts = {"format": 1, "map": [], "enemies": [], "things": []}, set("#._,~=+-"), {}
        for y, row in enumerate(rows):
            level["map"].append("".join(_ground(row, x, tiles) for x in range(len(row))))
            self.mark |= {int(sign): complex(x, y) for x, sign in enumerate(row) if sign in "123456789"}
        for y, row in enumerate(rows):
            for x, sign in enumerate(row):
                facing = next((FACINGS[c] for c in (row[x + 1 : x + 2], row[x - 1]) if c in FACINGS), "east")
                if sign == "@":
                    level["player"] = {"at": [x, y], "facing": facing}
                elif kind := KINDS.get(sign) or THINGS.get(sign):
                    counts[kind] = counts.get(kind, 0) + 1
                    name = kind + str(counts[kind]) * (counts[kind] > 1)
                    entry = {"id": name, "kind": kind, "at": [x, y]} | ({"facing": facing} if sign in KINDS else {})
                    level["enemies" if sign in KINDS else "things"].append(entry | self._placed(extras.pop(name, {})))
        level["things"] += self._placed(extras.pop("things", []))
        return level | self._placed(extras)

    def _placed(self, value, key=None):
        """The data, with each mark's number and each complex place written as [x, y]."""
        if isinstance(value, dict):
            return {name: self._placed(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [self._placed(inner, key if key in ("patrol", "checkpoints") else None) for inner in value]
        if type(value) is int and key in ("at", "to", "near", "reach", "enter", "patrol", "checkpoints"):
            value = self.mark[value]
        return [value.real, value.imag] if isinstance(value, complex) else value


def _ground(row, x, tiles):
    if row[x] in tiles:
        return row[x]
    left, right = (next((sign for sign in side if sign in tiles), "#") for side in (row[:x][::-1], row[x + 1 :]))
    return left if left == right and left in ",~_=" else "."


class Figure:
    """One actor, as he is at the moment of asking."""

    def __init__(self, scenario, name):
        self._scenario, self.id = scenario, name

    @property
    def body(self):
        return self._scenario.world.actors[self.id]

    @property
    def mind(self):
        return self._scenario.session.garrison.minds[self.id]

    at = property(lambda self: self.body.at)
    state = property(lambda self: self.body.state)
    health = property(lambda self: self.body.health)
    aggro = property(lambda self: self.body.stance.aggro)
    facing = property(lambda self: round(math.degrees(self.body.facing)) % 360)
    suspicion = property(lambda self: self.mind.beliefs.suspicion)
    sees = property(lambda self: self.mind.beliefs.sees)
    icon = property(lambda self: icon_of(self.mind))
    changes = property(lambda self: self._scenario.events("state", who=self.id))
    states = property(lambda self: [change["to"] for change in self.changes])
    why = property(lambda self: self.changes[-1]["why"])

    @property
    def holds(self):
        thing = self._scenario.world.held(self.body)
        return thing and thing.kind_name

    @property
    def vulnerable(self):
        return vulnerability.reasons(self._scenario.world, self.body, self._scenario.player.body)

    def distance_to(self, other):
        """To a mark, a place, or another actor."""
        scenario = self._scenario
        return abs(self.at - (scenario[other].at if isinstance(other, str) else scenario.mark.get(other, other)))

    def why_he_entered(self, state):
        return next(change["why"] for change in self.changes if change["to"] == state)

    def spells_in(self, state):
        """How long each finished spell in a state lasted, in seconds."""
        pairs = zip(self.changes, self.changes[1:], strict=False)
        return [round(left["t"] - entered["t"], 4) for entered, left in pairs if entered["to"] == state]
