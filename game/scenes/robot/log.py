"""The table beside the robot's sea: each guess, its reply, and how many numbers it left."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.games.guess.scenes.card import REPLY_ICONS
from game.rules.guess import GuessGame, Reply
from game.scenes.robot import words
from game.system.language import _
from game.ui.buttons import Stepper
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import HEADING, INK, LABEL, NOTE, PLUM, SAND, SUN, display
from game.wording import common

_LINE_HEIGHT = 42
_LONGEST_ON_ONE_LINE = len("1000")
_NUMBER = display(32)


class _Entry(NamedTuple):
    """One row of the table."""

    turn: int | None
    """Which guess of the game it was. One that was refused does not count."""
    guess: int
    reply: Reply
    numbers_left: int


class _Cells(NamedTuple):
    """Where the parts of a row go."""

    turn: FRect
    guess: FRect
    reply: FRect
    numbers_left: FRect


class GuessLog:
    """One game's guesses. It shows the latest, and earlier pages when they are asked for."""

    def __init__(
        self, form: Form, area: FRect, game: GuessGame, on_turning: Callable[[], object]
    ) -> None:
        self._form = form
        self._area = area
        self._on_turning = on_turning
        self._title, self._headings, self._table, foot = rows(
            inset(area, 16, 12), 58, 36, 10 * _LINE_HEIGHT, FILL, gap=3
        )
        back, self._span, on = columns(foot, 76, FILL, 76, gap=8)
        self._earlier = self._add_arrow(back, _("Earlier guesses"), "icons/up", pages=-1)
        self._later = self._add_arrow(on, _("Later guesses"), "icons/down", pages=1)
        settings = game.settings
        widest = max(
            len(common.number(each)) for each in (settings.minimum, settings.maximum, settings.size)
        )
        # Long numbers get a line to themselves, so that they need not shrink.
        self._is_tall = widest > _LONGEST_ON_ONE_LINE
        self._page = 5 if self._is_tall else 10
        self.follow(game)

    def _add_arrow(self, area: FRect, label: str, icon: str, pages: int) -> Stepper:
        turn = partial(self.turn_page, pages)
        return self._form.add(Stepper(area, label, turn, icon=icon, show_label=False))

    def follow(self, game: GuessGame) -> None:
        """Start an empty table, for a game in the same range."""
        self._game = game
        self._entries: list[_Entry] = []
        if self._form.focused in (self._earlier, self._later):  # They are about to be hidden.
            self._form.focus(self._form.widgets[0])
        self._show_from(0)

    def add(self, guess: int, reply: Reply) -> None:
        """Write down the guess that the game has just replied to."""
        turn = None if reply.refused else self._game.guesses_made
        self._entries.append(_Entry(turn, guess, reply, self._game.numbers_left))
        self._show_from(len(self._entries))

    def turn_page(self, pages: int) -> None:
        if self._has_pages:
            self._on_turning()
            self._show_from(self._first + pages * self._page)

    @property
    def _has_pages(self) -> bool:
        return len(self._entries) > self._page

    def _show_from(self, first: int) -> None:
        self._first = max(0, min(first, len(self._entries) - self._page))
        self._earlier.visible = self._later.visible = self._has_pages

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self._area)
        game = self._game
        left = words.numbers_left(game.numbers_left)
        title = words.short_reply(Reply.FOUND) if game.won else left
        canvas.text(title, self._title, HEADING)
        self._draw_headings(canvas)
        shown = self._entries[self._first : self._first + self._page]
        places = cells(self._table, 1, self._page)
        for index, (entry, place) in enumerate(zip(shown, places, strict=False), self._first):
            if index == len(self._entries) - 1:
                canvas.box(place, SUN, radius=12, outline=3)
            elif index % 2:
                canvas.box(place, SAND, radius=12)
            self._draw_entry(canvas, entry, self._cells(place))
        if self._has_pages:
            span = common.span(self._first + 1, self._first + len(shown))
            canvas.text(span, self._span, NOTE)

    def _draw_headings(self, canvas: Canvas) -> None:
        guess, left = columns(inset(self._headings, 8, 2), FILL, FILL, gap=8)
        canvas.text(words.guess_heading(), guess, NOTE.left)
        canvas.text(words.left_heading(), left, NOTE.right)
        canvas.box(FRect(self._headings.bottomleft, (self._headings.width, 2)), INK, radius=1)

    def _cells(self, place: FRect) -> _Cells:
        inside = inset(place, 8, 2)
        if not self._is_tall:
            return _Cells(*columns(inside, 48, 86, FILL, 76, gap=6))
        upper, lower = rows(inside, FILL, FILL)
        return _Cells(*columns(upper, 48, FILL, gap=6), *columns(lower, FILL, 204, gap=6))

    def _draw_entry(self, canvas: Canvas, entry: _Entry, at: _Cells) -> None:
        if entry.turn is not None:
            canvas.text(f"{entry.turn}.", at.turn, NOTE.left)
        guess_style = _NUMBER.left if self._is_tall else _NUMBER.right
        canvas.text(words.guess(entry.guess), at.guess, guess_style)
        icon, reply = columns(at.reply, 44, FILL, gap=2)
        canvas.icon(REPLY_ICONS.get(entry.reply, "icons/question"), icon.center, 32)
        canvas.text(words.short_reply(entry.reply), reply, LABEL.left)
        if entry.reply is not Reply.FOUND:
            left = common.number(entry.numbers_left)
            canvas.text(left, at.numbers_left, LABEL.coloured(PLUM).right)
