"""The teacher's ticks: which games and levels the class may play."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.classroom.teacher.desk import Desk
from game.games import GAMES, ONLY_FOR_TWO
from game.levels import Level
from game.levels.class_levels import every_level
from game.message import Message
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS, DeskScene
from game.stage.game import Game
from game.state import State
from game.system.language import _
from game.ui.buttons import CheckBox
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.pages import Pages
from game.ui.theme import PLUM, SAND

_COLUMNS = cells(CONTENT, len(GAMES), gap=12)
_LEVELS_A_PAGE = 5


def _parts_of(column: FRect) -> list[FRect]:
    """Return the places of a game's own tick, the line under it, and its levels."""
    return rows(inset(column, 6), 64, 3, FILL, gap=3)


class OfferScene(DeskScene):
    """A column of ticks for each game. Its game for two follows them, or has a tick of its own."""

    heading = Message("Games on offer")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        for game, column in zip(GAMES, _COLUMNS, strict=True):
            self._add_game(game, column)
        widths = *[210] * len(ONLY_FOR_TWO), 250, FILL, 280
        *ticks, clock, speed, siege = columns(FOOTER.unionall(TURNERS), *widths, gap=8)
        for game, tick in zip(ONLY_FOR_TWO, ticks, strict=True):
            self._add_tick(game, tick)
        hide = CheckBox(clock, _("Hide the clock"), lambda: desk.offer.hide_clock, self._hide_clock)
        self.form.add(hide)
        label = _("Speed counts: a fact is fluent only when it is quick")
        self.form.add(CheckBox(speed, label, lambda: desk.offer.counts_speed, self._count_speed))
        label = _("The class against the Baron")
        self.form.add(CheckBox(siege, label, lambda: desk.offer.has_siege, self._allow_siege))
        self.add_back_button()

    def _add_tick(self, game: Game[Any], tick: FRect) -> None:
        def turn(on: bool) -> None:
            self.desk.tick_offer(lambda offer: offer.with_game(game.name, on))

        self.form.add(
            CheckBox(tick, game.title(), lambda: self.desk.offer.allows_game(game.name), turn)
        )

    def _add_game(self, game: Game[Any], column: FRect) -> None:
        top, _line, below = _parts_of(column)
        tick, _mascot = columns(top, FILL, 80)
        self._add_tick(game, tick)
        levels, problems = every_level(self.desk.view.snapshot.setup.levels, game.levels)
        if problems:
            self.desk.say(problems[0], failed=True)
        *places, last = cells(below, 1, _LEVELS_A_PAGE + 1)
        previous, following = cells(last, 2, gap=10)
        if len(levels) <= _LEVELS_A_PAGE + 1:
            places.append(last)  # There are no pages to turn.
        make = partial(self._level_tick, levels)
        Pages(self.form, places, (previous, following), make, levels if len(levels) > 1 else [])

    def _level_tick(self, levels: list[Level[Any]], area: FRect, level: Level[Any]) -> CheckBox:
        def turn(on: bool) -> None:
            if on or any(self._offers(other) for other in levels if other is not level):
                self.desk.tick_offer(lambda offer: offer.with_level(level.game, level.name, on))
            else:
                self.refuse(_("A game needs one level. To close it, untick the game."))

        return CheckBox(area, _(level.title), partial(self._offers, level), turn)

    def _offers(self, level: Level[Any]) -> bool:
        return self.desk.offer.allows_level(level.game, level.name)

    def _hide_clock(self, hidden: bool) -> None:
        self.desk.tick_offer(lambda offer: replace(offer, hide_clock=hidden))

    def _count_speed(self, counted: bool) -> None:
        self.desk.tick_offer(lambda offer: offer.with_speed(counted))

    def _allow_siege(self, on: bool) -> None:
        self.desk.tick_offer(lambda offer: offer.with_siege(on))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game, column in zip(GAMES, _COLUMNS, strict=True):
            top, line, _below = _parts_of(column)
            canvas.box(column, SAND)
            canvas.box(inset(line, 10, 0), PLUM)
            canvas.icon(game.mascot, columns(top, FILL, 80)[1].center, 40)
