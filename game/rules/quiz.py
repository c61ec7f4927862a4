"""Quiz: a round of sums, each of them a `QandA`.

All of a round's questions are dealt at the start. Each then takes the same steps:

    `answer`          the first answer, which is the only one that is marked
    `retype`          after a miss, in some levels, until the right answer has been typed
    `next_question`

The game keeps a list of answers, and no score. The score, the stars and whether it is over are
worked out from that list when they are asked for, so they can never disagree with it.

Four classes have much the same name, so here they are side by side:

    `Fact`      a piece of arithmetic:               7 + 5 is 12
    `Question`  a fact with one number hidden:       7 + ? = 12
    `QandA`     one question, chosen at random, with its words and its right answer
    `Answer`    what a player replied to it, and how long that took

Start at `QandA`, and then read `QuizGame.answer`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random

from game.rules import IllegalMoveError, tables_check
from game.rules.facts import Fact, Lesson, Operation, all_facts
from game.rules.families import FAMILIES
from game.rules.families.beyond import BELOW_ZERO, Kind
from game.rules.families.family import TABLES, Bounds
from game.rules.hardness import hardest, no_easier
from game.rules.questions import Hidden, Question, any_below_zero
from game.rules.sampling import choose_facts
from game.rules.stopwatch import Clock, Stopwatch
from game.rules.tables_check import either_way

_GRACE_SECONDS = 0.25  # What is typed when the time runs out counts, though a frame has passed.
_TENTHS_FOR_EACH_STAR = (4, 7, 10)


class QandA:
    """One question and its answer, both made in the constructor.

    It is an addition or a subtraction whose operands and answer are all from 0 to 20. Each of
    the 462 such facts is equally likely.

    >>> import random
    >>> fact = QandA(random.Random(1))
    >>> fact.question
    '3 + 8'
    >>> fact.answer
    11
    >>> fact.check(11)
    True
    """

    def __init__(self, rng: Random | None = None, *, among: Sequence[Fact | Question] = ()) -> None:
        """Choose a fact. Pass a seeded `rng` to get the same one every time.

        `among` narrows the choice.
        """
        # Choosing from a list of every fact makes them equally likely. Choosing one number and
        # then another that fits would not: 20 + 0 would come up far more often than 0 + 20.
        chosen = (rng or Random()).choice(among or all_facts())
        self.asked = chosen if isinstance(chosen, Question) else Question(chosen)
        self.fact = self.asked.fact
        self.question: str = self.asked.short
        """The sum, such as `"13 + 4"` or `"12 - 6"`."""
        self.answer: int = self.asked.answer
        """The right answer."""

    def check(self, answer: int) -> bool:
        """Tell whether `answer` is the right one."""
        return answer == self.answer


@dataclass(frozen=True)
class QuizSettings:
    """What a level decides: which sums may be asked, how many, and in what way."""

    questions: int
    smallest: int
    largest: int
    operations: tuple[Operation, ...]
    lesson: Lesson
    practice: bool
    """Bring back the facts that this player missed."""
    retype: bool
    """After a miss, the player types the right answer before going on."""
    tables: tuple[int, ...] = TABLES
    missing: bool = False
    """Hide one of the smaller numbers, as in `7 + ? = 12`."""
    sums: tuple[Question, ...] = ()
    """A teacher's own. If there are any, only they are asked."""
    time_limit: int = 0
    """The seconds for each answer, or 0 for no clock."""
    is_tables_check: bool = False
    """Ask as England's tables check does, with no help until the end."""
    kinds: tuple[Kind, ...] = ()
    """Harder kinds of sum, which are asked as well as those of `operations`."""
    adds_kinds_met: bool = False
    """Practice also asks each child the harder kinds that they have met."""

    @property
    def goes_below_zero(self) -> bool:
        """Whether any of its sums has a negative number, so that a keypad needs a minus."""
        return BELOW_ZERO in self.kinds or any_below_zero(self.sums)

    @property
    def facts(self) -> list[Fact]:
        """Every fact that this level can ask."""
        return list(self.pool)

    @cached_property
    def pool(self) -> tuple[Fact, ...]:
        """The same as `facts`, worked out once."""
        return tuple(self._find_facts())

    @cached_property
    def is_a_full_check(self) -> bool:
        """Whether it has the form of England's own paper. A teacher's check need not."""
        has_the_form = self.questions == tables_check.QUESTIONS and not (self.sums or self.missing)
        if not (self.is_tables_check and has_the_form and self.operations == (Operation.MULTIPLY,)):
            return False
        return set(self.pool).issuperset(tables_check.PAPER_FACTS)

    @property
    def has_facts(self) -> bool:
        """Tell this without finding them all, since a level to 100 has thousands."""
        return any(self._find_facts())

    def _find_facts(self) -> Iterable[Fact]:
        if self.sums:
            return dict.fromkeys(question.fact for question in self.sums)
        bounds = Bounds(self.smallest, self.largest, self.tables)
        families = (family for family in FAMILIES if family.operation in self.operations)
        facts = (fact for family in families for fact in family.facts(bounds))
        if self.lesson is not Lesson.ALL:
            facts = (fact for fact in facts if fact.belongs_to(self.lesson))
        return chain(facts, (fact for kind in self.kinds for fact in kind.facts))

    def ways_to_ask(self, facts: Sequence[Fact], rng: Random) -> list[Question]:
        """Return the questions that ask these of the level's facts."""
        if self.sums:
            return [question for fact in facts for question in self.sums if question.fact == fact]
        if not self.missing:
            return [Question(fact) for fact in facts]
        return [Question(fact, _part_to_hide(fact, rng)) for fact in facts]


