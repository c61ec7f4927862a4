"""The strip along the top: shields, how far the flight has come, the multiplier and the score."""

from pygame import FRect

from game.games.meteors import words
from game.rules.meteors.events import Burst, Event, MultiplierRose, WaveBegan
from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.waves import LAP, Wave
from game.stage.parts import TOP_BAR
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset
from game.ui.motion import Effect, Motion, mix, pop
from game.ui.theme import CREAM, HEADING, LABEL, MINT, PLUM, SUN
from game.wording import common
from game.wording.language import _

_PAUSE, _SHIELDS, _MIDDLE, _SCORE = columns(inset(TOP_BAR, 18), 68, 200, FILL, 290, gap=16)
_WAVE, _TRACK, _GOAL = columns(inset(_MIDDLE, 20, 6), 170, FILL, 56, gap=14)
_MULTIPLIER, _POINTS = columns(inset(_SCORE, 18, 9), 76, FILL, gap=10)
_STEPS = 60  # The track fills in steps, so that it need not be drawn anew in every frame.
_NEWS_SECONDS = 3


class Dials:
    """The dials, and the news that takes the track's place for a moment.

    `best` is the player's best score, which is the goal of an endless game.
    """

    def __init__(self, motion: Motion, game: MeteorsGame, player: str, best: int | None) -> None:
        self._motion = motion
        self._game = game
        self._player = player
        self._score_to_pass = best if game.settings.endless else None
        self._news: list[tuple[str, Effect]] = []
        self._multiplier_swell = motion.effect(0)
        self._announce_wave(game.wave)

    def announce(self, *sentences: str) -> None:
        """Show these one after another, in place of any older news."""
        self._news = [
            (sentence, self._motion.effect(turn * _NEWS_SECONDS))
            for turn, sentence in enumerate(sentences, start=1)
        ]

    def react(self, event: Event) -> None:
        match event:
            case Burst(points=points) if self._passed_the_best_with(points):
                self.announce(_("You passed your best!"))
            case Burst(meteor) if meteor.power_up:
                self.announce(words.power_up(meteor.power_up))
            case MultiplierRose():
                self._multiplier_swell = self._motion.effect(0.4)
            case WaveBegan(wave):
                self._announce_wave(wave)

    def draw(self, canvas: Canvas) -> None:
        self._draw_shields(canvas)
        news = [sentence for sentence, shown in self._news if not shown.done]
        if news:
            canvas.box(_MIDDLE, SUN, radius=30, outline=4)
            canvas.text(news[0], inset(_MIDDLE, 22, 6), HEADING)
        else:
            self._draw_track(canvas)
        self._draw_score(canvas)

    def _announce_wave(self, wave: Wave) -> None:
        self.announce(*words.news(wave, self._player))

    def _passed_the_best_with(self, points: int) -> bool:
        if not self._score_to_pass:
            return False
        return self._game.score - points <= self._score_to_pass < self._game.score

    def _draw_shields(self, canvas: Canvas) -> None:
        canvas.pill(_SHIELDS)
        places = cells(inset(_SHIELDS, 14, 0), self._game.settings.shields)
        for index, place in enumerate(places):
            sprite = "meteors/shield" if index < self._game.shields else "meteors/shield-empty"
            canvas.icon(sprite, place.center, min(48, place.width + 4))

    def _draw_score(self, canvas: Canvas) -> None:
        canvas.pill(_SCORE)
        canvas.text(common.number(self._game.score), _POINTS, HEADING.coloured(CREAM).right)
        if self._game.multiplier > 1:
            swell = 4 * round(5 * (1 - pop(self._multiplier_swell.progress)))
            canvas.box(_MULTIPLIER.inflate(swell, swell), SUN, radius=12)
            canvas.text(f"×{self._game.multiplier}", _MULTIPLIER, HEADING)

    def _draw_track(self, canvas: Canvas) -> None:
        game = self._game
        if self._score_to_pass:
            goal = "meteors/flag"
            share = min(game.score / self._score_to_pass, 1)
        else:
            goal = "boss/smug"
            waves_done = (game.wave_number - 1) % len(LAP)
            share = (waves_done + game.wave_progress) / len(LAP)
        track = around(_TRACK.center, _TRACK.width, 16)
        x = mix(track.left + 16, track.right, round(share * _STEPS) / _STEPS)
        canvas.pill(_MIDDLE)
        canvas.text(words.wave(game.wave_number), _WAVE, LABEL.coloured(CREAM))
        canvas.box(track, PLUM)
        canvas.box(FRect(track.topleft, (x - track.left, track.height)), MINT)
        canvas.icon(goal, _GOAL.center, 52)
        canvas.icon("fox/head", (x, track.centery), 44)
