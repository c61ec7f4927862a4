"""A run's results as JSON, for programs. The keys are promised in docs/selfplay.md."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from game.rules.escape import BOSS_DOOR, ROOM_DOORS
from game.selfplay.baron_run import BaronTally
from game.selfplay.cases import Verdict
from game.selfplay.meteors_run import MeteorsTally
from game.selfplay.runs import AnyTally, Run
from game.selfplay.tally import EscapeTally, Tally
from game.selfplay.tug_run import TugTally


def guess_json(results: Sequence[Run[Tally]], seed: int) -> str:
    """Return the first strategy's results, with those of any others inside them."""
    return _first_with_others([_guess_record(result, seed) for result in results])


def cases_json(verdicts: Sequence[Verdict], seed: int) -> str:
    """Return what `guess_json` would, with each strategy's first failure."""
    records = []
    for verdict in verdicts:
        failure = asdict(verdict.failure) if verdict.failure else None
        records.append(_guess_record(verdict.run, seed) | {"failure": failure})
    return _first_with_others(records)


def escape_json(result: Run[EscapeTally], seed: int) -> str:
    lost_behind = result.tally.lost_behind
    lost_in = {f"room_{door}": lost_behind[door] for door in ROOM_DOORS}
    lost_in["boss"] = lost_behind[BOSS_DOOR]
    return json.dumps(_record(result, seed) | {"lost_in": lost_in})


def meteors_json(result: Run[MeteorsTally], seed: int) -> str:
    tally = result.tally
    totals = {"mean_score": tally.score, "mean_seconds": tally.seconds, "mean_right": tally.right}
    record = _record(result, seed)
    for key, total in totals.items():
        record[key] = total / tally.games if tally.games else None
    return json.dumps(record)


def baron_json(result: Run[BaronTally], seed: int) -> str:
    tally = result.tally
    record = _record(result, seed)
    for key, total in {"mean_seconds": tally.seconds, "mean_moves": tally.moves}.items():
        record[key] = total / tally.games if tally.games else None
    return json.dumps(record)


def tug_json(result: Run[TugTally], seed: int) -> str:
    return json.dumps(_record(result, seed) | {"draws": result.tally.draws})


def _first_with_others(records: Sequence[dict[str, object]]) -> str:
    # So a program that reads a single run can read a comparison too.
    first, *others = records
    return json.dumps(first | {"others": others} if others else first)


def _guess_record(result: Run[Tally], seed: int) -> dict[str, object]:
    tally = result.tally
    return _record(result, seed) | {
        "strategy": result.player,
        "mean_guesses": tally.mean_guesses if tally.games else None,
        "histogram": dict(sorted(tally.histogram.items())),
    }


def _record(result: Run[AnyTally], seed: int) -> dict[str, object]:
    """Return the keys that every game has."""
    return {
        "games": result.tally.games,
        "wins": result.tally.wins,
        "losses": result.tally.losses,
        "seed": seed,
        "seconds": round(result.seconds, 6),
    }
