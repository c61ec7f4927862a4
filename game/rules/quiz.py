"""Quiz: a round of sums, each of them a `QandA`."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules import IllegalMoveError
from game.rules.facts import Fact, Lesson, Operation, all_facts
from game.rules.families import every_fact
from game.rules.stopwatch import Clock, Stopwatch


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

    def __init__(self, rng: Random | None = None, *, among: Sequence[Fact] = ()) -> None:
        """Choose a fact. Pass a seeded `rng` to get the same one every time.

        `among` narrows the choice.
        """
        self.fact = (rng or Random()).choice(among or all_facts())
        self.question: str = str(self.fact)
        """The sum, such as `"13 + 4"` or `"12 - 6"`."""
        self.answer: int = self.fact.answer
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

    @property
    def facts(self) -> list[Fact]:
        """Every fact that this level can ask."""
        return [
            fact
            for fact in every_fact()
            if fact.operation in self.operations
            and self.smallest <= min(fact.parts)
            and fact.whole <= self.largest
            and fact.belongs_to(self.lesson)
        ]


@dataclass(frozen=True)
class Answer:
    """A player's first answer to one question."""

    fact: Fact
    given: int
    seconds: float

    @property
    def right(self) -> bool:
        return self.given == self.fact.answer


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
        self._questions = _deal(settings, rng, planned)
        self._stopwatch = Stopwatch(clock)
        self._asked_at = 0.0

    def answer(self, given: int) -> Answer:
        """Score the first answer to the current question."""
        if self.answered:
            raise IllegalMoveError("only the first answer is scored")
        self.answers.append(Answer(self.fact, given, self.seconds - self._asked_at))
        self.must_retype = self.settings.retype and not self.question.check(given)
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
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def missed(self) -> list[Fact]:
        """The facts answered wrongly, once each."""
        return list(dict.fromkeys(answer.fact for answer in self.answers if not answer.right))

    @property
    def tenths(self) -> int:
        """The score out of 10, whatever the length of the round. Only no mark at all is 0."""
        return max(10 * self.score // self.settings.questions, min(self.score, 1))

    @property
    def stars(self) -> int:
        """One from 4 out of 10, two from 7, three for 10."""
        return sum(self.tenths >= needed for needed in (4, 7, 10))


def _deal(settings: QuizSettings, rng: Random, planned: Sequence[Fact]) -> list[QandA]:
    """Make a round's questions. None repeats until the level has run out of facts."""
    facts = settings.facts
    wanted = [fact for fact in dict.fromkeys(planned) if fact in facts][: settings.questions]
    others = [fact for fact in facts if fact not in wanted]
    pile = wanted + rng.sample(others, min(len(others), settings.questions - len(wanted)))
    questions: list[QandA] = []
    last = None
    while len(questions) < settings.questions:
        pile = pile or facts.copy()
        question = QandA(rng, among=[fact for fact in pile if fact != last] or pile)
        last = question.fact
        pile.remove(last)
        questions.append(question)
    return questions
