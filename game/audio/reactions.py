"""Which cues each event calls for."""

from game.audio.cues import Call
from game.audio.footsteps import ARMOURED
from game.audio.voices import THROATS, say
from game.session.scene import Figure, Scene
from game.world import events as ev

DEEDS = {
    "miss": "maw/miss",
    "lunge": "maw/lunge",
    "lure": "maw/lure",
    "throw": "fight/throw",
    "open": "thing/open",
    "shut": "thing/shut",
    "rattle": "thing/rattle",
    "unlock": "thing/unlock",
    "pocket": "thing/key",
    "relight": "thing/relight",
    "shroud": "thing/shroud",
}
# By the kind of weapon or thing. A level's own kinds get the default that is given where each table is read.
SWINGS = {"claw": "fight/claw", "torch": "fight/swing-torch"}
DRAWS = {"bow": "fight/draw", "bolt": "fight/crank"}
SHOTS = {"stone": "fight/throw", "bolt": "fight/bolt"}
LANDINGS = {
    **dict.fromkeys(("fork", "spear", "bow", "torch"), "thing/clatter-wood"),
    **dict.fromkeys(("sword", "shield", "key"), "thing/clatter-steel"),
    "barrel": "fight/wood",
    "stone": "fight/stone",
}
STRUCK = {"bell": "thing/bell", "brazier": "fight/armour", "sconce": "fight/armour"}
BROKEN = {"pot": "thing/pot", "barrel": "thing/wreck", **dict.fromkeys((*THROATS, "goose"), "maw/gore")}
# For a noise that comes with no other event to say what made it.
NOISES = {"thud": "thing/thud", "crash": "thing/wreck", "splash": "thing/splash"}

ALERTS = {"sighting": "shout", "help": "shout", "body": "scream", "all_clear": "bark"}
UNTROUBLED = frozenset({"idle", "patrol", "wander", "follow", "return", "asleep"})
UNSURE = frozenset({"surprised", "wary", "investigate", "watch", "look_around", "shocked"})


