"""The end of a flight of sums: the stars, the score, and each miss explained."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.learning.star_map import STARS_TO_MOVE_ON
from game.play import Origin, Play
from game.rules.questions import Question
from game.stage.costume import draw_rocket
from game.stage.parts import draw_fox, draw_save_status, draw_stars
from game.stage.play_scene import AfterPlayScene
from game.stage.scene import Replace, Scene
from game.stage.space import planet_sprite, space_backdrop
from game.stage.sum_picture import draw_sum_picture
from game.state import State
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, STAGE, columns, inset, row, rows
from game.ui.motion import ease, mix
from game.ui.pages import Pages
from game.ui.theme import BIG, CREAM, MINT, PLUM, SENTENCE
from game.wording import sums
from game.wording.language import _

_ABOVE, _BUTTONS = rows(inset(STAGE, 24, 26).move(0, -6), FILL, 76, gap=18)
_WORLD, _RIGHT = columns(_ABOVE, 380, FILL, gap=16)
_STARS, _GROUND = rows(_WORLD, 130, FILL)
_SCORE, _REVIEW = rows(_RIGHT, 176, FILL, gap=16)
_HEADLINE, _MESSAGE = rows(inset(_SCORE, 24, 12), 72, FILL)
_MISSED, _PICTURE, _WHY = rows(inset(_REVIEW, 20, 18), 64, FILL, 76, gap=14)
_PREVIOUS, _CHIPS, _NEXT = columns(_MISSED, 58, FILL, 58, gap=10)
_MOST_CHIPS = 3

Action = tuple[str, Callable[[], object]]


class LandingScene(AfterPlayScene):
    preload = ("hall/cabinet-*",)

    def __init__(
        self,
        state: State,
        play: Play[Any, Any],
        headline: str,
        message: str,
        stars: int | None,
        missed: Sequence[Question],
    ) -> None:
        super().__init__(state)
        self.backdrop = space_backdrop(play.start.planet)
        self._play, self._headline, self._message, self._stars = play, headline, message, stars
        self._missed, self._explained = missed, missed[0] if missed else None
        self._cue = self._why = self.motion.cue(1.4)
        self._confetti = (
            Confetti(self.motion, state.decoration, _STARS.center, 420) if stars else None
        )

    def add_buttons(self, again: Callable[[], Scene], first: Action | None = None) -> None:
        """Add the ways on. `first` takes the lead if it is given."""
        actions: list[Action] = [(_("Play again"), lambda: self.go(Replace(again())))]
        if self._play.start.returns_to is Origin.STAR_MAP:
            finished = self._stars is None or self._stars >= STARS_TO_MOVE_ON
            actions.insert(0 if finished else 1, (_("Star map"), self.back))
        else:
            actions.append((_("Menu"), self.go_home))
        if first:
            actions.insert(0, first)
        places = row(len(actions), _BUTTONS.center, 330, _BUTTONS.height, 26)
        for area, (label, action) in zip(places, actions, strict=True):
            self.form.add(Button(area, label, action, MINT if area is places[0] else CREAM))
        count = min(max(len(self._missed), 1), _MOST_CHIPS)
        chips = row(count, _CHIPS.center, _CHIPS.width / _MOST_CHIPS - 7, _CHIPS.height, 10)
        Pages(self.form, chips, (_PREVIOUS, _NEXT), self._chip, self._missed)

    def _chip(self, area: FRect, question: Question) -> Choice:
        explain = partial(self._explain, question)
        label = sums.solved(question.fact)
        chip = Choice(area, label, explain, lambda: question == self._explained)
        chip.shows_a_tick = False  # It would seem to say that the sum was right.
        return chip

    def _explain(self, question: Question) -> None:
        self._explained, self._why = question, self.motion.cue(1.4)

    def draw(self, canvas: Canvas) -> None:
        x, y = _GROUND.center
        canvas.icon(planet_sprite(self._play.start.planet), (x, y + 130), 250)
        pose = "cheer" if self._stars != 0 else "idle"
        draw_fox(canvas, self, (x, y + 64), pose, self._cue)
        if self._stars is not None:
            draw_stars(canvas, _STARS.center, self._stars, self._cue, self._play.is_new_best)
        canvas.panel(_SCORE)
        canvas.text(self._headline, _HEADLINE, BIG)
        canvas.text(self._message, _MESSAGE, SENTENCE)
        if question := self._explained:
            canvas.panel(_REVIEW)
            draw_sum_picture(canvas, question.fact, _PICTURE, self._why.progress)
            canvas.text(sums.explanation(question), _WHY, SENTENCE.coloured(PLUM))
        else:
            across = mix(_REVIEW.left - 300, _REVIEW.centerx + 40, ease(self._cue.progress))
            draw_rocket(
                canvas, self, (across, _REVIEW.centery + 10 * self.motion.sway(2)), 1.4, "cheer"
            )
        draw_save_status(canvas, self, (STAGE.centerx, STAGE.bottom - 16))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)
