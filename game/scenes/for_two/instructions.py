"""The screen that a game for two opens on: how to play, and whose keys are whose."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.learning.star_map import PATH
from game.levels import Level
from game.levels.sums import QUIZ_LEVELS
from game.play import Origin, Start
from game.rules.quiz import QuizSettings
from game.rules.sides import Side
from game.scenes.for_two.keyboard import KeyboardPicture
from game.scenes.how_to import chosen_level, draw_steps, levels_on_offer
from game.scenes.name import with_two_names
from game.stage.game import Game
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Replace, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, Choice, Stepper
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.layout import FILL, around, columns, inset, row, rows
from game.ui.pages import Pages
from game.ui.shared_keyboard import GO, SideKey
from game.ui.theme import CREAM, LABEL, MINT

_CARDS, _CHOICES, _FOOT = rows(PAGE, FILL, 62, 234, gap=12)
_KEYBOARD, _START = columns(inset(_FOOT, 20, 14), FILL, 230, gap=20)
_LEVELS_BESIDE_SUMS, _SUMS_BESIDE_LEVELS = columns(_CHOICES, FILL, 520, gap=24)
_SUMS_ALONE = around(_CHOICES.center, *_SUMS_BESIDE_LEVELS.size)
_LEVELS_A_PAGE = 3


class InstructionsForTwoScene(Scene):
    """How to play a game for two. Both can try their keys, and either one's "go" starts it.

    Teams have no history to choose sums from, so they pick a planet's.
    """

    is_for_two = True

    def __init__(self, state: State, game: Game[Any]) -> None:
        super().__init__(state)
        self._game = game
        self.backdrop = game.backdrop
        self.preload = game.sprites
        self._keyboard = KeyboardPicture(self.motion, _KEYBOARD)
        self._start_button = self.form.add(
            Button(inset(_START, 0, 30), _("Start"), self._start, MINT)
        )
        self._picks_sums = (
            state.are_teams and game.asks_sums and game.name not in state.library.named_sums
        )
        self._offered = levels_on_offer(
            state, game, [state.session.offer_to(side) for side in Side]
        )
        sums = _SUMS_BESIDE_LEVELS if len(self._offered) > 1 else _SUMS_ALONE
        easier, self._sums_title, harder = columns(sums, 62, FILL, 62, gap=10)
        if len(self._offered) > 1:
            self._add_levels(_LEVELS_BESIDE_SUMS if self._picks_sums else _CHOICES)
        if self._picks_sums:
            self._add_stepper(easier, _("Easier sums"), "icons/arrow-left", -1)
            self._add_stepper(harder, _("Harder sums"), "icons/arrow-right", 1)
        self._choose_sums()
        self.add_back_button()

    def _add_levels(self, area: FRect) -> None:
        previous, middle, following = columns(area, 62, FILL, 62, gap=10)
        count = min(len(self._offered), _LEVELS_A_PAGE)
        places = row(count, middle.center, min(260, middle.width / count - 10), area.height, 10)
        pages = Pages(self.form, places, (previous, following), self._choice, self._offered)
        pages.turn_to(self._level)

    def _add_stepper(self, area: FRect, label: str, icon: str, step: int) -> None:
        action = partial(self._change_planet, step)
        self.form.add(Stepper(area, label, action, icon=icon, show_label=False))

    @property
    def _level(self) -> Level[Any]:
        return chosen_level(self.state, self._offered)

    def _choice(self, area: FRect, level: Level[Any]) -> Choice:
        choose = partial(self._choose, level)
        return Choice(area, _(level.title), choose, lambda: level is self._level)

    def _choose(self, level: Level[Any]) -> None:
        self.state.chosen_levels[level.game] = level
        self.form.focus(self._start_button)

    def _change_planet(self, step: int) -> None:
        self.state.teams_planet = PATH[(PATH.index(self.state.teams_planet) + step) % len(PATH)]
        self._choose_sums()

    def _choose_sums(self) -> None:
        self._sums = self._sums_to_ask()
        self._keyboard.shows_minus = bool(self._sums and self._sums.settings.goes_below_zero)

    def _sums_to_ask(self) -> Level[QuizSettings] | None:
        library = self.state.library
        if self._picks_sums:
            return library.own_level(QUIZ_LEVELS, self.state.teams_planet)
        return library.named_sums.get(self._game.name)

    def handle(self, event: Input) -> None:
        if not isinstance(event, SideKey):
            super().handle(event)
        elif event.key == GO:
            super().handle(Key(pygame.K_RETURN))
        else:
            self._keyboard.light(event)

    def _start(self) -> None:
        state = self.state
        if state.friend and state.session.is_one_child(state.player, state.friend):
            state.set_friend("")  # The class list came only after both names were given.
        self.go(Replace(with_two_names(state, self._first_scene)))

    def _first_scene(self, state: State) -> Scene:
        left, right = state.names
        start = Start(self._level, left, self._sums, Origin.HALL_FOR_TWO, friend=right)
        return self._game.first_scene(state, start)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self._game.title())
        has_choices = self._picks_sums or len(self._offered) > 1
        cards = _CARDS if has_choices else _CARDS.move(0, _CHOICES.height / 2)
        draw_steps(canvas, cards, self._game.instructions(self._level.settings))
        if self._picks_sums and self._sums:
            canvas.pill(self._sums_title)
            canvas.text(_(self._sums.title), inset(self._sums_title, 18, 6), LABEL.coloured(CREAM))
        canvas.panel(_FOOT)
        self._keyboard.draw(canvas, self.state.names)
