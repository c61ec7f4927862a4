"""The screen that each game opens on: how to play, the level, and the player's name."""

from functools import partial

from pygame import FRect

from game.levels import Level
from game.rules import GameName
from game.rules.names import clean_name
from game.scenes.parts import begin_game, draw_heading, name_field
from game.scenes.routes import Push, Route
from game.scenes.scene import Scene
from game.state import State
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.theme import BERRY, CREAM, INK, LILAC, MINT, SUN, Align, body, display
from game.ui.viewport import around, row
from game.wording import common
from game.wording.language import _

_BACKDROPS = {GameName.GUESS: "sea", GameName.ESCAPE: "lobby", GameName.QUIZ: "space"}
_COMING = {
    GameName.GUESS: ("sea/*",),
    GameName.ESCAPE: ("castle/*", "fox/*"),
    GameName.QUIZ: ("space/*",),
}
_NAME_PANEL = FRect(40, 548, 1200, 152)


class InstructionsScene(Scene):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.backdrop, self.coming = _BACKDROPS[state.game_name], _COMING[state.game_name]
        self._followed = ""
        self._name = self.form.add(name_field(FRect(70, 608, 560, 74), self._start, self.refuse))
        self.form.add(Button(FRect(960, 576, 256, 102), _("Start"), self._start_or_ask, MINT))
        self._chooser = self.form.add(Button(FRect(654, 608, 280, 74), "", self._ask, LILAC))
        self._offered: list[Level] = []
        self._choices: list[Choice] = []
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
        offered = self.state.offered_levels(self.state.game_name) or [self.state.level]
        if offered != self._offered:
            self._offer(offered)

    def _offer(self, levels: list[Level]) -> None:
        self._offered = levels
        if self.state.level not in levels:
            self._choose(levels[0])
        self.form.remove(self._choices)
        width = min(240, 1200 / len(levels) - 12)
        self._choices = [
            self.form.add(
                Choice(
                    area,
                    _(level.heading.title),
                    partial(self._choose, level),
                    partial(self._is_chosen, level),
                )
            )
            for level, area in zip(levels, row(len(levels), (640, 444), width, 72, 12), strict=True)
            if len(levels) > 1
        ]

    def _choose(self, level: Level) -> None:
        self.state.chosen_levels[level.game] = level
        self.form.focus(self._name)  # So that Enter starts.

    def _is_chosen(self, level: Level) -> bool:
        return level == self.state.level

    def _start(self) -> None:
        name = clean_name(self._name.text)
        if name != self.state.player and self.state.namesakes(name):
            self._ask()  # Which Sam? A third one can keep the name, and is not asked again.
        elif name:
            self.state.set_player(name)
            self.go(begin_game(self.state))

    def _start_or_ask(self) -> None:
        """With no name yet, a child who has only a mouse needs the letters."""
        if clean_name(self._name.text):
            self._start()
        else:
            self._ask()

    def _ask(self) -> None:
        self.state.set_player(self._name.text)
        self.go(Push(Route.NAME))

    def draw(self, canvas: Canvas) -> None:
        level = self.state.level
        draw_heading(canvas, common.game_title(level.game))
        cards = row(3, (640, 244 if self._choices else 280), 384, 292, 24)
        for index, line in enumerate(common.instructions(level)):
            card, step = cards[index], index + 1
            canvas.panel(card)
            canvas.sprite(f"how-to/{level.game}-{step}", (card.centerx, card.y + 106))
            badge = around((card.x + 26, card.y + 26), 56, 56)
            canvas.box(badge, SUN, radius=28, outline=4)
            canvas.text(str(step), badge, display(32))
            canvas.text(line, FRect(card.x + 16, card.y + 202, card.width - 32, 80), body(26))
        objective = around((640, 514 if self._choices else 488), 900, 42)
        canvas.pill(objective)
        canvas.text(_(level.heading.objective), objective.inflate(-30, -4), body(25, CREAM))
        canvas.panel(_NAME_PANEL)
        prompt = display(30, BERRY if self.refusal else INK, Align.LEFT)
        canvas.text(self.refusal or common.ask_name(), FRect(74, 558, 860, 40), prompt)
