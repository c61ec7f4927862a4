"""What is worked out for one child before take-off."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.facts import Fact
from game.rules.meteors.course import Course
from game.rules.meteors.pace import FIRST_PACE
from game.rules.questions import Question
from game.rules.timing import Timing


@dataclass(frozen=True)
class FlightPlan:
    """A child's course, sums and pace. It is the same whether they fly alone or with a friend."""

    course: Course
    facts: Sequence[Fact]
    questions: Sequence[Question]
    """The facts, as they are asked."""
    pace: float = FIRST_PACE
    harder: Sequence[Question] = ()
    timing: Timing = Timing.USUAL
