"""Choosing a range and a guess limit, for a child's game and for the robot's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.games.guess import words
from game.rules.guess import GuessSettings, Limit, range_problem
from game.rules.numbers import read_whole_number
from game.stage.parts import NumberField
from game.system.language import _
from game.ui.buttons import Choice
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.layout import cells
from game.ui.theme import NOTE
from game.wording import common

READY_MADE = (10, 20, 100, 1000)
"""The tops of the ranges that have a button. Each starts at 1."""


class RangeForm:
    """Two number fields side by side. Enter in the first moves on to the second."""

    def __init__(
        self,
        form: Form,
        area: FRect,
        start: GuessSettings,
        on_submit: Callable[[], None],
        refuse: Callable[[str], None],
    ) -> None:
        self._form = form
        self._start = start
        self._refuse = refuse
        self.limit = start.limit
        low, high = cells(area, 2, gap=40)
        self._minimum = form.add(NumberField(low, self._to_maximum, refuse, minus=True))
        self._maximum = form.add(NumberField(high, on_submit, refuse, minus=True))
        self._limits: dict[Limit, Choice] = {}
        self.fill(start.minimum, start.maximum)

    def add_limits(self, areas: list[FRect]) -> None:
        for limit, area in zip(Limit, areas, strict=True):
            choose = partial(self._choose, limit)
            chosen = partial(self._is_chosen, limit)
            self._limits[limit] = self._form.add(
                Choice(area, self._describe(limit), choose, chosen)
            )

    def fill(self, minimum: int, maximum: int) -> None:
        self._minimum.fill(str(minimum))
        self._maximum.fill(str(maximum))

    @property
    def typed(self) -> tuple[int | None, int | None]:
        return read_whole_number(self._minimum.text), read_whole_number(self._maximum.text)

    @property
    def so_far(self) -> GuessSettings | None:
        """What is chosen at the moment, if it is a range."""
        minimum, maximum = self.typed
        if minimum is None or maximum is None or range_problem(minimum, maximum):
            return None
        return replace(self._start, minimum=minimum, maximum=maximum, limit=self.limit)

    def read(self) -> GuessSettings | None:
        """Return what was chosen. Otherwise say what is wrong, and put the focus there."""
        ends = []
        for field in (self._minimum, self._maximum):
            if (number := field.read()) is None:
                self._form.focus(field)
                return None
            ends.append(number)
        if problem := range_problem(*ends):
            self._refuse(words.range_problem(problem))
            self._maximum.editor.select_all()
            return None
        return replace(self._start, minimum=ends[0], maximum=ends[1], limit=self.limit)

    def update(self) -> None:
        """Keep each limit's label true to the range as it is typed."""
        for limit, choice in self._limits.items():
            choice.label = self._describe(limit)

    def draw_labels(self, canvas: Canvas, area: FRect) -> None:
        for label, place in zip((_("Lowest"), _("Highest")), cells(area, 2, gap=40), strict=True):
            canvas.text(label, place, NOTE)

    def _describe(self, limit: Limit) -> str:
        settings = self.so_far
        allowed = replace(settings, limit=limit).allowed_guesses if settings else None
        if allowed is None:
            return words.limit_name(limit)
        return common.labelled(words.limit_name(limit), words.guesses(allowed))

    def _to_maximum(self) -> None:
        if self._minimum.read() is not None:
            self._form.focus(self._maximum)
            self._maximum.editor.select_all()

    def _choose(self, limit: Limit) -> None:
        self.limit = limit

    def _is_chosen(self, limit: Limit) -> bool:
        return self.limit is limit
