"""The options that a child may change."""

from dataclasses import replace
from functools import partial

from game.stage.parts import add_clock_switch
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.system.settings import save_settings
from game.ui.buttons import Button, CheckBox
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, columns, inset, rows
from game.ui.theme import BIG, MINT, SENTENCE

_PANEL = around(STAGE.center, 760, 380)
_ROBOT, _CHOICES = columns(inset(_PANEL, 30, 24), 260, FILL, gap=10)
_HEADING, _MOVEMENT, _CLOCK, _DONE = rows(_CHOICES, FILL, 66, 66, 100, gap=4)


class OptionsScene(Scene):
    """A dialog with a tick box for each option."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.form.add(
            CheckBox(
                _MOVEMENT, _("Less movement"), lambda: state.has_less_movement, self._reduce_motion
            )
        )
        add_clock_switch(self, _CLOCK)
        self.form.add(Button(around(_DONE.center, 260, 76), _("Done"), self.back, MINT))

    def _reduce_motion(self, reduced: bool) -> None:
        state = self.state
        if state.is_given_less_movement:
            self.refuse(_("Your teacher has chosen this for you."))
            return
        state.settings = replace(state.settings, reduced_motion=reduced)
        if not state.settings.kiosk:  # A kiosk keeps nothing of one child for the next.
            save = partial(save_settings, state.data_dir, reduced_motion=reduced)
            state.jobs.run(state.data_dir, save, failed=self._say_unsaved)

    def _say_unsaved(self, _error: Exception) -> None:
        self.state.notice = _("This computer cannot remember that for next time.")

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.sprite("robot/idle", _ROBOT.center)
        if self.refusal:
            canvas.text(self.refusal, _HEADING, SENTENCE)
        else:
            canvas.text(_("Options"), _HEADING, BIG)
