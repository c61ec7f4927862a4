"""The strip along the top: shields, how far the flight has come, spare hearts and the score."""

from typing import NamedTuple

from pygame import FRect

from game.games.meteors import words
from game.rules.meteors.crew import MOST_HEARTS, Present
from game.rules.meteors.events import (
    Burst,
    Event,
    FlightEnded,
    HeartWon,
    MultiplierRose,
    NotCounted,
    PalJoined,
    ShieldBroke,
    WaveBegan,
    WaveEnded,
)
from game.rules.meteors.flight import Flight
from game.rules.meteors.waves import PIES
from game.stage.parts import TOP_BAR
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.motion import Effect, Motion, hop, mix, pop, wobble
from game.ui.theme import CORAL, CREAM, HEADING, LABEL, MINT, PLUM, SUN
from game.wording import common

_PAUSE, _SHIELDS, _MIDDLE, _HEARTS, _SCORE = columns(
    inset(TOP_BAR, 18), 68, 190, FILL, 132, 250, gap=12
)
_WAVE, _TRACK, _GOAL = columns(inset(_MIDDLE, 18, 6), 130, FILL, 52, gap=14)
_WAY = around(_TRACK.center, _TRACK.width, 16)
_HEART_ROW, _SAVINGS = rows(inset(_HEARTS, 16, 8), FILL, 8, gap=2)
_MULTIPLIER, _POINTS = columns(inset(_SCORE, 16, 9), 70, FILL, gap=8)
_STEPS = 40  # A bar fills in steps, so that it need not be drawn anew in every frame.
NEWS_SECONDS = 3


class Readings(NamedTuple):
    """The figures on the dials that two children would add up."""

    cracks: int
    hearts: int
    next_heart: float
    score: int
    multiplier: int
    wave_progress: float


class Dials:
    """The dials, and the news that takes the track's place for a moment.

    `best` is the player's best score, which is the goal of an endless game.
    """

    def __init__(self, motion: Motion, flight: Flight, best: int | None) -> None:
        self._motion = motion
        self._flight = flight
        self._score_to_pass = best if flight.settings.endless else None
        self._has_passed = False
        self._news: list[tuple[str, Effect]] = []
        self._multiplier_swell = motion.effect(0)
        self._shield_shake = motion.effect(0)
        self._heart_hop = motion.effect(0)
        self.announce(*words.news(flight))

    def announce(self, *sentences: str) -> None:
        """Show these one after another, in place of any older news."""
        self._news = [
            (sentence, self._motion.effect(turn * NEWS_SECONDS))
            for turn, sentence in enumerate(sentences, start=1)
        ]

    def react(self, event: Event) -> None:
        match event:
            case Burst() if self._has_just_passed_the_best():
                self._has_passed = True
                self.announce(_("You passed your best!"))
            case Burst(meteor) if meteor.power_up:
                self.announce(words.power_up(meteor.power_up))
            case NotCounted(after_a_pause=True):
                self.announce(_("Right! We paused, so it comes again."))
            case NotCounted():
                self.announce(_("Right! Now try one with no picture."))
            case MultiplierRose():
                self._multiplier_swell = self._motion.effect(0.4)
            case HeartWon():
                self._heart_hop = self._motion.effect(0.8)
                self.announce(_("A spare heart for the fight!"))
            case ShieldBroke():
                self._shield_shake = self._motion.effect(0.6)
                self.announce(_("Three misses cost a shield."))
            case WaveEnded(mended_a_shield=True):
                self._shield_shake = self._motion.effect(0.6)
                self.announce(_("Good wave! A new shield!"))
            case WaveEnded():
                self.announce()
            case PalJoined(pal, Present.SHIELD):
                self._shield_shake = self._motion.effect(0.6)
                self.announce(_(pal.says), _("A new shield!"))
            case PalJoined(pal, Present.HEART):
                self._heart_hop = self._motion.effect(0.8)
                self.announce(_(pal.says), _("A spare heart for the fight!"))
            case PalJoined(pal, Present.POINTS):
                self.announce(_(pal.says), _("A goodbye present!"))
            case PalJoined(pal):
                self.announce(_(pal.says))
            case WaveBegan():
                self.announce(*self._unread_news(), *words.news(self._flight))
            case FlightEnded(got_through=True) if self._flight.course.ends_in_a_fight:
                self.announce(_("Here comes the Baron!"))

    def draw(self, canvas: Canvas) -> None:
        readings = self._readings()
        self._draw_shields(canvas, readings)
        news = self._unread_news()
        if call := self._call():
            news.append(call)
        if news:
            canvas.box(_MIDDLE, SUN, radius=30, outline=4)
            canvas.text(news[0], inset(_MIDDLE, 22, 6), HEADING)
        else:
            self._draw_track(canvas, readings)
        if self._flight.crew.powers:
            self._draw_hearts(canvas, readings)
        self._draw_score(canvas, readings)

    def _readings(self) -> Readings:
        flight = self._flight
        return Readings(
            cracks=flight.shields.cracks,
            hearts=flight.crew.hearts,
            next_heart=flight.crew.next_heart,
            score=flight.score,
            multiplier=flight.multiplier,
            wave_progress=flight.wave_progress,
        )

    def _call(self) -> str:
        """Say what the game is waiting for, if anything. Unlike news, it stays until it is done."""
        return _("Pick a pal!") if self._flight.offer else ""

    def _unread_news(self) -> list[str]:
        return [sentence for sentence, shown in self._news if not shown.done]

    def _has_just_passed_the_best(self) -> bool:
        if self._has_passed or not self._score_to_pass:
            return False
        return self._flight.score > self._score_to_pass

    def _draw_shields(self, canvas: Canvas, readings: Readings) -> None:
        shields = self._flight.shields
        shake = 8 * wobble(self._shield_shake.progress)
        canvas.reuse(_draw_shields, shields.places, shields.left, readings.cracks, shake)

    def _draw_hearts(self, canvas: Canvas, readings: Readings) -> None:
        jump = 12 * hop(self._heart_hop.progress, 2)
        canvas.reuse(_draw_hearts, readings.hearts, readings.next_heart, jump)

    def _draw_score(self, canvas: Canvas, readings: Readings) -> None:
        swell = 4 * round(5 * (1 - pop(self._multiplier_swell.progress)))
        canvas.reuse(_draw_score, readings.score, readings.multiplier, swell)

    def _draw_track(self, canvas: Canvas, readings: Readings) -> None:
        flight = self._flight
        canvas.pill(_MIDDLE)
        canvas.text(words.wave(flight.wave_number), _WAVE, LABEL.coloured(CREAM))
        if self._score_to_pass:
            canvas.reuse(_draw_way_to_the_best, min(flight.score / self._score_to_pass, 1))
        else:
            lap = flight.course.lap
            waves = len(lap) - (PIES in lap)
            done = min(flight.waves_done % len(lap) + readings.wave_progress, waves)
            canvas.reuse(_draw_way_to_the_baron, done, waves)


