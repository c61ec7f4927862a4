"""Which numbers the line shows, and where. Number `n` covers the line from `n` to `n + 1`."""

import math

from game.games.guess.scenes.places import Depths
from game.rules.guess import GuessGame
from game.ui.motion import Glide, Motion, clamp, mix

_NARROWEST_LIGHT = 60  # Lit water that is any narrower cannot be aimed at...
_ROOMY_NUMBER = 40  # ...unless each number in it is this wide.
_FEWEST_SHOWN = 10
_ZOOM_SECONDS = 0.7
_ZOOM_DELAY = 0.6  # The water is seen to go dark first.


class View:
    """The part of the range that is on the screen.

    It stays still for as long as it can, so that halving looks like halving.
    """

    def __init__(self, motion: Motion, game: GuessGame, depths: Depths) -> None:
        self.depths = depths
        self._start = Glide(motion, game.low, plays_on=True)
        self._end = Glide(motion, game.high + 1, plays_on=True)

    @property
    def start(self) -> float:
        return self._start.value

    @property
    def end(self) -> float:
        return self._end.value

    @property
    def width(self) -> float:
        """How many numbers are in view."""
        return self.end - self.start

    def x(self, position: float) -> float:
        """Return a place on the line. What is out of view is at the nearer end."""
        return mix(
            self.depths.line.left,
            self.depths.line.right,
            clamp((position - self.start) / self.width),
        )

    def number_at(self, x: float) -> int:
        position = mix(self.start, self.end, (x - self.depths.line.left) / self.depths.line.width)
        return math.floor(clamp(position, self.start, self.end - 1))

    def show(self, start: int, end: int) -> None:
        self._start.to(start, _ZOOM_SECONDS, _ZOOM_DELAY)
        self._end.to(end, _ZOOM_SECONDS, _ZOOM_DELAY)

    def zoom_if_needed(self, game: GuessGame) -> None:
        each = self.depths.line.width / (self._end.target - self._start.target)
        if game.over or each >= _ROOMY_NUMBER or each * game.numbers_left >= _NARROWEST_LIGHT:
            return
        width = max(_FEWEST_SHOWN, game.numbers_left * 5 // 4)
        centred = game.low - (width - game.numbers_left) // 2
        start = max(game.settings.minimum, min(centred, game.settings.maximum + 1 - width))
        self.show(start, start + width)
