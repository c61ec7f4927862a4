"""The board's screen, which is made to be read from the back of a room."""

import math
from pathlib import Path

from pygame import FRect

from game.classroom import stamps
from game.classroom.siege.board import BoardView, BoardWatch, ClassGoneError
from game.learning.prizes import hat_for_beating
from game.scenes.board.big_machine import CENTRE, BigMachine
from game.scenes.board.fleet import SHOT_ARRIVES_SECONDS, Fleet
from game.stage.scene import BACK_BUTTON, Scene
from game.stage.siege_gauge import draw_health, to_go
from game.state import State
from game.system.language import _, ngettext
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, STAGE, around, columns, inset, row
from game.ui.motion import Glide
from game.ui.theme import BANNER, BIG, CREAM, HEADING, LABEL, SUN, display

LOOK_SECONDS = 2

_TITLE = FRect(100, 10, 790, 76)
_GAUGE = FRect(14, 92, 790, 84)
_COUNT, _BAR = columns(_GAUGE, 330, FILL, gap=10)
_FLEET = FRect(8, 182, 790, 532)
_SHELF = around((CENTRE[0], 680), 410, 64)
_CALL = around((CENTRE[0], 668), 440, 84)
_ONLY_THIS_PC = FRect(14, 684, 790, 32)
_NOTICE = around(STAGE.center, 900, 220)
_SECONDS_BETWEEN_SHOTS = 0.3
_LONGEST_VOLLEY_SECONDS = 2.0


