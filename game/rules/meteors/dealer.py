"""Chooses each meteor's sum. A missed one comes back with its picture, and then without it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from game.rules.meteors.pace import effort
from game.rules.questions import Question

# How many other sums are dealt before a missed one comes back.
_WAIT_WITH_PICTURE = 1
_WAIT_WITHOUT_PICTURE = 3
_CHOICES_FOR_AN_EASIER_SUM = 4


class Going(Enum):
    """How the player is finding the sums."""

    HARD = auto()
    FINE = auto()
    EASY = auto()


@dataclass
class _Returning:
    """A sum that was missed or put off, and is waiting to be asked again."""

    question: Question
    with_picture: bool
    due: int
    """It waits until this many sums have been dealt."""


class Dealer:
    """A pile of questions. It is dealt in the order given, and shuffled when it runs out.

    The `harder` ones are dealt once each, and only to a player who is finding it easy. One who is
    finding it hard gets the easiest of the next few.
    """

    def __init__(
        self, questions: Sequence[Question], harder: Sequence[Question], rng: Random
    ) -> None:
        self._questions = questions
        self._harder = list(harder)
        self._rng = rng
        self._pile = list(questions)
        self._returning: list[_Returning] = []
        self._dealt = 0

    def deal(self, taken_answers: Collection[int], going: Going) -> tuple[Question, bool]:
        """Return a question, and whether to show its picture.

        Its answer is not one of `taken_answers` if that can be helped, so that a number that is
        fired means just one meteor.
        """
        self._dealt += 1
        if returning := self._take_returning(taken_answers):
            return returning.question, returning.with_picture
        if going is Going.EASY and (harder := self._take_harder(taken_answers)):
            return harder, False
        return self._take_from_the_pile(taken_answers, going), False

    def twin_of(self, question: Question) -> Question | None:
        """Return another sum with the same answer, if there is one."""
        twins = [
            other
            for other in self._questions
            if other.answer == question.answer and other != question
        ]
        return self._rng.choice(twins) if twins else None

    def note_miss(self, question: Question) -> None:
        self._returning = [each for each in self._returning if each.question != question]
        self._bring_back(question, with_picture=True, wait=_WAIT_WITH_PICTURE)

    def put_off(self, question: Question) -> None:
        """Take back a sum that was not answered, to ask it again soon."""
        self._bring_back(question, with_picture=False, wait=_WAIT_WITHOUT_PICTURE)

    def _take_returning(self, taken_answers: Collection[int]) -> _Returning | None:
        for each in self._returning:
            if each.due < self._dealt and each.question.answer not in taken_answers:
                self._returning.remove(each)
                if each.with_picture:
                    self._bring_back(each.question, with_picture=False, wait=_WAIT_WITHOUT_PICTURE)
                return each
        return None

    def _take_harder(self, taken_answers: Collection[int]) -> Question | None:
        for question in self._harder:
            if question.answer not in taken_answers:
                self._harder.remove(question)
                return question
        return None

    def _take_from_the_pile(self, taken_answers: Collection[int], going: Going) -> Question:
        if all(question.answer in taken_answers for question in self._pile):
            self._pile = self._rng.sample(self._questions, len(self._questions))
        fresh = [each for each in self._pile if each.answer not in taken_answers] or self._pile
        choices = _CHOICES_FOR_AN_EASIER_SUM if going is Going.HARD else 1
        question = min(fresh[:choices], key=effort)
        self._pile.remove(question)
        return question

    def _bring_back(self, question: Question, with_picture: bool, wait: int) -> None:
        self._returning.append(_Returning(question, with_picture, self._dealt + wait))
