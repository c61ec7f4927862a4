"""One child's pick of a pal, in their own half of the sky."""

from collections.abc import Iterable

from pygame import FRect

from game.games.meteors.scenes.gains import draw_gain, draw_leaver, gain_from, leaver_sprite
from game.games.meteors.scenes.late_answers import ARRIVAL_SECONDS, LateAnswers
from game.games.meteors.scenes.power_picture import demonstrate
from game.games.meteors.together.places import BANDS
from game.learning.garden import age_of, pal_sprite
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals.pal import Pal
from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS
from game.stage.scene import Scene
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, columns, inset, row, rows
from game.ui.motion import ease
from game.ui.theme import BIG, CREAM, WHITE, display
from game.ui.viewport import Point

_CARD_SIZE = 296, 222
_CENTRE_X = 816
_WORDS = display(24)
_PATIENCE_SECONDS = 4
_POINTING_SECONDS = 4.5


def card_places(side: Side, count: int) -> list[FRect]:
    return row(count, (_CENTRE_X, BANDS[side].centery + 5), *_CARD_SIZE, gap=12)


class Shelf:
    """The pals on offer to one child. A click or a finger picks one, and so does its number."""

    def __init__(self, scene: Scene, side: Side, flight: Flight, events: Iterable[object]) -> None:
        self._motion = scene.motion
        self._side = side
        self._flight = flight
        self._late_answers = LateAnswers(scene.motion, events)
        self._arrival = scene.motion.effect(ARRIVAL_SECONDS)
        self._patience = scene.motion.effect(_PATIENCE_SECONDS)
        progress = scene.state.progress_of(side)
        self._sprites = [pal_sprite(pal.name, age_of(progress, pal.name)) for pal in flight.offer]
        self._leavers = [leaver_sprite(flight, pal, progress) for pal in flight.offer]
        self.cards = dict(enumerate(card_places(side, len(flight.offer)), start=1))
        """The place of each, by its number."""

    @property
    def leaver(self) -> Pal | None:
        """The pal who would have to go, if the number that is typed were sent."""
        for number, pal in enumerate(self._flight.offer, start=1):
            if self._late_answers.is_typed_as_a_pick(number):
                return self._flight.crew.leaver_for(pal)
        return None

    def update(self, typed: str) -> None:
        self._late_answers.update(typed)

    def is_picked_by(self, number: int) -> bool:
        if number not in self.cards:
            self._late_answers.note_stray()
            return False
        return not self._late_answers.was_on_its_way(number)

    def number_at(self, point: Point) -> int | None:
        for number, card in self.cards.items():
            if self._arrival.done and card.collidepoint(point):
                return number
        return None

    def draw(self, canvas: Canvas) -> None:
        # The chain is seen to break first, and then they slide in.
        away = STAGE.width * (1 - ease(self._arrival.part(0.5, 1)))
        for number, card in self.cards.items():
            self._draw_card(canvas, number, card.move(away, 0))
        if self._patience.done:  # This shows a child who cannot read that they are to be pressed.
            card = self.cards[1 + int(len(self.cards) * self._motion.loop(_POINTING_SECONDS))]
            canvas.sprite("meteors/target", card.move(-10, 20 + 6 * self._motion.sway(0.75)).midtop)

    def _draw_card(self, canvas: Canvas, number: int, card: FRect) -> None:
        pal = self._flight.offer[number - 1]
        colour = COLOURS[self._side]
        is_typed = self._late_answers.is_typed_as_a_pick(number)
        canvas.box(card.inflate(12, 12) if is_typed else card, colour, radius=28, outline=4)
        canvas.box(inset(card, 9), WHITE if is_typed else CREAM, radius=20)
        power, foot = rows(inset(card, 12), 136, FILL)
        portrait, words = columns(foot, 76, FILL)
        demonstrate(canvas, self._motion, pal.picture, power.center)
        canvas.fitted(self._sprites[number - 1], portrait.inflate(22, 36).move(-4, -8))
        canvas.text(_(pal.says), words, _WORDS)
        tab = around((card.left + 16, card.top + 14), 56, 56)
        canvas.box(tab, colour, radius=28, outline=4)
        canvas.text(str(number), inset(tab, 4), BIG)
        if gain := gain_from(self._flight, pal):
            draw_gain(canvas, gain, (card.right - 40, card.top + 12), size=0.72)
        if leaver := self._leavers[number - 1]:
            draw_leaver(canvas, leaver, (card.left + 104, card.top + 14), size=0.62)
