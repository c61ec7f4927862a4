"""What is printed for one pupil: a page about them, a worksheet, and certificates.

None of it shows another child, or a figure for the class.
"""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from game.classroom.report.records import Records
from game.classroom.report.summary import ClassSummary, Summary
from game.classroom.report.templates import pupil_file, template

_KINDS = {
    "pupil-pages": ("Pupil pages", "There are no pupils yet."),
    "worksheets": ("Worksheets", "No one has sums to go over."),
    "certificates": ("Certificates", "No one finished a stretch of the map in these dates."),
}


def cards_of(records: Records, whole_class: ClassSummary) -> dict[Summary, Markup]:
    """Draw each player's marks and charts once, for both the report and their own page."""
    titles, _problems = records.levels
    card = template("card.html")
    return {
        summary: Markup(card.render(summary=summary, timeline=whole_class.timeline, titles=titles))
        for summary in whole_class.everyone
    }


def papers(
    records: Records, whole_class: ClassSummary, cards: Mapping[Summary, Markup]
) -> Iterator[tuple[str, str]]:
    """Yield the path and text of a file for each pupil, and of the whole class's of each kind."""

    def sheet(kind: str, summary: Summary) -> Markup:
        text = template(f"{kind}.html").render(
            records=records, summary=summary, card=cards[summary]
        )
        return Markup(text.strip())

    frame = template("paper.html")
    class_sheets: dict[str, list[Markup]] = {kind: [] for kind in _KINDS}
    for summary in whole_class.pupils:
        own_sheets = {kind: sheet(kind, summary) for kind in _KINDS}
        for kind, own in own_sheets.items():
            class_sheets[kind].append(own)
        text = frame.render(title=summary.player.name, sheets=own_sheets.values(), otherwise="")
        yield pupil_file(summary.player), text
    for kind, (title, otherwise) in _KINDS.items():
        text = frame.render(title=title, sheets=class_sheets[kind], otherwise=otherwise)
        yield f"{kind}.html", text
