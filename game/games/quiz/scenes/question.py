"""The Quiz under way: one big meteor waits ahead of the rocket, and after a miss it opens."""

import math
from dataclasses import replace

from pygame import FRect

from game.games.quiz import words
from game.games.quiz.begin import QuizLevel, begin, offers_help
from game.games.quiz.scenes.result import QuizResultScene
from game.games.quiz.scenes.trail import draw_trail
from game.learning.star_map import BARONS
from game.play import Start
from game.rules.numbers import read_whole_number
from game.rules.quiz import QuizSettings
from game.stage.answer_bar import BAR, WORLD, AnswerBar, draw_bar
from game.stage.costume import draw_rocket
from game.stage.parts import TOP_BAR
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace
from game.stage.space import (
    Bolt,
    Effects,
    Explosion,
    Stars,
    draw_baron,
    planet_sprite,
    space_backdrop,
)
from game.stage.sum_picture import draw_sum_picture
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import FILL, around, columns, inset, rows
from game.ui.motion import Effect, Glide, ease, hop, mix, wobble
from game.ui.theme import BERRY, BIG, CREAM, HUGE, INK, LABEL, MINT, PLUM, SENTENCE, SUN
from game.wording import sums
from game.wording.language import _
from game.wording.typed import yes_words

_TOP, _SKY = rows(WORLD, TOP_BAR.height, FILL)
_NEAR, _AHEAD = columns(inset(_SKY, 20, 14), 400, FILL, gap=20)
_SPEECH, _ROCKET, _HELP = rows(_NEAR, 124, FILL, 68)
_FACE, _WORDS = columns(inset(_SPEECH, 14, 10), 64, FILL, gap=10)
_OPENED = around(_AHEAD.center, 690, 440)
_SUM, _PICTURE, _WHY = rows(inset(_OPENED, 34, 14), 80, FILL, 96, gap=6)
_METEOR = around(_AHEAD.move(-40, 0).center, 460, 130)
_BARON_SHIFT = -90
_BREATHER_SECONDS = 1.2


