"""Quiz: a round of sums, each of them a `QandA`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from random import Random

from game.rules import IllegalMoveError
from game.rules.facts import Fact, Lesson, Operation, all_facts
from game.rules.families import FAMILIES
from game.rules.families.family import TABLES, Bounds
from game.rules.questions import Hidden, Question
from game.rules.stopwatch import Clock, Stopwatch

_GRACE_SECONDS = 0.25  # What is typed when the time runs out counts, though a frame has passed.
_MANY_FACTS = 500  # More than a teacher may list, and than the classic level has.
_CHECKED_MOST = (6, 7, 8, 9, 12)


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
    seconds: int = 0
    """The time for each answer, or 0 for no clock."""
    check: bool = False
    """Ask as England's tables check does, with no help until the end."""

    @property
    def facts(self) -> list[Fact]:
        """Every fact that this level can ask."""
        return list(self.pool)

    @cached_property
    def pool(self) -> tuple[Fact, ...]:
        """The same as `facts`, worked out once."""
        return tuple(self._find_facts())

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
        if self.lesson is Lesson.ALL:
            return facts
        return (fact for fact in facts if fact.belongs_to(self.lesson))

    def ways_to_ask(self, facts: Sequence[Fact], rng: Random) -> list[Question]:
        """Return the questions that ask these of the level's facts."""
        if self.sums:
            return [question for fact in facts for question in self.sums if question.fact == fact]
        if not self.missing:
            return [Question(fact) for fact in facts]
        either = (Hidden.LEFT, Hidden.RIGHT)
        return [
            Question(fact, rng.choice(either) if fact.answer == fact.whole else Hidden.RIGHT)
            for fact in facts
        ]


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
    """One round. The facts in `planned` are asked among the random ones."""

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
        self._questions = _deal(settings, rng, planned)
        self._rng = rng
        self._replaced: list[QandA] = []
        self._stopwatch = Stopwatch(clock)
        self._asked_at = 0.0

    def answer(self, given: int | None) -> Answer:
        """Score the first answer to the current question. One that comes too late is none."""
        if self.answered:
            raise IllegalMoveError("only the first answer is scored")
        taken, limit = self.seconds - self._asked_at, self.settings.seconds
        if limit and taken > limit + _GRACE_SECONDS:
            given = None
        self.answers.append(
            Answer(self.fact, given, taken, self.question.asked.hidden, self.helped)
        )
        self.must_retype = self.settings.retype and not self.answers[-1].right
        if self.over:
            self._stopwatch.stop()
        return self.answers[-1]

    def retype(self, given: int) -> bool:
        """Tell whether the player has now typed the right answer. The mark does not change."""
        if not self.must_retype:
            raise IllegalMoveError("there is no answer to type again")
        self.must_retype = not self.question.check(given)
        return not self.must_retype

    def next_question(self) -> None:
        if self.over or self.must_retype or not self.answered:
            raise IllegalMoveError("there is no next question yet")
        self.number += 1
        self.helped = False
        self._asked_at = self.seconds

    def replace_question(self) -> None:
        """Ask another sum in place of the current one, and start its time again.

        A pause stops the clock but not the thinking, so a timed sum cannot be asked after one.
        """
        if self.answered:
            raise IllegalMoveError("the question has been answered")
        facts = self.settings.pool
        if self.settings.check:
            facts = _for_a_check(facts, self._rng)
        # 7 × 8 and 8 × 7 are the same to someone who has had time to work one out.
        used = {_either_way(each.fact) for each in self._questions + self._replaced}
        unused = [fact for fact in facts if _either_way(fact) not in used]
        others = unused or [fact for fact in facts if fact != self.fact]
        if others:
            self._replaced.append(self.question)
            ways = self.settings.ways_to_ask(others, self._rng)
            self._questions[self.number - 1] = QandA(self._rng, among=ways)
            self.helped = False
            self._asked_at = self.seconds

    @property
    def question(self) -> QandA:
        return self._questions[self.number - 1]

    @property
    def fact(self) -> Fact:
        return self.question.fact

    @property
    def answered(self) -> bool:
        return len(self.answers) == self.number

    @property
    def over(self) -> bool:
        """Every question has its mark."""
        return len(self.answers) == self.settings.questions

    @property
    def seconds(self) -> float:
        return self._stopwatch.elapsed()

    @property
    def seconds_left(self) -> float | None:
        """For the current question, or `None` if the level has no clock."""
        limit = self.settings.seconds
        return max(0, limit - (self.seconds - self._asked_at)) if limit else None

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def missed(self) -> list[Fact]:
        """The facts answered wrongly, once each."""
        return list(dict.fromkeys(answer.fact for answer in self.answers if not answer.right))

    @property
    def missed_questions(self) -> list[Question]:
        return list(dict.fromkeys(answer.question for answer in self.answers if not answer.right))

    @property
    def tenths(self) -> int:
        """The score out of 10, whatever the length of the round. Only no mark at all is 0."""
        return max(10 * self.score // self.settings.questions, min(self.score, 1))

    @property
    def stars(self) -> int:
        """One from 4 out of 10, two from 7, and three for 10 with no help."""
        stars = sum(self.tenths >= needed for needed in (4, 7, 10))
        return min(stars, 2) if any(answer.helped for answer in self.answers) else stars


def _deal(settings: QuizSettings, rng: Random, planned: Sequence[Fact]) -> list[QandA]:
    """Make a round's questions. None repeats until the level has run out of them."""
    facts, count = settings.pool, settings.questions
    if settings.check:
        facts = planned = _for_a_check(facts, rng)[:count]
    wanted = [fact for fact in dict.fromkeys(planned) if fact in facts][:count]
    others = [fact for fact in facts if fact not in wanted] if len(wanted) < count else []
    chosen = wanted + sample_evenly(others, count - len(wanted), rng)
    pile = settings.ways_to_ask(chosen, rng)
    questions: list[QandA] = []
    last = None
    while len(questions) < count:
        pile = pile or settings.ways_to_ask(facts, rng)
        question = QandA(rng, among=[each for each in pile if each.fact != last] or pile)
        last = question.fact
        pile.remove(question.asked)
        questions.append(question)
    return questions


def sample_evenly(facts: Sequence[Fact], count: int, rng: Random) -> list[Fact]:
    """Choose up to `count` facts, so that thousands of additions do not crowd out the tables."""
    by_operation = [list(group) for _sign, group in groupby(facts, lambda fact: fact.operation)]
    sizes = [len(group) for group in by_operation]
    if len(facts) > _MANY_FACTS and max(sizes) > 2 * min(sizes):
        facts = [fact for group in by_operation for fact in rng.sample(group, min(sizes))]
    return rng.sample(facts, min(len(facts), count))


def _for_a_check(facts: Sequence[Fact], rng: Random) -> tuple[Fact, ...]:
    """Shuffle the facts so that the hard tables tend to come first, with none reversed or by 1."""

    def place(fact: Fact) -> float:
        return rng.expovariate(2 ** sum(number in _CHECKED_MOST for number in fact.parts))

    shuffled = sorted([fact for fact in facts if 1 not in fact.parts] or facts, key=place)
    firsts: dict[object, Fact] = {}
    for fact in shuffled:
        firsts.setdefault(_either_way(fact), fact)
    return tuple(firsts.values())


def _either_way(fact: Fact) -> tuple[Operation, int, int]:
    """Return what a fact shares with its reverse, as 7 × 8 does with 8 × 7."""
    return fact.operation, min(fact.parts), max(fact.parts)
