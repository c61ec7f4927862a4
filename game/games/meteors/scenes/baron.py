"""The Baron in his saucer."""

from enum import Enum, auto

from game.games.meteors.scenes.places import OFF_STAGE_X, SAUCER_X, SKY
from game.games.meteors.scenes.rocket import LEAVING_SECONDS
from game.rules.meteors.events import Arrived, Burst, Event, WaveBegan, WaveEnded
from game.rules.meteors.flight import Flight
from game.rules.meteors.waves import PIES
from game.stage.space import draw_baron
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Motion, ease, mix, wobble
from game.ui.theme import CORAL
from game.ui.viewport import Point

_MOVE_SECONDS = 0.9


class Phase(Enum):
    """Where the Baron is."""

    AWAY = auto()
    FIGHTING = auto()
    FLEEING = auto()


class Baron:
    """The Baron, who flies in for a fight, flinches at each hit, and flees when he is beaten."""

    def __init__(self, motion: Motion, flight: Flight) -> None:
        self._motion = motion
        self._flight = flight
        self._phase = Phase.AWAY
        self._move = motion.effect(0)
        self._hurt = motion.effect(0)
        self._laugh = motion.effect(0)

    @property
    def throws_from(self) -> Point | None:
        """Where new meteors come from while he is fighting."""
        return (SAUCER_X, SKY.centery) if self._phase is Phase.FIGHTING else None

    def react(self, event: Event) -> None:
        match event:
            case WaveBegan(wave) if wave is PIES:
                self._begin(Phase.FIGHTING, _MOVE_SECONDS)
            case WaveEnded() if self._phase is Phase.FIGHTING:
                self._begin(Phase.FLEEING, LEAVING_SECONDS)
            case Burst(meteor) if meteor.enemy.is_thrown:
                self._hurt = self._motion.effect(0.8)
            case Arrived():
                self._laugh = self._motion.effect(0.9)

    def _begin(self, phase: Phase, seconds: float) -> None:
        self._phase = phase
        self._move = self._motion.effect(seconds)

    def update(self) -> None:
        if self._phase is Phase.FLEEING and self._move.done:
            self._phase = Phase.AWAY

    def draw(self, canvas: Canvas) -> None:
        flinch = 18 * wobble(self._hurt.progress)
        y = SKY.centery + 70 + 14 * self._motion.sway(2.6)
        if self._phase is Phase.FIGHTING:
            x = mix(OFF_STAGE_X, SAUCER_X, ease(self._move.progress)) + flinch
            draw_baron(canvas, (x, y), self._mood())
            self._draw_hits_left(canvas, x, y + 74)
        elif self._phase is Phase.FLEEING:
            gone = self._move.progress**2
            x = mix(SAUCER_X, OFF_STAGE_X, gone) + flinch
            draw_baron(canvas, (x, y - 420 * gone), "shocked")

    def _mood(self) -> str:
        if not self._hurt.done:
            return "shocked"
        if self._flight.over or not self._laugh.done:
            return "laugh"
        return "smug"

    def _hits_and_hits_left(self) -> tuple[int, int]:
        hits = self._flight.settings.baron_hits
        return hits, hits - self._flight.wave_bursts

    def _draw_hits_left(self, canvas: Canvas, x: float, y: float) -> None:
        hits, left = self._hits_and_hits_left()
        first_x = x - 12 * (hits - 1)
        for index in range(left):
            canvas.box(around((first_x + 24 * index, y), 20, 20), CORAL, outline=3)