class QuestionScene(PlayScene):
    """`after` is the level that "Play again" returns to, if it is not this one."""

    preload = ("meteors/shell-*", "space/pilot*")

    def __init__(
        self, state: State, start: Start[QuizSettings], only: QuizLevel | None = None
    ) -> None:
        super().__init__(state, start)
        level = only or start.level
        self.play = begin(state, replace(start, level=level))
        self._start = start
        self._game = self.play.rules
        self.backdrop = space_backdrop(start.planet)
        self._with_baron = level.name in BARONS
        self._meteor = _METEOR.move(_BARON_SHIFT if self._with_baron else 0, 0)
        self._speech, self._praised = words.hello(start.player), False
        self._stars, self._effects = Stars(self.motion, state.decoration), Effects()
        self._arriving = self.motion.cue(0.4)
        self._opening, self._surge = self.motion.cue(0), self.motion.effect(0)
        self._breather: Effect | None = None
        """After the time runs out, so that a late answer does not land on the next sum."""
        self._flown = Glide(self.motion, 0)
        self._bar = AnswerBar(self, _("Check"), self._submit)
        self._next = self.form.add(
            Button(around(BAR.center, 320, 74), _("Next"), self._go_on, MINT)
        )
        self._help = self.form.add(
            Button(inset(_HELP, 60, 0), _("Show me"), self._show_picture, SUN, "icons/bulb")
        )
        self._back = self.add_back_button()
        self._arrange()

    def back(self) -> None:
        if self._game.over:
            self.go(Replace(QuizResultScene(self.state, self.play, self._start, QuestionScene)))
        else:
            super().back()

    @property
    def _clock_is_running(self) -> bool:
        return self._game.seconds_left is not None and not self._game.answered

    def on_away(self) -> None:
        if self._game.seconds_left is not None and not self._game.over:
            self.pause()

    def on_return(self) -> None:
        if self._clock_is_running:
            self._game.replace_question()
            self._bar.field.fill("")
            self._arrange()

    def handle(self, event: Input) -> None:
        if self._breather and (
            isinstance(event, Typed) or (isinstance(event, Key) and event.is_enter)
        ):
            return
        if isinstance(event, Typed) and event.text == "?" and self._help.visible:
            self._show_picture()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.motion.resting:
            self._stars.update(dt * (0.6 + 6 * hop(self._surge.progress)))
        if self._game.seconds_left == 0 and not self._game.answered:
            typed = read_whole_number(self._bar.field.text)
            self._bar.field.fill("")
            self._breather = self.motion.effect(_BREATHER_SECONDS)
            self._mark(typed)
        elif self._breather and self._breather.done:
            self._breather = None
            self._move_on_if_done()

    @property
    def _is_open(self) -> bool:
        game = self._game
        missed = game.answered and not game.answers[-1].right and not game.settings.check
        return missed or (game.helped and not game.answered)

    def _arrange(self) -> None:
        """Show the answer bar while a number is wanted, and otherwise the way on."""
        game = self._game
        typing = not game.answered or game.must_retype
        self._help.visible = offers_help(self.play.level) and not (game.answered or game.helped)
        self._next.visible = not typing and (self._is_open or game.over)
        self._bar.show(typing)
        if not typing:
            self.form.focus(self._next if self._next.visible else self._back)
            self._next.also_called = (str(game.question.answer), *yes_words())
            self.protect_result()

    def _show_picture(self) -> None:
        self._game.helped, self._opening = True, self.motion.cue(1.4)
        self._speech, self._praised = _("Let's look inside!"), False
        self._arrange()

    def _submit(self, number: int) -> None:
        game, self.refusal = self._game, ""
        if not game.must_retype:
            self._mark(number)
        elif game.retype(number):
            self._burst("")
            self._go_on()
        else:
            self.refuse(words.retype(game.question.asked))

    def _mark(self, number: int | None) -> None:
        game, was_open = self._game, self._is_open
        answer = game.answer(number)
        self._praised = answer.right and not game.settings.check
        if game.settings.check:
            keep_going = _("Keep going, {name}!").format(name=self.play.player)
            self._speech = words.too_late() if number is None else keep_going
        elif answer.right:
            self._speech = f"{sums.solved(answer.fact)}\n{words.praise(game, self.play.player)}"
            self._burst("" if was_open else "meteors/giant")
        else:
            said = (
                words.too_late() if number is None else _("You said {given}.").format(given=number)
            )
            self._speech = f"{said} {words.correction(answer.question)}"
            self._opening = self.motion.cue(1.4)
        self._move_on_if_done()

    def _move_on_if_done(self) -> None:
        game = self._game
        if game.answered and not (self._is_open or self._breather or game.over or game.must_retype):
            self._next_meteor()
        self._arrange()

    def _burst(self, sprite: str) -> None:
        centre, answer = self._meteor.center, str(self._game.question.answer)
        self._effects.add(Bolt(self.motion, _ROCKET.midright, centre))
        self._effects.add(
            Explosion(self.motion, self.state.decoration, centre, sprite, answer, 1.9)
        )
        self._surge = self.motion.effect(1)

    def _go_on(self) -> None:
        if self._game.over:
            self.back()
            return
        self._speech = _("You can do it, {name}!").format(name=self.play.player)
        self._next_meteor()
        self._arrange()

    def _next_meteor(self) -> None:
        self._game.next_question()
        self._arriving = self.motion.cue(0.55)
        self._flown.to(self._game.number - 1, 0.8)

    def draw(self, canvas: Canvas) -> None:
        game, planet = self._game, planet_sprite(self._start.planet)
        self._stars.draw(canvas)
        if self._with_baron and not self._is_open:
            self._draw_baron(canvas)
        surge = 70 * hop(self._surge.progress)
        mood = "" if self._surge.done else "cheer"
        place = _ROCKET.move(60 + surge, 6 * self.motion.sway(2)).center
        draw_rocket(canvas, self, place, 1.1, mood)
        if self._is_open:
            self._draw_opened(canvas)
        elif game.over:
            x = mix(1600, self._meteor.centerx, ease(self._surge.part(0.2, 1)))
            canvas.icon(planet, (x, self._meteor.centery), 420)
        self._effects.draw(canvas)
        if not (self._is_open or game.answered):
            self._draw_meteor(canvas)
        self._draw_speech(canvas)
        draw_trail(canvas, game, "boss/smug" if self._with_baron else planet, self._flown.value)
        draw_bar(canvas)

    def _draw_meteor(self, canvas: Canvas) -> None:
        """The next sum slides in once the last has burst, or at once if a key is pressed."""
        words_area = self._meteor.move(900 * (1 - ease(self._arriving.part(0.3, 1))), 0)
        canvas.sprite("meteors/giant", words_area.center)
        canvas.text(str(self._game.question.asked), words_area, HUGE)
        if (left := self._game.seconds_left) is not None:
            fuse = around(self._meteor.move(0, 220).center, 480, 22)
            share = math.ceil(30 * left / self._game.settings.seconds) / 30
            canvas.box(fuse, PLUM)
            canvas.box(FRect(fuse.topleft, (max(22, fuse.width * share), fuse.height)), SUN)

    def _draw_opened(self, canvas: Canvas) -> None:
        game, apart = self._game, ease(self._opening.part(0, 0.2))
        question = game.question.asked
        canvas.panel(_OPENED)
        canvas.text(sums.solved(game.fact) if game.answered else str(question), _SUM, BIG)
        shown = self._opening.part(0.15, 1)
        draw_sum_picture(canvas, game.fact, _PICTURE, shown, secret=not game.answered)
        if game.answered:
            canvas.text(sums.explanation(question), _WHY, SENTENCE.coloured(PLUM))
        for side, sign in (("left", -1), ("right", 1)):
            x = _OPENED.centerx + sign * mix(70, _OPENED.width / 2 + 50, apart)
            canvas.sprite(f"meteors/shell-{side}", (x, _OPENED.centery))

    def _draw_baron(self, canvas: Canvas) -> None:
        hit, game = self._surge.progress, self._game
        fled = 600 * hit**2 if game.over and game.stars >= 2 else 0
        x = _AHEAD.right - 100 + 16 * wobble(hit) + fled
        y = _AHEAD.centery + 90 + 12 * self.motion.sway(2.6) - fled / 2
        draw_baron(canvas, (x, y), "smug" if self._surge.done else "shocked", 0.7)

    def _draw_speech(self, canvas: Canvas) -> None:
        game = self._game
        canvas.panel(_SPEECH)
        canvas.icon("icons/tick" if self._praised else "fox/head", _FACE.center, 60)
        area = _WORDS.move(8 * wobble(self.refused.progress), 0)
        canvas.text(
            self.refusal or self._speech, area, LABEL.coloured(BERRY if self.refusal else INK)
        )
        if game.must_retype and not self.refusal:
            canvas.pill(_HELP)
            canvas.text(
                words.retype(game.question.asked), inset(_HELP, 20, 6), LABEL.coloured(CREAM)
            )
