"""Tells the number of a pal from an answer that was still on its way when the wave ended."""

from collections.abc import Iterable

from game.rules.meteors.events import Burst, WaveEnded
from game.ui.motion import Motion

ARRIVAL_SECONDS = 1.0
"""The pals take this long to float up. Whatever is begun before then was meant for a sum."""

_LATE_ANSWER_SECONDS = 3
_AFTER_A_STRAY_SECONDS = 2


class LateAnswers:
    """The wait before a number picks a pal. `events` are those that ended the wave.

    It is a little longer for the answers of the sums that were just in the sky.
    """

    def __init__(self, motion: Motion, events: Iterable[object]) -> None:
        self._motion = motion
        self._answers = _answers_gone_in(events)
        self._waiting_since = motion.now
        self._shortest_wait = ARRIVAL_SECONDS
        self._typed = ""
        self._typing_began_after = 0.0

    def update(self, typed: str) -> None:
        if typed and not self._typed:
            self._typing_began_after = self._motion.now - self._waiting_since
        self._typed = typed

    def note_stray(self) -> None:
        """A number that is no pal's shows that the player is still answering sums."""
        self._waiting_since = self._motion.now
        self._shortest_wait = _AFTER_A_STRAY_SECONDS

    def was_on_its_way(self, number: int) -> bool:
        wait = _LATE_ANSWER_SECONDS if number in self._answers else self._shortest_wait
        return self._typing_began_after < wait

    def is_typed_as_a_pick(self, number: int) -> bool:
        return self._typed == str(number) and not self.was_on_its_way(number)


def _answers_gone_in(events: Iterable[object]) -> set[int]:
    gone = []
    for event in events:
        match event:
            case Burst(meteor, blasted=blasted):
                gone += [meteor, *blasted]
            case WaveEnded(swept):
                gone += swept
    return {meteor.question.answer for meteor in gone}
