"""One player's stars, bests, place on the map and learner, added up from what was saved."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from game.learning.first_flight import FIRST_FLIGHT, starting_planet
from game.learning.learner import Learner
from game.learning.results import Outfit, Record, Result, Span
from game.learning.star_map import PATH, SAME_SUMS, STARS_TO_MOVE_ON
from game.rules import GameName

_FULL_RANGE = 100


class Progress:
    def __init__(self, records: Iterable[Record] = (), timed: bool = True) -> None:
        """`records` has the oldest first."""
        self.learner = Learner(timed)
        self.records_added = 0
        self.planet_stars: Counter[str] = Counter()
        self.start: str | None = None
        """The planet that the first flight chose."""
        self.outfit: Outfit | None = None
        self.known_by_day: dict[date, int] = {}
        self.work_done: set[str] = set()
        self.widest_won = 0
        """The size of the widest range in which the number was found."""
        self._last_finished = PATH[0]
        self._stars: Counter[GameName] = Counter()
        self._played: Counter[GameName] = Counter()
        self._bests: dict[tuple[GameName, str, Span], int] = {}
        self._level_stars: Counter[tuple[GameName, str]] = Counter()
        self._won: set[tuple[GameName, str]] = set()
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        self.records_added += 1
        if isinstance(record, Result):
            self._add_answers(record)
            if not record.given_up:
                self._add_result(record)
        elif self.outfit is None or record.number >= self.outfit.number:
            self.outfit = record

    def stars(self, game: GameName) -> int:
        return self._stars[game]

    def played(self, game: GameName) -> int:
        return self._played[game]

    def best(self, game: GameName, level: str, span: Span = None) -> int | None:
        """Return the best score. Where the player chooses the range, each range has its own."""
        return self._bests.get((game, level, span))

    def bests(self, game: GameName, level: str) -> dict[Span, int]:
        return {key[2]: best for key, best in self._bests.items() if key[:2] == (game, level)}

    def best_stars(self, game: GameName, level: str) -> int:
        """Return the most stars won in one game of a level, whichever sums it asked."""
        return self._level_stars[game, level]

    def has_won(self, game: GameName, level: str) -> bool:
        return (game, level) in self._won

    @property
    def map_stars(self) -> int:
        """Only each planet's best counts, so repeating an easy one adds nothing."""
        return self.planet_stars.total()

    def next_planet(self, on_offer: Iterable[str] = PATH) -> str | None:
        """Return the first unfinished planet, going on from where the child has got to."""
        here = max(PATH.index(self.start or PATH[0]), PATH.index(self._last_finished))
        onwards, offered = PATH[here:] + PATH[:here], set(on_offer)
        unfinished = (name for name in onwards if self.planet_stars[name] < STARS_TO_MOVE_ON)
        return next((name for name in unfinished if name in offered), None)

    def _add_answers(self, result: Result) -> None:
        if result.answers:
            day = result.finished.date()
            self.learner.add_round(result.answers, day)
            self.known_by_day[day] = self.learner.known

    def _add_result(self, result: Result) -> None:
        game, span, level = result.game, result.span, result.level.partition("/")[0]
        if result.was_attempted:
            self.work_done.update(result.work)
        self._stars[game] += result.stars
        self._played[game] += 1
        self._bests[game, result.level, span] = max(
            result.score, self._bests.get((game, result.level, span), 0)
        )
        size = span[1] - span[0] + 1 if span else _FULL_RANGE
        if size >= _FULL_RANGE:
            self._level_stars[game, level] = max(result.stars, self._level_stars[game, level])
        if result.won:
            self._won.add((game, level))
            self.widest_won = max(self.widest_won, size if span else 0)
        if not result.answers:
            return
        if level == FIRST_FLIGHT:
            self.start = self._last_finished = starting_planet(result.answers)
        self._add_to_planet(result.sums, result.stars)

    def _add_to_planet(self, sums: str, stars: int) -> None:
        planet = SAME_SUMS.get(sums, sums)
        if planet in PATH:
            if planet == sums and self.planet_stars[planet] < STARS_TO_MOVE_ON <= stars:
                self._last_finished = planet
            self.planet_stars[planet] = max(min(stars, 3), self.planet_stars[planet])
