"""Why each sum comes out as it does, in a sentence and a picture."""

from dataclasses import replace
from functools import lru_cache

from game.rules.explanations.adding import explain_adding
from game.rules.explanations.dividing import explain_dividing
from game.rules.explanations.explanation import Explanation
from game.rules.explanations.multiplying import explain_multiplying
from game.rules.explanations.pictures import Counters, Gap, Leaps
from game.rules.explanations.taking_away import explain_taking_away
from game.rules.facts import Fact, Operation
from game.rules.questions import Hidden, Question
from game.rules.translatable import N_

_FRAME = 10
_EXPLAINERS = {
    Operation.ADD: explain_adding,
    Operation.SUBTRACT: explain_taking_away,
    Operation.MULTIPLY: explain_multiplying,
    Operation.DIVIDE: explain_dividing,
}


@lru_cache(64)  # A picture on the screen asks for its explanation in every frame.
def explain(fact: Fact) -> Explanation:
    """Return the way of thinking that suits a fact best."""
    return _EXPLAINERS[fact.operation](fact)


def explain_as_asked(question: Question) -> Explanation:
    """Explain how to find the hidden number, starting from those that are given."""
    fact = question.fact
    if question.asks_how_many_more:
        return _explain_how_many_more(fact.answer - question.answer, fact.answer)
    way = explain(question.backwards)
    if question.asks_how_many_went:
        return replace(way, picture=_gap_between(fact.left, fact.answer))
    if fact.operation is Operation.SUBTRACT and question.hidden is Hidden.LEFT and fact.right:
        return replace(way, picture=Leaps([fact.answer, fact.left]))
    return way


def _explain_how_many_more(given: int, whole: int) -> Explanation:
    sentence = N_("Start with {given}. It takes {gap} more to make {whole}.")
    numbers = {"given": given, "gap": whole - given, "whole": whole}
    counters = Counters(list(range(given)), list(range(given, whole)), taken_away=False)
    picture = counters if whole <= _FRAME else _gap_between(given, whole)
    return Explanation("FILL_THE_GAP", sentence, numbers, picture)


def _gap_between(start: int, end: int) -> Gap:
    """Stop at the first ten on the way, if there is one: 3 to 20 is 3, 10, 20."""
    way = range(start, end, 1 if end > start else -1)
    tens = [number for number in way[1 : _FRAME + 1] if number % _FRAME == 0]
    return Gap([start, *tens, end])
