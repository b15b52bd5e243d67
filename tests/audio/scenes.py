"""Scenes made by hand, so that a test of sound says exactly what is in earshot."""

from game.session.scene import Figure, Scene, Stage, Tally

HERE = 15 + 15j


def stage(tile=".", rows=None):
    return Stage("test", "mill", rows or [tile * 31] * 31, 0.2, False, [])


def figure(look="peasant", at=HERE + 2, id=None, **changes):
    plain = {
        **dict.fromkeys(("cover", "holds", "offhand", "striking_with", "held_by", "carrying", "icon"), None),
        **dict.fromkeys(("cone", "aim_line", "speech"), None),
        **dict.fromkeys(("on_edge", "sneaking", "lit", "hidden", "shrouded", "sees_viewer"), False),
        **dict.fromkeys(("facing", "progress", "height", "suspicion"), 0.0),
        "velocity": 0j,
        "radius": 0.3,
        "health": 100,
        "max_health": 100,
        "state": "idle",
        "aggro": "relaxed",
    }
    return Figure(id=id or look, kind=look, look=look, at=at, **{**plain, **changes})


def maw(**changes):
    return figure("maw", **{"at": HERE, "id": "player", **changes})


def scene(*others, t=0.0, viewer=None, **changes):
    viewer = viewer or maw()
    plain = {
        **{name: [] for name in ("props", "flames", "doors", "shots", "stains", "ghosts", "offers")},
        "objectives": [],
        "checkpoints": [],
        "arc": None,
        "cooldowns": {},
        "keys": 0,
        "hint": None,
        "result": None,
    }
    tally = Tally(t, None, 0, 0, 0, len(others), True)
    return Scene(t=t, viewer=viewer, aim=viewer.at, figures=[viewer, *others], tally=tally, **{**plain, **changes})
