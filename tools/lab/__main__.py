"""Runs the lab for as many steps as are asked for."""

import argparse
import math
import tempfile
from collections import Counter
from pathlib import Path

from tools import lab
from tools.lab.week import Week

_STEPS_IN_A_WEEK = 500  # A new school starts after each week, so that the folders stay small.


def main() -> None:
    parser = argparse.ArgumentParser(description=lab.__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()
    weeks = math.ceil(options.steps / _STEPS_IN_A_WEEK)
    tally: Counter[str] = Counter()
    for seed in range(options.seed, options.seed + weeks):
        with tempfile.TemporaryDirectory() as root:
            print(f"Seed {seed}", end="\r", flush=True)
            tally += Week(Path(root), seed).run(_STEPS_IN_A_WEEK)
    print(f"{weeks * _STEPS_IN_A_WEEK:,} steps, and nothing was lost or misplaced.")
    for what, count in sorted(tally.items()):
        print(f"{count:>9,}  {what}")


if __name__ == "__main__":
    main()
