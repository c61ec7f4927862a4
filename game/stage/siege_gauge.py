"""How the class is doing against the Baron, as the hall and the endings show it."""

from collections.abc import Callable

from pygame import FRect

from game.classroom.sync.status import SaveStatus
from game.state import State
from game.ui.buttons import Hotspot
from game.ui.canvas import Canvas, Particle
from game.ui.layout import FILL, STAGE, columns, inset, rows
from game.ui.motion import Motion, arc, wobble
from game.ui.theme import CORAL, CREAM, HEADING, INK, LABEL, PLUM, SUN, WHITE, display
from game.ui.viewport import Area, Point
from game.wording.language import _

_STEPS_OF_A_BAR = 100
"""Each length is a picture to make, so a bar that moves has only this many."""
_CARD = FRect(STAGE.right - 190, STAGE.bottom - 112, 180, 104)
BESIDE_THE_CARD = FRect(0, 0, _CARD.left, STAGE.height)
_SECONDS_BETWEEN_UPDATES = 0.5
_SHOT_ARRIVES_AT = 0.5
_MOST_STARS_THROWN = 8


def to_go(count: int) -> str:
    return _("{count} to go").format(count=count) if count else _("Beaten!")


def _draw_machine(canvas: Canvas, area: FRect, machine: str, stage: int, is_beaten: bool) -> None:
    """Draw the machine small. The Baron's head is not to scale, so that he is known at once."""
    if is_beaten:
        canvas.fitted(f"fights/{machine}-beaten", area)
        return
    canvas.fitted(f"fights/{machine}-{stage}", area.inflate(0, -16).move(14, 6))
    canvas.icon("fights/badge", area.move(-area.width / 3, 2).center, 0.9 * area.height)


def draw_health(canvas: Canvas, area: Area, health: float) -> None:
    """Draw a bar. However little is left of the machine, some of it shows."""
    canvas.box(area, PLUM, radius=area.height / 2, outline=min(6, area.height / 6))
    if health > 0:
        left = inset(area, min(6, area.height / 6))
        share = round(health * _STEPS_OF_A_BAR) / _STEPS_OF_A_BAR
        left.width = left.height + share * (left.width - left.height)
        canvas.box(left, CORAL, radius=left.height / 2)
        shine = inset(left, left.height / 3, 0).move(0, left.height / 6)
        shine.height = left.height / 5
        canvas.box(shine, WHITE, radius=shine.height / 2, opacity=0.45)


class SiegeButton(Hotspot):
    """The hall's strip, with the machine and what is left of it. It hides if there is no fight."""

    def __init__(self, area: Area, state: State, action: Callable[[], object]) -> None:
        super().__init__(area, _("Our class"), action)
        self.visible = False
        self._state = state
        self._next_update = 0.0
        self._shown = ("", 1, 0, 0.0)

    def update(self, now: float) -> None:
        """Catch up now and then. The hall is left open all day, so each frame must do little."""
        if now < self._next_update:
            return
        self._next_update = now + _SECONDS_BETWEEN_UPDATES
        session = self._state.session
        # Trouble with saving is told in the same place, and a notice stands just above it.
        has_room = session.status is SaveStatus.SAVED and not self._state.notice
        standing = session.class_standing() if has_room else None
        self.visible = standing is not None
        if standing:
            self._shown = standing.machine, standing.stage, standing.to_go, standing.health

    def draw(self, canvas: Canvas) -> None:
        if self.focused:
            self.draw_focus_ring(canvas, inset(self.area, 0, 6))
        canvas.reuse(_draw_strip, tuple(self.area), self.label, self.hovered, *self._shown)


def _draw_strip(
    canvas: Canvas,
    place: tuple[float, ...],
    label: str,
    is_lit: bool,
    machine: str,
    stage: int,
    count: int,
    health: float,
) -> None:
    strip = inset(FRect(place), 0, 6)
    title, bar, number, picture = columns(inset(strip, 16, 5), 170, FILL, 160, 96, gap=10)
    canvas.box(strip, SUN if is_lit else CREAM, radius=22, outline=4)
    canvas.text(label, title, LABEL)
    draw_health(canvas, inset(bar, 0, 5), health)
    canvas.text(to_go(count), number, LABEL)
    _draw_machine(canvas, picture.inflate(4, 40).move(4, -4), machine, stage, count == 0)


class DentCard:
    """An ending's card, on which the round's right answers fly at the machine and dent it."""

    def __init__(self, state: State, motion: Motion) -> None:
        self._state = state
        self._dents = state.session.siege.take_new_dents()
        self._shot = motion.cue(1.8)

    @property
    def is_shown(self) -> bool:
        return self._dents is not None

    def draw(self, canvas: Canvas) -> None:
        standing = self._state.session.class_standing() if self.is_shown else None
        if standing is None:
            return
        top, bar, words = rows(inset(_CARD, 12, 8), FILL, 18, 28, gap=2)
        made, picture = columns(top, FILL, 80, gap=14)
        shake = 10 * wobble(self._shot.part(_SHOT_ARRIVES_AT, 1)) if self._dents else 0
        canvas.box(_CARD, CREAM, radius=22, outline=4)
        picture = picture.inflate(4, 30).move(shake, -12)
        _draw_machine(canvas, picture, standing.machine, standing.stage, standing.is_beaten)
        if self._dents:
            canvas.text(f"+{self._dents}", made, HEADING)
            self._draw_stars(canvas, picture.center, min(self._dents, _MOST_STARS_THROWN))
        else:
            canvas.icon("icons/tick", made.center, 40)  # The child has done their whole share.
        draw_health(canvas, bar, standing.health)
        canvas.text(to_go(standing.to_go), words, display(24, INK))

    def _draw_stars(self, canvas: Canvas, target: Point, count: int) -> None:
        stars = []
        for index in range(count):
            start = 0.04 * index
            flown = self._shot.part(start, start + _SHOT_ARRIVES_AT)
            if 0 < flown < 1:
                stars.append(Particle(*arc(STAGE.center, target, flown, 90), 300 * flown))
        canvas.particles("icons/star", stars, size=0.6)
