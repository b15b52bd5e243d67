"""How often a squad finds a hidden player, by inference and at random: `python -m scripts.measure.search`."""

from tests import hides

FIRST_SEED = 10_000  # the map's weights were chosen on seeds below 1,000
TRIALS = [
    ("a knight alone", "hides within 12 tiles", hides.PAIR[:1], hides.any_hiding_place, 240),
    ("a knight and a peasant", "hides within 12 tiles", hides.PAIR, hides.any_hiding_place, 240),
    ("a knight and two peasants", "hides within 12 tiles", hides.TRIO, hides.any_hiding_place, 240),
    ("a knight and a peasant", "stops at the nearest corner", hides.PAIR, hides.nearest_corner, 60),
    ("a knight and a peasant", "keeps moving through the dark", hides.PAIR, hides.far_away, 60),
]

if __name__ == "__main__":
    print("| Squad | The player | Hides | Found by inference | Found at random |\n| --- | --- | --- | --- | --- |")
    for men, conduct, squad, choose, count in TRIALS:
        shares = [hides.share_found(count, search, choose, squad, FIRST_SEED) for search in ("inference", "random")]
        print(f"| {men} | {conduct} | {count} | {shares[0]:.0%} | {shares[1]:.0%} |", flush=True)
