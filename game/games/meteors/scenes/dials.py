"""The strip along the top: shields, how far the flight has come, the combo and the score."""

from pygame import FRect

from game.games.meteors import words
from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.waves import WAVES
from game.stage.parts import TOP_BAR
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset
from game.ui.motion import Motion, mix, pop
from game.ui.theme import CREAM, HEADING, LABEL, MINT, PLUM, SUN
from game.wording import common

_PAUSE, _SHIELDS, _MIDDLE, _SCORE = columns(inset(TOP_BAR, 18), 68, 200, FILL, 290, gap=16)
_WAVE, _TRACK, _GOAL = columns(inset(_MIDDLE, 20, 6), 170, FILL, 56, gap=14)
_COMBO, _POINTS = columns(inset(_SCORE, 18, 9), 76, FILL, gap=10)
_STEPS = 60  # The track fills in steps, so that it need not be drawn anew in every frame.


class Dials:
    """`best` is the score to pass in an endless game."""

    def __init__(self, motion: Motion, game: MeteorsGame, best: int | None) -> None:
        self._motion, self._game, self._best = motion, game, best
        self._news, self._news_shown = "", motion.effect(0)
        self._multiplier, self._combo_grown = 1, motion.effect(0)

    def announce(self, news: str) -> None:
        self._news, self._news_shown = news, self._motion.effect(3)

    def follow(self) -> None:
        if self._game.multiplier > self._multiplier:
            self._combo_grown = self._motion.effect(0.4)
        self._multiplier = self._game.multiplier

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        canvas.pill(_SHIELDS)
        for index, place in enumerate(cells(inset(_SHIELDS, 14, 0), game.settings.shields)):
            sprite = "meteors/shield" if index < game.shields else "meteors/shield-empty"
            canvas.icon(sprite, place.center, min(48, place.width + 4))
        if self._news_shown.done:
            self._draw_track(canvas)
        else:
            canvas.box(_MIDDLE, SUN, radius=30, outline=4)
            canvas.text(self._news, inset(_MIDDLE, 22, 6), HEADING)
        canvas.pill(_SCORE)
        canvas.text(common.number(game.score), _POINTS, HEADING.coloured(CREAM).right)
        if self._multiplier > 1:
            swell = 4 * round(5 * (1 - pop(self._combo_grown.progress)))
            canvas.box(_COMBO.inflate(swell, swell), SUN, radius=12)
            canvas.text(f"×{self._multiplier}", _COMBO, HEADING)

    def _draw_track(self, canvas: Canvas) -> None:
        game = self._game
        if game.settings.endless and self._best:
            share, goal = min(game.score / self._best, 1), "meteors/flag"
        else:
            waves = len(WAVES) + 1
            share, goal = ((game.wave_number - 1) % waves + game.wave_progress) / waves, "boss/smug"
        track = around(_TRACK.center, _TRACK.width, 16)
        x = mix(track.left + 16, track.right, round(share * _STEPS) / _STEPS)
        canvas.pill(_MIDDLE)
        canvas.text(words.wave(game.wave_number), _WAVE, LABEL.coloured(CREAM))
        canvas.box(track, PLUM)
        canvas.box(FRect(track.topleft, (x - track.left, track.height)), MINT)
        canvas.icon(goal, _GOAL.center, 52)
        canvas.icon("fox/head", (x, track.centery), 44)
