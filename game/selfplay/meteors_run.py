"""Plays Meteors with a bot, to show how hard a level is for a child of that speed.

The rules have no clock of their own: they are told how much time has passed. So the bot need not
wait for frames. It jumps straight to its next answer, and a whole flight is over in a moment.
"""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.settings import MeteorsSettings
from game.rules.quiz import QuizSettings, sample_evenly

_SPREAD = 0.35
"""Two answers in three take between 0.7 and 1.4 times the bot's usual time."""
_SUMS_IN_A_GAME = 60

# Decimals are not exact in a computer, so a jump aims a little past the moment that it wants.
_A_MOMENT = 1e-6
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Bot:
    """A pretend child, who has a speed and an accuracy."""

    seconds_per_answer: float
    accuracy: float
    """How often it knows the target's answer. Otherwise it fires a guess."""


@dataclass(frozen=True)
class MeteorsTally:
    """A count of finished games of Meteors. Each figure is a total over them all."""

    games: int = 0
    wins: int = 0
    score: int = 0
    seconds: float = 0
    right: int = 0

    def __add__(self, other: "MeteorsTally") -> "MeteorsTally":
        return MeteorsTally(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            score=self.score + other.score,
            seconds=self.seconds + other.seconds,
            right=self.right + other.right,
        )

    @property
    def losses(self) -> int:
        return self.games - self.wins


def play_games(
    settings: MeteorsSettings, sums: QuizSettings, bot: Bot, games: int, seed: int, shown: bool
) -> Generator[MeteorsTally, None, None]:
    """Play so many games, and yield the tally of each."""
    rng = Random(f"meteors {seed}")
    for number in range(1, games + 1):
        questions = sums.ways_to_ask(sample_evenly(sums.pool, _SUMS_IN_A_GAME, rng), rng)
        largest = max(question.answer for question in questions)
        game = MeteorsGame(settings, questions, rng)
        while not game.over:
            _take_a_turn(game, bot, largest, rng)
        if shown:
            ending = "chased off the Baron" if game.won else f"lost in wave {game.wave_number}"
            print(f"Game {number}: {ending}, with {game.bursts} right and {game.score:,} points")
        yield MeteorsTally(
            games=1, wins=int(game.won), score=game.score, seconds=game.seconds, right=game.bursts
        )


def _take_a_turn(game: MeteorsGame, bot: Bot, largest: int, rng: Random) -> None:
    """Think about the target, and fire at it unless it arrives first."""
    target = game.target
    # As for a child, most times are near the usual one, and a few are far longer.
    thinking = bot.seconds_per_answer * rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
    ready_at = game.seconds + max(thinking, game.gun_wait + _A_MOMENT)
    while game.seconds < ready_at - _ROUNDING:
        game.advance(min(ready_at - game.seconds, game.seconds_to_arrival + _ROUNDING))
        if game.over or target not in game.meteors:
            return
    if target:
        knows = rng.random() < bot.accuracy
        answer = target.question.answer if knows else rng.randint(0, largest)
        game.fire(answer)
