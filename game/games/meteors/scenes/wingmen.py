"""The pals who fly beside the rocket, each with a gauge that shows what it wants next."""

from pygame import FRect

from game.games.meteors.scenes.bangs import Points
from game.games.meteors.scenes.gains import draw_strength
from game.games.meteors.scenes.places import SEAT_X, WHOLE_SKY, Airspace
from game.games.meteors.scenes.power_picture import draw_picture
from game.rules.meteors.events import Event, FlightEnded, PalJoined, PalPaid
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals.pal import Gauge, Pal
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, inset, row, rows
from game.ui.motion import Motion, arc, ease, hop
from game.ui.theme import CREAM, SLATE, SUN, display
from game.ui.viewport import Point

_JOINING_SECONDS = 0.6
_ATTACK_SECONDS = 0.6
_LUNGE = 16
_GAUGE_LEFT = SEAT_X + 70
_GAUGE_WIDTH = 180
_PICTURE_HEIGHT = 76
_WORDS_HEIGHT = 30
_MARGIN = 10
_WORDS = display(24)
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
            canvas.reuse(_draw_gauge, gauge, self.seat[1], not self._attack.done)
        opacity = 0.45 if is_leaving else 1
        canvas.sprite(
            f"pals/{self._pal.name}-craft", (x + _LUNGE * lunge + flown, y), opacity=opacity
        )
        if is_leaving:
            canvas.icon("icons/arrow-left", (_GAUGE_LEFT + 30, y), 56)


class Wingmen:
    """A `Wingman` for each pal that the rules have aboard."""

    def __init__(self, motion: Motion, flight: Flight, airspace: Airspace = WHOLE_SKY) -> None:
        self.picked_at: Point = (SEAT_X, airspace.seat_y[0])
        """Where the next pal to join comes from."""
        self._motion = motion
        self._flight = flight
        self._airspace = airspace
        self._aboard: dict[Pal, Wingman] = {}
        self._bonuses: dict[Pal, Points] = {}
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
                self._show_bonus(pal, points)
            case FlightEnded():
                self._shows_gauges = False

    def draw(self, canvas: Canvas, leaver: Pal | None, flown: float) -> None:
        """`leaver` would lose its seat to the pal that is being looked at."""
        for pal, wingman in self._aboard.items():
            gauge = self._flight.gauge_of(pal) if self._shows_gauges else None
            wingman.draw(canvas, gauge, pal is leaver, flown)
            strength = self._flight.crew.strength[pal]
            if gauge and strength > 1:
                x, y = wingman.seat
                draw_strength(canvas, strength, (x - 28, y + 54))
        for bonus in self._bonuses.values():
            if not bonus.effect.done:
                bonus.draw(canvas)

    def _show_bonus(self, pal: Pal, points: int) -> None:
        """Show points clear of the gauge. Any that are still rising are added in."""
        last = self._bonuses.get(pal)
        if last and not last.effect.done:
            points += last.points
        _x, y = self.seat_of(pal)
        _rocket_x, rocket_y = self._airspace.rocket
        if self._airspace.owner is not None:  # Half a sky has room only beside the gauge.
            place = _BONUS_X + 180, y - 10
        else:
            place = _BONUS_X, y + 116 if y < rocket_y else y - 88
        self._bonuses[pal] = Points(self._motion, points, place)

    def _seat(self, newcomer: Pal) -> None:
        crew = self._flight.crew.powers
        self._aboard = {pal: wingman for pal, wingman in self._aboard.items() if pal in crew}
        taken = [wingman.seat[1] for wingman in self._aboard.values()]
        free = next(y for y in self._airspace.seat_y if y not in taken)
        self._aboard[newcomer] = Wingman(self._motion, newcomer, free, self.picked_at)


def _draw_gauge(canvas: Canvas, gauge: Gauge, y: float, is_lit: bool) -> None:
    """Draw a thought beside a pal. It is round and cream, so that it is not taken for a sum."""
    text = _(gauge.says).format(number=gauge.numbers) if gauge.says else gauge.numbers
    height = _PICTURE_HEIGHT + 2 * _MARGIN + (_WORDS_HEIGHT if text else 0)
    thought = FRect(_GAUGE_LEFT, y - height / 2, _GAUGE_WIDTH, height)
    colour = SUN if is_lit else CREAM
    canvas.box(FRect(thought.left - 16, y + 4, 14, 14), colour, radius=7, outline=3)
    canvas.box(thought, colour, radius=28, outline=4)
    picture, words = rows(inset(thought, _MARGIN), _PICTURE_HEIGHT, FILL)
    draw_picture(canvas, gauge.picture, picture.center)
    if text:
        canvas.text(text, words.inflate(6, 0), _WORDS)
    if gauge.lamps:
        for index, lamp in enumerate(row(gauge.lamps, thought.move(0, 2).midbottom, 20, 20, gap=4)):
            canvas.box(lamp, SUN if index < gauge.lit else SLATE, radius=10, outline=3)
