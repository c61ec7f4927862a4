"""Tries the report's advice on made-up classes in which troubles have been planted.

    python -m tools.simulate_advice --seeds 0 68       the classes that the report was tuned on
    python -m tools.simulate_advice                    others, for the figures

It is a simulation: it shows that the report finds the troubles that we thought of.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from game.classroom.report.findings import Standing, standing_of, with_speed_judged
from game.classroom.report.flags import Flag
from game.classroom.report.records import Player
from game.rules.families.family import Topic
from tools.troubled_class import MadeUpPupil, troubled_class

UNSEEN_SEEDS = (2000, 2034)
"""A seed makes a class of 30, so these are 1,020 pupils."""
_LAST_DAY = datetime(2026, 12, 18, 10, tzinfo=UTC)


@dataclass
class Score:
    """How the advice did."""

    planted: Counter[str] = field(default_factory=Counter)
    named: Counter[str] = field(default_factory=Counter)
    """Of those, how many were named first, and rightly."""
    ordinary: int = 0
    listed: int = 0
    """Of those, how many were said to need help, or flagged."""
    mistakes: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, pupil: MadeUpPupil, standing: Standing) -> None:
        said = _named_first(standing)
        if pupil.trouble is None:
            self.ordinary += 1
            self.listed += said is not None
        else:
            self.planted[pupil.trouble.kind] += 1
            self.named[pupil.trouble.kind] += said == pupil.trouble.name
        if said != (pupil.trouble and pupil.trouble.name):
            kind = pupil.trouble.kind if pupil.trouble else "ordinary"
            self.mistakes[kind, said or "nothing"] += 1


def _named_first(standing: Standing) -> str | None:
    if not standing.concerns:
        return standing.flags[-1].code if standing.flags else None
    match standing.concerns[0].about:
        case Flag() as flag:
            return flag.code
        case Topic() as topic:
            return topic.id
    return "low-everywhere"


def score(seeds: Iterable[int]) -> Score:
    total = Score()
    for seed in seeds:
        pupils = troubled_class(seed, _LAST_DAY)
        standings = [standing_of(Player("", True, results=each.results)) for each in pupils]
        for pupil, standing in zip(pupils, standings, strict=True):
            total.add(pupil, with_speed_judged(standing, standings))
    return total


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seeds", type=int, nargs=2, default=UNSEEN_SEEDS, metavar=("FROM", "TO"))
    total = score(range(*parser.parse_args().seeds))
    for kind, count in sorted(total.planted.items()):
        print(f"{kind:22} {total.named[kind]:4} of {count}")
    named, planted = total.named.total(), total.planted.total()
    print(f"\nNamed first and rightly: {named} of {planted} ({named / planted:.1%})")
    share = total.listed / total.ordinary
    print(f"Ordinary pupils listed: {total.listed} of {total.ordinary} ({share:.1%})\n")
    for (kind, said), count in total.mistakes.most_common(15):
        print(f"{count:4}  {kind} was told: {said}")


if __name__ == "__main__":
    main()
