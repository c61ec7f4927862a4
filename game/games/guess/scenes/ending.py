"""What the endings of both kinds of dive share: the treasure comes up, and then the score."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from game.games.guess import words
from game.games.guess.scenes.card import REPLY_ICONS, Card
from game.games.guess.scenes.places import LINE
from game.games.guess.scenes.submarine import PING_SECONDS, draw_ping
from game.play import Play
from game.rules.deep import DeepGame
from game.rules.guess import GuessGame, GuessSettings
from game.stage.answer_bar import BAR, WORLD, draw_bar
from game.stage.costume import draw_submarine
from game.stage.ending import EndingScene
from game.stage.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, inset, rows
from game.ui.motion import Motion, arc, ease, hop, pop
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

_CONFETTI_SHOWS_AT = 0.15

Dive = TypeVar("Dive", bound=GuessGame | DeepGame)


class DiveEndingScene(EndingScene[Dive, GuessSettings]):
    """The end of a dive. The last reply is shown first, and then makes way for the score."""

    backdrop = "sea"
    reveal_seconds = 2
    save_status_centre = (BAR.centerx, _STATUS.top + 4)

    def __init__(
        self,
        state: State,
        play: Play[Dive, GuessSettings],
        again: Callable[[], Scene],
        last_sea: GuessGame,
        submarine_at: Point,
    ) -> None:
        """`last_sea` is the game that took the last guess."""
        super().__init__(state, play, again)
        self._secret = last_sea.secret
        self._submarine_at = submarine_at
        self._card = _last_reply(self.motion, last_sea)
        self._ping = self.motion.cue(PING_SECONDS)
        self._arrival = self.motion.cue(1)
        if play.rules.won:
            x, _y = submarine_at
            self.celebrate((x, LINE.top - 80))

    @abstractmethod
    def draw_score(self, canvas: Canvas) -> None:
        """Fill the panel and the sea floor."""

    def draw_result(self, canvas: Canvas) -> None:
        draw_bar(canvas)
        if self._arrival.progress < _SCORE_SHOWS_AT:
            self._card.draw(canvas)
        else:
            canvas.panel(_PANEL)
            self.draw_score(canvas)
            self._draw_rewards(canvas)
        travel = ease(self._arrival.part(0.4, 0.9))
        self._draw_submarine(canvas, travel)
        self._draw_treasure(canvas, travel)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._arrival.progress > _CONFETTI_SHOWS_AT:
            super().draw_on_top(canvas)

    def draw_total(self, canvas: Canvas) -> None:
        # It counts up in tenths, as each new number has to be drawn afresh.
        share = round(ease(self.reveal.part(0.3, 0.8)), 1)
        label, points = columns(TOTAL, FILL, FILL)
        canvas.box(FRect(TOTAL.topleft, (TOTAL.width, 4)), INK, radius=2)
        canvas.text(words.total_points(), label, HEADING.left)
        canvas.text(common.number(round(self.play.rules.score * share)), points, BIG.right)

    def _draw_submarine(self, canvas: Canvas, travel: float) -> None:
        x, y = arc(self._submarine_at, _SUBMARINE.center, travel, 0)
        cheer = 24 * hop(self.reveal.part(0.5, 1), 2) if self.play.rules.won else 0
        if travel == 0:
            draw_ping(canvas, x, self._ping)
        draw_submarine(canvas, self, (x, y + 5 * self.motion.sway(2.4) - cheer))

    def _draw_treasure(self, canvas: Canvas, travel: float) -> None:
        if self.play.rules.won:
            x, _y = self._submarine_at
            spot = arc((x, LINE.top), _TREASURE.center, travel, 0)
            grown = pop(self._arrival.part(0.1, 0.35))
        else:  # It was not under the submarine, so it waits for that to get out of the way.
            spot = _TREASURE.center
            grown = pop(self._arrival.part(0.6, 0.9))
        canvas.sprite("sea/treasure", spot, zoom=grown)
        if grown >= 1:
            self._draw_secret(canvas, spot)

    def _draw_secret(self, canvas: Canvas, pearl: Point) -> None:
        secret = common.number(self._secret)
        tag = around(pearl, _PEARL_WIDTH, 60)
        if len(secret) > _FITS_THE_PEARL:
            tag.inflate_ip(16 * (len(secret) - _FITS_THE_PEARL), 0)
            canvas.box(tag, WHITE, outline=4)
        canvas.text(secret, inset(tag, 6, 2), BIG)

    def _draw_rewards(self, canvas: Canvas) -> None:
        play = self.play
        game = play.rules
        if game.score:
            self.draw_stars(canvas, (_STARS.centerx, _STARS.top + 44), game.stars)
        span = game.settings.minimum, game.settings.maximum
        best = self.state.progress.best(play.level.game, play.start.saved_as, span)
        if best and best > game.score:
            pill = around(_BEST.midbottom, 340, _BEST.height).move(0, -14)
            canvas.pill(pill)
            canvas.text(words.best(best), inset(pill, 16, 2), LABEL.coloured(CREAM))


def _last_reply(motion: Motion, game: GuessGame) -> Card:
    number, reply = list(game.replies.items())[-1]
    advice = words.guesses(game.guesses_made) if game.won else words.tank_is_empty()
    return Card(motion, words.reply(reply, number, game), advice, REPLY_ICONS[reply])
