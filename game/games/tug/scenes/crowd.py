"""The fans. Each side's jump for joy when it pulls."""

from game.games.tug.scenes.places import OUTWARDS, STAND
from game.rules.sides import Side
from game.ui.canvas import Canvas
from game.ui.motion import Motion, hop

_FANS = (("chick", "rabbit", "pig", "bear"), ("frog", "panda", "cat", "mouse"))
_PENNANTS = ("tug/pennant-star", "tug/pennant-diamond")
_SEATS = 9
_SEAT_WIDTH = 86
_WAVE_DELAY = 0.05


class Crowd:
    """Two rows of fans. A cheer runs along one as a wave, from the middle outwards."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._cheers = [motion.effect(0) for _side in Side]

    def cheer(self, side: Side) -> None:
        self._cheers[side] = self._motion.effect(0.8)

    def draw(self, canvas: Canvas) -> None:
        for side in Side:
            for seat in range(_SEATS):
                start = seat * _WAVE_DELAY
                jump = 20 * hop(self._cheers[side].part(start, start + 0.5))
                x = STAND.centerx + OUTWARDS[side] * (seat + 0.55) * _SEAT_WIDTH
                y = STAND.bottom - 38 - jump + 6 * (seat % 2)
                if seat % 3 == 1:
                    canvas.sprite(_PENNANTS[side], (x + 58, y - 36))
                canvas.sprite(f"tug/fan-{_FANS[side][seat % 4]}", (x, y))
