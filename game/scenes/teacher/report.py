"""The report's dates, and the papers and spreadsheets that come with it."""

from datetime import date, timedelta
from functools import lru_cache, partial

from pygame import FRect

from game.classroom.dates import in_words
from game.classroom.report.certificates import Award
from game.classroom.report.records import Period
from game.classroom.school import PupilIds
from game.classroom.storage import report_folder
from game.classroom.teacher.desk import WHOLE_FOLDER, Desk
from game.classroom.teacher.typed_dates import TypedDate, read_date
from game.message import Message
from game.rules.names import clean_name
from game.rules.translatable import N_
from game.scenes.teacher.desk_scene import PAGE, DeskScene
from game.scenes.teacher.whom import WhomScene
from game.state import State
from game.system.errors import InputError
from game.system.language import _, translated
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import LABEL, LILAC, MINT, NOTE

_DATES, _IN_WORDS, _PRESETS, _OPENERS, _OWN = rows(
    inset(PAGE, 30, 18), 62, 56, 60, FILL, 62, gap=12
)
_FROM, _SINCE, _TO, _UNTIL = columns(_DATES, 130, FILL, 90, FILL, gap=12)
_OWN_LABEL, _REASON, _CHOOSE = columns(_OWN, 290, FILL, 270, gap=12)
_FILES = (
    (N_("Open report"), report_folder.REPORT_PAGE),
    (N_("Each pupil"), report_folder.NOTES_PAGE),
    (N_("Tables check"), report_folder.CHECKS_PAGE),
    (N_("Spreadsheets"), WHOLE_FOLDER),
    (N_("Pages for parents"), report_folder.HOME_PAGES),
    (N_("Worksheets"), report_folder.WORKSHEETS_PAGE),
    (N_("Worksheet answers"), report_folder.ANSWERS_PAGE),
    (N_("Certificates"), report_folder.CERTIFICATES_PAGE),
)
_LONGEST_DATE = 40
_LONGEST_REASON = 60


class ReportScene(DeskScene):
    """Two dates, and a button for each part of the report."""

    heading = Message("Dates and paper")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        today = self._today = state.session.today
        self._refused: tuple[str, str] | None = None
        self._since = self.add_field(_SINCE, _LONGEST_DATE, _("The beginning"))
        self._until = self.add_field(_UNTIL, _LONGEST_DATE, _("Today"))
        presets = {
            _("This week"): today - timedelta(days=today.weekday()),
            _("Last four weeks"): today - timedelta(days=27),
            _("Everything"): None,
        }
        for area, (label, since) in zip(cells(_PRESETS, 3, gap=14), presets.items(), strict=True):
            self.form.add(Button(area, label, partial(self._start_on, since), LILAC))
        places = cells(inset(_OPENERS, 0, 10), 4, 2, gap=14)
        for area, (label, file) in zip(places, _FILES, strict=True):
            self.form.add(Button(area, _(label), partial(self._open, file), MINT))
        self._reason = self.add_field(_REASON, _LONGEST_REASON, _("for working hard at maths"))
        self.form.add(Button(_CHOOSE, _("Choose pupils…"), self._choose_pupils, MINT))
        self.add_back_button()

    def _start_on(self, since: date | None) -> None:
        self._since.fill(in_words(since) if since else "")
        self._until.fill("")

    def submit(self) -> None:
        if self._reason.focused:
            self._choose_pupils()
        else:
            self._open(report_folder.REPORT_PAGE)

    def _open(self, file: str) -> None:
        since, until = self._since.text.strip(), self._until.text.strip()
        try:
            first = read_date(since, self._today).day if since else date.min
            last = read_date(until, self._today, first).day if until else date.max
            period = Period(first, last)
        except InputError as error:
            self._refused = self._since.text, self._until.text
            self.refuse(_("Check the dates: {trouble}.").format(trouble=translated(error)))
        else:
            self.desk.open_report(file, period)

    def _choose_pupils(self) -> None:
        if self.desk.pupils:
            self.open(partial(WhomScene, finish=self._award, finishing=_("Make them")))
        else:
            self.refuse(_("Add a class list first."))

    def _award(self, pupil_ids: PupilIds) -> None:
        chosen = frozenset(pupil_ids or (pupil.id for pupil in self.desk.pupils))
        award = Award(chosen, clean_name(self._reason.text))
        self.desk.open_report(report_folder.AWARDS_PAGE, award=award)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._refused and self._refused != (self._since.text, self._until.text):
            self._refused = None
            self.desk.say("")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_("From"), _FROM, LABEL.left)
        canvas.text(_("to"), _TO, LABEL)
        first = _understood(self._since.text, self._today, None)
        last = _understood(self._until.text, self._today, first.day if first else date.min)
        for field, typed in ((self._since, first), (self._until, last)):
            if typed:
                below = FRect(field.area.x, _IN_WORDS.y - 8, field.area.w, _IN_WORDS.h)
                canvas.text(_echo(typed), below, NOTE)
        canvas.text(_("Your own certificate"), _OWN_LABEL, LABEL.left)


@lru_cache(2)
def _understood(text: str, today: date, since: date | None) -> TypedDate | None:
    try:
        return read_date(text, today, since)
    except InputError:
        return None  # It may be half typed. Pressing a button says what is wrong.


def _echo(typed: TypedDate) -> str:
    if typed.other is None:
        return in_words(typed.day)
    sentence = _("{date}. If you meant {other}, type the month as a word.")
    return sentence.format(date=in_words(typed.day), other=in_words(typed.other))
