"""What the robot says in the window."""

from pathlib import Path

from game.rules.names import clean_name
from game.selfplay.strategies import COUNTING_LIMIT, StrategyName
from game.system.language import _, ngettext
from game.wording.common import number


def strategy_name(strategy: StrategyName | Path) -> str:
    if isinstance(strategy, Path):
        return clean_name(strategy.name)[:40]
    return {
        StrategyName.HALVING: _("Halving"),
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


def too_far_to_count() -> str:
    return _("That is too far to count! Choose a limit, or up to {most} numbers.").format(
        most=number(COUNTING_LIMIT)
    )
