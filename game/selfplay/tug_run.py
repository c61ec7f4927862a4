"""Plays Tug of war between two bots, to show that a slow child can beat a quick one."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random

from game.rules.questions import Question
from game.rules.quiz import QuizSettings
from game.rules.sampling import sample_evenly
from game.rules.sides import Side
from game.rules.tug import SUMS_IN_A_BOUT, Bout, TugSettings
from game.selfplay.tug_players import Tugger


@dataclass(frozen=True)
class TugTally:
    """A count of finished bouts. Wins and losses are the first player's."""

    games: int = 0
    wins: int = 0
    losses: int = 0

    def __add__(self, other: "TugTally") -> "TugTally":
        return TugTally(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            losses=self.losses + other.losses,
        )

    @property
    def draws(self) -> int:
        return self.games - self.wins - self.losses


def play_bouts(
    settings: TugSettings,
    sums: QuizSettings,
    bots: Sequence[Tugger],
    *,
    games: int,
    seed: int,
    shown: bool = False,
) -> Generator[TugTally, None, None]:
    """Play so many bouts, and yield the tally of each."""
    rng = Random(f"tug {seed}")
    for number in range(1, games + 1):
        piles = [
            sums.ways_to_ask(sample_evenly(sums.pool, SUMS_IN_A_BOUT, rng), rng) for _bot in bots
        ]
        bout = Bout(settings, piles, rng)
        _pull_to_the_end(bout, bots, piles, rng)
        if shown:
            print(f"Game {number}: {_ending(bout)}")
        winner = bout.winner
        yield TugTally(games=1, wins=int(winner is Side.LEFT), losses=int(winner is Side.RIGHT))


def _pull_to_the_end(
    bout: Bout, bots: Sequence[Tugger], piles: Sequence[Sequence[Question]], rng: Random
) -> None:
    """Jump from one answer to the next, whichever bot's is due first."""
    answers = [[question.answer for question in pile] for pile in piles]
    moves = {side: bots[side].next_move(bout, side, answers[side], rng) for side in Side}
    while moves:
        side = min(moves, key=lambda each: moves[each].at)
        move = moves.pop(side)
        bout.advance(move.at - bout.seconds)
        if bout.over:
            return
        bout.answer(side, move.number)
        if bout.pullers[side].question:
            moves[side] = bots[side].next_move(bout, side, answers[side], rng)


def _ending(bout: Bout) -> str:
    first, second = (f"{puller.right} of {len(puller.pulls)}" for puller in bout.pullers)
    if bout.winner is None:
        result = "a draw"
    else:
        result = f"the {('first', 'second')[bout.winner]} won by {abs(bout.lead):.1f}"
    return f"{result}, with {first} right against {second}"
