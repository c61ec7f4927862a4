"""The Baron in his machine, which is more battered in each phase, and at last blows up."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.rules.fights.battle import Battle
from game.rules.fights.events import Event, FightEnded, Hit, PhaseBegan
from game.rules.meteors.together.raid import Raid
from game.system.language import _
from game.ui.canvas import Canvas, Particle
from game.ui.layout import around, inset
from game.ui.motion import Effect, Glide, Motion, clamp, ease, mix, wobble
from game.ui.theme import BIG
from game.ui.viewport import Point

DEFEAT_SECONDS = 5
GETAWAY_SECONDS = 3.2

_SHOT_ARRIVES_AT = 0.16
"""The share of a flinch for which the shot is still on its way."""
_BLOWS_UP_AT = 0.26
"""The share of its defeat for which the machine only shakes and bangs."""
_SMOKE_CLEARS_AT = 0.42
_DRIVES_OFF_AT = 0.45
"""The share of a getaway for which he stays to wave goodbye."""
_BANGS = ((-120, 40), (110, -60), (-10, 110))
_CHIMNEYS = ((150, -90), (-140, -70))
_OFF_STAGE_X = 1700
_ROLLING_IN_SECONDS = 0.9
_MOVING_SECONDS = 0.45
_BUBBLE_SIZE = 440, 130
_BUBBLE_GAP = 236
"""The room between the Baron's face and his speech bubble, for the rest of him and its tail."""
_HIGHEST_BUBBLE = 180
_NARROWEST_BUBBLE = 200


class Stop(NamedTuple):
    """A point on a path: a time from 0 to 1, and how far it is from the machine's place."""

    time: float
    across: float
    down: float


@dataclass(frozen=True)
class Design:
    """One machine. Its art is `fights/NAME-1` to `NAME-3` for the phases, and `NAME-beaten`."""

    name: str
    place: Point
    seat: Point
    """Where the Baron is, from the machine's middle."""
    last_words: str
    flight: tuple[Stop, ...]
    """Where he goes once it has blown up."""
    baron_size: float = 0.74
    face_height: float = 130
    """How far his face is above the middle of the beaten picture."""
    size: float = 1
    """It scales the art, and all the lengths above but `place`."""