# The dials seldom change. So each is drawn from its arguments alone, and the canvas can reuse it.


def _draw_shields(canvas: Canvas, most: int, left: int, cracks: int, shake: float) -> None:
    canvas.pill(_SHIELDS)
    shaken = inset(_SHIELDS, 14, 0).move(shake, 0)
    for index, place in enumerate(cells(shaken, most)):
        sprite = "meteors/shield" if index < left else "meteors/shield-empty"
        height = min(48, place.width + 4)
        canvas.icon(sprite, place.center, height)
        if cracks and index == left - 1:
            canvas.icon(f"meteors/crack-{cracks}", place.center, height)


def _draw_hearts(canvas: Canvas, hearts: int, next_heart: float, jump: float) -> None:
    canvas.pill(_HEARTS)
    # A row of empty hearts would look like lost lives, so only the next one is shown, faintly.
    shown = min(hearts + 1, MOST_HEARTS)
    for index, place in enumerate(row(shown, _HEART_ROW.center, 33, _HEART_ROW.height, gap=0)):
        lift = jump if index == hearts - 1 else 0
        opacity = 1 if index < hearts else 0.45
        canvas.icon("icons/heart", (place.centerx, place.centery - lift), 32, opacity)
    _draw_bar(canvas, _SAVINGS, 1 if hearts == MOST_HEARTS else next_heart, CORAL)


def _draw_score(canvas: Canvas, score: int, multiplier: int, swell: int) -> None:
    canvas.pill(_SCORE)
    canvas.text(common.number(score), _POINTS, HEADING.coloured(CREAM).right)
    if multiplier > 1:
        canvas.box(_MULTIPLIER.inflate(swell, swell), SUN, radius=12)
        canvas.text(common.multiplier(multiplier), _MULTIPLIER, HEADING)


def _draw_way_to_the_best(canvas: Canvas, share: float) -> None:
    x = _draw_bar(canvas, _WAY, share, MINT)
    canvas.icon("meteors/flag", _GOAL.center, 52)
    canvas.icon("fox/head", (x, _WAY.centery), 44)


def _draw_way_to_the_baron(canvas: Canvas, done: float, waves: int) -> None:
    """Draw the way, with a stop between each two waves."""
    x = _draw_bar(canvas, _WAY, done / waves, MINT)
    for stop in range(1, waves):
        centre = mix(_WAY.left, _WAY.right, stop / waves), _WAY.centery
        canvas.icon("icons/star" if stop <= done else "icons/star-empty", centre, 30)
    canvas.icon("boss/smug", _GOAL.center, 52)
    canvas.icon("fox/head", (x, _WAY.centery), 44)


def _draw_bar(canvas: Canvas, bar: FRect, share: float, colour: str) -> float:
    """Draw a bar that is partly full, and return how far across the full part reaches."""
    width = mix(bar.height, bar.width, round(share * _STEPS) / _STEPS)
    canvas.box(bar, PLUM)
    canvas.box(FRect(bar.topleft, (width, bar.height)), colour)
    return bar.left + width
