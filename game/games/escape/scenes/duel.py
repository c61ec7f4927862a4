"""The throne room: rock, paper, scissors against the boss."""

from enum import Enum, auto
from functools import partial

import pygame

from game.games.escape import words
from game.games.escape.begin import EscapePlay
from game.games.escape.scenes.castle import SCENERY, TITLE, CastleScene
from game.games.escape.scenes.duellists import Duellists
from game.games.escape.scenes.result import EscapeResultScene
from game.games.escape.scenes.scoreboard import draw_history, draw_score, draw_what_beats_what
from game.games.escape.scenes.showdown import Showdown, draw_fists
from game.rules.duel import Duel, Throw, Winner
from game.rules.questions import Question
from game.stage.answer_bar import BAR, AnswerBar, draw_bar
from game.stage.scene import Replace
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.inputs import Input, Key, Press, Typed
from game.ui.layout import FILL, around, cells, columns, inset, rows
from game.ui.motion import pop
from game.ui.theme import BANNER, CREAM, HEADING, HUGE, LABEL, MINT, SAND, SENTENCE, SUN

_STAGE, _VERDICT = rows(SCENERY, FILL, 58, gap=8)
_LEFT, _MIDDLE, _RIGHT = columns(_STAGE, 260, FILL, 350, gap=24)
_CHART, _FOX = rows(_LEFT, 186, FILL)
_SPEECH, _ARENA, _SUM = rows(_MIDDLE, 112, FILL, 100, gap=8)
_HISTORY, _THRONE = rows(_RIGHT, 56, FILL)
_THROWS, _FIELD = columns(inset(BAR, 24, 8), FILL, 300, gap=30)
_LONGEST_NAME = 20
_SECRET = rows(_THRONE, FILL, 44)[1]

_READING_SECONDS = 2.5


class Phase(Enum):
    """What the duel is waiting for."""

    SOLVING = auto()
    """The answer to a sum, in a level that asks one before each throw."""
    CHOOSING = auto()
    """A throw."""
    CHANTING = auto()
    """The end of "rock, paper, scissors". The round has been played, but is not yet shown."""
    OVER = auto()
    """Next, which leads to the ending."""