def _part_to_hide(fact: Fact, rng: Random) -> Hidden:
    """Choose one of the smaller numbers. In `12 - 5`, the one on the left is not one of them."""
    if fact.answer == fact.whole:
        return rng.choice((Hidden.LEFT, Hidden.RIGHT))
    return Hidden.RIGHT


@dataclass(frozen=True, slots=True)
class Answer:
    """A player's first answer to one question."""

    fact: Fact
    given: int | None
    """`None` if the time ran out."""
    seconds: float
    hidden: Hidden = Hidden.RESULT
    helped: bool = False
    """The picture was showing."""

    @property
    def question(self) -> Question:
        return Question(self.fact, self.hidden)

    @property
    def right(self) -> bool:
        wanted = self.fact.answer if self.hidden is Hidden.RESULT else self.question.answer
        return self.given == wanted


class QuizGame:
    """One round of the Quiz. The facts in `planned` are asked among the random ones."""

    def __init__(
        self, settings: QuizSettings, rng: Random, clock: Clock, planned: Sequence[Fact] = ()
    ) -> None:
        self.settings = settings
        self.answers: list[Answer] = []
        self.number = 1
        """The current question's number, from 1."""
        self.must_retype = False
        self.helped = False
        """Set it when the player is shown the picture before answering."""
        self.pauses = 0
        """How many times the clock was stopped while a sum was waiting for its answer."""
        self._questions = _deal(settings, rng, planned)
        self._rng = rng
        self._replaced: list[QandA] = []
        self._stopwatch = Stopwatch(clock)
        self._asked_at = 0.0

    def answer(self, given: int | None) -> Answer:
        """Score the first answer to the current question. One that comes too late is none."""
        if self.answered:
            raise IllegalMoveError("only the first answer is scored")
        # The rules check the time themselves, so it holds in the window and in the terminal.
        taken = self.seconds - self._asked_at
        limit = self.settings.time_limit
        if limit and taken > limit + _GRACE_SECONDS:
            given = None
        # What was typed is kept, and not just the mark, since it shows a teacher what went wrong.
        answer = Answer(self.fact, given, taken, self.question.asked.hidden, self.helped)
        self.answers.append(answer)
        # Typing the right answer makes it, and not the mistake, the last thing that was practised.
        self.must_retype = self.settings.retype and not answer.right
        if self.over:
            self._stopwatch.stop()
        return answer

    def retype(self, given: int) -> bool:
        """Tell whether the player has now typed the right answer. The mark does not change."""
        if not self.must_retype:
            raise IllegalMoveError("there is no answer to type again")
        self.must_retype = not self.question.check(given)
        return not self.must_retype

    def next_question(self) -> None:
        """Go on. It is a move of its own, so that time spent on an explanation is not counted."""
        if self.over or self.must_retype or not self.answered:
            raise IllegalMoveError("there is no next question yet")
        self.number += 1
        self.helped = False
        self._asked_at = self.seconds

    def replace_question(self) -> None:
        """Ask another sum in place of the current one, and start its time again.

        This follows a pause in a timed level. The player could have solved the old sum meanwhile.
        If no other sum can take its place, it stays, and its time runs on.
        """
        if self.answered:
            raise IllegalMoveError("the question has been answered")
        self.pauses += 1
        if others := self._stand_ins():
            self._replaced.append(self.question)
            ways = self.settings.ways_to_ask(others, self._rng)
            self._questions[self.number - 1] = QandA(self._rng, among=ways)
            self.helped = False
            self._asked_at = self.seconds

    def _stand_ins(self) -> list[Fact]:
        """Return the facts that could replace the current one: as hard as it, and new if may be."""
        facts: Sequence[Fact] = self.settings.pool
        if self.settings.is_a_full_check:
            paper = [each.fact for each in self._questions]
            facts = tables_check.stand_ins(paper, self.number - 1)
        elif self.settings.is_tables_check:
            facts = tables_check.hard_ones_first(facts, self._rng)
        # 7 × 8 and 8 × 7 are the same to someone who has had time to work one out.
        replaced = {either_way(each.fact) for each in self._replaced}
        others = [fact for fact in facts if fact != self.fact]
        on_the_paper = {either_way(each.fact) for each in self._questions}
        spare = [fact for fact in others if either_way(fact) not in on_the_paper]
        unseen = [fact for fact in spare if either_way(fact) not in replaced]
        return (
            no_easier(unseen, than=self.fact)
            or no_easier(spare, than=self.fact)
            or hardest(unseen or others)
        )

    @property
    def question(self) -> QandA:
        return self._questions[self.number - 1]

    @property
    def fact(self) -> Fact:
        return self.question.fact

    @property
    def answered(self) -> bool:
        """Whether the current question has its mark."""
        return len(self.answers) == self.number

    @property
    def over(self) -> bool:
        """Whether every question has its mark."""
        return len(self.answers) == self.settings.questions

    @property
    def seconds(self) -> float:
        return self._stopwatch.elapsed()

    @property
    def seconds_left(self) -> float | None:
        """The time left for the current question, or `None` if the level has no clock."""
        limit = self.settings.time_limit
        return max(0, limit - (self.seconds - self._asked_at)) if limit else None

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)  # `True` counts as 1.

    @property
    def missed(self) -> list[Fact]:
        """The facts answered wrongly, once each."""
        # A dictionary drops repeats as a set does, but it keeps the order.
        return list(dict.fromkeys(answer.fact for answer in self.answers if not answer.right))

    @property
    def missed_questions(self) -> list[Question]:
        return list(dict.fromkeys(answer.question for answer in self.answers if not answer.right))

    @property
    def tenths(self) -> int:
        """The score out of 10, whatever the length of the round."""
        if self.score == 0:
            return 0
        # Rounding down keeps 10 for a perfect round. But 1 right out of 25 should not read as none.
        return max(1, 10 * self.score // self.settings.questions)

    @property
    def stars(self) -> int:
        """One star from 4 out of 10, two from 7, and three for 10. Only the first allows help."""
        first, *later = _TENTHS_FOR_EACH_STAR
        unhelped = sum(answer.right and not answer.helped for answer in self.answers)
        unhelped_tenths = 10 * unhelped // self.settings.questions
        return (self.tenths >= first) + sum(unhelped_tenths >= needed for needed in later)


def _deal(settings: QuizSettings, rng: Random, planned: Sequence[Fact]) -> list[QandA]:
    """Make a round's questions. None repeats until the level has run out of them."""
    if settings.is_a_full_check:
        return [QandA(rng, among=[fact]) for fact in tables_check.deal_paper(rng)]
    facts = settings.pool
    count = settings.questions
    if settings.is_tables_check:
        facts = tables_check.hard_ones_first(facts, rng)[:count]
        planned = facts
    # As with a pack of cards, a question that has been dealt is out of the pile.
    pile = settings.ways_to_ask(choose_facts(facts, planned, count, rng), rng)
    questions: list[QandA] = []
    last_fact = None
    while len(questions) < count:
        if not pile:
            pile = settings.ways_to_ask(facts, rng)
        # Even a new pile should not begin with the sum that the old one ended on.
        fresh = [each for each in pile if each.fact != last_fact]
        question = QandA(rng, among=fresh or pile)
        pile.remove(question.asked)
        questions.append(question)
        last_fact = question.fact
    return questions
