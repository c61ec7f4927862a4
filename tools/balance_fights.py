"""Prints how often bots win each of the Baron's fights, on its stretch's first and last planets."""

import argparse
from collections.abc import Sequence

from game.learning.star_map import STRETCHES
from game.levels.sums import QUIZ_LEVELS
from game.rules.facts import Fact
from game.rules.fights import FIGHTS
from game.rules.fights.fight import Fight
from game.selfplay.baron_run import BaronTally, Fighter, play_fights
from game.selfplay.habits import HABITS

SPEEDS = (2, 4, 8, 15)
_HEADINGS = ("Fight", "Planet", "Seconds", "Won at 0.9", "Won at 0.65", "Guessing", "Best habit")


def _tally(fight: Fight, facts: Sequence[Fact], fighter: Fighter, games: int) -> BaronTally:
    fights = play_fights(fight, facts, fighter, with_a_clock=True, games=games, seed=1)
    return sum(fights, BaronTally())


def _row(fight: Fight, planet: str, games: int) -> list[str]:
    """Give a figure for each speed, but only the worst of them for guessing and for habits."""
    facts = QUIZ_LEVELS.find(planet).settings.pool
    knowing = [_tally(fight, facts, Fighter(speed, 0.9), games) for speed in SPEEDS]
    shaky = [_tally(fight, facts, Fighter(speed, 0.65), games) for speed in SPEEDS]
    wins = {
        name: max(_tally(fight, facts, Fighter(speed, 0, habit), games).wins for speed in SPEEDS)
        for name, habit in HABITS.items()
    }
    best = max(wins, key=lambda name: wins[name])
    return [
        fight.name,
        planet,
        ", ".join(f"{tally.seconds / games:.0f}" for tally in knowing),
        f"{min(tally.wins for tally in knowing) / games:.1%}",
        ", ".join(f"{tally.wins / games:.0%}" for tally in shaky),
        f"{wins['guess'] / games:.1%}",
        f"{wins[best] / games:.1%} `{best}`" if wins[best] else "0.0%",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each bot at each speed")
    games = parser.parse_args().games
    print(f"| {' | '.join(_HEADINGS)} |")
    print("|---" * len(_HEADINGS) + "|")
    for fight, stretch in zip(FIGHTS, STRETCHES, strict=True):
        for planet in (stretch.planets[0], stretch.planets[-1]):
            print(f"| {' | '.join(_row(fight, planet.level, games))} |", flush=True)


if __name__ == "__main__":
    main()
