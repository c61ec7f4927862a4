"""A contest's ranking: as a table, as JSON and as a CSV file."""

import csv
import io
import json
import textwrap
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.guess import GuessSettings
from game.selfplay.contest.entrants import Entrant
from game.selfplay.contest.play import DECIMAL_PLACES
from game.selfplay.layout import paragraphs
from game.selfplay.runs import Plan
from game.selfplay.tally import best_possible_mean
from game.system.spreadsheet import as_text

_WIDTH = 79
_GAP = "  "

_GUESS_HEADINGS = {"mean_guesses": "Mean guesses", "worst": "Worst game"}
_DUEL_HEADINGS = {
    "lead": "Lead",
    "throws_won": "Won",
    "throws_lost": "Lost",
    "matches_won": "Matches won",
    "matches_lost": "lost",
}


@dataclass(frozen=True)
class Ranking:
    """A finished contest, and the words that go with it."""

    game: str
    plan: Plan
    entrants: Sequence[Entrant]
    """The best first, and those that failed last."""
    skipped: Sequence[str]
    title: str
    note: str
    """What the figures mean."""
    headings: dict[str, str]
    """Each figure's heading, by its key in the JSON. The first is what they are ranked by."""
    best_possible: float | None = None
    """In Guess, the lowest mean that a strategy can keep up."""

    @classmethod
    def of_guess(
        cls, entrants: list[Entrant], skipped: list[str], settings: GuessSettings, plan: Plan
    ) -> "Ranking":
        title = f"Guess from {settings.minimum} to {settings.maximum}: {plan.games:,} games each"
        best = best_possible_mean(settings.size)
        note = _guess_note(entrants, settings.size, plan.games)
        return cls("guess", plan, entrants, skipped, title, note, _GUESS_HEADINGS, best)

    @classmethod
    def of_duel(cls, entrants: list[Entrant], skipped: list[str], plan: Plan) -> "Ranking":
        title = f"Rock, paper, scissors: {plan.games:,} throws a match"
        note = "The lead is the throws won, less those lost, in all of a file's matches."
        return cls("duel", plan, entrants, skipped, title, note, _DUEL_HEADINGS)

    @property
    def ranked(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.error]

    def as_text(self) -> str:
        errors = [entrant.error for entrant in self.entrants if entrant.error]
        return paragraphs(
            f"{self.title}, seed {self.plan.seed}",
            self._table() if self.ranked else "",
            textwrap.fill(self.note, _WIDTH) if self.ranked else "",
            _listed("Not ranked:", errors),
            self.remarks(),
        )

    def remarks(self) -> str:
        """Return what a teacher should know that has no place in the table, or "" for nothing."""
        remarks = [entrant.remark for entrant in self.entrants if entrant.remark]
        return paragraphs(
            _listed("Ranked, but worth a look:", remarks), _listed("Skipped:", self.skipped)
        )

    def as_json(self) -> str:
        return json.dumps(
            {
                "game": self.game,
                "games": self.plan.games,
                "seed": self.plan.seed,
                "ranking": [self._record(entrant) for entrant in self.entrants],
            }
        )

    def as_csv(self) -> bytes:
        records = [self._record(entrant) for entrant in self.entrants]
        sheet = io.StringIO(newline="")
        writer = csv.writer(sheet)
        writer.writerow(records[0].keys())
        for record in records:
            writer.writerow(
                as_text(value) if isinstance(value, str) else value for value in record.values()
            )
        return sheet.getvalue().encode("utf-8-sig")  # The mark that tells Excel it is UTF-8.

    def _record(self, entrant: Entrant) -> dict[str, object]:
        figures = {key: entrant.figures.get(key) for key in self.headings}
        return {"rank": entrant.rank, "name": entrant.name, **figures, "error": entrant.error}

    def _table(self) -> str:
        rows = [["Rank", "Name", *self.headings.values()]]
        for entrant in self.ranked:
            figures = [written(entrant.figures[key]) for key in self.headings]
            rows.append([str(entrant.rank), entrant.name, *figures])

        widest = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        rank_width, name_width, *widths = widest
        # The names have whatever room the numbers leave.
        taken = rank_width + sum(widths) + len(_GAP) * (len(widths) + 1)
        name_width = min(name_width, _WIDTH - taken)

        lines = []
        for rank, name, *figures in rows:
            name = shortened(name, name_width)
            cells = [rank.rjust(rank_width), name + " " * (name_width - _width(name))]
            cells += [figure.rjust(width) for figure, width in zip(figures, widths, strict=True)]
            lines.append(_GAP.join(cells))
        return "\n".join(lines)


def written(figure: float) -> str:
    """Write a mean with its decimal places, and a count with none."""
    return f"{figure:,.{DECIMAL_PLACES}f}" if isinstance(figure, float) else f"{figure:,}"


def shortened(name: str, width: int) -> str:
    """Return a name that takes at most `width` letters' room, ending in dots if it was cut."""
    if _width(name) <= width:
        return name
    while name and _width(f"{name}...") > width:
        name = name[:-1]
    return f"{name}..."


def _width(text: str) -> int:
    """Return the room that text takes in a terminal. A Chinese character is two letters wide."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _guess_note(entrants: list[Entrant], size: int, games: int) -> str:
    best = round(best_possible_mean(size), DECIMAL_PLACES)
    if games % size == 0:
        note = "Each secret was played equally often."
    else:
        note = f"Luck moves each mean, unless --games is a multiple of {size}."
    note += f" The best possible mean is {best:g}."

    below = [
        entrant.name
        for entrant in entrants
        if not entrant.error and round(entrant.figures["mean_guesses"], DECIMAL_PLACES) < best
    ]
    if below:
        note += (
            f" Below it: {', '.join(below)}. No search does that in the long run,"
            " so it is luck, or the file knows something of the secrets."
        )
    return note


def _listed(heading: str, items: Sequence[str]) -> str:
    """Return a heading and its items, wrapped to fit. With no items, return ""."""
    lines = [
        textwrap.fill(item, _WIDTH, initial_indent="- ", subsequent_indent="  ") for item in items
    ]
    return "\n".join([heading, *lines]) if lines else ""
