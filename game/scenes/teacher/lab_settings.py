"""How the lab's PCs start: the language and kiosk mode. It also leads to the signs and the PIN."""

from dataclasses import replace
from functools import partial

from game.classroom.teacher.desk import Desk
from game.message import Message
from game.scenes.languages import LanguagesScene
from game.scenes.teacher.desk_scene import PAGE, DeskScene
from game.scenes.teacher.pin import NewPinScene
from game.scenes.teacher.signs import SignsScene
from game.stage.scene import Push, Replace
from game.state import State
from game.system.language import _, language_in_use, language_names, teachers_language, use_language
from game.system.settings import portable_folder
from game.ui.buttons import Button, CheckBox, Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, inset, rows
from game.ui.theme import LABEL, LILAC, NOTE

_LANGUAGE, _KIOSK, _IDLE_TITLE, _IDLE, _REACH, _FOLDER = rows(
    inset(PAGE, 100, 28), 68, 66, 42, 68, FILL, 68, gap=18
)
_LANGUAGE_TITLE, _SAME_LANGUAGE, _OTHER_LANGUAGE = cells(_LANGUAGE, 3, gap=16)
_FOLDER_TITLE, _SIGNS, _PIN = cells(_FOLDER, 3, gap=16)
_IDLE_MINUTES = (1, 3, 5, 10)


class LabSettingsScene(DeskScene):
    """The choices that go into settings.toml. Each is saved as it is clicked."""

    heading = Message("Lab settings")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        same = partial(self._set_language, None)
        self.form.add(
            Choice(_SAME_LANGUAGE, _("Same as the PC"), same, lambda: not desk.settings.language)
        )
        self._language = self.form.add(
            Choice(_OTHER_LANGUAGE, "", self._choose_language, lambda: bool(desk.settings.language))
        )
        self.form.add(
            CheckBox(
                _KIOSK,
                _("Kiosk mode: full screen, with no Quit button. Ctrl+Shift+Q leaves."),
                lambda: desk.settings.kiosk,
                lambda on: desk.save_settings(kiosk=on),
            )
        )
        for minutes, area in zip(_IDLE_MINUTES, cells(_IDLE, 4, gap=16), strict=True):
            # Translators: short for minutes.
            label = _("{minutes} min").format(minutes=minutes)
            choose = partial(desk.save_settings, idle_minutes=minutes)
            self.form.add(Choice(area, label, choose, partial(self._waits, minutes)))
        self.form.add(Button(_SIGNS, _("Signs…"), partial(self.open, SignsScene), LILAC))
        self.form.add(Button(_PIN, _("Desk PIN…"), partial(self.open, NewPinScene), LILAC))
        self.add_back_button()
        self.update(0)

    def _choose_language(self) -> None:
        chosen = self.desk.settings.language or ""
        self.go(Push(LanguagesScene(self.state, chosen, self._set_language)))

    def _set_language(self, code: str | None) -> None:
        self.desk.choose_language(code)
        self.state.settings = replace(self.state.settings, language=self.desk.language)
        use_language(teachers_language(self.desk.language))
        if self.language != language_in_use():
            self.go(Replace(LabSettingsScene(self.state, self.desk)))

    def update(self, dt: float) -> None:
        super().update(dt)
        code = self.desk.settings.language
        self._language.label = language_names().get(code, code) if code else _("Another…")

    def _waits(self, minutes: int) -> bool:
        return self.desk.settings.idle_minutes == minutes

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_("Language"), _LANGUAGE_TITLE, LABEL.left)
        canvas.text(_("In kiosk mode, forget an idle player after"), _IDLE_TITLE, LABEL.left)
        if portable_folder():
            reach = _(
                "These apply to every PC that starts the game from this folder, from the next "
                "start."
            )
        else:
            reach = _("These apply to this login, from the next start.")
        canvas.text(reach, _REACH, NOTE.left)
        canvas.text(_("For the class folder"), _FOLDER_TITLE, LABEL.left)
