"""Baselines for bench_selfplay.py, as a student would write them: plain loops that check nothing.

Usage: plain_loops.py escape|FILE.py GAMES
"""

import json
import runpy
import sys
from random import randint, randrange


def guess_with(file: str, games: int) -> dict[str, float]:
    guess = runpy.run_path(file)["guess"]
    guesses = 0
    for _game in range(games):
        low = 1
        high = 100
        secret = randint(1, 100)
        while True:
            number = guess(low, high)
            guesses += 1
            if number == secret:
                break
            if number < secret:
                low = number + 1
            else:
                high = number - 1
    return {"mean_guesses": guesses / games}


def escapes() -> bool:
    """Play the classic level. Trying the three lowest numbers is as good as trying any three."""
    lives = 5
    for size in (3, 4, 5):
        while randint(1, size) not in (1, 2, 3):
            lives -= 1
            if not lives:
                return False
    mine = 0
    his = 0
    while mine < 2 and his < 2:
        outcome = randrange(3)
        mine += outcome == 1
        his += outcome == 2
    return mine == 2


if __name__ == "__main__":
    what = sys.argv[1]
    count = int(sys.argv[2])
    if what == "escape":
        print(json.dumps({"games": count, "wins": sum(escapes() for _ in range(count))}))
    else:
        print(json.dumps(guess_with(what, count)))