class Reactions:
    """Reads one tick's events against its scene."""

    def __init__(self, scene: Scene, events: list[ev.Event]) -> None:
        self._figures = {figure.id: figure for figure in scene.figures}
        self._events = events

    def calls(self) -> list[Call]:
        return [call for event in self._events for call in self._to(event)]

    def _to(self, event: ev.Event) -> list[Call]:
        match event:
            case ev.StateChanged():
                return self._state(event, self._figures.get(event.who))
            case ev.Hit():
                return self._hit(event, self._figures.get(event.who))
            case ev.Did():
                return self._deed(event)
            case ev.Noise():
                return self._noise(event)
            case ev.Blow():
                return [Call(SWINGS.get(event.weapon, "fight/swing"), event.tip)]
            case ev.Alert(kind="bell"):
                return [Call("thing/alarm", event.origin)]
            case ev.Alert():
                return say(self._figures.get(event.who), ALERTS[event.kind])
            case ev.Said() if speaker := self._figures.get(event.who):
                return say(speaker, "bark" if speaker.aggro == "agitated" else "mutter")
            case ev.Died() if dead := self._figures.get(event.who):
                return self._death(dead)
            case ev.Destroyed():
                return [Call(BROKEN.get(event.kind, "fight/wood"), event.at)]
            case ev.Grabbed() if taken := self._figures.get(event.who):
                return [Call("maw/grab", event.at), *say(taken, "muffled")]
            case ev.Grabbed():
                return [Call("thing/take", event.at)]
            case ev.Devoured():
                return [Call("maw/crunch", event.at, speaker=event.who)]  # as its speaker, he is cut off by it
            case ev.Refused():
                return [Call("fight/shove", event.at), *say(self._figures.get(event.who), "heave")]
            case ev.Doused():
                return [Call("thing/hiss" if event.drowned else "thing/snuff", event.at)]
            case ev.GoalMet() if not self._any(ev.End):
                return [Call("sting/goal")]
            case ev.Saved():
                return [Call("sting/checkpoint")]
            case ev.Restored():
                return [Call("sting/restored")]
            case ev.End(outcome="won" | "lost"):
                return [Call(f"sting/{event.outcome}")]
        return []

    def _any(self, *kinds: type[ev.Event]) -> bool:
        return any(isinstance(event, kinds) for event in self._events)

    def _state(self, event: ev.StateChanged, figure: Figure | None) -> list[Call]:
        if figure is None or figure.look == "maw":
            return []
        match event.to:
            case "shocked" if figure.look != "goose":
                return [Call("sting/shock"), *say(figure, "gasp")]
            case "surprised":
                return [Call("sting/notice", event.at), *say(figure, "question")]
            case "investigate" | "wary" if event.from_ in UNTROUBLED:
                return say(figure, "question")
            case "chase" | "track" if event.from_ in UNTROUBLED | UNSURE | {"acquire"}:
                return [Call("sting/chase")]
            case "windup":
                weapon = figure.striking_with or figure.holds
                drawn = DRAWS.get("bolt" if figure.look == "ballista" else weapon.look if weapon else "")
                return [Call(drawn, event.at)] if drawn else [Call("fight/windup", event.at), *say(figure, "heave")]
            case "stunned":
                return [Call("fight/stun", event.at)]
            case "downed" if event.from_ == "grabbed":  # he is being thrown, and has yet to land
                return say(figure, "pain")
            case "downed":
                return [Call("fight/fall", event.at), *say(figure, "pain")]
        return []

    def _hit(self, event: ev.Hit, struck: Figure | None) -> list[Call]:
        if event.blocked:
            return [Call("fight/shield" if struck and struck.offhand else "fight/parry", event.at)]
        if struck is None or struck.look == "ballista":
            return [Call(STRUCK.get(event.kind, "fight/wood"), event.at)]
        if struck.look == "maw":
            return [Call("maw/hurt", event.at)]
        return [Call("fight/armour" if struck.look in ARMOURED else "fight/flesh", event.at), *say(struck, "pain")]

    def _death(self, dead: Figure) -> list[Call]:
        if dead.look == "maw":
            return [Call("maw/death", dead.at)]
        if dead.look == "ballista":
            return [Call("thing/wreck", dead.at)]
        return say(dead, "death") + ([] if dead.cover == "water" else [Call("fight/fall", dead.at, 0.7)])

    def _deed(self, event: ev.Did) -> list[Call]:
        kind = event.kind or ""
        figure = self._figures.get(event.who)  # who did it; but for a landing, what landed
        heavy = figure is not None and figure.kind == kind and figure.look != "goose"
        match event.deed:
            case "bite":
                victim = self._figures.get(figure.carrying or "") if figure else None
                return [Call("maw/bite", event.at), *say(victim, "muffled")]
            case "shoot":
                return [Call(SHOTS.get(kind, "fight/bow"), event.at)]
            case "stick":
                return [Call("fight/stone" if kind == "stone" else "fight/stick", event.at)]
            case "splash":
                return [Call("thing/plunge" if heavy or kind == "barrel" else "thing/splash", event.at)]
            case "land" | "drop":
                cue = LANDINGS.get(kind, "fight/fall" if heavy else "thing/thud")
                return [Call(cue, event.at, 1.0 if event.deed == "land" else 0.45)]
        return [Call(DEEDS[event.deed], event.at)]

    def _noise(self, event: ev.Noise) -> list[Call]:
        if event.kind == "honk":
            return [Call("goose/honk", event.at)]
        if event.kind == "scream":
            people = [figure for figure in self._figures.values() if figure.look in THROATS]
            nearest = min(people, key=lambda figure: abs(figure.at - event.at), default=None)
            return say(nearest, "scream") if nearest and abs(nearest.at - event.at) < 2 else []
        if event.kind in NOISES and not self._any(ev.Did, ev.Destroyed, ev.Hit):
            return [Call(NOISES[event.kind], event.at)]
        return []
