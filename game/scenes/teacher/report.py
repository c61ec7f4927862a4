"""The report's dates, and the papers and spreadsheets that come with it."""

from datetime import date, timedelta
from functools import partial

from game.classroom.report.records import read_period
from game.classroom.storage.report_folder import REPORT_PAGE
from game.classroom.teacher.desk import WHOLE_FOLDER, Desk
from game.scenes.teacher.desk_scene import PAGE, DeskScene
from game.state import State
from game.system.errors import InputError
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import LABEL, LILAC, MINT, NOTE

_DATES, _PRESETS, _OPENERS, _DETAILS = rows(inset(PAGE, 40, 40), 70, 130, 80, FILL, gap=18)
_FROM, _SINCE, _TO, _UNTIL = columns(_DATES, 90, FILL, 90, FILL, gap=12)
_FILES = (
    ("Open report", REPORT_PAGE, "The whole class, for you."),
    ("Pupil pages", "pupil-pages.html", "One to send home with each child."),
    ("Worksheets", "worksheets.html", "Each child's weak sums, and the answers."),
    ("Certificates", "certificates.html", "For each Baron beaten in these dates."),
    ("Spreadsheets", WHOLE_FOLDER, "The folder with results.xlsx."),
)


class ReportScene(DeskScene):
    """Two dates, and a button for each part of the report."""

    heading = "Dates and paper"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        today = state.session.today
        self._since = self.add_field(_SINCE, 12, "The beginning")
        self._until = self.add_field(_UNTIL, 12, f"Today, {today}")
        presets = {
            "This week": today - timedelta(days=today.weekday()),
            "Last four weeks": today - timedelta(days=27),
            "Everything": None,
        }
        places = cells(rows(_PRESETS, 64, FILL)[0], len(presets), gap=16)
        for area, (label, since) in zip(places, presets.items(), strict=True):
            self.form.add(Button(area, label, partial(self._start_on, since), LILAC))
        for area, (label, file, _detail) in zip(cells(_OPENERS, 5, gap=14), _FILES, strict=True):
            self.form.add(Button(area, label, partial(self._open, file), MINT))
        self.add_back_button()

    def _start_on(self, since: date | None) -> None:
        self._since.fill(str(since or ""))
        self._until.fill("")

    def submit(self) -> None:
        self._open(REPORT_PAGE)

    def _open(self, file: str) -> None:
        try:
            period = read_period(self._since.text.strip() or None, self._until.text.strip() or None)
        except InputError as error:
            self.refuse(f"Check the dates: {error}.")
        else:
            self.desk.open_report(file, period)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("From", _FROM, LABEL.left)
        canvas.text("to", _TO, LABEL)
        for area, (_label, _file, detail) in zip(cells(_DETAILS, 5, gap=14), _FILES, strict=True):
            canvas.text(detail, area, NOTE)
