"""The keys of a Guess level, and the values that they allow."""

from game.levels import Level, Shelf
from game.rules import GameName
from game.rules.guess import FARTHEST, GuessSettings, Limit, Scoring
from game.tomlfile import Table

GuessLevel = Level[GuessSettings]


def _read_settings(table: Table) -> GuessSettings:
    minimum = table.whole("minimum", -FARTHEST, FARTHEST - 1)
    points = table.table("points")
    return GuessSettings(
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


LEVELS = Shelf(GameName.GUESS, _read_settings)
