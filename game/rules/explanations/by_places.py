"""The ways of adding and taking away that work place by place, with blocks or in columns."""

from game.rules.explanations.explanation import (
    Count,
    Explanation,
    Sentence,
    Thing,
    added_up,
    joined,
    say,
    say_and_then,
    say_so,
    say_split,
    solved,
)
from game.rules.explanations.jumping import stops_by_units
from game.rules.explanations.pictures import Blocks, Columns, Counters, Leaps
from game.rules.explanations.places import by_place, carried, column_terms, regroups, unit_of
from game.rules.facts import LARGEST, Fact, Operation
from game.rules.translatable import N_

MOST_BLOCKS = 100
"""A larger sum than this is written in columns."""

_UNITS = {100: Thing.HUNDREDS, 10: Thing.TENS}
_CARRIES = (
    N_("{sum}, so carry a ten."),
    N_("{sum}, so carry a hundred."),
    N_("{sum}, so carry a thousand."),
)


def shared_unit(fact: Fact) -> int | None:
    """Return 10 or 100 if a sum is only a small one in tens or hundreds, as 30 + 40 is."""
    for unit in _UNITS:
        if fact.left % unit == 0 and fact.right % unit == 0 and fact.whole <= LARGEST * unit:
            return unit
    return None


def count_in_units(fact: Fact, unit: int) -> Explanation:
    """Think of 30 + 40 as 3 tens and 4 tens."""
    is_adding = fact.operation is Operation.ADD
    if is_adding:
        english = N_("{first} and {second} make {total}: that is {answer}.")
    else:
        english = N_("{first} take away {second} leaves {total}: that is {answer}.")
    first, second, total = (
        Count(number // unit, _UNITS[unit]) for number in (fact.left, fact.right, fact.answer)
    )
    sentence = say(english, first=first, second=second, total=total, answer=fact.answer)
    if fact.whole <= MOST_BLOCKS and unit == 10:
        return Explanation("COUNT_TENS", [sentence], Blocks(fact))
    cells = list(range(fact.whole // unit))
    kept = len(cells) - second.number
    counters = Counters(cells[:kept], cells[kept:], taken_away=not is_adding, worth=unit)
    return Explanation("COUNT_UNITS", [sentence], counters)


def add_by_places(fact: Fact) -> Explanation:
    """Add each place, and carry from any that comes to ten or more."""
    answer = fact.answer
    terms = column_terms(fact)
    carrying = zip(_CARRIES, terms, carried(fact)[1:], strict=False)
    sentences = [say(english, sum=added_up(column)) for english, column, out in carrying if out]
    if answer > MOST_BLOCKS:
        if way := _change_one_place(fact) or _change_one_place(_turned_round(fact)):
            return way
        sentences = sentences or _split(fact.left, fact.right)
        last = say(N_("The columns make {sum}."), sum=added_up(by_place(answer)))
        return Explanation("ADD_IN_COLUMNS", [*sentences, last], Columns(fact))
    tens, ones = answer - answer % 10, answer % 10
    if not sentences:
        english = N_("The tens make {tens} and the ones make {ones}: that is {answer}.")
        last = say(english, tens=tens, ones=ones, answer=answer)
        return Explanation("TENS_AND_ONES", [last], Blocks(fact))
    if ones:
        last = say_and_then(added_up(terms[1]), tens, answer)
    else:
        last = say(N_("The tens make {sum}."), sum=added_up(terms[1]))
    return Explanation("CARRY", [sentences[0], last], Blocks(fact))


def take_by_places(fact: Fact) -> Explanation:
    """Exchange for any place that has too few, and then take each place away."""
    answer = fact.answer
    terms = column_terms(fact)
    sentences: list[Sentence] = []
    if regroups(fact):
        parts = joined([column[0] for column in reversed(terms) if column[0]])
        sentences = [say(N_("Exchange, so that {whole} is {parts}."), whole=fact.left, parts=parts)]
    if fact.left >= MOST_BLOCKS:
        if way := _change_one_place(fact):
            return way
        sentences = [*(sentences or _split(fact.left)), *_split(fact.right)]
        last = say(N_("The columns leave {sum}."), sum=added_up(by_place(answer)))
        return Explanation("TAKE_IN_COLUMNS", [*sentences, last], Columns(fact))
    if not sentences:
        english = N_("The tens leave {tens} and the ones leave {ones}: that is {answer}.")
        last = say(english, tens=answer - answer % 10, ones=answer % 10, answer=answer)
        return Explanation("TENS_AND_ONES", [last], Blocks(fact))
    ones, tens = (solved(Fact(top, Operation.SUBTRACT, taken)) for top, taken in terms)
    last = say(N_("{ones} and {tens}, so {answer} is left."), ones=ones, tens=tens, answer=answer)
    return Explanation("EXCHANGE", [*sentences, last], Blocks(fact))


def _change_one_place(fact: Fact) -> Explanation | None:
    """Explain a sum such as 462 − 30, in which only one digit changes. It needs no columns."""
    unit = unit_of(fact.right)
    changing = fact.left // unit % 10 * unit
    if fact.right % unit or regroups(fact) or changing in (0, fact.left):
        return None
    sentence = say_so(fact._replace(left=changing), fact)
    return Explanation("ONE_PLACE", [sentence], Leaps(stops_by_units(fact.left, fact.answer)))


def _turned_round(fact: Fact) -> Fact:
    return fact._replace(left=fact.right, right=fact.left)


def _split(*numbers: int) -> list[Sentence]:
    """Show the places of each number that has more than one."""
    return [say_split(parts) for parts in map(by_place, dict.fromkeys(numbers)) if len(parts) > 1]
