"""How a sum is written and explained, in any game."""

from game.rules.facts import Fact, Lesson
from game.rules.families import explain
from game.rules.questions import Hidden, Question
from game.wording.language import _


def solved(fact: Fact) -> str:
    return f"{fact} = {fact.answer}"


def explanation(question: Question) -> str:
    """Return one sentence that shows why the answer is what it is."""
    way = explain(question.fact)
    fills_a_frame = way.method == "BOND_TO_TEN" and question.fact.belongs_to(Lesson.BONDS_TO_TEN)
    if question.hidden is Hidden.RESULT or fills_a_frame:
        return _(way.sentence).format_map(way.numbers)
    return _("Find the missing number another way: {sum}.").format(sum=solved(question.backwards))
