"""The screen that each game opens on: how to play, the level, and who is playing."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.games.quiz import QUIZ
from game.games.quiz.begin import first_flight_level
from game.learning.first_flight import FIRST_FLIGHT
from game.levels import Level
from game.play import Origin, Start
from game.rules.names import clean_name
from game.scenes.how_to import chosen_level, draw_steps, levels_on_offer, objective_under
from game.scenes.name import NameScene
from game.stage.game import Game
from game.stage.parts import PAGE, draw_heading, name_field
from game.stage.scene import Push, Replace, Scene
from game.state import State
from game.system.language import _, language_in_use
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.inputs import Composing, Input, Key, Typed
from game.ui.layout import FILL, cells, columns, inset, row, rows
from game.ui.pages import Pages
from game.ui.theme import BERRY, BIG, CREAM, INK, LABEL, LILAC, MINT, NOTE, SUN, WHITE
from game.ui.widget import Widget
from game.wording import common
from game.wording.typed import (
    as_typed_words,
    back_words,
    help_words,
    no_words,
    play_words,
    yes_words,
)

_CARDS, _LEVELS, _OBJECTIVE, _WHO = rows(PAGE, FILL, 68, 38, 176, gap=12)
_NAMES, _START = columns(inset(_WHO, 22, 16), FILL, 290, gap=24)
_FACE, _PLAYER, _SWAP = columns(inset(_NAMES, 0, 36), 100, FILL, 250, gap=16)
_UPPER, _LOWER = rows(_NAMES, FILL, FILL, gap=14)
_FIELD, _FIND = columns(_LOWER, FILL, 280, gap=18)
_FIRST_FLIGHT = FRect(_LEVELS.right - 290, _LEVELS.y, 290, _LEVELS.height)
_LEVELS_A_PAGE = 5
_MOST_TILES = 5


class InstructionsScene(Scene):
    """How to play a game, with its levels and its Start button.

    With no player it asks for a name. With one, Enter starts, and a letter begins another name.
    """

    def __init__(self, state: State, game: Game[Any], from_hall: bool = False) -> None:
        super().__init__(state)
        self._from_hall = from_hall
        self._game = game
        self.backdrop = game.backdrop
        self.preload = game.sprites
        self._start_button = self.form.add(
            Button(inset(_START, 0, 12), _("Start"), self._press_start, MINT)
        )
        self._name = self.form.add(name_field(_FIELD, self._start, self.refuse))
        self._find = self.form.add(Button(_FIND, "", self._ask, LILAC))
        self._swap = self.form.add(Button(_SWAP, _("Not me"), partial(self._set_player, ""), LILAC))
        self._tiles: list[Widget] = []
        self._tiled: list[str] = []
        self._offered = self._levels_on_offer()
        self._choices = self._add_choices()
        self._first_flight = self.form.add(
            Button(_FIRST_FLIGHT, _("First flight"), self._press_first_flight, SUN, "icons/map")
        )
        self._wants_first_flight = False
        self.add_back_button()
        self._followed = ""
        self._set_player(state.player)
        if len(self._offered) > 1:
            self._choices.turn_to(self._level)

    def _add_choices(self) -> Pages[Level[Any]]:
        """Make room for a page of levels, and for the first flight if this game may offer it."""
        beside = self._game.offers_first_flight
        strip = columns(_LEVELS, FILL, _FIRST_FLIGHT.width, gap=12)[0] if beside else _LEVELS
        previous, choices, following = columns(strip, 62, FILL, 62, gap=12)
        count = min(len(self._offered), _LEVELS_A_PAGE)
        width = min(260, cells(choices, count, gap=12)[0].width)
        places = row(count, choices.center, width, choices.height, 12)
        return Pages(self.form, places, (previous, following), self._choice, list[Level[Any]]())

    def on_close(self) -> None:
        self.state.set_player(self.state.player)  # A half-typed name may have been followed.

    def on_return(self) -> None:
        if (
            self.state.player
        ):  # They have just picked their name, or are back from the first flight.
            self._start_as(self.state.player)
        self._wants_first_flight = False

    @property
    def _is_asking(self) -> bool:
        return self._name.visible

    def handle(self, event: Input) -> None:
        if not self._is_asking and isinstance(event, Typed | Composing):
            if event.text[:1].isalpha():
                self._show_name_field(True)
            elif event.text != " ":
                return  # A digit is most likely the cabinet's number, pressed twice.
        super().handle(event)
        was_rubbed_out = isinstance(event, Key) and event.code == pygame.K_BACKSPACE
        if was_rubbed_out and self.state.player and not self._name.text:
            self._set_player(self.state.player)

    def update(self, dt: float) -> None:
        """Catch up with the class list and the teacher's choices, which load in the background."""
        super().update(dt)
        session = self.state.session
        asking = self._is_asking
        if asking and self._name.text != self._followed:
            # Practice needs this child's history by the time that they press Start.
            self._followed = self._name.text
            session.follow(self._followed)
        self._find.label = _("Find my name") if session.pupils else _("Letters")
        self._find.icon = "icons/pupils" if session.pupils else "icons/keyboard"
        self._offered = self._levels_on_offer()
        self._choices.show(self._offered if len(self._offered) > 1 else [])
        self._first_flight.visible = self._offers_first_flight()
        has_room_for_tiles = asking and not self.refusal
        self._show_tiles(session.recent_names()[:_MOST_TILES] if has_room_for_tiles else [])
        self._follow_the_language()

    def _follow_the_language(self) -> None:
        """Open afresh in the language of whoever has just sat down, unless they are typing."""
        if self._name.text or self.request:
            return
        self.state.follow_the_players_language()
        if self.language != language_in_use():
            self.go(Replace(InstructionsScene(self.state, self._game, self._from_hall)))

    def _offers_first_flight(self) -> bool:
        offer = self.state.session.offer
        allowed = offer.allows_game(QUIZ.name) and offer.allows_level(QUIZ.name, FIRST_FLIGHT)
        return self._game.offers_first_flight and allowed and self.state.progress.is_new_to_the_map

    def _levels_on_offer(self) -> list[Level[Any]]:
        return levels_on_offer(self.state, self._game, [self.state.session.offer])

    @property
    def _level(self) -> Level[Any]:
        return chosen_level(self.state, self._offered)

    def _choice(self, area: FRect, level: Level[Any]) -> Choice:
        return Choice(
            area, _(level.title), partial(self._choose, level), lambda: level is self._level
        )

    def _choose(self, level: Level[Any]) -> None:
        self.state.chosen_levels[level.game] = level
        self._focus_the_way_on()

    def _show_tiles(self, names: list[str]) -> None:
        if names != self._tiled:
            self.form.remove(self._tiles)
            places = cells(_UPPER, _MOST_TILES, gap=10)
            self._tiled = names
            self._tiles = [
                self.form.add(Button(area, name, partial(self._set_player, name), WHITE))
                for name, area in zip(names, places, strict=False)
            ]

    def _set_player(self, name: str) -> None:
        """Say who is playing. An empty name brings back the field that asks for one."""
        self.state.set_player(name)
        self._show_name_field(not name)
        self.update(0)

    def _show_name_field(self, shown: bool) -> None:
        self._name.fill("")
        self._followed = ""
        self._name.visible = shown
        self._find.visible = shown
        self._swap.visible = not shown
        self._focus_the_way_on()

    def _focus_the_way_on(self) -> None:
        self.form.focus(self._name if self._is_asking else self._start_button)

    def _press_start(self) -> None:
        """Start or, with no name yet, show the letters for a child who has only a mouse."""
        if self.state.player or clean_name(self._name.text):
            self._start()
        else:
            self._ask()

    def _press_first_flight(self) -> None:
        self._wants_first_flight = True
        self._press_start()

    def _start(self) -> None:
        """Start as the name in the field, unless it is a word such as "play" or "back"."""
        typed = clean_name(self._name.text)
        if as_typed_words(typed) in back_words():
            self.back()
        elif as_typed_words(typed) in no_words():
            self._set_player("")
        elif level := self._level_called(typed):
            self._choose(level)
            self._set_player(self.state.player)
        elif as_typed_words(typed) in help_words():
            self._set_player(self.state.player)  # This screen is the help.
        elif not typed or as_typed_words(typed) in play_words() + yes_words():
            if self.state.player:
                self._start_as(self.state.player)
            elif typed:
                self._name.fill("")
                self.refuse(_("Type your name first."))
        elif self.state.namesakes(typed) or self.state.lookalikes(typed):
            self._ask()  # Which Sam, or is "Mia J" Mia? Someone else can keep the name there.
        else:
            self._start_as(typed)

    def _level_called(self, typed: str) -> Level[Any] | None:
        """Return the level whose title was typed, unless that is also a pupil's name."""
        if self.state.session.setup.roster.find(typed):
            return None
        titles = {as_typed_words(_(level.title)): level for level in self._offered}
        return titles.get(as_typed_words(typed))

    def _start_as(self, name: str) -> None:
        self.state.set_player(name)
        # Only with the name is it known which class's choice of games applies.
        self._offered = self._levels_on_offer()
        if self._from_hall and not self.state.session.offer.allows_game(self._game.name):
            self.state.notice = common.not_on_offer()
            self.go_home()
        elif self._wants_first_flight and self._offers_first_flight():
            self._wants_first_flight = False
            level = first_flight_level(self.state.library)
            start = Start(level, self.state.player, returns_to=Origin.CABINET)
            self.go(Push(QUIZ.first_scene(self.state, start)))
        else:
            sums = self.state.library.named_sums.get(self._game.name)
            start = Start(self._level, self.state.player, sums)
            self.go(Replace(self._game.first_scene(self.state, start)))

    def _ask(self) -> None:
        self.state.set_player("")
        self.go(Push(NameScene(self.state, self._name.text, letters=not self.state.session.pupils)))

    def draw(self, canvas: Canvas) -> None:
        level = self._level
        timing = self.state.timing_of()
        steps = self._game.steps_for(level, timing)
        draw_heading(canvas, self._game.title())
        draw_steps(canvas, _CARDS, steps)
        objective = inset(_OBJECTIVE, 160, 0)
        canvas.pill(objective)
        aim = objective_under(steps, level, timing)
        canvas.text(aim, inset(objective, 16, 2), NOTE.coloured(CREAM))
        canvas.panel(_WHO)
        if not self._is_asking:
            canvas.icon("fox/head", _FACE.center, 92)
            canvas.text(self.state.player, _PLAYER, BIG.left)
        elif not self._tiled:
            prompt = LABEL.coloured(BERRY if self.refusal else INK).left
            canvas.text(self.refusal or common.ask_name(), inset(_UPPER, 4), prompt)
