"""The screen that each game opens on: how to play, the level, and the player's name."""

from functools import partial
from typing import Any

from pygame import FRect

from game.levels import Level
from game.rules.names import clean_name
from game.scenes.name import NameScene
from game.stage.game import Game
from game.stage.parts import draw_heading, name_field
from game.stage.scene import Push, Replace, Scene
from game.state import State
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, row
from game.ui.pages import Pages
from game.ui.theme import BERRY, CREAM, INK, LILAC, MINT, SUN, Align, body, display
from game.wording import common
from game.wording.language import _

_NAME_PANEL = FRect(40, 548, 1200, 152)


class InstructionsScene(Scene):
    def __init__(self, state: State, game: Game[Any]) -> None:
        super().__init__(state)
        self._game, self.backdrop, self.preload = game, game.backdrop, game.sprites
        self._followed = ""
        self._name = self.form.add(name_field(FRect(70, 608, 560, 74), self._start, self.refuse))
        self.form.add(Button(FRect(960, 576, 256, 102), _("Start"), self._start_or_ask, MINT))
        self._chooser = self.form.add(Button(FRect(654, 608, 280, 74), "", self._ask, LILAC))
        self._offered: list[Level[Any]] = []
        previous, *places, following = columns(
            around((640, 444), 1240, 72), 60, *[FILL] * 7, 60, gap=8
        )
        self._choices = Pages(self.form, places, (previous, following), self._choice, self._offered)
        self.add_back_button()
        self.on_return()
        self.update(0)

    def on_close(self) -> None:
        self.state.set_player(self.state.player)  # A half-typed name may have been followed.

    def on_return(self) -> None:
        self._name.fill(self.state.player)
        self.form.focus(self._name)

    def update(self, dt: float) -> None:
        """The class list and the teacher's choices arrive from the disk in their own time."""
        super().update(dt)
        if self._name.text != self._followed:
            # Practice needs this child's history by the time that they press Start.
            self._followed = self._name.text
            self.state.session.follow(self._followed)
        has_class = bool(self.state.session.pupils)
        self._chooser.label = _("Find my name") if has_class else _("Letters")
        self._chooser.icon = "icons/pupils" if has_class else "icons/keyboard"
        shelf = self._game.levels
        self._offered = self.state.offered_levels(shelf) or self.state.levels(shelf)[:1]
        self._choices.show(self._offered if len(self._offered) > 1 else [])

    @property
    def _level(self) -> Level[Any]:
        wanted = self.state.chosen_levels.get(self._game.name), self.state.named_level
        return next(
            (level for level in wanted if level and level in self._offered), self._offered[0]
        )

    def _choice(self, area: FRect, level: Level[Any]) -> Choice:
        return Choice(
            area, _(level.title), partial(self._choose, level), lambda: level == self._level
        )

    def _choose(self, level: Level[Any]) -> None:
        self.state.chosen_levels[level.game] = level
        self.form.focus(self._name)  # So that Enter starts.

    def _start(self) -> None:
        name = clean_name(self._name.text)
        if name != self.state.player and self.state.namesakes(name):
            self._ask()  # Which Sam? A third one can keep the name, and is not asked again.
        elif name:
            self.state.set_player(name)
            self.go(Replace(self._game.first_scene(self.state, self._level)))

    def _start_or_ask(self) -> None:
        """With no name yet, a child who has only a mouse needs the letters."""
        if clean_name(self._name.text):
            self._start()
        else:
            self._ask()

    def _ask(self) -> None:
        self.state.set_player(self._name.text)
        self.go(Push(NameScene(self.state)))

    def draw(self, canvas: Canvas) -> None:
        level = self._level
        draw_heading(canvas, self._game.title())
        cards = row(3, (640, 244), 384, 292, 24)
        for index, (picture, line) in enumerate(self._game.instructions(level.settings)):
            card, step = cards[index], index + 1
            canvas.panel(card)
            canvas.sprite(picture, (card.centerx, card.y + 106))
            badge = around((card.x + 26, card.y + 26), 56, 56)
            canvas.box(badge, SUN, radius=28, outline=4)
            canvas.text(str(step), badge, display(32))
            canvas.text(line, FRect(card.x + 16, card.y + 202, card.width - 32, 80), body(26))
        objective = around((640, 514), 900, 42)
        canvas.pill(objective)
        canvas.text(_(level.objective), objective.inflate(-30, -4), body(25, CREAM))
        canvas.panel(_NAME_PANEL)
        prompt = display(30, BERRY if self.refusal else INK, Align.LEFT)
        canvas.text(self.refusal or common.ask_name(), FRect(74, 558, 860, 40), prompt)
