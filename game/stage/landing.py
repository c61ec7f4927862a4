"""The end of a flight of sums: the stars, the score, and each miss explained."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.learning.news import Finale
from game.learning.star_map import STARS_TO_MOVE_ON
from game.learning.visit import hungry_pals
from game.play import Origin, Play
from game.rules import GameName
from game.rules.questions import Hidden, Question
from game.stage.costume import draw_rocket
from game.stage.ending import EndingScene, WayOn
from game.stage.parts import draw_fox
from game.stage.scene import Scene
from game.stage.space import planet_sprite, space_backdrop
from game.stage.sum_picture import draw_sum_picture
from game.state import State
from game.system.language import _
from game.ui.buttons import Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, columns, inset, row, rows
from game.ui.motion import ease, mix
from game.ui.pages import Pages
from game.ui.theme import BIG, CREAM, LABEL, PLUM, SENTENCE
from game.wording import common, sums

_ABOVE, _BUTTONS = rows(inset(STAGE, 24, 26).move(0, -6), FILL, 76, gap=18)
_WORLD, _RIGHT = columns(_ABOVE, 380, FILL, gap=16)
_STARS, _GROUND = rows(_WORLD, 130, FILL)
_SCORE, _REVIEW = rows(_RIGHT, 176, FILL, gap=16)
_MISSED, _PICTURE, _WHY = rows(inset(_REVIEW, 20, 18), 64, FILL, 76, gap=14)
_PREVIOUS, _CHIPS, _NEXT = columns(_MISSED, 58, FILL, 58, gap=10)
FOOTER_TOP = _BUTTONS.top - 10
_MOST_CHIPS = 3
_ROOM_FOR_NEWS = 76
_BEST = around(_STARS.center, 290, 42).move(0, 60)


class Verdict(NamedTuple):
    """What a landing says about the flight."""

    headline: str
    message: str
    stars: int | None
    """`None` for a flight that cannot win any."""
    missed: Sequence[Question]
    baron_got_away: bool = False


class LandingScene(EndingScene[Any, Any]):
    """The ending of any game that asks sums. The fox has landed, and each miss can be looked at.

    A `suggestion` becomes the main button.
    """

    buttons_centre = _BUTTONS.center
    button_width = 330
    save_status_centre = (STAGE.centerx, STAGE.bottom - 16)
    news_centre = (_WORLD.left + 84, _GROUND.bottom - 88)

    def __init__(
        self,
        state: State,
        play: Play[Any, Any],
        again: Callable[[], Scene],
        verdict: Verdict,
        suggestion: WayOn | None = None,
    ) -> None:
        super().__init__(state, play, again)
        self.backdrop = space_backdrop(play.start.planet)
        self.verdict = verdict
        self.baron_got_away = verdict.baron_got_away
        self._explained = verdict.missed[0] if verdict.missed else None
        self._explanation = self.reveal
        if verdict.stars and not verdict.baron_got_away:
            self.celebrate(_STARS.center, reach=420)

        ways = [self.play_again, self.way_back]
        can_move_on = verdict.stars is None or verdict.stars >= STARS_TO_MOVE_ON
        if Finale() in play.news or (play.start.returns_to is not Origin.HALL and can_move_on):
            ways.reverse()
        if suggestion:
            ways.insert(0, suggestion)
        elif self._leads_to_the_garden:
            ways.append(WayOn(_("Feed my pals"), self._go_to_the_garden))
        self.offer(*ways)
        self._add_chips(verdict.missed)

    @property
    def _leads_to_the_garden(self) -> bool:
        """A child who plays only Meteors might never find the hungry pals."""
        if self.play.level.game is not GameName.METEORS:
            return False
        progress = self.state.progress
        return bool(hungry_pals(progress, progress.meals, self.state.session.today))

    def _go_to_the_garden(self) -> None:
        self.state.is_off_to_the_garden = True
        self.way_back.action()

    def _add_chips(self, missed: Sequence[Question]) -> None:
        """Add a button for each missed sum, a few to a page."""
        count = min(max(len(missed), 1), _MOST_CHIPS)
        width = _CHIPS.width / _MOST_CHIPS - 7
        places = row(count, _CHIPS.center, width, _CHIPS.height, 10)
        Pages(self.form, places, (_PREVIOUS, _NEXT), self._chip, missed)

    def _chip(self, area: FRect, question: Question) -> Choice:
        explain = partial(self._explain, question)
        # Solved, 13 − ? = 8 and ? − 5 = 8 would look the same.
        label = sums.solved(question.fact) if question.hidden is Hidden.RESULT else str(question)
        chip = Choice(area, label, explain, lambda: question == self._explained)
        chip.shows_a_tick = False  # It would seem to say that the sum was right.
        return chip

    def _explain(self, question: Question) -> None:
        self._explained = question
        self._explanation = self.motion.cue(self.reveal_seconds)

    def draw_result(self, canvas: Canvas) -> None:
        verdict = self.verdict
        x = _GROUND.centerx + (_ROOM_FOR_NEWS if self.play.news else 0)
        self.draw_landing(canvas, x, "idle" if verdict.stars == 0 else "cheer")
        if verdict.stars is not None:
            self.draw_stars(canvas, _STARS.center, verdict.stars)
            self._draw_the_best(canvas)
        canvas.panel(_SCORE)
        self.draw_score(canvas, inset(_SCORE, 24, 12))
        if self._explained:
            self._draw_explanation(canvas, self._explained)
        else:
            self._draw_fly_past(canvas)

    def draw_landing(self, canvas: Canvas, x: float, pose: str) -> None:
        """Draw the fox, and what it stands on."""
        y = _GROUND.centery
        canvas.icon(planet_sprite(self.play.start.planet), (x, y + 130), 250)
        draw_fox(canvas, self, (x, y + 64), pose, self.reveal)

    def draw_score(self, canvas: Canvas, area: FRect) -> None:
        headline, message = rows(area, 72, FILL)
        canvas.text(self.verdict.headline, headline, BIG)
        canvas.text(self.verdict.message, message, SENTENCE)

    def _draw_the_best(self, canvas: Canvas) -> None:
        """Show the score to beat. A new best has its own tag, in the same place."""
        if self.play.best is not None and not self.play.is_new_best:
            best = _("Your best: {score}").format(score=common.number(self.play.best))
            canvas.pill(_BEST)
            canvas.text(best, inset(_BEST, 14, 4), LABEL.coloured(CREAM))

    def _draw_explanation(self, canvas: Canvas, question: Question) -> None:
        canvas.panel(_REVIEW)
        draw_sum_picture(canvas, question, _PICTURE, self._explanation.progress)
        canvas.text(sums.explanation(question), _WHY, SENTENCE.coloured(PLUM))

    def _draw_fly_past(self, canvas: Canvas) -> None:
        """With no miss to explain, the rocket takes the explanation's place."""
        x = mix(_REVIEW.left - 300, _REVIEW.centerx + 40, ease(self.reveal.progress))
        y = _REVIEW.centery + 10 * self.motion.sway(2)
        mood = "ouch" if self.verdict.baron_got_away else "cheer"
        draw_rocket(canvas, self, (x, y), 1.4, mood)
        if self.verdict.baron_got_away:
            canvas.sprite("fights/splat", (x + 165, y), 1.3)
