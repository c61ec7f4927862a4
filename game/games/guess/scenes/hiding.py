"""You hide it: the child thinks of a number, and answers the robot's guesses."""

from enum import Enum, auto
from functools import partial

from game.games.guess import words
from game.games.guess.scenes.card import REPLY_ICONS
from game.rules.guess import GuessSettings, Reply
from game.rules.hiding import HidingGame
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.motion import Glide, hop, mix, wobble
from game.ui.theme import BIG, CORAL, CREAM, HUGE, INK, LABEL, MINT, SENTENCE, SKY, SUN, WHITE
from game.wording import common
from game.wording.typed import higher_words, lower_words, ready_words, yes_words

_TALK, _LINE, _CHIPS, _BUTTONS = rows(PAGE, FILL, 64, 58, 92, gap=20)
_ROBOT, _SPEECH = columns(_TALK, 300, FILL)
_HEADLINE, _ADVICE = rows(inset(_SPEECH, 30, 16), FILL, 120)
_START, _TRACK, _END = columns(_LINE, 150, FILL, 150, gap=6)
_MOST_CHIPS = 8
_COLOURS = {Reply.TOO_LOW: SKY, Reply.FOUND: MINT, Reply.TOO_HIGH: CORAL}


class Phase(Enum):
    """Where the game has got to."""

    THINKING = auto()
    """The child is choosing a number."""
    GUESSING = auto()
    FOUND = auto()
    CLASH = auto()
    """The child's replies cannot all be true."""


_POSES = {
    Phase.THINKING: "think",
    Phase.GUESSING: "think",
    Phase.FOUND: "cheer",
    Phase.CLASH: "shrug",
}


