"""One game of Meteors: a flight through the waves, and then the fight that it leads to."""

from collections.abc import Sequence
from random import Random

from game.rules import IllegalMoveError
from game.rules.facts import Fact
from game.rules.fights import FIGHTS
from game.rules.fights.battle import Battle
from game.rules.meteors.flight import Flight
from game.rules.meteors.pace import within_limits
from game.rules.questions import Question
from game.rules.quiz import Answer

_WAVES_FOR_A_STAR = 3
_RIGHT_FOR_TWO_STARS = 0.75
_RIGHT_FOR_THREE_STARS = 0.9


class Run:
    """The two parts of a game, added up as one result. The fight keeps to the `facts` given."""

    def __init__(self, flight: Flight, facts: Sequence[Fact], rng: Random) -> None:
        self.flight = flight
        self.fight: Battle | None = None
        self._has_left_the_fight = False
        self._facts = facts
        self._rng = rng

    def begin_fight(self) -> Battle:
        if not self.is_due_a_fight:
            raise IllegalMoveError("the Baron is not waiting for a fight")
        flight = self.flight
        fight = FIGHTS[flight.course.stretch]
        pace = self.pace_for_the_fight
        self.fight = Battle(fight, self._facts, self._rng, pace, flight.crew.hearts, flight.timing)
        return self.fight

    def wind_up(self) -> None:
        """Leaving is a fair end to an endless flight, and leaving the fight is only losing it."""
        flight = self.flight
        if self.over:
            return
        if flight.got_through:
            self._has_left_the_fight = True
        elif flight.settings.endless and flight.bursts:
            flight.stop()

    @property
    def pace_for_the_fight(self) -> float:
        """The fight's length is set by the time for a hit, and a miss takes time too."""
        return within_limits(self.flight.pace / self.flight.logbook.share_of_hits)

    @property
    def is_due_a_fight(self) -> bool:
        if self._has_left_the_fight:
            return False
        return self.flight.got_through and self.flight.course.ends_in_a_fight and not self.fight

    @property
    def over(self) -> bool:
        if self.fight:
            return self.fight.over or self._has_left_the_fight
        return self.flight.over and not self.is_due_a_fight

    @property
    def won(self) -> bool:
        if self.fight:
            return self.fight.won
        return self.flight.got_through and not self.flight.course.ends_in_a_fight

    @property
    def score(self) -> int:
        return self.flight.score + (self.fight.score if self.fight else 0)

    @property
    def seconds(self) -> float:
        return self.flight.seconds + (self.fight.seconds if self.fight else 0)

    @property
    def answers(self) -> list[Answer]:
        return self.flight.logbook.answers + (self.fight.answers if self.fight else [])

    @property
    def missed(self) -> list[Question]:
        """The questions whose first answer was wrong, once each."""
        return list(dict.fromkeys(answer.question for answer in self.answers if not answer.right))

    @property
    def stars(self) -> int:
        """Stars go by the flight's first answers. An endless game counts its waves.

        Two stars finish a planet, so a run whose fight is lost or left earns one at most.
        """
        flight = self.flight
        if flight.settings.endless:
            # At a pick, the wave that has just ended is not yet in `waves_done`.
            waves = flight.wave_number if flight.offer else flight.waves_done
            return min(3, waves // _WAVES_FOR_A_STAR)
        if not flight.got_through:
            return 0
        share_right = flight.logbook.share_right
        is_good = share_right >= _RIGHT_FOR_TWO_STARS
        if not self.won:
            return 1 if is_good else 0
        return 1 + is_good + (share_right >= _RIGHT_FOR_THREE_STARS)
