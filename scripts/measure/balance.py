"""The outcome of each scripted fight over 20 seeds: `python -m scripts.measure.balance`."""

from statistics import mean

from tests.fights import TRIALS, trial

if __name__ == "__main__":
    print("| Against, and how | Won | Lost | Neither in 30 s | Mean health left |\n| --- | --- | --- | --- | --- |")
    for name in TRIALS:
        outcomes, healths = zip(*trial(name), strict=True)
        counts = " | ".join(str(outcomes.count(outcome)) for outcome in ("won", "lost", "drawn"))
        print(f"| {name} | {counts} | {mean(healths):.0f} |", flush=True)
