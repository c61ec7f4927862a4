"""Plays the Baron's fights with a bot, to show how hard each is for a child of that speed."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random

from game.rules.facts import Fact
from game.rules.fights.battle import HINT_SECONDS, Battle
from game.rules.fights.fight import Fight, Move
from game.rules.fights.number_line import NumberLine
from game.selfplay.habits import Habit, guess

_SPREAD = 0.35
"""Two moves in three take between 0.7 and 1.4 times the bot's usual time."""
_EACH_FURTHER_NUMBER = 0.5
"""Finding a move takes one answer's time, and each number after its first takes half as long."""
_ESTIMATE_ERROR = 2.5
"""Nobody reads a number line exactly. Two good estimates in three are within this."""


@dataclass(frozen=True)
class Fighter:
    """A pretend child, who has a speed and an accuracy."""

    seconds_per_answer: float
    accuracy: float
    """How often it knows a right move. Otherwise it falls back on its habit."""
    habit: Habit = guess


@dataclass(frozen=True)
class BaronTally:
    """A count of finished fights. Each figure is a total over them all."""

    games: int = 0
    wins: int = 0
    seconds: float = 0
    moves: int = 0

    def __add__(self, other: "BaronTally") -> "BaronTally":
        return BaronTally(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            seconds=self.seconds + other.seconds,
            moves=self.moves + other.moves,
        )

    @property
    def losses(self) -> int:
        return self.games - self.wins


def play_fights(
    fight: Fight,
    facts: Sequence[Fact],
    fighter: Fighter,
    *,
    with_a_clock: bool,
    games: int,
    seed: int,
    shown: bool = False,
) -> Generator[BaronTally, None, None]:
    """Play so many fights, and yield the tally of each."""
    rng = Random(f"baron {seed}")
    pace = fighter.seconds_per_answer if with_a_clock else None
    for number in range(1, games + 1):
        battle = Battle(fight, facts, rng, pace)
        fight_to_the_end(battle, fighter, rng)
        if shown:
            ending = "beat the Baron" if battle.won else f"lost in phase {battle.phase + 1}"
            print(f"Game {number}: {ending}, and missed {battle.misses} of {battle.moves} moves")
        yield BaronTally(games=1, wins=int(battle.won), seconds=battle.seconds, moves=battle.moves)


def fight_to_the_end(battle: Battle, fighter: Fighter, rng: Random) -> None:
    made: list[Move] = []
    while not battle.over:
        take_a_turn(battle, fighter, made, rng)


def take_a_turn(battle: Battle, fighter: Fighter, made: list[Move], rng: Random) -> None:
    """Make a move and add it to those `made`, or else look at the right one after a miss."""
    if battle.correction:
        battle.advance(fighter.seconds_per_answer / 2)
        if not battle.over:  # A fight for two can be lost while a miss is looked at.
            battle.go_on()
    else:
        _make_a_move(battle, fighter, made, rng)


def _make_a_move(battle: Battle, fighter: Fighter, made: list[Move], rng: Random) -> None:
    """Think, and enter one number after another, unless the pie comes first."""
    puzzle = battle.puzzle
    known = _a_good_move(battle, rng) if rng.random() < fighter.accuracy else None
    if known is None and battle.moves == 0:
        battle.advance(HINT_SECONDS)  # Even a guesser can copy the hint.
        known = battle.hint
    thinking = fighter.seconds_per_answer * rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
    moves_before = battle.moves
    move: Move = ()
    while battle.moves == moves_before:
        battle.advance(thinking * (_EACH_FURTHER_NUMBER if battle.loaded else 1))
        if battle.correction or battle.over:
            return
        loaded = battle.loaded
        number = known[len(loaded)] if known else fighter.habit(puzzle, loaded, made, rng)
        if number not in puzzle.choices(loaded):
            number = guess(puzzle, loaded, made, rng)
        move = (*loaded, number)
        battle.enter(number)
    made.append(move)


def _a_good_move(battle: Battle, rng: Random) -> Move:
    puzzle = battle.puzzle
    if isinstance(puzzle, NumberLine):
        estimate = round(rng.gauss(puzzle.place, _ESTIMATE_ERROR))
        return (min(max(estimate, puzzle.start), puzzle.end),)
    return rng.choice(puzzle.right_moves)