class HidingScene(Scene):
    """Guess, turned round: the robot asks, and the child replies with a button."""

    backdrop = "lab"

    def __init__(self, state: State, settings: GuessSettings) -> None:
        super().__init__(state)
        self._settings = settings
        labels = {
            Reply.TOO_HIGH: _("Too high"),
            Reply.FOUND: _("That is it!"),
            Reply.TOO_LOW: _("Too low"),
        }
        self._answers: list[Button] = []
        for reply, area in zip(labels, cells(_BUTTONS, 3, gap=24), strict=True):
            action = partial(self._reply, reply)
            button = Button(area, labels[reply], action, _COLOURS[reply], REPLY_ICONS[reply])
            self._answers.append(self.form.add(button))
        too_high, found, too_low = self._answers
        too_high.also_called = lower_words()
        found.also_called = yes_words()
        too_low.also_called = higher_words()
        again, mend = row(2, _BUTTONS.center, 420, _BUTTONS.height, 24)
        self._mend = self.form.add(Button(mend, _("Oops! Ask again"), self._take_back, SUN))
        self._again = self.form.add(Button(again, _("Play again"), self._begin, MINT))
        ready = around(_BUTTONS.center, 420, _BUTTONS.height)
        self._ready = self.form.add(Button(ready, _("I have one!"), self._ask_first, MINT))
        self._ready.also_called = yes_words() + ready_words()
        self.add_back_button()
        self._light_from = Glide(self.motion, 0)
        self._light_to = Glide(self.motion, 1)
        self._begin()

    def _begin(self) -> None:
        self.game = HidingGame(self._settings.minimum, self._settings.maximum)
        self._enter(Phase.THINKING)
        self.form.focus(self._ready)

    def _ask_first(self) -> None:
        self._enter(Phase.GUESSING)
        self.form.focus(self._answers[0])

    def _reply(self, reply: Reply) -> None:
        self.game.reply(reply)
        if self.game.found:
            self._enter(Phase.FOUND)
            self.form.focus(self._again)
        elif self.game.clash:
            self._enter(Phase.CLASH)
            self.form.focus(self._mend)
        else:
            self._enter(Phase.GUESSING)

    def _take_back(self) -> None:
        """Go back to the earlier of the two replies, since either may be the wrong one."""
        earlier = next(guess for guess in self.game.replies if guess in self.game.clash)
        self.game.take_back(earlier)
        self._ask_first()

    def _enter(self, phase: Phase) -> None:
        """Change the phase, and show the buttons that go with it."""
        self._phase = phase
        game = self.game
        self._light_from.to((game.low - game.minimum) / self._settings.size, 0.4)
        self._light_to.to((game.high + 1 - game.minimum) / self._settings.size, 0.4)
        self._said = self.motion.cue(0.5)
        self.protect_result(0.5)
        self._ready.visible = phase is Phase.THINKING
        for button in self._answers:
            button.visible = phase is Phase.GUESSING
        self._again.visible = phase in (Phase.FOUND, Phase.CLASH)
        self._mend.visible = phase is Phase.CLASH
        self._confetti: Confetti | None = None
        if phase is Phase.FOUND:
            self._confetti = Confetti(self.motion, self.state.decoration, _SPEECH.center, 480)

    def _speech(self) -> tuple[str, str]:
        """Return the robot's headline, and the sentence under it."""
        game = self.game
        match self._phase:
            case Phase.THINKING:
                secret = _("Think of a number from {low} to {high}. Keep it secret!")
                return _("Your turn!"), _with_ends(secret, game.minimum, game.maximum)
            case Phase.GUESSING:
                question = _("Is it {number}?").format(number=common.number(game.guess))
                left = _("It must be from {low} to {high}.")
                return question, _with_ends(left, game.low, game.high)
            case Phase.FOUND:
                found = _("It is {number}!").format(number=common.number(game.low))
                return found, words.guesses(len(game.replies))
            case Phase.CLASH:
                return _("Hmm!"), self._why_it_clashes()

    def _why_it_clashes(self) -> str:
        game = self.game
        if len(game.clash) == 1:
            outside = _("Then it would not be from {low} to {high}!")
            return _with_ends(outside, game.minimum, game.maximum)
        low, high = game.clash
        said = _("You said that {low} is too low, and {high} is too high. No number is between!")
        return _with_ends(said, low, high)

    def draw(self, canvas: Canvas) -> None:
        said = self._said.progress
        draw_heading(canvas, _("You hide it"))
        lift = 24 * hop(said) - 3 * self.motion.sway(2)
        canvas.sprite(f"robot/{_POSES[self._phase]}", _ROBOT.move(0, -lift).center, 1.15)
        headline, advice = self._speech()
        canvas.panel(_SPEECH)
        canvas.text(headline, _HEADLINE.move(10 * wobble(said), 0), HUGE)
        canvas.text(advice, _ADVICE, SENTENCE)
        self._draw_line(canvas)
        self._draw_replies(canvas)

    def _draw_replies(self, canvas: Canvas) -> None:
        """Draw the latest replies. One place is kept for an older one that clashes with them."""
        game = self.game
        latest = list(game.replies)[-(_MOST_CHIPS - 1) :]
        shown = [guess for guess in game.replies if guess in latest or guess in game.clash]
        for guess, area in zip(shown, cells(_CHIPS, _MOST_CHIPS, gap=12), strict=False):
            reply = game.replies[guess]
            number, arrow = columns(inset(area, 8, 6), FILL, 38)
            if guess in game.clash:
                canvas.box(area.inflate(14, 14), SUN, radius=24, outline=3)
            canvas.box(area, WHITE if guess in game.clash else _COLOURS[reply], outline=4)
            canvas.text(common.number(guess), number, LABEL)
            canvas.icon(REPLY_ICONS[reply], arrow.center, 34)

    def _draw_line(self, canvas: Canvas) -> None:
        left = mix(_TRACK.left, _TRACK.right, self._light_from.value)
        right = mix(_TRACK.left, _TRACK.right, self._light_to.value)
        canvas.pill(_LINE)
        canvas.box(inset(_TRACK, 0, 26), INK)
        if not self.game.clash:
            lit = around(((left + right) / 2, _TRACK.centery), max(right - left, 10), 36)
            canvas.box(lit, SUN, radius=10)
        for number, area in ((self.game.minimum, _START), (self.game.maximum, _END)):
            canvas.text(common.number(number), inset(area, 14, 10), BIG.coloured(CREAM))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)


def _with_ends(sentence: str, low: int, high: int) -> str:
    return sentence.format(low=common.number(low), high=common.number(high))
