"""How a sum is written and explained, in any game."""

from game.rules.facts import Fact
from game.rules.families import explain
from game.wording.language import _


def question(fact: Fact) -> str:
    return f"{fact} = ?"


def solved(fact: Fact) -> str:
    return f"{fact} = {fact.answer}"


def explanation(fact: Fact) -> str:
    """Return one sentence that shows why the answer is what it is."""
    way = explain(fact)
    return _(way.sentence).format_map(way.numbers)


def missed_heading() -> str:
    return _("Sums to practise:")
