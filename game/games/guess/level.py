"""The keys of a Guess level, and the values that they allow."""

from game.levels import DEFAULT, Shelf
from game.message import Message
from game.rules import GameName
from game.rules.deep import DeepSettings
from game.rules.guess import FARTHEST, GuessSettings, Limit, Scoring
from game.system.tomlfile import Table

_MOST_SEAS = 8


def _read_settings(table: Table) -> GuessSettings:
    minimum = table.whole("minimum", -FARTHEST, FARTHEST - 1)
    points = table.table("points")
    plain = GuessSettings(
        minimum=minimum,
        maximum=table.whole("maximum", minimum + 1, FARTHEST),
        limit=table.choice("limit", Limit),
        spare_guesses=table.whole("spare_guesses", 0, 20),
        scoring=Scoring(
            per_doubling=points.whole("per_doubling", 1, 1000),
            first_guess=points.whole("first_guess", 1, 10_000),
            instant=points.whole("instant", 1, 10_000),
            half_after_seconds=points.whole("half_after_seconds", 1, 3600),
        ),
    )
    deep = table.table("deep")
    seas = _read_seas(deep)
    tank = deep.whole("tank", 1, 99)
    refill = deep.whole("refill", 1, 99)
    if not seas:
        return plain
    return DeepSettings(
        minimum=1,
        maximum=seas[-1],
        limit=tank,
        spare_guesses=plain.spare_guesses,
        scoring=plain.scoring,
        seas=seas,
        tank=tank,
        refill=refill,
    )


def _read_seas(deep: Table) -> tuple[int, ...]:
    seas = deep.raw("seas")
    if not (
        isinstance(seas, list)
        and len(seas) <= _MOST_SEAS
        and all(type(sea) is int and 2 <= sea <= FARTHEST for sea in seas)
        and seas == sorted(seas)
    ):
        deep.refuse(
            "seas",
            Message(
                "up to {count} whole numbers from 2 to {most}, the smallest first, such as [10, "
                "100]",
                count=_MOST_SEAS,
                most=FARTHEST,
            ),
        )
    return tuple(seas)


LEVELS = Shelf(GameName.GUESS, _read_settings, (DEFAULT, "deep"))
