"""Plays Meteors for two with pairs of bots, and prints the table that docs/figures.md reports."""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import fmean

from game.cli.arguments import whole_number
from game.games.meteors.level import LEVELS
from game.levels.sums import QUIZ_LEVELS
from game.rules.meteors.together.events import Rescued
from game.rules.sides import Side
from game.selfplay.layout import table
from game.selfplay.meteors_players import Bot, Player
from game.selfplay.meteors_together import Pair
from tools.balance import runs, share_won

Child = tuple[str, Bot]
"""The name of a planet, and the bot that flies its sums."""

SIX = "within-10", Bot(15, 0.9)
EIGHT = "within-20", Bot(5, 0.9)
TEN = "mixed-tables", Bot(2, 0.9)
SHAKY_SIX = "within-10", Bot(15, 0.6)
HASTY_TEN = "mixed-tables", Bot(2, 0.6)
GUESSER = "within-10", Bot(4, 0)
COPIER = "within-10", Bot(4, 0, Player.COPIER)
IDLER = "within-10", Bot(3600, 0)

_PAIRS = {
    "15 s beside 2 s": (SIX, TEN),
    "15 s beside 15 s": (SIX, SIX),
    "5 s beside 5 s": (EIGHT, EIGHT),
    "2 s beside 2 s": (TEN, TEN),
    "shaky 15 s beside 2 s": (SHAKY_SIX, TEN),
    "15 s beside shaky 2 s": (SIX, HASTY_TEN),
    "both shaky": (SHAKY_SIX, HASTY_TEN),
    "a guesser beside 2 s": (GUESSER, TEN),
    "a copier beside 2 s": (COPIER, TEN),
    "two guessers": (GUESSER, GUESSER),
    "an idler beside 2 s": (IDLER, TEN),
}


def played(left: Child, right: Child, games: int) -> list[Pair]:
    """Play the classic level. The same arguments give the same games."""
    settings = LEVELS.find().settings
    seats = [(QUIZ_LEVELS.find(planet), bot) for planet, bot in (left, right)]
    rng = Random("balance together")
    pairs = [Pair(settings, seats, rng) for _game in range(games)]
    for pair in pairs:
        pair.play()
    return pairs


def won(pairs: list[Pair]) -> float:
    return fmean(pair.run.won for pair in pairs)


def part_in_the_fight(pairs: list[Pair], side: Side) -> float:
    """Return how much of the machine one side broke, in the games that were won."""
    raids = [pair.run.raid for pair in pairs if pair.run.raid and pair.run.won]
    halves = [[flank.damage / flank.share for flank in raid.flanks] for raid in raids]
    return fmean(each[side] / sum(each) for each in halves) if halves else 0


def rescues_of(pairs: list[Pair], side: Side) -> float:
    return fmean(
        sum(on is side and isinstance(event, Rescued) for on, event in pair.reports)
        for pair in pairs
    )


def _rows(games: int) -> Iterator[list[str]]:
    yield ["", "won", "won alone", "minutes", "bursts", "rescued", "first's part in the fight"]
    for name, children in _PAIRS.items():
        pairs = played(*children, games)
        alone = [share_won(runs(planet, bot, games)) for planet, bot in children]
        bursts = [fmean(pair.run.runs[side].flight.bursts for pair in pairs) for side in Side]
        yield [
            name,
            f"{won(pairs):.0%}",
            " / ".join(f"{share:.0%}" for share in alone),
            f"{fmean(pair.run.runs[Side.LEFT].seconds for pair in pairs) / 60:.1f}",
            " / ".join(f"{count:.0f}" for count in bursts),
            " / ".join(f"{rescues_of(pairs, side):.1f}" for side in Side),
            f"{part_in_the_fight(pairs, Side.LEFT):.0%}",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(5, 100_000), default=200, help="for each row")
    print(table(list(_rows(parser.parse_args().games)), "<>>>>>>"))


if __name__ == "__main__":
    main()