class DuelScene(CastleScene):
    """The match against the boss, one round after another."""

    backdrop = "throne"

    def __init__(self, state: State, play: EscapePlay, duel: Duel) -> None:
        super().__init__(state, play)
        self._duel = duel
        self._duellists = Duellists(self, _FOX, _THRONE)
        self._showdown: Showdown | None = None
        self._speech = words.tell(self.story.boss.story, play.player)
        self._verdict = words.sum_offer() if duel.sum_to_solve else words.duel_goal(duel)
        self._reading = self.motion.effect(0)
        self._last_input_threw = False

        self._bar = AnswerBar(self, _("Check"), self._answer)
        self._name = TextField(
            _FIELD,
            self._throw_by_name,
            self._refuse_name,
            _LONGEST_NAME,
            placeholder=_("or type it"),
        )
        self.form.add(self._name)
        self._throws: list[Button] = []
        for throw, area in zip(Throw, cells(_THROWS, 3, gap=24), strict=True):
            action = partial(self._throw, throw)
            button = Button(area, words.item(throw), action, icon=f"items/{throw}")
            self._throws.append(self.form.add(button))
        self._next = self.form.add(Button(around(BAR.center, 300, 72), _("Next"), self.back, MINT))
        self.add_back_button()
        self._offer_next_move()

    def handle(self, event: Input) -> None:
        if self._drop_enter_from_habit(event) or self._cut_showdown_short(event):
            return
        if throw := self._throw_of_digit(event):
            self._throw(throw)
            self.form.focus(self._name)
            self._last_input_threw = True
        else:
            super().handle(event)

    def _throw_of_digit(self, event: Input) -> Throw | None:
        """1, 2 or 3 throws at once, unless it is typed after something else."""
        starts_an_entry = self._name.visible and not self._name.text
        if isinstance(event, Typed) and event.as_number.isdecimal() and starts_an_entry:
            return words.read_throw(event.as_number)
        return None

    def _throw_by_name(self) -> None:
        typed = self._name.text
        self._name.fill("")
        if throw := words.read_throw(typed):
            self._throw(throw)
        elif typed.strip():
            self._refuse_name()

    def _refuse_name(self) -> None:
        self.refuse(words.not_a_throw())

    def _drop_enter_from_habit(self, event: Input) -> bool:
        """Tell whether this is an Enter after a digit that has already thrown.

        In the rooms a number needs an Enter, so a child goes on pressing it here.
        """
        if not isinstance(event, Key | Typed | Press) or not self._last_input_threw:
            return False
        self._last_input_threw = False
        has_read_the_end = self._phase is Phase.OVER and self._reading.done
        return isinstance(event, Key) and event.code == pygame.K_RETURN and not has_read_the_end

    def _cut_showdown_short(self, event: Input) -> bool:
        """Bring the verdict on any key or click, and tell whether that is all it should do."""
        if self._phase is not Phase.CHANTING or not isinstance(event, Key | Typed | Press):
            return False
        match event:
            case Key(pygame.K_SPACE) | Press(double=True):
                return True  # Half of a space or of a double click is not a new input.
        self._give_verdict()
        match event:
            case Key(pygame.K_RETURN) | Typed(" "):
                self.take_first_look()
                return True
            case Press(at):
                # The throws may just have made way for other buttons.
                return BAR.collidepoint(at) and not self._throws[0].visible
        return False

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._showdown and self._showdown.is_due:
            self._give_verdict()

    def back(self) -> None:
        if self.game.over:
            self.go(Replace(EscapeResultScene(self.state, self.play)))
        else:
            super().back()

    def _answer(self, number: int) -> None:
        if fact := self._duel.sum_to_solve:
            right = self._duel.answer(number)
            self.refusal = ""
            self._showdown = None
            self._speech = words.slip(self._duel)
            self._verdict = words.sum_result(fact, right)
            self._duellists.react(Winner.PLAYER if right else Winner.BOSS)
            self._offer_next_move()

    def _throw(self, throw: Throw) -> None:
        if self.game.over or self._duel.sum_to_solve:
            return  # The button was pressed before a showdown, and let go during it.
        self._name.fill("")
        self.refusal = ""
        self._showdown = Showdown(self.motion, self.game.throw(throw))
        self._duellists.get_ready()
        self._phase = Phase.CHANTING

    def _give_verdict(self) -> None:
        if showdown := self._showdown:
            showdown.decide()
            self._speech = words.taunt(self._duel, self.play.player)
            self._verdict = words.round_result(showdown.played)
            self._reading = self.motion.effect(_READING_SECONDS)
            self._duellists.react(showdown.played.winner)
            self._offer_next_move()

    def _offer_next_move(self) -> None:
        """Put the number keys for a sum, the three throws or the way out in the answer bar."""
        if self.game.over:
            self._phase = Phase.OVER
        elif self._duel.sum_to_solve:
            self._phase = Phase.SOLVING
        else:
            self._phase = Phase.CHOOSING
        self._bar.show(self._phase is Phase.SOLVING)
        self._next.visible = self._phase is Phase.OVER
        for widget in (self._name, *self._throws):
            widget.visible = self._phase is Phase.CHOOSING
        if self._phase is Phase.OVER:
            self.form.focus(self._next)
            self.protect_result()
        elif self._phase is Phase.CHOOSING and self.form.focused not in self._throws:
            self.form.focus(self._name)

    def draw(self, canvas: Canvas) -> None:
        duel = self._duel
        is_chanting = self._phase is Phase.CHANTING
        self._duellists.draw(canvas)
        canvas.text(_(self.story.boss.title), TITLE, BANNER)
        # Nothing gives a round away before its throws have landed.
        seen = duel.rounds[:-1] if is_chanting else duel.rounds
        strike = self._showdown.strike.part(0.3, 1) if self._showdown else 1
        draw_score(canvas, seen, duel.settings.rounds_to_win, strike)
        draw_history(canvas, _HISTORY, seen)
        draw_what_beats_what(canvas, _CHART, duel.ruled_out)
        self._draw_speech(canvas)
        self._draw_arena(canvas)
        if not is_chanting:
            self._draw_sum(canvas)
            self.draw_story(canvas, inset(_VERDICT, 80, 0), self._verdict, urgent=True)
            if not duel.over:
                self.draw_secret(canvas, words.cheat_throw(duel), _SECRET)
        draw_bar(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        """Show the key for each throw."""
        for number, button in enumerate(self._throws, start=1):
            if button.visible:
                badge = around(inset(button.area, 12, 4).topright, 38, 38)
                canvas.box(badge, SUN, radius=19, outline=3)
                canvas.text(str(number), inset(badge, 4), LABEL)

    def _draw_speech(self, canvas: Canvas) -> None:
        x, y = _SPEECH.bottomright
        for puff in (around((x + 16, y - 8), 26, 26), around((x + 44, y + 10), 16, 16)):
            canvas.box(puff, CREAM, radius=13, outline=3)
        canvas.panel(_SPEECH)
        if self._showdown and self._phase is Phase.CHANTING:
            for throw, place in zip(Throw, cells(inset(_SPEECH, 14, 20), 3), strict=True):
                if throw is self._showdown.chanted:
                    canvas.box(place, SUN, radius=22, outline=3)
                canvas.text(words.item(throw), inset(place, 10), HEADING)
        else:
            canvas.text(self._speech, inset(_SPEECH, 18, 8), SENTENCE)

    def _draw_arena(self, canvas: Canvas) -> None:
        if self._showdown:
            self._showdown.draw(canvas, _ARENA)
        elif ruled_out := self._duel.ruled_out:
            spot = _ARENA.center
            canvas.glow(spot, 0.8)
            canvas.sprite(f"items/{ruled_out}", spot, 1.5)
            crossing = pop(self._duellists.reaction.part(0.2, 0.7))
            canvas.sprite("icons/cross-out", spot, 2.6, zoom=crossing, opacity=0.85)
        else:
            draw_fists(canvas, _ARENA, 4 * self.motion.sway(1.6))

    def _draw_sum(self, canvas: Canvas) -> None:
        if fact := self._duel.sum_to_solve:
            card = inset(_SUM, 30, 0)
            scroll, question = columns(inset(card, 20, 8), 72, FILL)
            canvas.box(card, SAND, radius=26, outline=5)
            canvas.icon("castle/scroll", scroll.center, scroll.width)
            canvas.text(str(Question(fact)), question, HUGE)
