"""What counts as having done the work that a teacher set, for the child and on the desk."""

import pytest

from game.classroom.report.live import attempts_at
from game.classroom.report.records import Player
from game.classroom.school import Work
from game.learning.progress import Progress
from game.rules.facts import all_facts
from game.rules.quiz import Answer
from tests.classroom.helpers import answers, result

WORK = Work("week-1", "times-7", None)
UNTOUCHED = tuple(Answer(fact, None, 9.0) for fact in all_facts()[:3])
ALL_WRONG = tuple(answers(all_facts()[:3], right=False))


@pytest.mark.parametrize(
    ("round_played", "is_done", "has_tried"),
    [
        pytest.param({"answers": ALL_WRONG}, True, True, id="all wrong"),
        pytest.param({"answers": UNTOUCHED}, False, False, id="never touched"),
        pytest.param({"given_up": True}, False, True, id="abandoned"),
    ],
)
def test_only_a_finished_round_with_an_answer_in_it_is_done(round_played, is_done, has_tried):
    played = result(work=(WORK.id,), **round_played)
    (attempt,) = attempts_at(WORK, [Player("Jo", True, results=[played])])
    assert (attempt.best is not None) == is_done
    assert attempt.has_tried == has_tried
    assert (WORK.id in Progress([played]).work_done) == is_done
