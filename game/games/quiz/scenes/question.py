"""The Quiz under way: one big meteor waits ahead of the rocket, and after a miss it opens."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from game.games.quiz import words
from game.games.quiz.begin import QuizLevel, begin, begin_warm_up, offers_help
from game.games.quiz.scenes.giant import Giant
from game.games.quiz.scenes.journey import Journey
from game.games.quiz.scenes.places import HINT, ROCKET
from game.games.quiz.scenes.result import QuizResultScene
from game.games.quiz.scenes.speech import Speech
from game.games.quiz.scenes.trail import Trail
from game.learning.star_map import BARONS
from game.play import Start
from game.rules.numbers import read_whole_number
from game.rules.quiz import Answer, QuizSettings
from game.rules.tables_check import GAP_SECONDS
from game.stage.answer_bar import BAR, AnswerBar, draw_bar
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace
from game.stage.space import Bolt, Effects, Explosion, planet_sprite, space_backdrop
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Typed
from game.ui.layout import around, inset
from game.ui.theme import CREAM, LABEL, MINT, SUN
from game.wording import sums
from game.wording.typed import help_words, yes_words

_NEXT = around(BAR.center, 320, 74)
_BREATHER_SECONDS = 1.2
_FIRST_LOOK_SECONDS = 1


class Phase(Enum):
    """What the screen is waiting for.

    One value in place of several true-or-false flags means that the screen cannot be in a state
    that makes no sense, such as asking a sum and having landed.
    """

    ASKING = auto()
    """An answer."""
    HELPING = auto()
    """An answer, with the meteor open because the player asked to see the picture."""
    EXPLAINING = auto()
    """Next, while the open meteor explains a miss."""
    RETYPING = auto()
    """The right answer, which this level wants typed after a miss."""
    BREATHING = auto()
    """The end of the breather that follows when time runs out."""
    RESTING = auto()
    """The end of the gap between two sums of a check, or a key or a click that skips it."""
    READY = auto()
    """Next, once the warm-up for a check is over."""
    LANDING = auto()
    """Next, with the planet in view."""


_TAKES_A_NUMBER = (Phase.ASKING, Phase.HELPING, Phase.RETYPING)
_HAS_A_NEXT_BUTTON = (Phase.EXPLAINING, Phase.READY, Phase.LANDING)
_SHOWS_THE_PICTURE = (Phase.HELPING, Phase.EXPLAINING, Phase.RETYPING)


class QuestionScene(PlayScene):
    """A round of the Quiz, from its first sum to the planet.

    `detour` is a level to play for this one round, in place of the one in `start`. A full tables
    check is two of these scenes: the warm-up, and then one that `has_warmed_up`.
    """

    preload = ("meteors/shell-*", "space/pilot*")

    def __init__(
        self,
        state: State,
        start: Start[QuizSettings],
        detour: QuizLevel | None = None,
        has_warmed_up: bool = False,
    ) -> None:
        super().__init__(state, start)
        self.backdrop = space_backdrop(start.planet)
        level = detour or start.level
        self._is_the_warm_up = level.settings.is_a_full_check and not has_warmed_up
        begin_round = begin_warm_up if self._is_the_warm_up else begin
        self.play = begin_round(state, replace(start, level=level))
        self._start = start
        self._game = self.play.rules
        self._breather = self.motion.effect(0)
        """After the time runs out, typing is ignored, or a late answer would spoil the next sum."""
        self._gap_ends_at = 0.0

        planet = planet_sprite(start.planet)
        has_the_baron = self.play.level.name in BARONS
        self._journey = Journey(self, self._game, planet, has_the_baron)
        self._giant = Giant(self.motion, self._game, has_the_baron)
        self._effects = Effects()
        self._speech = Speech(self, words.hello(start.player))
        heading = words.question_number
        if self._is_the_warm_up:
            self._speech.say(words.warm_up_begins())
            heading = words.warm_up_number
        goal = "boss/smug" if has_the_baron else planet
        self._trail = Trail(self.motion, self._game, goal, heading)

        self._bar = AnswerBar(self, _("Check"), self._submit, self._game.settings.goes_below_zero)
        self._next = self.form.add(Button(_NEXT, _("Next"), self._go_on, MINT))
        self._help = self.form.add(
            Button(inset(HINT, 60, 0), _("Show me"), self._show_picture, SUN, "icons/bulb")
        )
        self._help.also_called = help_words()
        self._back = self.add_back_button()
        self._enter(Phase.ASKING)

    def handle(self, event: Input) -> None:
        is_typing = isinstance(event, Typed) or (isinstance(event, Key) and event.is_enter)
        if is_typing and not self._breather.done:
            return
        if isinstance(event, Typed) and event.text == "?" and self._help.visible:
            self._show_picture()
        elif self._phase is Phase.RESTING and (is_typing or self._is_a_click_to_go_on(event)):
            self._go_on()  # The key is spent on this, since its sum had not been seen.
        else:
            super().handle(event)

    def _is_a_click_to_go_on(self, event: Input) -> bool:
        if not isinstance(event, Press) or self._back.area.collidepoint(event.at):
            return False
        return self._breather.done and not event.double

    def update(self, dt: float) -> None:
        super().update(dt)
        self._journey.update(dt)
        if self._game.seconds_left == 0 and not self._game.answered:
            self._run_out_of_time()
        elif self._phase is Phase.BREATHING and self._breather.done:
            self._ask_the_next_sum()
        elif self._phase is Phase.RESTING and self.motion.now >= self._gap_ends_at:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        # What is drawn later covers what is drawn earlier, so this goes from far to near.
        self._journey.draw(canvas, has_room_ahead=not self._giant_is_open)
        if self._giant_is_open:
            self._giant.draw_open(canvas)
        elif self._phase is Phase.RESTING:
            self._giant.draw_blank(canvas, self._gap_ends_at - self.motion.now)
        elif self._phase is Phase.READY:
            self._giant.draw_blank(canvas, GAP_SECONDS)
        elif self._game.over:
            self._journey.draw_planet(canvas, self._giant.area.center)
        self._effects.draw(canvas)
        if self._phase is Phase.ASKING:
            self._giant.draw_shut(canvas)
        self._speech.draw(canvas)
        if self._phase is Phase.RETYPING and not self.refusal:
            advice = words.retype(self._game.question.asked)
            canvas.pill(HINT)
            canvas.text(advice, inset(HINT, 20, 6), LABEL.coloured(CREAM))
        self._trail.draw(canvas)
        draw_bar(canvas)

    def back(self) -> None:
        if self._game.over and not self._is_the_warm_up:
            self._show_result()
        else:
            super().back()

    def on_away(self) -> None:
        if self._game.settings.time_limit and not self._game.over:
            self.pause()

    def on_return(self) -> None:
        # A pause stops the clock but not the thinking, so a timed sum cannot be asked again.
        if self._game.settings.time_limit and not self._game.answered:
            self._game.replace_question()
            self._bar.field.fill("")
            self._enter(Phase.HELPING if self._game.helped else Phase.ASKING)

    @property
    def _giant_is_open(self) -> bool:
        return self._phase in _SHOWS_THE_PICTURE and not self._game.settings.is_tables_check

    def _enter(self, phase: Phase) -> None:
        """Change the phase. Only this shows and hides widgets, so they always suit it."""
        self._phase = phase
        self._help.visible = phase is Phase.ASKING and offers_help(self.play.level)
        self._next.visible = phase in _HAS_A_NEXT_BUTTON or phase is Phase.RESTING
        self._bar.show(phase in _TAKES_A_NUMBER)
        if phase in _HAS_A_NEXT_BUTTON:
            self.form.focus(self._next)
            # A child who has just been told the answer is likely to type it.
            self._next.also_called = (str(self._game.question.answer), *yes_words())
            self.protect_result(_FIRST_LOOK_SECONDS)
        elif phase is Phase.RESTING:
            self.form.focus(self._next)
            self._gap_ends_at = self.motion.now + GAP_SECONDS
        elif phase is Phase.BREATHING:
            self.form.focus(self._back)

    def _show_picture(self) -> None:
        self.refusal = ""
        self._game.helped = True
        self._speech.say(_("Let's look inside!"))
        self._giant.crack_open()
        self._enter(Phase.HELPING)

    def _submit(self, number: int) -> None:
        """Take a number from the answer bar. What it means depends on the phase."""
        self.refusal = ""
        if self._phase is not Phase.RETYPING:
            self._answer(number)
        elif self._game.retype(number):
            self._burst_the_giant()
            self._go_on()
        else:
            self.refuse(words.retype(self._game.question.asked))

    def _run_out_of_time(self) -> None:
        """Take whatever has been typed as the answer."""
        typed = read_whole_number(self._bar.field.text)
        self._bar.field.fill("")
        self._breather = self.motion.effect(_BREATHER_SECONDS)
        self._answer(typed)
        if self._phase in _HAS_A_NEXT_BUTTON:
            self.protect_result(_BREATHER_SECONDS + _FIRST_LOOK_SECONDS)

    def _answer(self, number: int | None) -> None:
        # The rules make the move and say what happened. All that follows only shows it.
        answer = self._game.answer(number)
        self._show_feedback(answer)
        if self._game.must_retype:
            self._enter(Phase.RETYPING)
        elif not (answer.right or self._game.settings.is_tables_check):
            self._enter(Phase.EXPLAINING)
        elif self._game.over and self._is_the_warm_up:
            self._speech.say(words.check_begins())
            self._enter(Phase.READY)
        elif self._game.over:
            self._enter(Phase.LANDING)
        elif self._game.settings.is_tables_check:
            self._enter(Phase.RESTING)
        elif not self._breather.done:
            self._enter(Phase.BREATHING)
        else:
            self._ask_the_next_sum()

    def _show_feedback(self, answer: Answer) -> None:
        name = self.play.player
        if self._game.settings.is_tables_check:  # A check gives nothing away until its end.
            cheer = words.last_sum_done(name) if self._game.over else words.keep_going(name)
            self._speech.say(words.too_late() if answer.given is None else cheer)
        elif answer.right:
            praise = words.praise(self._game, name)
            self._speech.say(f"{sums.solved(answer.fact)}\n{praise}", icon="icons/tick")
            self._burst_the_giant()
        else:
            said = words.too_late() if answer.given is None else words.you_said(answer.given)
            self._speech.say(f"{said} {words.correction(answer.question)}")
            self._giant.crack_open()

    def _burst_the_giant(self) -> None:
        centre = self._giant.area.center
        shell = "meteors/giant" if self._phase is Phase.ASKING else ""
        answer = str(self._game.question.answer)
        self._effects.add(Bolt(self.motion, ROCKET.midright, centre))
        self._effects.add(Explosion(self.motion, self.state.decoration, centre, shell, answer, 1.9))
        self._journey.surge()

    def _go_on(self) -> None:
        if self._phase is Phase.READY:
            self.go(Replace(QuestionScene(self.state, self._start, has_warmed_up=True)))
        elif self._game.over:
            self._show_result()
        else:
            self._speech.say(_("You can do it, {name}!").format(name=self.play.player))
            self._ask_the_next_sum()

    def _ask_the_next_sum(self) -> None:
        self._game.next_question()
        self._giant.arrive()
        self._trail.fly_on()
        self._enter(Phase.ASKING)

    def _show_result(self) -> None:
        new_round = partial(QuestionScene, self.state, self._start)
        self.go(Replace(QuizResultScene(self.state, self.play, new_round)))
