"""The meteors in the sky, and the time that each is given.

Time here is counted in answers: 1 is as long as the player usually takes over a usual sum. So
nothing in this file knows whether the player is quick or slow.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from game.rules.meteors.enemies.enemy import Enemy
from game.rules.meteors.meteor import LANES, Meteor
from game.rules.meteors.pace import effort
from game.rules.questions import Question

# Distances, as shares of the sky.
NEARER_START = 0.62
"""This leaves room behind a meteor for its picture, or for the Baron."""
_THROWN_BACK = 0.3
_HEAD_OF_THE_QUEUE = 0.1
_GAP_IN_THE_QUEUE = 0.3

_ALLOWANCE = 1.25  # Each sum gets a little more time than it should take.
_FEWEST_IN_A_CROWD = 2
_ANSWERS_FOR_EACH_IN_A_CROWD = 3


class Sky:
    """The meteors that are on their way. `questions` are the sums that may come."""

    def __init__(
        self, questions: Sequence[Question], rng: Random, lanes: Sequence[int] = LANES
    ) -> None:
        self.meteors: list[Meteor] = []
        """The one that will arrive first comes first."""
        different = len({question.answer for question in questions})
        crowd = max(different // _ANSWERS_FOR_EACH_IN_A_CROWD, _FEWEST_IN_A_CROWD)
        self.largest_crowd = min(crowd, len(lanes))
        """With more than this, a guess would hit too often, or the lanes would run out."""
        self._lanes = lanes
        self._usual_effort = fmean(effort(question) for question in questions)
        self._rng = rng

    @property
    def answers(self) -> list[int]:
        return [meteor.question.answer for meteor in self.meteors]

    @property
    def free_lanes(self) -> list[int]:
        taken = [meteor.lane for meteor in self.meteors]
        return [lane for lane in self._lanes if lane not in taken]

    def time_for(self, question: Question) -> float:
        """Return the time that a sum should take: more than 1 if it is one of the harder ones."""
        return effort(question) / self._usual_effort

    def add(
        self, question: Question, enemy: Enemy, distance: float, spare: float, lane: int | None
    ) -> Meteor:
        """Add a meteor, with time for its own sum and for all those that are ahead of it."""
        if lane is None:
            lane = self._rng.choice(self.free_lanes[:2])
        sums = [question, *(meteor.question for meteor in self.meteors)]
        time = _ALLOWANCE * sum(map(self.time_for, sums)) + spare
        meteor = Meteor(question, enemy, lane, distance, speed=enemy.speed * distance / time)
        self.meteors.append(meteor)
        self._sort()
        return meteor

    def remove(self, meteors: Sequence[Meteor]) -> None:
        self.meteors = [meteor for meteor in self.meteors if meteor not in meteors]

    def move(self, time: float) -> None:
        for meteor in self.meteors:
            meteor.distance -= meteor.speed * time

    def queue_up(self, time: float) -> None:
        """Move as `move` does, but let each meteor stop at its place in a queue. None arrives."""
        self.meteors.sort(key=lambda meteor: meteor.distance)
        for place, meteor in enumerate(self.meteors):
            stop = _HEAD_OF_THE_QUEUE + place * _GAP_IN_THE_QUEUE
            if meteor.distance > stop:
                meteor.distance = max(stop, meteor.distance - meteor.speed * time)

    def throw_back(self) -> None:
        """Push the near meteors away after a bump, or one hard sum would cost every shield."""
        for meteor in self.meteors:
            if meteor.distance < NEARER_START:
                meteor.distance = min(meteor.distance + _THROWN_BACK, NEARER_START)
        self._sort()

    def start_again(self, spare: float) -> None:
        """Give each meteor its time afresh, as is needed once their sums have changed."""
        time = spare
        for meteor in self.meteors:
            time += _ALLOWANCE * self.time_for(meteor.question)
            meteor.distance = max(meteor.distance, NEARER_START)
            meteor.speed = meteor.distance / time

    def _sort(self) -> None:
        self.meteors.sort(key=lambda meteor: meteor.time_left)
