"""What both end screens share: the treasure comes up, and then the score."""

from abc import ABC, abstractmethod

from pygame import FRect

from game.games.guess import words
from game.games.guess.begin import DeepPlay, GuessPlay
from game.games.guess.scenes.card import REPLY_ICONS, Card
from game.games.guess.scenes.places import LINE
from game.games.guess.scenes.submarine import PING_SECONDS, draw_ping
from game.rules.guess import GuessGame
from game.stage.answer_bar import BAR, WORLD, draw_bar
from game.stage.costume import draw_submarine
from game.stage.parts import draw_save_status, draw_stars
from game.stage.play_scene import AfterPlayScene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, around, columns, inset, rows
from game.ui.motion import arc, ease, hop, pop
from game.ui.theme import BIG, CREAM, HEADING, INK, LABEL, WHITE
from game.ui.viewport import Point
from game.wording import common

_ABOVE, FLOOR, _STATUS = rows(inset(WORLD, 30, 0).move(0, 20), 366, 190, FILL, gap=12)
_SCENERY, _PANEL = columns(_ABOVE, FILL, 600, gap=20)
_STARS, _FIND, _BEST = rows(_SCENERY, 128, FILL, 36)
_SUBMARINE, _TREASURE = columns(_FIND, FILL, FILL)
HEADLINE, DETAILS, TOTAL = rows(inset(_PANEL, 40, 18), 110, FILL, 70, gap=6)

_PEARL_WIDTH = 100
_FITS_THE_PEARL = 4  # Characters. A longer number gets a label.
_SCORE_SHOWS_AT = 0.65  # Of the way through the arrival, when the treasure is out of its way.


class EndingScene(AfterPlayScene, ABC):
    backdrop = "sea"
    preload = ("hall/cabinet-*",)

    def __init__(
        self, state: State, play: GuessPlay | DeepPlay, last: GuessGame, at: Point
    ) -> None:
        """`last` is the game that took the last guess, and `at` is where the submarine was."""
        super().__init__(state)
        self._play, self._secret, self._at = play, last.secret, at
        number, reply = list(last.replies.items())[-1]
        headline = words.reply(reply, number, last)
        advice = words.guesses(last.guesses_made) if last.won else words.tank_is_empty()
        self._card = Card(self.motion, headline, advice, REPLY_ICONS[reply])
        self._ping, self._arrival = self.motion.cue(PING_SECONDS), self.motion.cue(1)
        self._counting = self.motion.cue(2)
        self._confetti: Confetti | None = None
        if play.rules.won:
            self._confetti = Confetti(self.motion, state.decoration, (at[0], LINE.top - 80))

    @abstractmethod
    def draw_score(self, canvas: Canvas) -> None:
        """Fill the panel and the sea floor."""

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas)
        if self._arrival.progress < _SCORE_SHOWS_AT:
            self._card.draw(canvas)
        else:
            canvas.panel(_PANEL)
            self.draw_score(canvas)
            self._draw_rewards(canvas)
        self._draw_find(canvas)
        draw_save_status(canvas, self, (BAR.centerx, _STATUS.top + 4))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti and self._arrival.progress > 0.15:
            self._confetti.draw(canvas)

    def draw_total(self, canvas: Canvas) -> None:
        # It counts up in tenths, as each new number has to be drawn afresh.
        share = round(ease(self._counting.part(0.3, 0.8)), 1)
        label, points = columns(TOTAL, FILL, FILL)
        canvas.box(FRect(TOTAL.topleft, (TOTAL.width, 4)), INK, radius=2)
        canvas.text(words.total_points(), label, HEADING.left)
        canvas.text(common.number(round(self._play.rules.score * share)), points, BIG.right)

    def _draw_find(self, canvas: Canvas) -> None:
        travel, won = ease(self._arrival.part(0.4, 0.9)), self._play.rules.won
        x, y = arc(self._at, _SUBMARINE.center, travel, 0)
        cheer = 24 * hop(self._counting.part(0.5, 1), 2) if won else 0
        if travel == 0:
            draw_ping(canvas, x, self._ping)
        draw_submarine(canvas, self, (x, y + 5 * self.motion.sway(2.4) - cheer))
        # A treasure that was missed is not under the submarine, so it waits for it to leave.
        start = (self._at[0], LINE.top) if won else _TREASURE.center
        grown = pop(self._arrival.part(0.1, 0.35) if won else self._arrival.part(0.6, 0.9))
        spot = arc(start, _TREASURE.center, travel, 0)
        canvas.sprite("sea/treasure", spot, zoom=grown)
        if grown >= 1:
            secret = common.number(self._secret)
            tag = around(spot, _PEARL_WIDTH, 60)
            if len(secret) > _FITS_THE_PEARL:
                tag.inflate_ip(16 * (len(secret) - _FITS_THE_PEARL), 0)
                canvas.box(tag, WHITE, outline=4)
            canvas.text(secret, inset(tag, 6, 2), BIG)

    def _draw_rewards(self, canvas: Canvas) -> None:
        play, settings = self._play, self._play.rules.settings
        if play.rules.score:
            centre = _STARS.centerx, _STARS.top + 44
            draw_stars(canvas, centre, play.rules.stars, self._counting, play.is_new_best)
        span = settings.minimum, settings.maximum
        best = self.state.progress.best(play.level.game, play.start.saved_as, span)
        if best and best > play.rules.score:
            pill = around(_BEST.midbottom, 340, _BEST.height).move(0, -14)
            canvas.pill(pill)
            canvas.text(words.best(best), inset(pill, 16, 2), LABEL.coloured(CREAM))
