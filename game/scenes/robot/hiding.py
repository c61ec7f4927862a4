"""You hide it: the child thinks of a number, and answers the robot's guesses."""

from functools import partial

from game.games.guess import words as guess_words
from game.games.guess.scenes.card import REPLY_ICONS
from game.rules.guess import GuessSettings, Reply
from game.rules.hiding import HidingGame
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Scene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.motion import Glide, hop, mix, wobble
from game.ui.theme import BIG, CORAL, CREAM, HUGE, INK, LABEL, MINT, SENTENCE, SKY, SUN, WHITE
from game.wording import common
from game.wording.language import _
from game.wording.typed import higher_words, lower_words, yes_words

_TALK, _LINE, _CHIPS, _BUTTONS = rows(PAGE, FILL, 64, 58, 92, gap=20)
_ROBOT, _SPEECH = columns(_TALK, 300, FILL)
_HEADLINE, _ADVICE = rows(inset(_SPEECH, 30, 16), FILL, 120)
_START, _TRACK, _END = columns(_LINE, 150, FILL, 150, gap=6)
_MOST_CHIPS = 8
_COLOURS = {Reply.TOO_LOW: SKY, Reply.FOUND: MINT, Reply.TOO_HIGH: CORAL}


class HidingScene(Scene):
    backdrop = "lab"

    def __init__(self, state: State, settings: GuessSettings) -> None:
        super().__init__(state)
        self._settings = settings
        labels = {
            Reply.TOO_HIGH: _("Too high"),
            Reply.FOUND: _("That is it!"),
            Reply.TOO_LOW: _("Too low"),
        }
        self._answers = [
            self.form.add(
                Button(
                    area, label, partial(self._reply, reply), _COLOURS[reply], REPLY_ICONS[reply]
                )
            )
            for area, (reply, label) in zip(cells(_BUTTONS, 3, gap=24), labels.items(), strict=True)
        ]
        too_high, found, too_low = self._answers
        too_high.also_called = lower_words()
        found.also_called = yes_words()
        too_low.also_called = higher_words()
        again, mend = row(2, _BUTTONS.center, 420, _BUTTONS.height, 24)
        self._mend = self.form.add(Button(mend, _("Oops! Ask again"), self._take_back, SUN))
        self._again = self.form.add(Button(again, _("Play again"), self._begin, MINT))
        ready = around(_BUTTONS.center, 420, _BUTTONS.height)
        self._ready = self.form.add(Button(ready, _("I have one!"), self._ask_first, MINT))
        self._ready.also_called = yes_words()
        self.add_back_button()
        self._edges = Glide(self.motion, 0), Glide(self.motion, 1)
        self._begin()

    def _begin(self) -> None:
        self.game = HidingGame(self._settings.minimum, self._settings.maximum)
        self._ready.visible = True
        self._catch_up()
        self.form.focus(self._ready)

    def _ask_first(self) -> None:
        self._ready.visible = False
        self._catch_up()
        self.form.focus(self._answers[0])

    def _reply(self, reply: Reply) -> None:
        self.game.reply(reply)
        self._catch_up()

    def _take_back(self) -> None:
        """Go back to the earlier of the two replies, since either may be the wrong one."""
        self.game.take_back(next(guess for guess in self.game.replies if guess in self.game.clash))
        self._catch_up()
        self.form.focus(self._answers[0])

    def _catch_up(self) -> None:
        game, size = self.game, self._settings.size
        for edge, number in zip(self._edges, (game.low, game.high + 1), strict=True):
            edge.to((number - game.minimum) / size, 0.4)
        self._said = self.motion.cue(0.5)
        self.protect_result(0.5)
        for button in self._answers:
            button.visible = not (game.over or self._ready.visible)
        self._again.visible, self._mend.visible = game.over, bool(game.clash)
        self._confetti = None
        if game.over:
            self.form.focus(self._mend if game.clash else self._again)
        if game.found:
            self._confetti = Confetti(self.motion, self.state.decoration, _SPEECH.center, 480)

    def _speech(self) -> tuple[str, str]:
        game = self.game
        if game.found:
            found = _("It is {number}!").format(number=common.number(game.low))
            return found, guess_words.guesses(len(game.replies))
        numbers = {"low": common.number(game.minimum), "high": common.number(game.maximum)}
        if len(game.clash) == 2:
            low, high = map(common.number, game.clash)
            said = _(
                "You said that {low} is too low, and {high} is too high. No number is between!"
            )
            return _("Hmm!"), said.format(low=low, high=high)
        if game.clash:
            said = _("Then it would not be from {low} to {high}!").format(**numbers)
            return _("Hmm!"), said
        if self._ready.visible:
            secret = _("Think of a number from {low} to {high}. Keep it secret!")
            return _("Your turn!"), secret.format(**numbers)
        left = {"low": common.number(game.low), "high": common.number(game.high)}
        question = _("Is it {number}?").format(number=common.number(game.guess))
        return question, _("It must be from {low} to {high}.").format(**left)

    def draw(self, canvas: Canvas) -> None:
        game, said = self.game, self._said.progress
        draw_heading(canvas, _("You hide it"))
        pose = "cheer" if game.found else "shrug" if game.clash else "think"
        canvas.sprite(
            f"robot/{pose}", _ROBOT.move(0, 3 * self.motion.sway(2) - 24 * hop(said)).center, 1.15
        )
        headline, advice = self._speech()
        canvas.panel(_SPEECH)
        canvas.text(headline, _HEADLINE.move(10 * wobble(said), 0), HUGE)
        canvas.text(advice, _ADVICE, SENTENCE)
        self._draw_line(canvas)
        shown = [
            g for g in game.replies if g in game.clash or g in [*game.replies][-_MOST_CHIPS + 1 :]
        ]
        for guess, area in zip(shown, cells(_CHIPS, _MOST_CHIPS, gap=12), strict=False):
            number, arrow = columns(inset(area, 8, 6), FILL, 38)
            if guess in game.clash:
                canvas.box(area.inflate(14, 14), SUN, radius=24, outline=3)
            canvas.box(
                area, WHITE if guess in game.clash else _COLOURS[game.replies[guess]], outline=4
            )
            canvas.text(common.number(guess), number, LABEL)
            canvas.icon(REPLY_ICONS[game.replies[guess]], arrow.center, 34)

    def _draw_line(self, canvas: Canvas) -> None:
        left, right = (mix(_TRACK.left, _TRACK.right, edge.value) for edge in self._edges)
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
