"""What Meteors for two says."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.games.meteors.words import points
from game.rules.meteors.settings import MeteorsSettings
from game.rules.sides import Side
from game.stage.game import Step
from game.system.language import _

if TYPE_CHECKING:  # The title needs these words, and should not wait for all of the rules.
    from game.rules.meteors.together.patience import Patience
    from game.rules.meteors.together.run import TeamRun


_LONGEST_NAME = 12


def short_name(name: str) -> str:
    """Cut a name down, so that news with two names in it can still be read."""
    return next(form for form in shorter_forms(name) if len(form) <= _LONGEST_NAME)


def shorter_forms(name: str) -> Iterator[str]:
    """Yield a name and ever shorter ways to write it: "Sam Green", "Sam G.", "Sam", "Sa…"."""
    yield name
    first, *others = re.split(r"(?<=\w)[ -](?=\w)", name)
    if others:
        yield f"{first} {others[-1][0]}."
        yield first
    for length in reversed(range(len(first))):
        yield f"{first[:length]}…"


def instructions(_settings: MeteorsSettings) -> list[Step]:
    return [
        Step("how-to/together-1", _("Answer the sums with your badge.")),
        Step("how-to/together-2", _("A chain needs you both.")),
        Step("how-to/together-3", _("A streak can rescue your friend!")),
    ]


def chained() -> str:
    return _("A chain! Burst one rock each!")


def other_half(name: str) -> str:
    return _("{name}, break the chain!").format(name=name)


def needed(names: Sequence[str], patiences: Sequence["Patience"]) -> str:
    """Call the child whose time is running out first, if there is one, and count it down."""
    side = min(Side, key=lambda side: patiences[side].seconds_left)
    if not patiences[side].is_running_out:
        return ""
    seconds = math.ceil(patiences[side].seconds_left)
    return _("{name}, we need you! {seconds} s").format(name=names[side], seconds=seconds)


def still_to_pick(name: str) -> str:
    return _("{name}, pick a pal!").format(name=name)


def chain_broke() -> str:
    return _("You broke the chain together!")


def can_rescue(name: str, friend: str) -> str:
    return _("{name} has a lifebuoy for {friend}!").format(name=name, friend=friend)


def rescued(name: str, friend: str) -> str:
    return _("{name} rescued {friend}!").format(name=name, friend=friend)


def headline(team: "TeamRun") -> str:
    if team.waited_too_long:
        return _("The Baron got away! You both need to hit.")
    sentence = _("You beat the Baron together!") if team.won else _("Good flying, team!")
    return f"{sentence} {points(team.score)}"


def praise(team: "TeamRun", side: Side, friend: str) -> str:
    """Say what a child did for the team, with no count that could be compared."""
    if team.squadron.wings[side].rescue.times_used:
        return _("You rescued {friend}!").format(friend=friend)
    if team.won:
        return _("{friend} needed you!").format(friend=friend)
    return _("Try again together!")


def deeds(team: "TeamRun", side: Side) -> str:
    """Say the two best of the other things that a child did for the team."""
    wing = team.squadron.wings[side]
    done = []
    if team.raid and team.raid.flanks[side].damage:
        has_locks_left = team.raid.flanks[side].locks_left
        done.append(_("You hit his machine.") if has_locks_left else _("You broke your locks."))
    if any(wing.crew.earned.values()):
        done.append(_("Your pal won us points."))
    if wing.waves_done or wing.got_through:
        done.append(_("You broke a chain."))
    if wing.bursts:
        done.append(_("You burst meteors."))
    return "\n".join(done[:2])
