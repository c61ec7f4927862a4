"""A run's results, for programs. The keys are a promise, and docs/selfplay.md lists them."""

import json
from collections.abc import Sequence

from game.rules.escape import BOSS_DOOR, ROOM_DOORS
from game.selfplay.meteors_run import MeteorsTally
from game.selfplay.runs import AnyTally, Run
from game.selfplay.tally import EscapeTally, Tally


def guess_json(results: Sequence[Run[Tally]], seed: int) -> str:
    """Describe the first strategy, so that one shape serves a single run and a comparison."""
    first, *others = (_guess_record(result, seed) for result in results)
    return json.dumps(first | {"others": others} if others else first)


def escape_json(result: Run[EscapeTally], seed: int) -> str:
    lost_behind = result.tally.lost_behind
    rooms = {f"room_{door}": lost_behind[door] for door in ROOM_DOORS}
    lost_in = rooms | {"boss": lost_behind[BOSS_DOOR]}
    return json.dumps(_record(result, seed) | {"lost_in": lost_in})


def meteors_json(result: Run[MeteorsTally], seed: int) -> str:
    tally = result.tally
    totals = {"mean_score": tally.score, "mean_seconds": tally.seconds, "mean_right": tally.right}
    means = {key: total / tally.games if tally.games else None for key, total in totals.items()}
    return json.dumps(_record(result, seed) | means)


def _guess_record(result: Run[Tally], seed: int) -> dict[str, object]:
    tally = result.tally
    return _record(result, seed) | {
        "strategy": result.player,
        "mean_guesses": tally.mean_guesses if tally.games else None,
        "histogram": dict(sorted(tally.histogram.items())),
    }


def _record(result: Run[AnyTally], seed: int) -> dict[str, object]:
    return {
        "games": result.tally.games,
        "wins": result.tally.wins,
        "losses": result.tally.losses,
        "seed": seed,
        "seconds": round(result.seconds, 6),
    }
