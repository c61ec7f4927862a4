"""Why each sum comes out as it does, in a sentence or two and a picture, as schools teach it.

Start at `explanation.py` for what an explanation is, and then read `dividing.py`, the shortest.
The words are put together in `game.wording.sums`, and `game.stage.sum_picture` draws the pictures.
"""

from functools import lru_cache

from game.rules.explanations.adding import explain_adding
from game.rules.explanations.dividing import explain_dividing
from game.rules.explanations.explanation import Explanation, say, solved
from game.rules.explanations.jumping import change_nothing, count_the_gap, explain_below_zero
from game.rules.explanations.multiplying import explain_multiplying
from game.rules.explanations.pictures import Bar, Counters
from game.rules.explanations.places import POWERS_OF_TEN
from game.rules.explanations.scaling import move_the_digits
from game.rules.explanations.taking_away import explain_taking_away
from game.rules.facts import Fact, Operation
from game.rules.families.family import TABLES
from game.rules.questions import Hidden, Question
from game.rules.translatable import N_

_FRAME = 10
_EXPLAINERS = {
    Operation.ADD: explain_adding,
    Operation.SUBTRACT: explain_taking_away,
    Operation.MULTIPLY: explain_multiplying,
    Operation.DIVIDE: explain_dividing,
}


def explain(fact: Fact) -> Explanation:
    """Return the way of thinking that suits a fact best."""
    if fact.is_below_zero:
        return explain_below_zero(fact)
    return _EXPLAINERS[fact.operation](fact)


@lru_cache(64)  # A picture on the screen asks for its explanation in every frame.
def explain_as_asked(question: Question) -> Explanation:
    """Explain how to find the hidden number, starting from those that are given."""
    if question.hidden is Hidden.RESULT:
        return explain(question.fact)
    if question.fact.operation in (Operation.ADD, Operation.SUBTRACT):
        return _explain_missing_term(question)
    return _explain_missing_factor(question)


def _explain_missing_term(question: Question) -> Explanation:
    fact = question.fact
    if question.answer < 0 or (fact.is_below_zero and question.hidden is Hidden.LEFT):
        return _work_backwards(question)
    if question.answer == fact.answer and 0 in (fact.left, fact.right) and fact.whole > _FRAME:
        return change_nothing(fact)
    if question.asks_how_many_went:
        start, end = fact.left, fact.answer
        english = N_("Start with {start}. Take {gap} away to leave {end}.")
    elif question.asks_how_many_more:
        start, end = fact.answer - question.answer, fact.answer
        english = N_("Start with {start}. It takes {gap} more to make {end}.")
    else:
        return _join_the_parts(
            question, [part for part in (fact.answer, fact.right) if part] or [0]
        )
    sentence = say(english, start=start, gap=question.answer, end=end)
    if fact.whole <= _FRAME and not fact.is_below_zero:
        low, high = sorted((start, end))
        counters = Counters(list(range(low)), list(range(low, high)), taken_away=end < start)
        return Explanation("FILL_THE_GAP", [sentence], counters)
    way = count_the_gap(start, end)
    return way if question.answer else way._replace(sentences=[sentence])


def _explain_missing_factor(question: Question) -> Explanation:
    fact = question.fact
    backwards = question.backwards
    if backwards.operation is Operation.MULTIPLY:  # The whole is missing, as in ? ÷ 7 = 6.
        if fact.answer in TABLES:
            return _join_the_parts(question, [fact.right] * fact.answer)
        return _work_backwards(question)
    is_beyond_the_tables = backwards.right not in TABLES or backwards.answer not in TABLES
    if fact.operation is Operation.DIVIDE and fact.right in POWERS_OF_TEN and is_beyond_the_tables:
        return move_the_digits(fact, asks_how_far=True)
    if fact.operation is Operation.DIVIDE:  # 42 ÷ ? = 6 is shown as groups of 6, so say why.
        return _work_backwards(question)
    return explain(backwards)


def _join_the_parts(question: Question, parts: list[int]) -> Explanation:
    sentence = say(N_("The parts make the whole: {sum}."), sum=solved(question.backwards))
    return Explanation("JOIN_THE_PARTS", [sentence], Bar(parts))


def _work_backwards(question: Question) -> Explanation:
    way = explain(question.backwards)
    undo = say(N_("Use {sum} to work backwards."), sum=str(question.backwards))
    return way._replace(sentences=[undo, *way.sentences])
