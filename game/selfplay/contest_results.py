"""A contest's ranking: as a table, as JSON, as a CSV file and as a chart."""

import csv
import io
import json
import textwrap
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from game.selfplay.contest import Entrant
from game.system.spreadsheet import as_text

_HEADINGS = {
    "guess": {"mean_guesses": "Mean guesses", "worst": "Worst game"},
    "duel": {
        "lead": "Lead",
        "throws_won": "Won",
        "throws_lost": "Lost",
        "matches_won": "Matches won",
        "matches_lost": "lost",
    },
}
_WIDTH, _NAME_WIDTH = 79, 22
_MOST_BARS = 12


@dataclass(frozen=True)
class Ranking:
    game: str
    games: int
    seed: int
    entrants: Sequence[Entrant]
    title: str
    note: str

    @property
    def _ran(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.error]

    def as_table(self) -> str:
        headings = _HEADINGS[self.game]
        rows = [["Rank", "Name", *headings.values()]]
        rows += [[str(e.rank), e.name, *map(_number, e.figures.values())] for e in self._ran]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join([rank.rjust(4), _fitted(name), *map(str.rjust, figures, widths[2:])])
            for rank, name, *figures in rows
        ]
        errors = [each.error for each in self.entrants if each.error]
        wrapped = (
            textwrap.fill(e, _WIDTH, initial_indent="- ", subsequent_indent="  ") for e in errors
        )
        paragraphs = [
            f"{self.title}, seed {self.seed}",
            "\n".join(lines) if self._ran else "",
            textwrap.fill(self.note, _WIDTH) if self._ran else "",
            "\n".join(["Not ranked:", *wrapped]) if errors else "",
        ]
        return "\n\n".join(filter(None, paragraphs))

    def as_json(self) -> str:
        ranking = [self._record(entrant) for entrant in self.entrants]
        heading = {"game": self.game, "games": self.games, "seed": self.seed}
        return json.dumps(heading | {"ranking": ranking})

    def as_csv(self) -> bytes:
        records, text = (
            [self._record(entrant) for entrant in self.entrants],
            io.StringIO(newline=""),
        )
        writer = csv.writer(text)
        writer.writerow(records[0])
        for record in records:
            writer.writerow(as_text(v) if isinstance(v, str) else v for v in record.values())
        return text.getvalue().encode("utf-8-sig")

    def as_svg(self) -> bytes:
        """Return a bar for each of the best, in the shape of a slide."""
        key, heading = next(iter(_HEADINGS[self.game].items()))
        shown = self._ran[:_MOST_BARS]
        values = [each.figures[key] for each in shown]
        least, most = min([0, *values]), max([0, *values])
        scale, step = 700 / (most - least or 1), min(80, 540 / max(1, len(shown)))
        zero = 420 - least * scale
        shapes = []
        for place, (entrant, value) in enumerate(zip(shown, values, strict=True)):
            y, end = 150 + step * (place + 0.5), zero + value * scale
            shapes += [
                f'<text x="400" y="{y + 9:.0f}" text-anchor="end">'
                f"{escape(_fitted(entrant.name).rstrip())}</text>",
                f'<text x="40" y="{y + 9:.0f}" fill="#ffc93c">{entrant.rank}</text>',
                f'<rect x="{min(zero, end):.0f}" y="{y - step * 0.38:.0f}" rx="6" '
                f'width="{max(2, abs(end - zero)):.0f}" height="{step * 0.76:.0f}" '
                f'fill="{"#ffc93c" if entrant.rank == 1 else "#4cc3ff"}"/>',
                f'<text x="{max(zero, end) + 12:.0f}" y="{y + 9:.0f}">{_number(value)}</text>',
            ]
        which = f"The best {len(shown)} of {len(self._ran)}. " if self._ran[_MOST_BARS:] else ""
        better = "fewer is better" if self.game == "guess" else "throws won, less throws lost"
        return "\n".join(
            [
                '<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720" '
                'viewBox="0 0 1280 720" font-family="Arial, sans-serif" font-size="26" '
                'fill="#fff6e0">',
                '<rect width="1280" height="720" fill="#261a52"/>',
                f'<text x="40" y="74" font-size="44" font-weight="bold">{self.title}</text>',
                f'<text x="40" y="118">{which}{heading}: {better}</text>',
                *shapes,
                "</svg>\n",
            ]
        ).encode("utf-8")

    def _record(self, entrant: Entrant) -> dict[str, object]:
        figures = {key: entrant.figures.get(key) for key in _HEADINGS[self.game]}
        return {"rank": entrant.rank, "name": entrant.name, **figures, "error": entrant.error}


def _number(value: float) -> str:
    return f"{value:,.3f}" if isinstance(value, float) else f"{value:,}"


def _fitted(name: str) -> str:
    """Cut or pad a name to its column. A Chinese character is two letters wide."""

    def width(text: str) -> int:
        return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)

    if width(name) > _NAME_WIDTH:
        while width(name) > _NAME_WIDTH - 3:
            name = name[:-1]
        name += "..."
    return name + " " * (_NAME_WIDTH - width(name))
