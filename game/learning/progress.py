"""One player's stars, bests, place on the map and learner, added up from what was saved."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from game.learning.first_flight import FIRST_FLIGHT, starting_planet
from game.learning.learner import Learner
from game.learning.meals import Meals
from game.learning.results import PRIZE_RULES, LanguageChoice, Outfit, Record, Result, Span
from game.learning.star_map import PATH, STARS_TO_MOVE_ON
from game.rules import GameName

_FULL_RANGE = 100
"""Stars that were won among fewer numbers than this count towards no prize."""
_MOST_STARS = 3


class Progress:
    """All that one player has achieved. It starts empty, and each record is added to it in turn."""

    def __init__(self, records: Iterable[Record] = (), timed: bool = True) -> None:
        """`records` has the oldest first. With `timed` off, the player's speed is not judged."""
        self.learner = Learner(timed)
        self.meals = Meals()
        self.records_added = 0
        self.class_beat: set[str] = set()
        """The machines that the player's class has beaten."""
        self.planet_stars: Counter[str] = Counter()
        """The most stars that each planet has given."""
        self.finished_under_old_rules: set[str] = set()
        """The planets that were finished in a release that asked less for the top prizes."""
        self.start: str | None = None
        """The planet that the first flight chose."""
        self.outfit: Outfit | None = None
        self.language_choices: list[LanguageChoice] = []
        self.known_by_day: dict[date, int] = {}
        """How many facts were known at the end of each day on which sums were answered."""
        self.work_done: set[str] = set()
        """The ids of the set work that has been done."""
        self.widest_won = 0
        """The size of the widest range in which the number was found."""
        self._last_finished = PATH[0]
        """The planet that was finished most recently, or that the first flight chose."""
        self._stars: Counter[GameName] = Counter()
        self._counted: Counter[str] = Counter()
        """The most stars that each planet or level has added to the total."""
        self._played: Counter[GameName] = Counter()
        self._bests: dict[tuple[GameName, str], dict[Span, int]] = {}
        self._level_stars: Counter[tuple[GameName, str]] = Counter()
        self._won: set[tuple[GameName, str]] = set()
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        """Add a game or a choice of outfit. Of a game given up or shared, only answers count."""
        self.records_added += 1
        if isinstance(record, Result):
            self._add_answers(record)
            self.class_beat.update(record.class_beat)
            if not (record.given_up or record.for_two):
                self._add_finished_game(record)
        elif record.language:
            self.language_choices.append(record.language)
        elif self.outfit is None or record.number >= self.outfit.number:
            self.outfit = record

    def stars(self, game: GameName) -> int:
        """Return a game's share of `star_total`."""
        return self._stars[game]

    def played(self, game: GameName) -> int:
        """Return how many times a game has been played to its end."""
        return self._played[game]

    def best(self, game: GameName, level: str, span: Span = None) -> int | None:
        """Return the best score. Where the player chooses the range, each range has its own."""
        return self.bests(game, level).get(span)

    def bests(self, game: GameName, level: str) -> dict[Span, int]:
        """Return a level's best score for each range that has been played."""
        return dict(self._bests.get((game, level), {}))

    def best_stars(self, game: GameName, level: str) -> int:
        """Return the most stars won in one game of a level, whichever sums it asked."""
        return self._level_stars[game, level]

    def has_won(self, game: GameName, level: str) -> bool:
        return (game, level) in self._won

    @property
    def star_total(self) -> int:
        """The one total that a child sees, and that wins prizes: the best of each level."""
        return self._stars.total()

    @property
    def map_stars(self) -> int:
        """The stars on the map. Only a planet's best counts, so repeating one adds nothing."""
        return self.planet_stars.total()

    @property
    def is_new_to_the_map(self) -> bool:
        """Whether nothing yet says where the child should start."""
        return self.start is None and not self.map_stars

    def has_finished(self, planet: str) -> bool:
        return self.planet_stars[planet] >= STARS_TO_MOVE_ON

    @property
    def place(self) -> int:
        """How far along `PATH` the child has got."""
        return max(PATH.index(self.start or PATH[0]), PATH.index(self._last_finished))

    @property
    def furthest(self) -> int:
        """The furthest that the child has ever got. Going back to an easy planet leaves it."""
        finished = [index for index, planet in enumerate(PATH) if self.has_finished(planet)]
        return max([self.place, *finished])

    def next_planet(self, on_offer: Iterable[str] = PATH) -> str | None:
        """Return the first unfinished planet, going on from where the child has got to."""
        offered = set(on_offer)
        # After the last planet, work back through any that were skipped, the hardest first.
        for planet in (*PATH[self.place :], *reversed(PATH[: self.place])):
            if planet in offered and not self.has_finished(planet):
                return planet
        return None

    def planet_to_better(self, on_offer: Iterable[str]) -> str | None:
        """Return the hardest planet that still has a star to give."""
        offered = set(on_offer)
        short = [each for each in PATH if each in offered and self.planet_stars[each] < _MOST_STARS]
        return short[-1] if short else None

    def _add_answers(self, result: Result) -> None:
        if result.answers:
            day = result.finished.date()
            self.learner.add_round(result.answers, day)
            self.meals.add(result.answers, day)
            self.known_by_day[day] = self.learner.known

    def _add_finished_game(self, result: Result) -> None:
        level = result.level.partition("/")[0]  # Leave out which sums it asked.
        self._add_to_the_total(result, level)
        self._played[result.game] += 1
        self._add_to_bests(result, level)
        if result.was_attempted:
            self.work_done.update(result.work)
        if result.answers and level == FIRST_FLIGHT:
            self.start = starting_planet(result.answers)
            self._last_finished = self.start
        # Some of the Baron's fights ask no plain sum, and so have no answers.
        if result.answers or result.won is not None:
            self._add_to_planet(result)

    def _add_to_the_total(self, result: Result, level: str) -> None:
        """Add the stars that better a level's best, so that repeating an easy one wins nothing."""
        source = result.planet or f"{result.game}/{level}"
        stars = result.planet_stars if _is_full_size(result) else 0
        gained = max(0, stars - self._counted[source])
        self._counted[source] += gained
        # Earlier releases showed the stars of every game added up, and those all stay.
        self._stars[result.game] += result.stars if result.prize_rules < PRIZE_RULES else gained

    def _add_to_bests(self, result: Result, level: str) -> None:
        bests = self._bests.setdefault((result.game, result.level), {})
        bests[result.span] = max(result.score, bests.get(result.span, 0))
        search = result.search
        if _is_full_size(result):
            best_stars = self._level_stars[result.game, level]
            self._level_stars[result.game, level] = max(result.stars, best_stars)
        if result.won:
            self._won.add((result.game, level))
            if search is not None:
                self.widest_won = max(self.widest_won, search.size)

    def _add_to_planet(self, result: Result) -> None:
        planet = result.planet
        if planet is None:
            return
        stars = result.planet_stars
        best_so_far = self.planet_stars[planet]
        self.planet_stars[planet] = max(min(stars, _MOST_STARS), best_so_far)
        # A level that only shares a planet's sums wins its stars, but does not move the child.
        if planet == result.sums and best_so_far < STARS_TO_MOVE_ON <= stars:
            self._last_finished = planet
        if result.prize_rules < PRIZE_RULES and stars >= STARS_TO_MOVE_ON:
            self.finished_under_old_rules.add(planet)


def _is_full_size(result: Result) -> bool:
    return result.search is None or result.search.size >= _FULL_RANGE
