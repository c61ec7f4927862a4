"""One player's stars, bests and mastered facts, added up from their results."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from game.learning.practice import Deck, Mastery
from game.learning.results import Result, Span
from game.rules import GameName
from game.rules.facts import Fact


class Progress:
    def __init__(self, results: Iterable[Result] = ()) -> None:
        """`results` has the oldest first."""
        self._stars: Counter[GameName] = Counter()
        self._played: Counter[GameName] = Counter()
        self._bests: dict[tuple[GameName, str, Span], int] = {}
        self._deck = Deck()
        for result in results:
            self._stars[result.game] += result.stars
            self._played[result.game] += 1
            level = result.game, result.level, result.span
            self._bests[level] = max(result.score, self._bests.get(level, 0))
            if result.answers:
                self._deck.add_round(result.answers)
        self.mastery: Mapping[Fact, Mastery] = self._deck.mastery()
        """A fact that is absent has not been met yet."""

    def stars(self, game: GameName) -> int:
        return self._stars[game]

    def played(self, game: GameName) -> int:
        return self._played[game]

    def best(self, game: GameName, level: str, span: Span = None) -> int | None:
        """Return the best score. Where the player chooses the range, each range has its own."""
        return self._bests.get((game, level, span))

    def bests(self, game: GameName, level: str) -> dict[Span, int]:
        return {key[2]: best for key, best in self._bests.items() if key[:2] == (game, level)}

    def plan_practice(self, facts: Sequence[Fact], count: int, rng: Random) -> list[Fact]:
        """Choose a practice round from among `facts`, to pass to `QuizGame` as `planned`."""
        return self._deck.plan(facts, count, rng)
