"""Plays a contest's files, and ranks those that ran."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import combinations
from typing import NamedTuple

from game.rules.guess import GuessSettings
from game.rules.names import clean_name
from game.selfplay.contest.entrants import Entrant, Entries
from game.selfplay.runs import Plan
from game.selfplay.series import Series
from game.selfplay.students.matches import Score, play_match
from game.selfplay.students.process import StudentProcess
from game.selfplay.students.terms import IN_A_CONTEST
from game.selfplay.tally import Tally
from game.system.errors import InputError

DECIMAL_PLACES = 3
"""Means are shown to so many places. Those that look equal share a rank."""

_THREADS_FOR_EACH_CORE = 3
"""More than one, since a file that sleeps uses no core."""


class _Player(NamedTuple):
    """An entrant, and the process that is running their file."""

    entrant: Entrant
    process: StudentProcess


class _Match(NamedTuple):
    """A finished match. The score is as `first` sees it."""

    first: Entrant
    second: Entrant
    score: Score


def guess_contest(entries: Entries, settings: GuessSettings, plan: Plan) -> list[Entrant]:
    """Deal every file the same secrets, and return the entrants with the fewest guesses first."""
    series = Series(settings, plan.games, plan.seed, dealt=True)
    with (
        _started(entries) as players,
        plan.progress("contest", plan.games * len(players)) as advance,
    ):

        def play(player: _Player) -> None:
            tally = Tally()
            try:
                player.process.begin_guessing(series)
                for part in player.process.play_games(plan.games):
                    tally += part
                    advance(part.games)
            finally:
                advance(plan.games - tally.games)  # The games that a failed file never played.
                player.process.stop()
            player.entrant.figures = {"mean_guesses": tally.mean_guesses, "worst": tally.worst or 0}

        _side_by_side(play, players)
    return _ranked(entries.entrants, lambda figures: round(figures["mean_guesses"], DECIMAL_PLACES))


def duel_contest(entries: Entries, plan: Plan) -> list[Entrant]:
    """Play a match between every two files, and return the entrants with the best lead first."""
    if len(entries.entrants) < 2:
        raise InputError("a duel needs two files or more; to try one, see 'selfplay duel --help'")
    with _started(entries) as players:
        matches = _play_every_pair(players, plan)

    # A file that fails has met only some of the others. To count those matches would be unfair
    # to the rest, so they are all struck out.
    standing = [match for match in matches if not match.first.error and not match.second.error]
    for entrant in entries.entrants:
        if not entrant.error:
            entrant.figures = _duel_figures(_scores_of(entrant, standing))
    return _ranked(entries.entrants, lambda figures: -figures["lead"])


def _play_every_pair(players: list[_Player], plan: Plan) -> list[_Match]:
    def warm_up(player: _Player) -> None:
        player.process.begin_match(str(plan.seed))
        player.process.throw(None)

    # One throw each, all at once, so that the files that hang are waited for together.
    _side_by_side(warm_up, players)

    pairs = list(combinations(players, 2))
    matches = []
    with plan.progress("contest", plan.games * len(pairs)) as advance:
        for first, second in pairs:
            if not first.process.mistake and not second.process.mistake:
                seed = f"{plan.seed} {first.entrant.name} {second.entrant.name}"
                with suppress(InputError):  # The process that raised it keeps it, in `mistake`.
                    rounds = play_match(first.process, second.process, plan.games, seed)
                    matches.append(_Match(first.entrant, second.entrant, Score.of(rounds)))
            advance(plan.games)
    return matches


def _scores_of(entrant: Entrant, matches: list[_Match]) -> list[Score]:
    """Return the score of each of an entrant's matches, as they see it."""
    scores = []
    for match in matches:
        if match.first is entrant:
            scores.append(match.score)
        elif match.second is entrant:
            scores.append(match.score.for_the_other_side())
    return scores


def _duel_figures(scores: Sequence[Score]) -> dict[str, float]:
    won = sum(score.won for score in scores)
    lost = sum(score.lost for score in scores)
    return {
        "lead": won - lost,
        "throws_won": won,
        "throws_lost": lost,
        "matches_won": sum(score.won > score.lost for score in scores),
        "matches_lost": sum(score.won < score.lost for score in scores),
    }


@contextmanager
def _started(entries: Entries) -> Iterator[list[_Player]]:
    """Start a process for each file. At the end, stop them and note each one's mistake."""
    with ExitStack() as processes:
        players = []
        for entrant in entries.entrants:
            if not entrant.error:
                process = StudentProcess(entrant.path, IN_A_CONTEST, entries.folder)
                players.append(_Player(entrant, processes.enter_context(process)))
        # All load before any plays, or the first would be timed on a PC that is still busy.
        for player in players:
            with suppress(InputError):  # The process that raised it keeps it, in `mistake`.
                player.process.load()
        yield [player for player in players if not player.process.mistake]

    for entrant, process in players:
        if process.mistake:
            entrant.error = clean_name(process.mistake)
        else:
            entrant.remark = clean_name(process.remark)


def _side_by_side(play: Callable[[_Player], None], players: list[_Player]) -> None:
    """Call `play` for several players at a time. One's mistake does not stop the others."""

    def play_on(player: _Player) -> None:
        with suppress(InputError):  # The process that raised it keeps it, in `mistake`.
            play(player)

    pool = ThreadPoolExecutor(_THREADS_FOR_EACH_CORE * (os.cpu_count() or 1))
    try:
        list(pool.map(play_on, players))
    finally:
        # After Ctrl-C there is no need to wait: stopping the processes ends the threads.
        pool.shutdown(wait=False, cancel_futures=True)


def _ranked(entrants: list[Entrant], cost: Callable[[dict[str, float]], float]) -> list[Entrant]:
    """Rank by the lowest `cost` of their figures, and put those that failed last."""
    ran = [entrant for entrant in entrants if not entrant.error]
    failed = [entrant for entrant in entrants if entrant.error]
    ran.sort(key=lambda entrant: cost(entrant.figures))
    for entrant in ran:
        # Counting those who did better gives equals the same rank: 1, 1, 3.
        better = [other for other in ran if cost(other.figures) < cost(entrant.figures)]
        entrant.rank = len(better) + 1
    return ran + failed
