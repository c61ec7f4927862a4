"""The Quiz under way: a question, and after a miss the reason for the right answer."""

from pygame import FRect

from game.games.quiz import words
from game.games.quiz.begin import QuizPlay
from game.games.quiz.scenes.result import QuizResultScene
from game.games.quiz.scenes.rocket import draw_rocket
from game.stage.parts import NumberField
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace
from game.stage.sum_picture import draw_sum_picture
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.keypads import add_number_pad
from game.ui.layout import around, row
from game.ui.motion import Glide, arc, ease, pop, wobble
from game.ui.theme import BERRY, CREAM, LILAC, MINT, PLUM, SAND, Align, body, display
from game.wording import sums
from game.wording.language import _

_CARD = FRect(250, 100, 780, 420)
_PRAISE_FILL = "#c9f7e1"


class QuestionScene(PlayScene):
    backdrop = "space"

    def __init__(self, state: State, play: QuizPlay) -> None:
        super().__init__(state)
        self.play = play
        self._game = play.rules
        self._greeting, self._praised = words.hello(state.player), False
        self._cue = self.motion.cue(0)
        self._rocket = Glide(self.motion, 0)
        self._sparks: Confetti | None = None
        self._field = self.form.add(
            NumberField(FRect(400, 542, 250, 78), self._submit, self.refuse)
        )
        self._check = self.form.add(
            Button(FRect(674, 542, 210, 80), _("Check"), self._submit, MINT)
        )
        self._next = self.form.add(
            Button(around((640, 596), 280, 92), _("Next"), self._go_on, MINT)
        )
        self._pad = add_number_pad(self.form, around((640, 674), 890, 68))
        self.add_back_button()
        self._arrange()

    def back(self) -> None:
        if self._game.over:
            self.go(Replace(QuizResultScene(self.state, self.play)))
        else:
            super().back()

    def _arrange(self) -> None:
        """Show the field while a number is wanted, and otherwise the way on."""
        typing = not self._game.answered or self._game.must_retype
        for widget in (self._field, self._check, *self._pad):
            widget.visible = typing
        self._next.visible = not typing
        self.form.focus(self._field if typing else self._next)

    def _submit(self) -> None:
        self.form.focus(self._field)
        game, number = self._game, self._field.take()
        if number is None:
            return
        self.refusal = ""
        if not game.must_retype:
            self._mark(number)
        elif game.retype(number):
            self._go_on()
        else:
            self.refuse(words.retype(game.fact))

    def _mark(self, number: int) -> None:
        game = self._game
        self._praised = game.answer(number).right
        self._cue = self.motion.cue(0.9 if self._praised else 1.4)
        if self._praised:
            self._greeting = words.praise(game, self.state.player)
            self._rocket.to(game.score / game.settings.questions, 0.9)
            self._sparks = Confetti(self.motion, self.state.decoration, (334, 180), 220, 1)
            if not game.over:
                game.next_question()
        self._arrange()

    def _go_on(self) -> None:
        if self._game.over:
            self.go(Replace(QuizResultScene(self.state, self.play)))
            return
        self._game.next_question()
        self._greeting = _("You can do it, {name}!").format(name=self.state.player)
        self._arrange()

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        draw_rocket(canvas, self.motion, self._rocket.value, 1 - self._rocket.cue.progress)
        canvas.panel(_CARD)
        if game.answered and not self._praised:
            self._draw_lesson(canvas)
            return
        self._draw_greeting(canvas)
        sum_shown = sums.solved(game.fact) if game.answered else sums.question(game.fact)
        canvas.text(sum_shown, FRect(280, 268, 720, 170), display(124))
        self._draw_advice(canvas, "" if game.answered else _("Type your answer."), 456)

    def _draw_greeting(self, canvas: Canvas) -> None:
        """The last sum stays in view, for a child who went on before reading it."""
        answers = self._game.answers
        canvas.box(FRect(274, 122, 732, 116), _PRAISE_FILL if self._praised else SAND, radius=20)
        if self._praised:
            canvas.sprite("icons/tick", (334, 180), 1.3, zoom=pop(self._cue.part(0, 0.5)))
        else:
            canvas.sprite("fox/head", (334, 178), 0.64)
        if answers:
            canvas.text(sums.solved(answers[-1].fact), FRect(390, 128, 596, 56), display(46))
            canvas.text(self._greeting, FRect(390, 186, 596, 46), display(32, PLUM))
        else:
            canvas.text(self._greeting, FRect(390, 130, 596, 100), display(46))

    def _draw_lesson(self, canvas: Canvas) -> None:
        game, fact = self._game, self._game.fact
        canvas.text(sums.solved(fact), FRect(280, 120, 720, 84), display(76))
        said = _("You said {given}.").format(given=game.answers[-1].given)
        canvas.text(f"{said} {words.correction(fact)}", FRect(274, 208, 732, 42), body(28))
        draw_sum_picture(canvas, fact, (640, 326), self._cue)
        height = 62 if game.must_retype else 100
        canvas.text(sums.explanation(fact), FRect(274, 400, 732, height), body(30, PLUM))
        if game.must_retype:
            self._draw_advice(canvas, words.retype(fact), 464)

    def _draw_advice(self, canvas: Canvas, advice: str, top: float) -> None:
        area = FRect(280 + 10 * wobble(self.refused.progress), top, 720, 42)
        canvas.text(self.refusal or advice, area, display(28, BERRY if self.refusal else PLUM))

    def draw_on_top(self, canvas: Canvas) -> None:
        self._draw_trail(canvas)
        if self._sparks:
            self._sparks.draw(canvas)

    def _draw_trail(self, canvas: Canvas) -> None:
        """A star for each right answer, and a dash for each miss."""
        game, count = self._game, self._game.settings.questions
        canvas.text(
            words.question_number(game.number),
            FRect(104, 22, 230, 56),
            display(34, CREAM, Align.LEFT),
        )
        places = row(count, (780, 50), min(76, 860 / count), 50, 0)
        canvas.box(around((780, 50), places[-1].x - places[0].x + 1, 5), PLUM, radius=2)
        for index, place in enumerate(places):
            if index < len(game.answers) and game.answers[index].right:
                flown = ease(self._cue.progress) if index == len(game.answers) - 1 else 1
                spot = arc((640, 330), place.center, flown, 30)
                canvas.sprite("icons/star", spot, 0.8, zoom=2.5 - 1.5 * flown)
            elif index < len(game.answers):
                canvas.box(around(place.center, 26, 10), LILAC, radius=5)
            else:
                size, fill = (34, CREAM) if index == game.number - 1 else (22, PLUM)
                canvas.box(around(place.center, size, size), fill, radius=17)
