"""Plays every file in a folder, and ranks those that ran."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from game.rules.guess import GuessSettings
from game.rules.names import clean_name
from game.selfplay.bot import Bot
from game.selfplay.matches import FileDuellist, Score, play_match
from game.selfplay.runs import Plan
from game.selfplay.tally import Tally
from game.system.errors import InputError

_MOST_FILES = 100


@dataclass
class Entrant:
    path: Path
    error: str | None = None
    rank: int | None = None
    figures: dict[str, float] = field(default_factory=dict)
    """By their keys in the JSON. The first is what it is ranked by."""

    @property
    def name(self) -> str:
        return clean_name(self.path.stem)


def entrants_in(folder: Path) -> list[Entrant]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise InputError(f"{folder}: cannot be opened as a folder: {error.strerror}") from error
    # Notepad adds .txt to a name unless it is told not to.
    files = [path for path in paths if path.name.lower().endswith((".py", ".py.txt"))]
    if not 0 < len(files) <= _MOST_FILES:
        raise InputError(f"{folder}: expected 1 to {_MOST_FILES} .py files, found {len(files):,}")
    return [Entrant(path) for path in sorted(files, key=lambda path: path.name.casefold())]


def guess_contest(entrants: list[Entrant], settings: GuessSettings, plan: Plan) -> list[Entrant]:
    """All get the same secrets, and the fewest guesses win."""
    with plan.progress("contest", plan.games * len(entrants)) as advance, _bots(entrants) as bots:

        def play(entrant: Entrant) -> None:
            tally = Tally()
            try:
                for part in bots[entrant.path].play_guess(settings, plan.games, plan.seed):
                    tally += part
                    advance(part.games)
            finally:
                advance(plan.games - tally.games)
                bots[entrant.path].stop()
            entrant.figures = {"mean_guesses": tally.mean_guesses, "worst": tally.worst or 0}

        _side_by_side(play, entrants)
    return _ranked(entrants, highest_wins=False)


def duel_contest(entrants: list[Entrant], plan: Plan) -> list[Entrant]:
    """Each pair plays a match. A file that fails is struck from every match that it played."""
    if len(entrants) < 2:
        raise InputError("a duel needs two files or more; to try one, see 'selfplay duel --help'")
    pairs, scores = list(combinations(entrants, 2)), []
    with plan.progress("contest", plan.games * len(pairs)) as advance, _bots(entrants) as bots:
        duellists = {path: FileDuellist(bot) for path, bot in bots.items()}
        # One throw each, all at once, so that the files that hang are waited for together.
        _side_by_side(lambda each: _warm_up(duellists[each.path], plan.seed), entrants)
        for first, second in pairs:
            if not (bots[first.path].mistake or bots[second.path].mistake):
                sides = duellists[first.path], duellists[second.path]
                with suppress(InputError):  # The bot that raised it keeps it.
                    rounds = play_match(
                        *sides, plan.games, f"{plan.seed} {first.name} {second.name}"
                    )
                    scores.append((first, second, Score.of(rounds)))
            advance(plan.games)
    standing = [match for match in scores if not (match[0].error or match[1].error)]
    for entrant in (each for each in entrants if not each.error):
        own = [score for first, _second, score in standing if first is entrant]
        own += [Score(*reversed(score)) for _first, second, score in standing if second is entrant]
        entrant.figures = _duel_figures(own)
    return _ranked(entrants, highest_wins=True)


def _warm_up(duellist: FileDuellist, seed: int) -> None:
    duellist.begin_match(str(seed))
    duellist.throw(None)


def _duel_figures(scores: Sequence[Score]) -> dict[str, float]:
    won, lost = sum(score.won for score in scores), sum(score.lost for score in scores)
    return {
        "lead": won - lost,
        "throws_won": won,
        "throws_lost": lost,
        "matches_won": sum(score.won > score.lost for score in scores),
        "matches_lost": sum(score.won < score.lost for score in scores),
    }


@contextmanager
def _bots(entrants: list[Entrant]) -> Iterator[dict[Path, Bot]]:
    """Start a process for each file. At the end, stop them and note each one's mistake."""
    with ExitStack() as started:
        bots = {each.path: started.enter_context(Bot(each.path)) for each in entrants}
        for bot in bots.values():  # Or the first would be timed while the rest are starting.
            bot.wait_until_started()
        yield bots
    for entrant in entrants:
        if mistake := bots[entrant.path].mistake:
            entrant.error = clean_name(str(mistake).replace(str(entrant.path), entrant.path.name))


def _side_by_side(play: Callable[[Entrant], None], entrants: list[Entrant]) -> None:
    def play_on(entrant: Entrant) -> None:
        with suppress(InputError):  # The bot that raised it keeps it.
            play(entrant)

    # More than the cores, since a file that sleeps uses none.
    pool = ThreadPoolExecutor(3 * (os.cpu_count() or 1))
    try:
        list(pool.map(play_on, entrants))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # After Ctrl-C, stopping the bots ends it.


def _ranked(entrants: list[Entrant], highest_wins: bool) -> list[Entrant]:
    """Return the best first, and those that failed last. Equal figures share a rank."""

    def figure(entrant: Entrant) -> float:
        return next(iter(entrant.figures.values()))

    ran = sorted((each for each in entrants if not each.error), key=figure, reverse=highest_wins)
    figures = [figure(each) for each in ran]
    for entrant in ran:
        entrant.rank = figures.index(figure(entrant)) + 1
    return ran + [each for each in entrants if each.error]
