"""The number line that shrinks and zooms, and the submarine that cruises above it."""

from pygame import FRect

from game.rules.guess import GuessGame, Reply
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Glide, Motion, clamp, mix
from game.ui.theme import CORAL, CREAM, INK, SKY, SUN, display
from game.ui.viewport import Point
from game.wording import common
from game.wording.language import _

_TRACK = FRect(90, 400, 1100, 58)
_LEFT, _RIGHT = _TRACK.left + 8, _TRACK.right - 8
_LEAST_SHARE = 0.36  # The view zooms in before what is left gets narrower than this.
_CLOSEST_VIEW = 9
_SECONDS = 0.6


class NumberLine:
    """Shows only what the replies have told. Number `n` covers the stretch `n` to `n + 1`."""

    def __init__(self, motion: Motion, game: GuessGame, submarine: str) -> None:
        self._motion, self._game, self._submarine = motion, game, submarine
        start, end = game.low, game.high + 1
        self._view = Glide(motion, start), Glide(motion, end)
        self._band = Glide(motion, start), Glide(motion, end)
        self._boat = Glide(motion, (start + end) / 2)

    def follow(self, guess: int, seconds: float = _SECONDS) -> None:
        """Catch up with the game after a guess."""
        game = self._game
        start, end = game.low, game.high + 1
        self._band[0].to(start, seconds)
        self._band[1].to(end, seconds)
        self._boat.to(guess + 0.5, seconds)
        width = min(game.settings.size, max(_CLOSEST_VIEW, round((end - start) / _LEAST_SHARE)))
        lowest, highest = game.settings.minimum, game.settings.maximum + 1
        left = clamp((start + end - width) // 2, lowest, highest - width)
        self._view[0].to(left, seconds)
        self._view[1].to(left + width, seconds)

    def number_at(self, point: Point) -> int | None:
        """Return the number under a click on the line."""
        if not _TRACK.inflate(0, 16).collidepoint(point):
            return None
        start, end = self._view[0].target, self._view[1].target
        number = mix(start, end, (point[0] - _LEFT) / (_RIGHT - _LEFT))
        return int(clamp(number, start, end - 1) // 1)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        left, right = (self._x(edge.value) for edge in self._band)
        band = FRect(left, _TRACK.y + 3, max(right - left, 12), _TRACK.height - 6)
        canvas.box(_TRACK, INK, radius=22)
        canvas.box(band, SUN, radius=14)
        self._draw_numbers(canvas, band)
        for number, edge, side in ((game.low - 1, left, -1), (game.high + 1, right, 1)):
            if number in game.replies and not game.won:
                _draw_tag(canvas, number, edge, side)
        x = clamp(self._x(self._boat.value), 130, 1150)
        going_left = self._boat.target < self._boat.origin
        canvas.sprite(self._submarine, (x, 316 + 5 * self._motion.sway(2.4)), 0.9, flip=going_left)
        self._draw_history(canvas, Reply.TOO_LOW, _("Too low"), 150, SKY)
        self._draw_history(canvas, Reply.TOO_HIGH, _("Too high"), 1130, CORAL)

    def _x(self, position: float) -> float:
        start, end = self._view[0].value, self._view[1].value
        return mix(_LEFT, _RIGHT, clamp((position - start) / (end - start)))

    def _draw_numbers(self, canvas: Canvas, band: FRect) -> None:
        """Write every number once there is room, and until then the ends of what is left."""
        game = self._game
        start, end = int(self._view[0].target), int(self._view[1].target)
        widest = max(len(common.number(start)), len(common.number(end - 1))) * 15 + 8
        cell = (_RIGHT - _LEFT) / (end - start)
        if cell >= widest and self._view[0].cue.done:
            for number in range(start, end):
                area = around((self._x(number + 0.5), _TRACK.centery), cell - 4, 44)
                colour = INK if game.low <= number <= game.high else "#9b90c8"
                canvas.text(common.number(number), area, display(28, colour))
        elif game.low == game.high or band.width < 2 * widest + 90:
            label = common.number(game.low) if game.low == game.high else "?"
            canvas.text(label, around(band.center, 110, 44), display(32))
        else:
            canvas.text("?", around(band.center, 40, 44), display(36))
            for number, x in (
                (game.low, band.left + widest / 2 + 10),
                (game.high, band.right - widest / 2 - 10),
            ):
                canvas.text(
                    common.number(number), around((x, band.centery), widest, 40), display(26)
                )

    def _draw_history(self, canvas: Canvas, reply: Reply, title: str, x: float, fill: str) -> None:
        guesses = [guess for guess, said in self._game.replies.items() if said is reply]
        if not guesses:
            return
        room = 6 if max(len(common.number(guess)) for guess in guesses[-6:]) <= 4 else 2
        listed = ("… " if len(guesses) > room else "") + " · ".join(
            map(common.number, guesses[-room:])
        )
        area = around((x, 162), 260, 128)
        canvas.pill(area)
        canvas.text(title, FRect(area.x + 12, area.y + 8, 236, 36), display(26, fill))
        canvas.text(listed, FRect(area.x + 14, area.y + 46, 232, 74), display(30, CREAM))


def _draw_tag(canvas: Canvas, number: int, edge: float, side: int) -> None:
    """Hang the guess that set one end of the band just outside that end."""
    text = common.number(number)
    width = max(76, 17 * len(text) + 28)
    x = clamp(edge + side * (width / 2 - 14), width / 2 + 6, 1274 - width / 2)
    fill = SKY if side < 0 else CORAL
    canvas.box(around((edge + side * 6, _TRACK.bottom + 4), 10, 26), fill, radius=4)
    tag = around((x, _TRACK.bottom + 38), width, 50)
    canvas.box(tag, fill, radius=14, outline=4)
    canvas.text(text, tag.inflate(-14, -6), display(30))
