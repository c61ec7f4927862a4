"""The end of Guess: the points, and the child's guesses beside those of halving."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.games.guess import GUESS, words
from game.games.guess.begin import GuessPlay
from game.games.guess.scenes.card import REPLY_ICONS
from game.games.guess.scenes.ending import DETAILS, FLOOR, HEADLINE, TOTAL, DiveEndingScene
from game.rules.guess import GuessGame, Reply, compare, halving_guesses
from game.stage.ending import WayOn
from game.stage.scene import Replace, Scene
from game.state import State
from game.system.language import _, pgettext
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import BIG, CREAM, HEADING, LABEL, NOTE, PLUM, SENTENCE, SUN, WHITE
from game.ui.viewport import Point
from game.wording import common

_YOU, _HALVING, _TIP = rows(inset(FLOOR, 20, 10), FILL, FILL, 34, gap=4)


class GuessResultScene(DiveEndingScene[GuessGame]):
    """How the points add up, and how halving would have found the same number."""

    def __init__(
        self, state: State, play: GuessPlay, again: Callable[[], Scene], submarine_at: Point
    ) -> None:
        game = play.rules
        super().__init__(state, play, again, game, submarine_at)
        self._game = game
        self._halving = halving_guesses(game.settings.minimum, game.settings.maximum, game.secret)
        self.offer(self.play_again, WayOn(_("New numbers"), self._set_up), self.way_back)

    def _set_up(self) -> None:
        """Go back to choosing a range, with the last one filled in."""
        level = replace(self.play.level, settings=self._game.settings)
        self.go(Replace(GUESS.first_scene(self.state, replace(self.play.start, level=level))))

    def draw_score(self, canvas: Canvas) -> None:
        game = self._game
        ending = words.ending(game, self.play.player)
        if game.won:
            canvas.text(ending, HEADLINE, BIG)
            self._draw_points(canvas)
        else:
            canvas.text(ending, HEADLINE.union(DETAILS), BIG)
            effort = words.effort(game, self.state.timing_of())
            canvas.text(effort, TOTAL, SENTENCE.coloured(PLUM))
        canvas.pill(FLOOR)
        self._draw_trail(canvas, _YOU, "fox/head", _("You"), list(game.replies))
        self._draw_trail(
            canvas, _HALVING, "robot/idle", pgettext("a way to guess", "Halving"), self._halving
        )
        tip = words.too_small_for_stars() if game.settings.most_stars < 3 else words.halving_tip()
        canvas.text(tip, _TIP, NOTE.coloured(CREAM))

    def _draw_points(self, canvas: Canvas) -> None:
        lines = cells(DETAILS, 1, 3)
        points_rows = words.points_rows(self._game, self.state.timing_of())
        for index, (reason, points) in enumerate(points_rows):
            label, amount = columns(lines[index], FILL, 150)
            added = ("+ " if index else "") + common.number(points)
            canvas.text(reason, label, SENTENCE.left)
            canvas.text(added, amount, LABEL.coloured(PLUM).right)
        self.draw_total(canvas)

    def _draw_trail(
        self, canvas: Canvas, area: FRect, face: str, who: str, guesses: list[int]
    ) -> None:
        picture, label, trail = columns(area, 64, 170, FILL, gap=10)
        name, count = cells(label, 1, 2, gap=4)  # Hindi has vowel signs below and above.
        canvas.icon(face, picture.center, picture.height)
        canvas.text(who, name, LABEL.coloured(CREAM).left)
        canvas.text(words.guesses(len(guesses)), count, NOTE.coloured(SUN).left)
        width = 16 * max(2, *(len(common.number(number)) for number in guesses)) + 52
        places = cells(inset(trail, 0, 6), int(trail.width // (width + 4)), gap=4)
        if len(guesses) > len(places):  # The end of a long trail matters more than its middle.
            canvas.text("…", places.pop(-2), HEADING.coloured(CREAM))
            guesses = [*guesses[: len(places) - 1], guesses[-1]]
        for number, chip in zip(guesses, places, strict=False):
            reply = compare(number, self._game.secret)
            digits, arrow = columns(inset(chip, 6, 4), FILL, 28)
            canvas.box(chip, SUN if reply is Reply.FOUND else WHITE, radius=14)
            canvas.text(common.number(number), digits, LABEL)
            canvas.icon(REPLY_ICONS[reply], arrow.center, arrow.width)
