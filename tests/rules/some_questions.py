"""Questions of every kind, for the tests of explanations, hints and pictures."""

from functools import cache
from itertools import product
from random import Random

from game.rules.facts import Fact, Operation
from game.rules.families import FAMILIES
from game.rules.families.beyond import KINDS
from game.rules.families.family import Bounds
from game.rules.questions import Hidden, Question, read_question

AWKWARD = (0, 1, 2, 7, 10, 13, 25, 30, 99, 100, 101, 199, 300, 503, 1000, 4096, 9999, 10_000)


@cache
def on_the_map():
    """Every sum that a planet asks, and the smaller ones with each number missing."""
    facts = [fact for family in FAMILIES for fact in family.facts(Bounds(largest=100))]
    beyond = [fact for kind in KINDS for fact in kind.facts]
    small = [fact for family in FAMILIES for fact in family.facts(Bounds())]
    small += beyond[::5] + facts[::20]
    missing = [Question(fact, hidden) for fact in small for hidden in (Hidden.LEFT, Hidden.RIGHT)]
    return [Question(fact) for fact in facts + beyond] + missing


@cache
def by_teachers():
    """Awkward and random sums that a teacher may write, with any number missing."""
    rng = Random(1)
    pairs = list(product(AWKWARD, repeat=2))
    pairs += [tuple(rng.randrange(10 ** rng.randint(1, 4)) for _ in "ab") for _ in range(150)]
    pairs += [(a * x, b * y) for a, b in pairs[::7] for x, y in ((-1, 1), (1, -1), (-1, -1))]
    questions = []
    for (left, right), operation, hidden in product(pairs, Operation, Hidden):
        fact = Fact(left * right if operation is Operation.DIVIDE else left, operation, right)
        try:
            questions.append(read_question(str(Question(fact, hidden))))
        except (ValueError, ZeroDivisionError):
            continue  # A teacher may not write this one.
    return questions