class Machine:
    """The machine on the screen. It rolls in, flinches and sheds cogs."""

    def __init__(
        self, motion: Motion, battle: Battle | Raid, design: Design, rockets_edge: float = 270
    ) -> None:
        """His speech bubble keeps to the right of `rockets_edge`."""
        self._rockets_edge = rockets_edge
        self._motion = motion
        self._battle = battle
        self._design = design
        self._x = Glide(motion, _OFF_STAGE_X)
        self._y = Glide(motion, design.place[1])
        self._zoom = Glide(motion, 1)
        self._rolling_in = motion.cue(_ROLLING_IN_SECONDS)
        self._hurt = motion.effect(0)
        self._breakage = motion.effect(0)
        self._defeat = motion.effect(0)
        self._getaway: Effect | None = None

    @property
    def centre(self) -> Point:
        x = self._x.value
        if self._getaway and not self._motion.reduced:
            x = mix(x, _OFF_STAGE_X, self._getaway.part(_DRIVES_OFF_AT, 1) ** 2)
        return x, self._y.value

    @property
    def is_getting_away(self) -> bool:
        return self._getaway is not None

    @property
    def has_arrived(self) -> bool:
        """A key or a click brings it in at once, so that nobody has to wait."""
        return self._rolling_in.done

    @property
    def _beaten_centre(self) -> Point:
        x, y = self._design.place
        across, down = along(self._design.flight, self._defeat.part(_BLOWS_UP_AT, 0.9))
        size = self._design.size
        return x + size * across, y + size * (down - 20)

    @property
    def _flinch(self) -> float:
        return self._hurt.part(_SHOT_ARRIVES_AT, 1)

    def react(self, event: Event) -> None:
        match event:
            case Hit():
                self._hurt = self._motion.effect(0.8)
            case PhaseBegan():
                self._breakage = self._motion.effect(1.1)
            case FightEnded(won=True):
                self._defeat = self._motion.effect(DEFEAT_SECONDS)

    def get_away(self) -> None:
        self._getaway = self._motion.effect(GETAWAY_SECONDS)

    def head_for(self, place: Point, zoom: float = 1) -> None:
        for glide, target in zip((self._x, self._y, self._zoom), (*place, zoom), strict=True):
            if target != glide.target:
                glide.to(target, _MOVING_SECONDS if self.has_arrived else _ROLLING_IN_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if self._battle.won and self._defeat.progress >= _BLOWS_UP_AT:
            self._draw_beaten(canvas)
            return
        design = self._design
        x, y = self.centre
        x += self._shake()
        y += 3 * self._motion.sway(1.6)
        self._draw_smoke(canvas, x, y)
        if self.is_getting_away:
            canvas.sprite("meteors/getaway", (x - 350 * design.size, y + 90 * design.size), 1.4)
        across, down = design.seat
        jolt = 16 * abs(wobble(self._flinch))
        zoom = self._zoom.value
        seat = x + zoom * design.size * across, y + zoom * design.size * down - jolt
        baron = f"fights/baron-{self._mood()}"
        canvas.sprite(baron, seat, design.size * design.baron_size, zoom=zoom)
        # The new dents appear behind the bang, and not before the shot has arrived.
        is_early = self._breakage.progress < _SHOT_ARRIVES_AT
        state = self._battle.phase if is_early else self._battle.phase + 1
        canvas.sprite(f"fights/{design.name}-{state}", (x, y), design.size, zoom=zoom)
        self._draw_damage(canvas, x, y)

    def draw_last_words(self, canvas: Canvas) -> None:
        """His bubble goes wherever he drives, slides or bounces."""
        design = self._design
        if self.is_getting_away:
            x, y = self.centre
            self._say(canvas, _("Catch me next time!"), x, y + design.size * design.seat[1])
        elif self._battle.won and self._defeat.progress >= _SMOKE_CLEARS_AT:
            x, y = self._beaten_centre
            self._say(canvas, _(design.last_words), x, y - design.size * design.face_height)

    def _say(self, canvas: Canvas, words: str, x: float, face_y: float) -> None:
        bubble = around((x, max(face_y - 40, _HIGHEST_BUBBLE)), *_BUBBLE_SIZE)
        right = x - self._design.size * _BUBBLE_GAP
        bubble.width = min(bubble.width, right - self._rockets_edge)
        if bubble.width < _NARROWEST_BUBBLE:
            return
        bubble.right = right
        canvas.panel(bubble)
        canvas.sprite("fights/speech-tail", (bubble.right + 30, bubble.centery + 14))
        canvas.text(words, inset(bubble, 24, 8), BIG)

    def _shake(self) -> float:
        if self._battle.won:
            return 12 * math.sin(150 * self._defeat.progress)
        return 22 * wobble(self._flinch)

    def _mood(self) -> str:
        if self._battle.won or not self._hurt.done:
            return "shocked"
        if self._battle.correction or self.is_getting_away:
            return "laugh"
        return "cross" if self._battle.phase else "smug"

    def _draw_smoke(self, canvas: Canvas, x: float, y: float) -> None:
        """Each phase starts another leak."""
        for across, down in _CHIMNEYS[: self._battle.phase]:
            for puff in range(3):
                age = self._motion.loop(1.8, puff / 3)
                place = x + across * (1 + 0.4 * age), y + down - 130 * age
                canvas.sprite("fights/smoke", place, 0.8, opacity=clamp(2 * (1 - age)))

    def _draw_damage(self, canvas: Canvas, x: float, y: float) -> None:
        if self._battle.won:
            for turn, (across, down) in enumerate(_BANGS):
                share = _BLOWS_UP_AT / len(_BANGS)
                age = self._defeat.part(turn * share, (turn + 1.5) * share)
                draw_bang(canvas, (x + across, y + down), age, size=0.6)
        elif not self._breakage.done:
            draw_bang(canvas, (x, y), self._breakage.part(_SHOT_ARRIVES_AT, 1), size=1)
        elif not self._hurt.done:
            draw_cogs(canvas, (x, y), self._flinch, count=5, reach=260)

    def _draw_beaten(self, canvas: Canvas) -> None:
        canvas.sprite(f"fights/{self._design.name}-beaten", self._beaten_centre, self._design.size)
        draw_bang(canvas, self.centre, self._defeat.part(_BLOWS_UP_AT - 0.02, 0.46), size=1.5)


def along(stops: tuple[Stop, ...], time: float) -> Point:
    """Return the point on a path at a time, slowing gently into each stop."""
    for start, end in pairwise(stops):
        if time < end.time:
            share = (1 - math.cos(math.pi * (time - start.time) / (end.time - start.time))) / 2
            return mix(start.across, end.across, share), mix(start.down, end.down, share)
    return stops[-1].across, stops[-1].down


def draw_bang(canvas: Canvas, centre: Point, age: float, size: float) -> None:
    if 0 < age < 1:
        draw_cogs(canvas, centre, age, count=round(10 * size), reach=360 * size)
        if age < 0.6:
            canvas.sprite("fights/explosion", centre, size, opacity=clamp(5 * (0.6 - age)))


def draw_cogs(canvas: Canvas, centre: Point, age: float, count: int, reach: float) -> None:
    """Throw cogs up in a fan, and let them fall."""
    if not 0 < age < 1:
        return
    x, y = centre
    cogs = []
    for index in range(count):
        direction = math.pi * (index + 0.5) / count
        distance = reach * ease(age) * (1 if index % 2 else 0.7)
        height = distance * math.sin(direction) - reach * age**2
        cogs.append(Particle(x + distance * math.cos(direction), y - height, 400 * age))
    canvas.particles("fights/cog", cogs, opacity=clamp(4 * (1 - age)))
