"""How the class is doing against the Baron, as the hall and the endings show it."""

from collections.abc import Callable

from pygame import FRect

from game.classroom.sync.status import SaveStatus
from game.state import State
from game.system.language import _, ngettext
from game.ui.buttons import Hotspot
from game.ui.canvas import Canvas, Particle
from game.ui.confetti import Confetti
from game.ui.layout import FILL, STAGE, around, columns, inset, rows
from game.ui.motion import Effect, Motion, arc, wobble
from game.ui.theme import BIG, CORAL, CREAM, INK, LABEL, PLUM, SUN, WHITE, display
from game.ui.viewport import Area, Point

_STEPS_OF_A_BAR = 100
"""Each length is a picture to make, so a bar that moves has only this many."""
_CARD = FRect(STAGE.right - 190, STAGE.bottom - 114, 180, 110)
BESIDE_THE_CARD = FRect(0, 0, _CARD.left, STAGE.height)
_SECONDS_BETWEEN_UPDATES = 0.5
_SHOT_ARRIVES_AT = 0.5
_MOST_STARS_THROWN = 8
_VICTORY = around(STAGE.center, 900, 340)
_VICTORY_SECONDS = 3.5


def to_go(count: int) -> str:
    if not count:
        return _("Beaten!")
    # Translators: How many more dents the class must make in the Baron's machine.
    return ngettext("{count} to go", "{count} to go", count).format(count=count)


def _draw_baron(canvas: Canvas, area: FRect, machine: str, is_beaten: bool) -> None:
    canvas.fitted(f"fights/{machine}-beaten" if is_beaten else "fights/badge", area)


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
    words, picture = columns(inset(strip, 16, 5), FILL, 130, gap=14)
    canvas.box(strip, SUN if is_lit or not count else CREAM, radius=22, outline=4)
    if count:
        title, bar, number = columns(words, 160, FILL, 150, gap=12)
        canvas.text(label, title, LABEL)
        draw_health(canvas, inset(bar, 0, 5), health)
        canvas.text(to_go(count), number, LABEL)
        picture, beside = columns(picture, FILL, FILL, gap=0)
        canvas.fitted(f"fights/{machine}-{stage}", beside.inflate(0, 20))
    else:
        canvas.text(_("Your class beat the Baron!"), words, LABEL)
    _draw_baron(canvas, picture.inflate(0, 24), machine, count == 0)


class DentCard:
    """An ending's card, on which the round's right answers fly at the machine and dent it."""

    def __init__(self, state: State, motion: Motion) -> None:
        self._state = state
        self._motion = motion
        self._shot = state.session.siege.take_shot()
        self._flying = motion.cue(1.8)
        self._victory: Effect | None = None
        self._confetti: Confetti | None = None

    @property
    def is_shown(self) -> bool:
        return self._shot is not None

    def draw(self, canvas: Canvas) -> None:
        standing = self._state.session.class_standing() if self._shot else None
        if self._shot is None or standing is None:
            return
        dents = self._shot.dents
        top, title, below = rows(inset(_CARD, 10, 3), FILL, 24, 52)
        made, picture = columns(top, FILL, 58, gap=2)
        shake = 6 * wobble(self._flying.part(_SHOT_ARRIVES_AT, 1)) if dents else 0
        canvas.box(_CARD, SUN if standing.is_beaten else CREAM, radius=22, outline=4)
        canvas.text(_("Our class"), title, display(22, PLUM))
        picture = picture.inflate(0, 32).move(shake, -16)
        _draw_baron(canvas, picture, standing.machine, standing.is_beaten)
        if dents:
            canvas.text(f"+{dents}", made, LABEL)
            self._draw_stars(canvas, picture.center, min(dents, _MOST_STARS_THROWN))
        else:
            canvas.icon("icons/tick", made.center, 28)
        if standing.is_beaten:
            canvas.text(_("We beat him!"), below, display(24, INK))
        elif self._shot.share_is_done:
            canvas.text(_("Your share is done!"), below, display(21, INK))
        else:
            bar, words = rows(inset(below, 2, 2), 18, FILL, gap=2)
            draw_health(canvas, bar, standing.health)
            canvas.text(to_go(standing.to_go), words, display(24, INK))

    def draw_victory(self, canvas: Canvas) -> None:
        """If this round helped to finish the machine, take the middle of the screen for a while."""
        has_landed = self._shot and self._shot.dents and self._flying.done
        standing = self._state.session.class_standing() if has_landed else None
        if standing is None or not standing.is_beaten:
            return
        if self._victory is None or self._confetti is None:
            self._victory = self._motion.effect(_VICTORY_SECONDS)
            self._confetti = Confetti(self._motion, self._state.decoration, STAGE.center, 900)
        if not self._victory.done:
            picture, words = columns(inset(_VICTORY, 30, 20), 320, FILL, gap=20)
            canvas.box(_VICTORY, SUN, radius=36, outline=8)
            canvas.fitted(f"fights/{standing.machine}-beaten", picture)
            canvas.text(_("Your class beat the Baron!"), words, BIG._replace(size=76))
            self._confetti.draw(canvas)

    def _draw_stars(self, canvas: Canvas, target: Point, count: int) -> None:
        stars = []
        for index in range(count):
            start = 0.04 * index
            flown = self._flying.part(start, start + _SHOT_ARRIVES_AT)
            if 0 < flown < 1:
                stars.append(Particle(*arc(STAGE.center, target, flown, 90), 300 * flown))
        canvas.particles("icons/star", stars, size=0.6)
