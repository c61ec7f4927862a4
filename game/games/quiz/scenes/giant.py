"""The giant meteor that carries the sum."""

import math

from pygame import FRect

from game.games.quiz.scenes.places import AHEAD
from game.rules.quiz import QuizGame
from game.rules.tables_check import GAP_SECONDS
from game.stage.sum_picture import draw_sum_picture
from game.stage.sum_picture.heading import draw_solved
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, inset, row, rows
from game.ui.motion import Cue, Motion, ease, mix
from game.ui.theme import BIG, HUGE, PLUM, SENTENCE, SUN
from game.wording import sums

_SHUT = around(AHEAD.move(-40, 0).center, 460, 130)
_OPEN = around(AHEAD.center, 690, 440)
_SUM, _PICTURE, _WHY = rows(inset(_OPEN, 34, 14), 80, FILL, 96, gap=6)
_ROOM_FOR_THE_BARON = 90
_FUSE_STEPS = 30  # The fuse burns in steps, so that it need not be drawn anew in every frame.


class Giant:
    """The meteor ahead. Shut, it shows the sum. Open, it shows the picture that explains it."""

    def __init__(self, motion: Motion, game: QuizGame, beside_the_baron: bool) -> None:
        self._motion = motion
        self._game = game
        self.area = _SHUT.move(-_ROOM_FOR_THE_BARON, 0) if beside_the_baron else _SHUT
        self._arriving = self._slide_in(0.4)
        self._opening = motion.cue(0)

    def arrive(self) -> None:
        """Slide in once the last one has burst, or at once if a key is pressed."""
        self._arriving = self._slide_in(0.55)

    def _slide_in(self, seconds: float) -> Cue:
        """In a check, the sum can be read for every one of its seconds."""
        return self._motion.cue(0 if self._game.settings.is_tables_check else seconds)

    def crack_open(self) -> None:
        self._opening = self._motion.cue(1.4)

    def draw_shut(self, canvas: Canvas) -> None:
        still_to_come = 1 - ease(self._arriving.part(0.3, 1))
        area = self.area.move(900 * still_to_come, 0)
        canvas.sprite("meteors/giant", area.center)
        canvas.text(str(self._game.question.asked), area, HUGE)
        seconds_left = self._game.seconds_left
        if seconds_left is not None:
            self._draw_fuse(canvas, seconds_left)

    def draw_blank(self, canvas: Canvas, seconds_to_go: float) -> None:
        """Count down to the next sum in dots, since a number might be taken for part of it."""
        canvas.sprite("meteors/giant", self.area.center)
        for second, dot in enumerate(row(GAP_SECONDS, self.area.center, 44, 44, 30)):
            canvas.box(dot, SUN if second < seconds_to_go else PLUM, radius=22, outline=4)

    def draw_open(self, canvas: Canvas) -> None:
        """Until the sum has been answered, neither the words nor the picture give it away."""
        game = self._game
        question = game.question.asked
        canvas.panel(_OPEN)
        if game.answered:
            draw_solved(canvas, question, _SUM, BIG)
        else:
            canvas.text(str(question), _SUM, BIG)
        shown = self._opening.part(0.15, 1)
        draw_sum_picture(canvas, question, _PICTURE, shown, secret=not game.answered)
        if game.answered:
            canvas.text(sums.explanation(question), _WHY, SENTENCE.coloured(PLUM))
        apart = mix(70, _OPEN.width / 2 + 50, ease(self._opening.part(0, 0.2)))
        canvas.sprite("meteors/shell-left", (_OPEN.centerx - apart, _OPEN.centery))
        canvas.sprite("meteors/shell-right", (_OPEN.centerx + apart, _OPEN.centery))

    def _draw_fuse(self, canvas: Canvas, seconds_left: float) -> None:
        fuse = around(self.area.move(0, 220).center, 480, 22)
        steps_left = math.ceil(_FUSE_STEPS * seconds_left / self._game.settings.time_limit)
        unburnt = max(fuse.height, fuse.width * steps_left / _FUSE_STEPS)
        canvas.box(fuse, PLUM)
        canvas.box(FRect(fuse.topleft, (unburnt, fuse.height)), SUN)
