"""Tallies: what the games of a run add up to.

A tally keeps counts, and not the games themselves. So a billion games take no more memory than
ten, and the tallies of two parts of a run can simply be added.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from game.rules.escape import BOSS_DOOR, EscapeGame
from game.rules.guess import GuessGame


@dataclass(frozen=True)
class Bar:
    """One bar of a histogram: the games that were won in `first` to `last` guesses."""

    first: int
    last: int
    games: int


@dataclass(frozen=True)
class Tally:
    """A count of finished games of Guess. `Tally()` holds none, and `+` adds two together."""

    games: int = 0
    guesses: int = 0
    """All the guesses made, in won and lost games alike."""
    histogram: dict[int, int] = field(default_factory=dict)
    """Games won, keyed by the number of guesses. No count is zero, and the keys have no order."""

    @classmethod
    def of_game(cls, game: GuessGame) -> "Tally":
        histogram = {game.guesses_made: 1} if game.won else {}
        return cls(games=1, guesses=game.guesses_made, histogram=histogram)

    @classmethod
    def of_turns(cls, games: int, hits_of_each_turn: Iterable[int], most_turns: int) -> "Tally":
        """Count games that are played side by side, given how many are won in each turn."""
        histogram: dict[int, int] = {}
        guesses = 0
        playing = games
        for turn, hits in enumerate(islice(hits_of_each_turn, most_turns), start=1):
            guesses += playing
            if hits:
                histogram[turn] = hits
                playing -= hits
            if not playing:
                break
        return cls(games, guesses, histogram)

    def __add__(self, other: "Tally") -> "Tally":
        histogram = self.histogram.copy()
        for guesses, games in other.histogram.items():
            histogram[guesses] = histogram.get(guesses, 0) + games
        return Tally(self.games + other.games, self.guesses + other.guesses, histogram)

    @property
    def wins(self) -> int:
        return sum(self.histogram.values())

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def mean_guesses(self) -> float:
        """The mean over all games, lost ones too, or 0 if there are none."""
        return self.guesses / self.games if self.games else 0.0

    @property
    def best(self) -> int | None:
        """The fewest guesses in a win, or `None` if no game was won."""
        return min(self.histogram, default=None)

    @property
    def worst(self) -> int | None:
        """The most guesses in a win, or `None` if no game was won."""
        return max(self.histogram, default=None)

    def bars(self, most: int, up_to: int | None = None) -> list[Bar]:
        """Group the histogram into at most `most` bars of equal width, from one guess on.

        They reach the worst win. To line up several tallies, give their worst as `up_to`.
        """
        up_to = up_to or self.worst
        if up_to is None:
            return []
        width = math.ceil(up_to / most)
        heights = [0] * math.ceil(up_to / width)
        for guesses, games in self.histogram.items():
            heights[(guesses - 1) // width] += games
        return [
            Bar(index * width + 1, (index + 1) * width, games)
            for index, games in enumerate(heights)
        ]


@dataclass(frozen=True)
class EscapeTally:
    """A count of finished games of Escape."""

    games: int = 0
    lost_behind: Counter[int] = field(default_factory=Counter)
    """Games lost, keyed by the door that the player was behind at the end."""

    @classmethod
    def of_game(cls, game: EscapeGame) -> "EscapeTally":
        if game.won:
            return cls(games=1)
        door = BOSS_DOOR if game.room is None else game.room.door
        return cls(games=1, lost_behind=Counter({door: 1}))

    def __add__(self, other: "EscapeTally") -> "EscapeTally":
        return EscapeTally(self.games + other.games, self.lost_behind + other.lost_behind)

    @property
    def wins(self) -> int:
        return self.games - self.losses

    @property
    def losses(self) -> int:
        return self.lost_behind.total()


def best_possible_mean(size: int) -> float:
    """Return the lowest mean of any strategy that always finds one of `size` numbers.

    At most one number is found by the first guess, two by the second, four by the third...
    """
    total = 0
    unfound = size
    found_next = 1
    while unfound > 0:
        total += unfound  # Each number that is not found yet costs one more guess.
        unfound -= found_next
        found_next *= 2
    return total / size
