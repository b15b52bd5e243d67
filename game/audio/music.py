"""How much of each layer of the music is heard."""

from game.session.scene import Scene

TITLE = "music/title"
LAYERS = ("music/calm", "music/unease", "music/hunt", "music/fight")
# In rising order of danger, with a gain for each layer.
MOODS = {
    "calm": (1.0, 0.0, 0.0, 0.0),
    "on_edge": (0.9, 0.4, 0.0, 0.0),
    "suspicious": (0.65, 1.0, 0.0, 0.0),
    "hunted": (0.25, 0.6, 1.0, 0.0),
    "seen": (0.0, 0.0, 1.0, 1.0),
}
DANGER = {mood: rank for rank, mood in enumerate(MOODS)}
NEARBY = 16.0  # in tiles
LINGER = 2.5  # seconds that a mood outlasts its cause, so that a man passing a pillar does not flick it
RISE = 0.45  # seconds for a layer to come in
FALL = 3.0  # ... and to go
HELPLESS = frozenset({"killed", "downed", "grabbed"})


def mood_of(scene: Scene) -> str:
    worst, here = "calm", scene.viewer.at
    for figure in scene.figures:
        if figure.aggro == "relaxed" and not figure.on_edge:
            continue
        if figure.state in HELPLESS or figure.look in ("maw", "goose") or abs(figure.at - here) > NEARBY:
            continue
        # A shocked man has not yet raised the alarm, and his sting needs the room.
        if figure.aggro == "agitated" and figure.state != "shocked":
            if figure.sees_viewer:
                return "seen"
            worst = "hunted"
        else:
            worst = max(worst, "on_edge" if figure.aggro == "relaxed" else "suspicious", key=DANGER.__getitem__)
    return worst


class Music:
    def __init__(self) -> None:
        self.mood = "calm"
        self.gains = dict.fromkeys(LAYERS, 0.0)
        self._lasts_until = 0.0

    def update(self, scene: Scene, seconds: float) -> None:
        mood = mood_of(scene)
        if DANGER[mood] >= DANGER[self.mood] or scene.t >= self._lasts_until:
            self.mood, self._lasts_until = mood, scene.t + LINGER
        for layer, wanted in zip(LAYERS, MOODS[self.mood], strict=True):
            if (gain := self.gains[layer]) != wanted:
                self.gains[layer] = min(max(wanted, gain - seconds / FALL), gain + seconds / RISE)
