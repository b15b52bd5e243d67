"""What a guest costs and how smoothly his picture moves, on loopback: `python -m scripts.measure.network`."""

from tests.net import trials

SECONDS = 20
NETWORKS = [(0.0, 0.0, None), (0.1, 0.02, None), (0.1, 0.04, None), (0.1, 0.02, trials.AsTheyCome())]

if __name__ == "__main__":
    level = trials.largest_level()
    for role in ("maw", "guard"):
        cost, crowd = trials.bytes_a_second(level, SECONDS, role)
        print(f"{level.name}, in a hunt, as a {role}: {cost / 1000:.1f} kB/s, with up to {crowd} figures in a frame")
    print("\n| Round trip | Jitter each way | Even steps | Standing still | Shortest and longest step | Held back |")
    print("| --- | --- | --- | --- | --- | --- |")
    for round_trip, jitter, playback in NETWORKS:
        seen = trials.smoothness(SECONDS, round_trip, jitter, playback)
        print(
            f"| {round_trip * 1000:.0f} ms{', frames shown as they come' if playback else ''} "
            f"| ±{jitter * 1000:.0f} ms | {seen.even:.1%} | {seen.still:.1%} "
            f"| {seen.shortest:.2f}, {seen.longest:.2f} | {seen.delay * 1000:.0f} ms |",
            flush=True,
        )
