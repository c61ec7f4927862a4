"""The week's machine on the board. It flinches, falls apart by stages, and at last blows up."""

import math
from typing import NamedTuple

from game.games.meteors.fights.boards import BOARDS
from game.games.meteors.fights.machine import along, draw_bang, draw_cogs
from game.rules.siege import Standing
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import around, inset
from game.ui.motion import Motion, clamp, wobble
from game.ui.theme import HEADING
from game.ui.viewport import Point

CENTRE = (1050, 470)


class _Pose(NamedTuple):
    """Where a machine stands on the board, and how large it and the Baron are."""

    centre: Point
    size: float
    baron_size: float


_DESIGNS = {board.design.name: board.design for board in BOARDS.values()}
_POSES = {
    "walrus": _Pose((1052, 480), size=1.22, baron_size=1.05),
    "teapot": _Pose((1096, 500), size=1.14, baron_size=1.25),
    "cake": _Pose((1066, 490), size=1.08, baron_size=1.05),
    "cone": _Pose((1066, 490), size=1.3, baron_size=1.15),
    "banana": _Pose((1106, 450), size=1.06, baron_size=1.2),
}
"""Each fills the right of the screen, and a wide one runs off its edge."""
_BARONS_CHIN = 75
"""How far below his middle he meets the machine, at size 1."""
_BEATEN_SIZE = 0.88
_LAST_WORDS = around((CENTRE[0], 130), 390, 110)
_LEAKS = ((120, -90), (-110, -70))
_BANGS = ((-110, 40), (100, -60), (-10, 110), (60, 20))

_DEFEAT_SECONDS = 6
# These are shares of the defeat.
_BLOWS_UP_AT = 0.34
_SMOKE_CLEARS_AT = 0.55


class BigMachine:
    """The Baron in one week's machine."""

    def __init__(self, motion: Motion, standing: Standing) -> None:
        self.standing = standing
        self._motion = motion
        self._design = _DESIGNS[standing.machine]
        self._hurt = motion.effect(0)
        self._breakage = motion.effect(0)
        self._defeat = motion.effect(0)

    @property
    def has_blown_up(self) -> bool:
        return self.standing.is_beaten and self._defeat.progress >= _BLOWS_UP_AT

    def flinch(self) -> None:
        if self._hurt.done:
            self._hurt = self._motion.effect(0.7)

    def show(self, standing: Standing) -> None:
        if standing.is_beaten and not self.standing.is_beaten:
            self._defeat = self._motion.effect(_DEFEAT_SECONDS)
        elif standing.stage > self.standing.stage:
            self._breakage = self._motion.effect(1.1)
        self.standing = standing

    def draw(self, canvas: Canvas) -> None:
        if self.has_blown_up:
            self._draw_beaten(canvas)
            return
        design = self._design
        (x, y), size, baron_size = _POSES[design.name]
        x += self._shake()
        y += 4 * self._motion.sway(1.8)
        self._draw_smoke(canvas, x, y)
        across, down = design.seat
        # He is larger than in a fight, so he sits higher, or the machine would hide his face.
        lift = _BARONS_CHIN * (baron_size - design.baron_size * size)
        seat = x + across * size, y + down * size - lift - 16 * abs(wobble(self._hurt.progress))
        canvas.sprite(f"fights/baron-{self._mood()}", seat, baron_size)
        canvas.sprite(f"fights/{design.name}-{self.standing.stage}", (x, y), size)
        draw_cogs(canvas, (x, y), self._hurt.progress, count=5, reach=240)
        draw_bang(canvas, (x, y), self._breakage.progress, size=1)
        share = _BLOWS_UP_AT / len(_BANGS)
        for turn, (across, down) in enumerate(_BANGS):
            age = self._defeat.part(turn * share, (turn + 1.5) * share)
            draw_bang(canvas, (x + across, y + down), age, size=0.6)

    def _shake(self) -> float:
        if self.standing.is_beaten:
            return 10 * math.sin(150 * self._defeat.progress)
        return 16 * wobble(self._hurt.progress)

    def _mood(self) -> str:
        if self.standing.is_beaten or not self._hurt.done:
            return "shocked"
        if self.standing.stage > 1:
            return "cross"
        return "laugh" if self._motion.loop(9) > 0.8 else "smug"

    def _draw_smoke(self, canvas: Canvas, x: float, y: float) -> None:
        """Each stage starts another leak."""
        for across, down in _LEAKS[: self.standing.stage - 1]:
            for puff in range(3):
                age = self._motion.loop(1.8, puff / 3)
                place = x + across * (1 + 0.4 * age), y + down - 150 * age
                canvas.sprite("fights/smoke", place, 0.9, opacity=clamp(2 * (1 - age)))

    def _draw_beaten(self, canvas: Canvas) -> None:
        # He takes the path that he does in a fight, but it is moved so that he ends in the middle.
        flight = self._design.flight
        across, down = along(flight, self._defeat.part(_BLOWS_UP_AT, 0.95))
        x = CENTRE[0] + (across - flight[-1].across) / 2
        y = CENTRE[1] + (down - flight[-1].down) / 2 + 3 * self._motion.sway(2.2)
        canvas.sprite(f"fights/{self._design.name}-beaten", (x, y), _BEATEN_SIZE)
        blast = self._defeat.part(_BLOWS_UP_AT - 0.02, _SMOKE_CLEARS_AT)
        draw_bang(canvas, CENTRE, blast, size=1.5)
        if self._defeat.progress >= _SMOKE_CLEARS_AT:
            canvas.panel(_LAST_WORDS)
            tail = CENTRE[0] + 120, _LAST_WORDS.bottom + 30
            canvas.sprite("fights/speech-tail", tail, angle=-90)
            canvas.text(_(self._design.last_words), inset(_LAST_WORDS, 20, 10), HEADING)
