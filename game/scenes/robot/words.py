"""What the robot says in the window."""

from pathlib import Path

from game.rules.guess import Reply
from game.rules.names import clean_name
from game.selfplay.layout import in_short
from game.selfplay.strategies import COUNTING_LIMIT, StrategyName
from game.system.language import _, ngettext, pgettext
from game.wording.common import number


def strategy_name(strategy: StrategyName | Path) -> str:
    if isinstance(strategy, Path):
        return clean_name(strategy.name)[:40]
    return {
        StrategyName.HALVING: pgettext("a way to guess", "Halving"),
        StrategyName.RANDOM: _("Random"),
        StrategyName.COUNTING: _("Counting"),
    }[strategy]


def strategy_idea(strategy: StrategyName | Path) -> str:
    if isinstance(strategy, Path):
        return _("I do just what your file says.")
    return {
        StrategyName.HALVING: _("I always guess the middle of what is left."),
        StrategyName.RANDOM: _("I guess any number that is still possible."),
        StrategyName.COUNTING: _("I start at the lowest number and count up."),
    }[strategy]


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=number(count))


def guess(value: int) -> str:
    """Write a guess. A student's file may ask for a number of any length."""
    return number(value) if abs(value) < 10**12 else in_short(value)


def short_reply(reply: Reply) -> str:
    if reply.refused:
        return _("No help")
    return {
        Reply.TOO_LOW: _("Too low"),
        Reply.TOO_HIGH: _("Too high"),
        Reply.FOUND: _("Found it!"),
    }[reply]


def numbers_left(count: int) -> str:
    return ngettext("{count} number left", "{count} numbers left", count).format(
        count=number(count)
    )


def guess_heading() -> str:
    return pgettext("heading of a column", "Guess")


def left_heading() -> str:
    return pgettext("heading of a column", "Numbers left")


def step() -> str:
    return pgettext("make one more guess", "Step")


def too_far_to_count() -> str:
    return _("That is too far to count! Choose a limit, or up to {most} numbers.").format(
        most=number(COUNTING_LIMIT)
    )
