"""Chooses each meteor's sum. A missed one comes back with its picture, and then without it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from game.rules.questions import Question

_WAIT_WITH_PICTURE, _WAIT_WITHOUT = 1, 3


@dataclass
class _Returning:
    question: Question
    with_picture: bool
    due: int
    """It waits until this many sums have been dealt."""


class Dealer:
    """Deals the questions in the order given, and then shuffles them.

    The `harder` ones are dealt once each, and only to a player who is finding it easy.
    """

    def __init__(
        self, questions: Sequence[Question], harder: Sequence[Question], rng: Random
    ) -> None:
        self._questions, self._harder, self._rng = questions, list(harder), rng
        self._pile = list(questions)
        self._returning: list[_Returning] = []
        self._dealt = 0

    def deal(self, taken_answers: Collection[int], too_easy: bool) -> tuple[Question, bool]:
        """Return a question, with an answer that is not taken if it can, and whether to help."""
        self._dealt += 1
        for each in self._returning:
            if each.due < self._dealt and each.question.answer not in taken_answers:
                self._returning.remove(each)
                if each.with_picture:
                    self._bring_back(each.question, with_picture=False, wait=_WAIT_WITHOUT)
                return each.question, each.with_picture
        for question in self._harder if too_easy else []:
            if question.answer not in taken_answers:
                self._harder.remove(question)
                return question, False
        if all(question.answer in taken_answers for question in self._pile):
            self._pile = self._rng.sample(self._questions, len(self._questions))
        fresh = (each for each in self._pile if each.answer not in taken_answers)
        question = next(fresh, self._pile[0])
        self._pile.remove(question)
        return question, False

    def note_miss(self, question: Question) -> None:
        self._returning = [each for each in self._returning if each.question != question]
        self._bring_back(question, with_picture=True, wait=_WAIT_WITH_PICTURE)

    def _bring_back(self, question: Question, with_picture: bool, wait: int) -> None:
        self._returning.append(_Returning(question, with_picture, self._dealt + wait))
