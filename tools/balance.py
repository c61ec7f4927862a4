"""Plays Meteors with bots, and prints the tables that docs/figures.md reports.

`python -m tools.balance` takes up to a quarter of an hour. With `--tables` it prints only some.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean, median

from game.cli.arguments import whole_number
from game.games.meteors.level import LEVELS
from game.levels.sums import QUIZ_LEVELS
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.pal import Pal
from game.rules.meteors.run import Run
from game.selfplay.layout import table
from game.selfplay.meteors_players import Bot, Player
from game.selfplay.meteors_run import Pilot

SECONDS = (2, 4, 8, 15)
PLANETS = (
    "adding-to-5",
    "within-10",
    "doubles",
    "within-20",
    "within-100",
    "times-2",
    "mixed-tables",
    "mixed-division",
)
_PLANETS_FOR_PAIRS = ("within-20", "within-100", "mixed-tables", "mixed-division")
"""The first stretch has one seat, and so no pairs."""
_CAREFUL = 0.95


def runs(planet: str, bot: Bot, games: int, pals: tuple[Pal, ...] = PALS) -> list[Run]:
    """Play the classic level on one planet. The same arguments give the same games."""
    settings = LEVELS.find().settings
    sums = QUIZ_LEVELS.find(planet)
    rng = Random(f"balance {planet}")
    return [Pilot(settings, sums, bot, rng, pals).play() for _game in range(games)]


def share_won(played: list[Run]) -> float:
    return fmean(run.won for run in played)


def mean_score(played: list[Run]) -> float:
    return fmean(run.score for run in played)


def sums_a_minute(played: list[Run]) -> float:
    flights = [run.flight for run in played]
    return 60 * sum(flight.bursts for flight in flights) / sum(flight.seconds for flight in flights)


def share_bumped(played: list[Run]) -> float:
    """Return the share of runs in which any meteor arrived."""
    return fmean(any(each.given is None for each in run.flight.logbook.answers) for run in played)


def _choosing(planet: str, seconds: float, games: int) -> str:
    bot = Bot(seconds, _CAREFUL)
    nearest = runs(planet, bot, games)
    chooser = runs(planet, replace(bot, player=Player.CHOOSER), games)
    score = mean_score(chooser) / mean_score(nearest)
    speed = sums_a_minute(chooser) / sums_a_minute(nearest)
    return f"{score:.2f} / {speed:.2f}"


def _wins(accuracy: float, player: Player = Player.NEAREST) -> Callable[[str, float, int], str]:
    def cell(planet: str, seconds: float, games: int) -> str:
        played = runs(planet, Bot(seconds, accuracy, player), games)
        return f"{fmean(run.flight.got_through for run in played):.0%} / {share_won(played):.0%}"

    return cell


def _bumped(planet: str, seconds: float, games: int) -> str:
    return f"{share_bumped(runs(planet, Bot(seconds, 1), games)):.1%}"


def _pairs(planet: str, seconds: float, games: int) -> str:
    """Give a chooser only two pals to pick from, for each pair that may fly together here."""
    answers = [fact.answer for fact in QUIZ_LEVELS.find(planet).settings.pool]
    suitable = [pal for pal in PALS if pal.suits(answers)]
    bot = Bot(seconds, _CAREFUL, Player.CHOOSER)
    scores = {
        f"{first.name}+{second.name}": mean_score(runs(planet, bot, games // 5, (first, second)))
        for first, second in combinations(suitable, 2)
        if first.rival != second.name
    }
    best = max(scores, key=lambda pair: scores[pair])
    return f"{scores[best] / median(scores.values()):.2f} {best}"


_TABLES = {
    "choosing": ("A chooser against nearest-only: score / sums a minute", _choosing),
    "careful": ("Right 9 times in 10: got through the waves / won", _wins(0.9)),
    "bumped": ("Never wrong: runs with any bump", _bumped),
    "hasty": ("Right 6 times in 10: got through the waves / won", _wins(0.6)),
    "guesser": ("A guesser: got through the waves / won", _wins(0)),
    "copier": ("A copier: got through the waves / won", _wins(0, Player.COPIER)),
    "pairs": ("The best pair of pals against the median pair", _pairs),
}


def _rows(name: str, games: int) -> Iterator[list[str]]:
    _title, cell = _TABLES[name]
    yield ["", *(f"{seconds} s" for seconds in SECONDS)]
    for planet in _PLANETS_FOR_PAIRS if name == "pairs" else PLANETS:
        yield [planet, *(cell(planet, seconds, games) for seconds in SECONDS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=_TABLES, default=list(_TABLES))
    parser.add_argument(
        "--games",
        type=whole_number(5, 100_000),
        default=200,
        help="for each cell; a fifth for a pair",
    )
    options = parser.parse_args()
    for name in options.tables:
        title, _cell = _TABLES[name]
        print(title, table(list(_rows(name, options.games)), "<>>>>"), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
