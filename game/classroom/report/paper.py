"""What is printed for one pupil, in their own language: a page, a worksheet and certificates.

None of it shows another child, or a figure for the class.
"""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from game.classroom.report.certificates import Award
from game.classroom.report.home import home_page
from game.classroom.report.records import Records
from game.classroom.report.summary import ClassSummary, Summary
from game.classroom.report.templates import Voice, pupil_file
from game.classroom.storage.report_folder import (
    AWARDS_PAGE,
    CERTIFICATES_PAGE,
    HOME_PAGES,
    WORKSHEETS_PAGE,
)
from game.rules.translatable import N_
from game.system.language import match_language

_TITLE_AND_IF_EMPTY = {
    HOME_PAGES: (N_("Pages for parents"), N_("No one has played in these dates.")),
    WORKSHEETS_PAGE: (N_("Worksheets"), N_("No one has sums to go over.")),
    CERTIFICATES_PAGE: (N_("Certificates"), N_("No one earned a certificate in these dates.")),
}


def papers(
    records: Records, summaries: ClassSummary, teachers: Voice, homes: Voice, award: Award
) -> Iterator[tuple[str, str]]:
    """Yield the path and text of a file for each pupil, and of the whole class's of each kind."""
    class_sheets: dict[str, list[Markup]] = {file: [] for file in _TITLE_AND_IF_EMPTY}
    awarded = []
    for summary in summaries.pupils:
        player = summary.player
        voice = replace(homes, language=match_language(player.language or "") or homes.language)
        own = _sheets(records, summary, voice)
        for file, sheet in own.items():
            class_sheets[file].append(sheet)
        nothing = teachers.say(N_("No one has played in these dates."))
        yield pupil_file(player), _bound(teachers, player.name, [*own.values()], nothing)
        if player.key in award.pupil_ids:
            values = {"records": records, "player": player, "reason": award.reason}
            awarded.append(voice.render("home/award.html", **values))
    for file, (title, if_empty) in _TITLE_AND_IF_EMPTY.items():
        yield (
            file,
            _bound(teachers, teachers.say(title), class_sheets[file], teachers.say(if_empty)),
        )
    if awarded:
        yield AWARDS_PAGE, _bound(teachers, teachers.say(N_("Certificates")), awarded, "")


def _sheets(records: Records, summary: Summary, voice: Voice) -> dict[str, Markup]:
    if not summary.last_played:
        return {}
    values = {"records": records, "summary": summary, "player": summary.player}
    return {
        HOME_PAGES: voice.render("home/page.html", **values, page=home_page(summary)),
        WORKSHEETS_PAGE: voice.render("home/worksheet.html", **values),
        CERTIFICATES_PAGE: voice.render("home/certificates.html", **values),
    }


def _bound(voice: Voice, title: str, sheets: list[Markup], if_empty: str) -> str:
    printed = [sheet for sheet in sheets if sheet]
    return voice.render("paper.html", title=title, sheets=printed, if_empty=if_empty)
