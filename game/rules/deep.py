"""Deep: games of Guess in wider and wider seas, all on one tank of guesses."""

from dataclasses import dataclass
from random import Random

from game.rules.guess import GuessGame, GuessSettings, Reply
from game.rules.stopwatch import Clock


@dataclass(frozen=True)
class DeepSettings(GuessSettings):
    """What a level decides about a deep dive. `maximum` is that of the last and widest sea."""

    seas: tuple[int, ...]
    """The highest number of each sea."""
    tank: int
    """How many guesses a full tank holds."""
    refill: int
    """How many guesses a pearl puts back."""


class DeepGame:
    """One deep dive. Each sea hides a pearl, and finding it starts the next sea at once.

    Each sea is a whole `GuessGame`, so none of that game's rules is written again here.
    """

    def __init__(self, settings: DeepSettings, rng: Random, clock: Clock) -> None:
        self.settings = settings
        self._rng = rng
        self._clock = clock
        self.seas: list[GuessGame] = []
        """The seas reached so far."""
        self.guesses_left = settings.tank
        self._dive()

    def guess(self, number: int) -> Reply:
        """Make a guess in the current sea, and return its reply."""
        reply = self.sea.guess(number)
        if not reply.refused:
            self.guesses_left -= 1
        if reply is Reply.FOUND and not self.won:
            self.guesses_left = min(self.guesses_left + self.settings.refill, self.settings.tank)
            self._dive()
        return reply

    def _dive(self) -> None:
        """Start the next sea. Its limit is what the tank holds, so it ends when that is empty."""
        sea = GuessSettings(
            minimum=self.settings.minimum,
            maximum=self.settings.seas[len(self.seas)],
            limit=self.guesses_left,
            spare_guesses=self.settings.spare_guesses,
            scoring=self.settings.scoring,
        )
        self.seas.append(GuessGame(sea, self._rng, self._clock))

    @property
    def sea(self) -> GuessGame:
        """The sea that is being searched, or the one in which the game ended."""
        return self.seas[-1]

    @property
    def pearls(self) -> int:
        return sum(sea.won for sea in self.seas)

    @property
    def won(self) -> bool:
        return self.pearls == len(self.settings.seas)

    @property
    def over(self) -> bool:
        return self.sea.over

    @property
    def guesses_made(self) -> int:
        return sum(sea.guesses_made for sea in self.seas)

    @property
    def seconds(self) -> float:
        return sum(sea.seconds for sea in self.seas)

    @property
    def score(self) -> int:
        """Each pearl earns what a win in its sea would, and is kept if the tank runs out."""
        return sum(sea.score for sea in self.seas)

    @property
    def stars(self) -> int:
        """One for each third of the pearls."""
        return 3 * self.pearls // len(self.settings.seas)
