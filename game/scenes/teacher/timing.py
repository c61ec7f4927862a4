"""What is written beside a mark that was not won against the usual clock."""

from game.learning.results import Result
from game.rules.timing import Timing
from game.rules.translatable import N_
from game.system.language import _, ngettext

_TIMINGS = {Timing.MORE_TIME: N_("more time"), Timing.NO_CLOCK: N_("no clock")}


def help_with_time(*rounds: Result) -> list[str]:
    """Return a note for each kind of help that any of these rounds had."""
    timings = {result.timing for result in rounds}
    notes = [_(words) for timing, words in _TIMINGS.items() if timing in timings]
    if count := sum(result.pauses for result in rounds):
        notes.append(ngettext("{count} pause", "{count} pauses", count).format(count=count))
    return notes
