"""What the teacher is told of each flag: what it is, and what to try."""

from typing import NamedTuple

from game.classroom.report.flags import Flag
from game.rules.translatable import N_


class Advice(NamedTuple):
    """Two short sentences, not yet translated."""

    trouble: str
    to_try: str


ADVICE: dict[Flag | None, Advice] = {
    None: Advice(
        N_("Finds most of these sums hard"),
        N_("Go back to easier sums, with an adult beside them."),
    ),
    Flag.DROPPED: Advice(
        N_("Marks have dropped on sums that used to go well"),
        N_("Ask what has changed, and who was playing, before you send their page home."),
    ),
    Flag.GUESSING: Advice(
        N_("Seems to guess: many quick, wrong answers"),
        N_("Watch one round, with each sum said aloud, before you send their page home."),
    ),
    Flag.REVERSES_DIGITS: Advice(
        N_("Digits the wrong way round"),
        N_("They know the sums. Use place-value cards."),
    ),
    Flag.OFF_BY_ONE: Advice(
        N_("Often out by one"), N_("On a number line, count the jumps and not the start.")
    ),
    Flag.OFF_BY_TEN: Advice(
        N_("Often out by ten"), N_("Count on and back in tens on a hundred square.")
    ),
    Flag.WRONG_OPERATION: Advice(
        N_("Often the wrong operation"), N_("Have them name the sign before they answer.")
    ),
    Flag.NEXT_IN_TABLE: Advice(
        N_("Often one step out in a table"),
        N_("Build each answer from one that they know, such as 5 or 10 times."),
    ),
    Flag.FORGETS_TO_CARRY: Advice(
        N_("Forgets to carry the ten"), N_("With blocks, swap ten ones for a ten.")
    ),
    Flag.SMALLER_FROM_LARGER: Advice(
        N_("Takes the smaller digit from the larger"), N_("With blocks, swap a ten for ten ones.")
    ),
}
"""By what a `Concern` is about. A weak topic needs none, since its title and its planet say it."""
