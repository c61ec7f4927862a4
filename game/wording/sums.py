"""How a sum is written and explained, in any game."""

from game.rules.explanations import explain_as_asked
from game.rules.facts import Fact, Operation
from game.rules.hints import TableRows, hint_for
from game.rules.questions import Hidden, Question
from game.system.language import _


def solved(fact: Fact) -> str:
    """Write a sum with its answer."""
    return f"{fact} = {fact.answer}"


def explanation(question: Question) -> str:
    """Return one sentence that shows why the answer is what it is."""
    if question.hidden is Hidden.RESULT or question.asks_how_many_more:
        way = explain_as_asked(question)
        return _(way.sentence).format_map(way.numbers)
    hint = hint_for(question)
    if isinstance(hint, TableRows) and hint.lacks_a_factor:
        near, asked = (Fact(hint.size, Operation.MULTIPLY, times) for times in hint.times[-2:])
        sentence = _("Use the {table} times table: {near}, so {sum}.")
        return sentence.format(table=hint.size, near=solved(near), sum=solved(asked))
    return _("Find the missing number another way: {sum}.").format(sum=solved(question.backwards))
