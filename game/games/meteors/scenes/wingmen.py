"""The pals who fly beside the rocket, each with a gauge that shows what it wants next."""

from pygame import FRect

from game.games.meteors.scenes.bangs import Points
from game.games.meteors.scenes.gains import draw_strength
from game.games.meteors.scenes.places import SEAT_X, SEAT_Y
from game.rules.meteors.events import Event, FlightEnded, PalJoined, PalPaid
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals.pal import Gauge, Pal
from game.stage.space import Effects
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset, row, rows
from game.ui.motion import Motion, arc, ease, hop
from game.ui.theme import CREAM, HEADING, LABEL, SAND, SUN, WHITE, display
from game.ui.viewport import Point
from game.wording.language import _

_JOINING_SECONDS = 0.6
_ATTACK_SECONDS = 0.6
_LUNGE = 16
_GAUGE_LEFT = SEAT_X + 70
_GAUGE_HEIGHT = 88
_COMPARISON_WIDTH = 232
_COMPARISON_WORDS = display(24)
_BONUS_X = _GAUGE_LEFT + 84


class Wingman:
    """One pal in its craft. It flies in from where it was picked, and leaps as it attacks."""

    def __init__(self, motion: Motion, pal: Pal, seat_y: float, comes_from: Point) -> None:
        self.seat = SEAT_X, seat_y
        self._motion = motion
        self._pal = pal
        self._comes_from = comes_from
        self._joining = motion.effect(_JOINING_SECONDS)
        self._attack = motion.effect(0)

    def attack(self) -> None:
        self._attack = self._motion.effect(_ATTACK_SECONDS)

    def draw(self, canvas: Canvas, gauge: Gauge | None, is_leaving: bool, flown: float) -> None:
        x, y = arc(self._comes_from, self.seat, ease(self._joining.progress), 60)
        lunge = hop(self._attack.progress)
        y += 6 * self._motion.sway(2.1, phase=self.seat[1] / 500) - 26 * lunge
        if gauge and self._joining.progress == 1 and not is_leaving:
            _draw_gauge(canvas, gauge, self.seat[1], is_lit=not self._attack.done)
        opacity = 0.45 if is_leaving else 1
        canvas.sprite(
            f"pals/{self._pal.name}-craft", (x + _LUNGE * lunge + flown, y), opacity=opacity
        )
        if is_leaving:
            canvas.icon("icons/arrow-left", (_GAUGE_LEFT + 30, y), 56)


class Wingmen:
    """A `Wingman` for each pal that the rules have aboard."""

    def __init__(self, motion: Motion, flight: Flight) -> None:
        self.picked_at: Point = (SEAT_X, SEAT_Y[0])
        """Where the next pal to join comes from."""
        self._motion = motion
        self._flight = flight
        self._aboard: dict[Pal, Wingman] = {}
        self._bonuses = Effects()
        self._shows_gauges = True

    def seat_of(self, pal: Pal) -> Point:
        return self._aboard[pal].seat

    def react(self, event: Event) -> None:
        match event:
            case PalJoined(pal) if pal not in self._aboard:
                self._seat(pal)
            case PalJoined(pal):
                self._aboard[pal].attack()
            case PalPaid(pal, points=points):
                self._aboard[pal].attack()
                _x, y = self.seat_of(pal)
                self._bonuses.add(Points(self._motion, points, (_BONUS_X, y - 60)))
            case FlightEnded():
                self._shows_gauges = False

    def draw(self, canvas: Canvas, leaver: Pal | None, flown: float) -> None:
        """`leaver` would lose its seat to the pal that is being looked at."""
        for pal, wingman in self._aboard.items():
            gauge = self._flight.crew.powers[pal].gauge() if self._shows_gauges else None
            wingman.draw(canvas, gauge, pal is leaver, flown)
            strength = self._flight.crew.strength[pal]
            if gauge and strength > 1:
                x, y = wingman.seat
                draw_strength(canvas, strength, (x - 28, y + 54))
        self._bonuses.draw(canvas)

    def _seat(self, newcomer: Pal) -> None:
        crew = self._flight.crew.powers
        self._aboard = {pal: wingman for pal, wingman in self._aboard.items() if pal in crew}
        taken = [wingman.seat[1] for wingman in self._aboard.values()]
        free = next(y for y in SEAT_Y if y not in taken)
        self._aboard[newcomer] = Wingman(self._motion, newcomer, free, self.picked_at)


def _draw_gauge(canvas: Canvas, gauge: Gauge, y: float, is_lit: bool) -> None:
    """Draw a thought beside a pal. It is round and cream, so that it is not taken for a sum."""
    width = 124 + 12 * max(len(gauge.numbers), 3) if gauge.numbers else 124
    if gauge.says:
        width = _COMPARISON_WIDTH
    thought = FRect(_GAUGE_LEFT, y - _GAUGE_HEIGHT / 2, width, _GAUGE_HEIGHT)
    colour = SUN if is_lit else CREAM
    canvas.box(FRect(thought.left - 16, y + 4, 14, 14), colour, radius=7, outline=3)
    canvas.box(thought, colour, radius=34, outline=4)
    wish = inset(thought, 14, 10)
    if gauge.says:
        blocks, wish = columns(wish, 88, FILL, gap=4)
        _draw_blocks(canvas, gauge, blocks)
    if gauge.lamps:
        wish, lamps = rows(wish, FILL, 16, gap=2)
        for index, lamp in enumerate(row(gauge.lamps, lamps.center, 18, 16, gap=4)):
            canvas.box(lamp, SUN if index < gauge.lit else SAND, radius=8, outline=2.5)
    if gauge.says:
        canvas.text(
            _(gauge.says).format(number=gauge.numbers), wish.inflate(0, 8), _COMPARISON_WORDS
        )
        return
    if gauge.numbers:
        wish, numbers = columns(wish, 48, FILL, gap=4)
        canvas.text(gauge.numbers, numbers, HEADING)
    canvas.fitted(gauge.sprite, wish)


def _draw_blocks(canvas: Canvas, gauge: Gauge, area: FRect) -> None:
    """Draw the last answer beside a taller or shorter gold block, as on the pal's card."""
    short = 36
    tall = 60
    floor = area.bottom - 4
    last_height, next_height = (short, tall) if gauge.wants_more else (tall, short)
    last = FRect(area.left + 2, floor - last_height, 44, last_height)
    wanted = FRect(last.right + 4, floor - next_height, 36, next_height)
    canvas.box(last, WHITE, radius=8, outline=3)
    canvas.text(gauge.numbers, inset(last, 3, 1), LABEL)
    canvas.box(wanted, SUN, radius=8, outline=3)
    canvas.icon(gauge.sprite, wanted.center, 28)