class BoardScene(Scene):
    """One class against this week's machine. It follows the class folder by itself."""

    backdrop = "board"
    is_for_a_teacher = False
    frames_a_second = 30
    preload = ("fights/explosion", "fights/hit-star")

    def __init__(
        self, state: State, class_dir: Path | None, class_id: str, now: stamps.Calendar
    ) -> None:
        super().__init__(state)
        root = class_dir or state.data_dir
        self._watch = BoardWatch(root, class_id, now, shared=class_dir is not None)
        self._view: BoardView | None = None
        self._trouble: Exception | None = None
        self._next_look_at = 0.0
        self._is_only_this_pc = self.is_for_a_teacher and class_dir is None
        room = FRect(_FLEET)
        if self._is_only_this_pc:
            room.height = _ONLY_THIS_PC.top - room.top
        self._fleet = Fleet(self.motion, room, CENTRE, state.decoration.randrange(100))
        self._machine: BigMachine | None = None
        self._to_go = Glide(self.motion, 0, plays_on=True)
        self._waiting_to_fire: list[str] = []
        self._next_shot_at = 0.0
        self._arrivals: list[float] = []
        """When each shot that is in the air will hit."""
        self._confetti: Confetti | None = None
        back = Button(BACK_BUTTON, _("Back"), self.back, icon="icons/back", show_label=False)
        back.focusable = False  # A stray Enter must not close the board. Esc does.
        self.form.add(back)
        self._look()

    def _look(self) -> None:
        self._next_look_at = math.inf  # However slow the share is, one look runs at a time.
        self.state.jobs.run(self._watch, self._watch.look, self._take, self._note_trouble)

    def _note_trouble(self, error: Exception) -> None:
        self._trouble = error
        self._next_look_at = self.motion.now + LOOK_SECONDS

    def _take(self, view: BoardView) -> None:
        self._trouble = None
        self._next_look_at = self.motion.now + LOOK_SECONDS
        standing = view.standing
        if self._view is None or self._view.standing.week != standing.week:
            self._machine = BigMachine(self.motion, standing)
            self._to_go = Glide(self.motion, standing.to_go, plays_on=True)
            self._confetti = None
        else:
            before = self._view.standing
            for mark in standing.right_answers:
                has_dented = standing.dents_of(mark) > before.dents_of(mark)
                if has_dented and not before.is_beaten and mark not in self._waiting_to_fire:
                    self._waiting_to_fire.append(mark)
        self._view = view
        self._fleet.show(view.pilots, standing.week)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.motion.now >= self._next_look_at:
            self._look()
        self._fleet.update()
        if self._view and self._machine:
            self._fire_the_next()
            self._land_shots(self._view, self._machine)

    def _fire_the_next(self) -> None:
        now = self.motion.now
        if self._waiting_to_fire and now >= self._next_shot_at:
            hurried = _LONGEST_VOLLEY_SECONDS / (2 * len(self._waiting_to_fire))
            self._next_shot_at = now + min(_SECONDS_BETWEEN_SHOTS, hurried)
            self._fleet.fire(self._waiting_to_fire.pop(0))
            self._arrivals.append(now + SHOT_ARRIVES_SECONDS)
            self.motion.wake()

    def _land_shots(self, view: BoardView, machine: BigMachine) -> None:
        """Show the damage as a shot arrives, so that the cause is seen before its result."""
        has_landed = bool(self._arrivals) and self._arrivals[0] <= self.motion.now
        if has_landed:
            self._arrivals.pop(0)
            machine.flinch()
        if has_landed or not (self._arrivals or self._waiting_to_fire):
            machine.show(view.standing)
            if self._to_go.target != view.standing.to_go:
                self._to_go.to(view.standing.to_go, 0.8)
        if machine.has_blown_up and self._confetti is None:
            self._confetti = Confetti(self.motion, self.state.decoration, CENTRE, 1200, 4)

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        machine = self._machine
        if isinstance(self._trouble, ClassGoneError):
            _draw_notice(canvas, _("This class is not here any more."))
        elif view is None or machine is None:
            _draw_notice(canvas, _("Waiting for the class folder…") if self._trouble else "")
        elif not view.is_on:
            _draw_notice(canvas, self._holiday_notice())
        else:
            self._draw_the_fight(canvas, view, machine)

    def _holiday_notice(self) -> str:
        return _("The Baron is on holiday.")

    def _prize_words(self, machine: str) -> str:
        if machine in self.state.session.progress.class_beat:
            return _("The hat is yours!")
        return _("Play once more to get your hat!")

    def _draw_the_fight(self, canvas: Canvas, view: BoardView, machine: BigMachine) -> None:
        name = view.class_name or _("Our class")
        hat = hat_for_beating(machine.standing.machine) if machine.has_blown_up else ""
        title = _("{name} beat the Baron!") if hat else _("{name} against the Baron")
        canvas.text(title.format(name=name), _TITLE, BANNER._replace(size=66).left)
        machine.draw(canvas)
        self._fleet.draw(canvas, hat)
        if not view.pilots:
            _draw_notice(canvas, _("Get sums right to dent his machine!"), inset(_FLEET, 60, 170))
        if hat:
            _draw_prize(canvas, hat, self._prize_words(machine.standing.machine))
        else:
            canvas.box(_COUNT, CREAM, radius=26, outline=6)
            left = self._to_go.value
            canvas.text(to_go(round(left)), inset(_COUNT, 16, 4), display(68))
            draw_health(canvas, inset(_BAR, 0, 8), min(1, left / machine.standing.plan.strength))
        if self._is_only_this_pc:
            canvas.pill(_ONLY_THIS_PC)
            hint = _("No class folder is set, so this shows only this PC.")
            canvas.text(hint, inset(_ONLY_THIS_PC, 16, 0), display(22, CREAM))
        if self._trouble:
            canvas.pill(_SHELF)
            waiting = _("Waiting for the class folder…")
            canvas.text(waiting, inset(_SHELF, 18, 4), LABEL.coloured(CREAM))
        elif wanted := machine.standing.pilots_wanted:
            canvas.box(_CALL, SUN, radius=26, outline=6)
            call = ngettext("We need {count} more pilot", "We need {count} more pilots", wanted)
            canvas.text(call.format(count=wanted), inset(_CALL, 16, 8), HEADING)
        elif machine.has_blown_up or not view.standing.is_beaten:  # A cup must not tell too soon.
            _draw_cups(canvas, view.cups)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)


def _draw_prize(canvas: Canvas, hat: str, text: str) -> None:
    picture, words = columns(inset(_GAUGE, 16, 6), 90, FILL, gap=8)
    canvas.box(_GAUGE, SUN, radius=26, outline=6)
    canvas.icon(hat, picture.move(0, -4).center, 88)
    canvas.text(text, words, BIG)


def _draw_cups(canvas: Canvas, cups: dict[str, int]) -> None:
    """Draw the hat of each machine that the class has beaten, and how often if more than once."""
    won = {machine: count for machine, count in cups.items() if count}
    if not won:
        return
    canvas.pill(around(_SHELF.center, 78 * len(won) + 20, _SHELF.height))
    for (machine, count), area in zip(
        won.items(), row(len(won), _SHELF.center, 78, 64, 0), strict=True
    ):
        canvas.icon(hat_for_beating(machine), area.move(0, -2).center, 62)
        if count > 1:
            corner = around(area.move(20, 14).center, 40, 34)
            canvas.text(str(count), corner, BANNER._replace(size=28))


def _draw_notice(canvas: Canvas, text: str, area: FRect = _NOTICE) -> None:
    if text:
        picture, words = columns(inset(area, 24, 16), 200, FILL, gap=16)
        canvas.panel(area)
        canvas.fitted("fights/baron-smug", picture.inflate(40, 0))
        canvas.text(text, words, HEADING._replace(size=50))
