"""Plays Meteors with a bot that has a speed and an accuracy, jumping from answer to answer."""

from collections.abc import Generator
from dataclasses import astuple, dataclass
from random import Random

from game.rules.meteors.flight import MeteorsGame, MeteorsSettings
from game.rules.quiz import QuizSettings, sample_evenly

_SPREAD = 0.35
"""Two answers in three take between 0.7 and 1.4 times the bot's usual time."""
_SUMS_IN_A_GAME = 60


@dataclass(frozen=True)
class Bot:
    seconds_per_answer: float
    accuracy: float
    """How often it knows the target's answer. Otherwise it fires a guess."""


@dataclass(frozen=True)
class MeteorsTally:
    """Totals over finished games."""

    games: int = 0
    wins: int = 0
    score: int = 0
    seconds: float = 0
    right: int = 0

    def __add__(self, other: "MeteorsTally") -> "MeteorsTally":
        return MeteorsTally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def losses(self) -> int:
        return self.games - self.wins


def play_games(
    settings: MeteorsSettings, sums: QuizSettings, bot: Bot, games: int, seed: int, shown: bool
) -> Generator[MeteorsTally, None, None]:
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
        yield MeteorsTally(1, 1 if game.won else 0, game.score, game.seconds, game.bursts)


def _take_a_turn(game: MeteorsGame, bot: Bot, largest: int, rng: Random) -> None:
    """Think about the target, and fire at it unless it arrives first."""
    target = game.target
    thinking = bot.seconds_per_answer * rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
    ready_at = game.seconds + max(thinking, game.gun_wait + 1e-6)
    while game.seconds < ready_at - 1e-9:
        game.advance(min(ready_at - game.seconds, game.seconds_to_arrival + 1e-9))
        if game.over or target not in game.meteors:
            return
    if target:
        knows = rng.random() < bot.accuracy
        game.fire(target.question.answer if knows else rng.randint(0, largest))
