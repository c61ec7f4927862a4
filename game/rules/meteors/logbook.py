"""What is written down during a flight: the answers for the report, and the shots for the stars."""

from statistics import fmean

from game.rules.meteors.meteor import Meteor
from game.rules.quiz import Answer

_COPIES_IN_A_ROW = 2
_EXCUSED_HITS = 6
"""So many hits on sums that stayed through a pause are put down to interruptions."""
_LATELY = 10
_MISSES_WHEN_STRUGGLING = 3


class Logbook:
    """The player's first answer to each meteor, and how their shots have gone."""

    def __init__(self) -> None:
        self.answers: list[Answer] = []
        """A meteor that arrived unanswered has `None` for its answer."""
        self.strays = 0
        """Mistakes that count against no sum. Several misses in a row are one."""
        self.unplaced_misses = 0
        """The sums that are left out of `answers` because a stray shot came just before them."""
        self.wrong_shots = 0
        """Every wrong number, even a second try or one of a row of strays."""
        self.last_shot_strayed = False
        self.thinking_since = 0.0
        self._hits: list[bool] = []
        self._helped_hits_in_a_row = 0
        self._right_after_a_pause = 0

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def tries(self) -> int:
        return len(self.answers) + self.strays

    @property
    def share_right(self) -> float:
        """What the stars go by. A right answer with a pause to think in is at best left out."""
        excused = min(self._right_after_a_pause, _EXCUSED_HITS)
        return (self.right - self._right_after_a_pause) / max(self.tries - excused, 1)

    @property
    def is_pausing_to_think(self) -> bool:
        return self._right_after_a_pause > _EXCUSED_HITS

    @property
    def share_of_hits(self) -> float:
        """How many of the shots so far have hit, from 0 to 1."""
        return fmean(self._hits) if self._hits else 1

    @property
    def latest_shots(self) -> tuple[bool, ...]:
        """Whether each of the last few hit. A meteor that arrived is a miss too."""
        return tuple(self._hits[-_LATELY:])

    @property
    def is_struggling(self) -> bool:
        return self._hits[-_LATELY:].count(False) >= _MISSES_WHEN_STRUGGLING

    @property
    def is_only_copying(self) -> bool:
        """Whether hit after hit has had its picture. Such hits bring a wave's end no nearer."""
        return self._helped_hits_in_a_row > _COPIES_IN_A_ROW

    def is_first_try(self, meteor: Meteor) -> bool:
        """Tell whether an answer is surely the first. A stray shot may have been for any meteor."""
        return not meteor.missed and not self.last_shot_strayed

    def note_answer(self, meteor: Meteor, given: int | None, now: float) -> None:
        """Keep an answer if it is the meteor's first, and start the time for the next."""
        is_right = given == meteor.question.answer
        may_be_a_second_try = is_right and self.last_shot_strayed
        if may_be_a_second_try and not meteor.missed:
            self.unplaced_misses += 1
        elif not meteor.missed:
            fact, hidden = meteor.question
            seconds = now - self.thinking_since
            # A picture that came late, and led to no answer, has been no help.
            helped = meteor.with_picture if given is None else meteor.is_helped
            if is_right and meteor.outlasted_a_pause:
                helped = True
                self._right_after_a_pause += 1
            self.answers.append(Answer(fact, given, seconds, hidden, helped))
        if is_right:
            self._helped_hits_in_a_row = self._helped_hits_in_a_row + 1 if meteor.is_helped else 0
        elif given is not None:
            self.wrong_shots += 1
        self._hits.append(is_right)
        self.last_shot_strayed = False
        self.thinking_since = now

    def note_passed_over(self) -> None:
        self.strays += 1

    def note_waited_for_help(self) -> None:
        self.strays += 1

    def note_stray(self, now: float) -> None:
        if not self.last_shot_strayed:
            self.strays += 1
        self.wrong_shots += 1
        self._hits.append(False)
        self.last_shot_strayed = True
        self.thinking_since = now
