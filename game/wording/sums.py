"""How a sum is written and explained, in any game."""

from game.rules.facts import Fact
from game.rules.families import explain
from game.rules.questions import Hidden, Question
from game.wording.language import _


def solved(fact: Fact) -> str:
    """Write a sum with its answer."""
    return f"{fact} = {fact.answer}"


def explanation(question: Question) -> str:
    """Return one sentence that shows why the answer is what it is."""
    way = explain(question.fact)
    # "7 and 3 fill the frame" explains 7 + ? = 10 as well as it does 7 + 3.
    fills_a_frame = way.method == "BOND_TO_TEN"
    if question.hidden is Hidden.RESULT or fills_a_frame:
        return _(way.sentence).format_map(way.numbers)
    return _("Find the missing number another way: {sum}.").format(sum=solved(question.backwards))
