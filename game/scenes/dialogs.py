"""The two small scenes that open over another: "Leave this game?" and the options."""

import logging
from dataclasses import replace
from threading import Thread

from pygame import FRect

from game.classroom.settings import save_settings
from game.errors import InputError
from game.scenes.parts import add_clock_switch
from game.scenes.routes import Home
from game.scenes.scene import Scene
from game.state import State
from game.ui.buttons import Button, CheckBox
from game.ui.canvas import Canvas
from game.ui.theme import CORAL, MINT, display
from game.ui.viewport import around, row
from game.wording.language import _

_PANEL = around((640, 380), 760, 380)


class LeaveScene(Scene):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        stay, leave = row(2, (640, 490), 310, 84, 30)
        self.form.add(Button(stay, _("Keep playing"), self.back, MINT))
        self.form.add(Button(leave, _("Leave"), self.going(Home()), CORAL))
        state.play_time.stop()

    def on_close(self) -> None:
        self.state.play_time.resume()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.sprite("fox/think", (410, 316), 0.85)
        canvas.text(_("Leave this game?"), FRect(530, 240, 450, 160), display(50))


class OptionsScene(Scene):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.form.add(
            CheckBox(
                FRect(560, 296, 420, 66),
                _("Less movement"),
                lambda: state.settings.reduced_motion,
                self._reduce_motion,
            )
        )
        add_clock_switch(self, FRect(560, 366, 420, 66))
        self.form.add(Button(around((640, 500), 260, 76), _("Done"), self.back, MINT))

    def _reduce_motion(self, reduced: bool) -> None:
        self.state.settings = replace(self.state.settings, reduced_motion=reduced)
        Thread(target=self._remember, daemon=True).start()  # The folder may be a slow share.

    def _remember(self) -> None:
        try:
            save_settings(self.state.data_dir, reduced_motion=self.state.settings.reduced_motion)
        except InputError as error:
            logging.getLogger(__name__).warning("The option holds until the game closes: %s", error)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.sprite("robot/idle", (420, 330), 0.95)
        canvas.text(_("Options"), FRect(560, 214, 400, 70), display(50))
