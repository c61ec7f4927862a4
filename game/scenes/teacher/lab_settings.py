"""How the lab's PCs start: the language and kiosk mode. It also leads to the signs and the PIN."""

from functools import partial

from pygame import FRect

from game.classroom.teacher.desk import Desk, settings_reach
from game.scenes.languages import LanguagesScene
from game.scenes.teacher.desk_scene import PAGE, DeskScene
from game.scenes.teacher.pin import NewPinScene
from game.scenes.teacher.signs import SignsScene
from game.stage.scene import Push
from game.state import State
from game.system.language import _, language_names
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

    heading = "Lab settings"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._add_choice(_SAME_LANGUAGE, _("Same as the PC"), "language", None)
        self._language = self.form.add(
            Choice(_OTHER_LANGUAGE, "", self._choose_language, lambda: bool(desk.settings.language))
        )
        self.form.add(
            CheckBox(
                _KIOSK,
                "Kiosk mode: full screen, with no Quit button. Ctrl+Shift+Q leaves.",
                lambda: desk.settings.kiosk,
                lambda on: desk.save_settings(kiosk=on),
            )
        )
        for minutes, area in zip(_IDLE_MINUTES, cells(_IDLE, 4, gap=16), strict=True):
            self._add_choice(area, f"{minutes} min", "idle_minutes", minutes)
        self.form.add(Button(_SIGNS, _("Signs…"), partial(self.open, SignsScene), LILAC))
        self.form.add(Button(_PIN, _("Desk PIN…"), partial(self.open, NewPinScene), LILAC))
        self.add_back_button()
        self.update(0)

    def _choose_language(self) -> None:
        def save(code: str) -> None:
            self.desk.save_settings(language=code)

        self.go(Push(LanguagesScene(self.state, self.desk.settings.language or "", save)))

    def update(self, dt: float) -> None:
        super().update(dt)
        code = self.desk.settings.language
        self._language.label = language_names().get(code, code) if code else _("Another…")

    def _add_choice(self, area: FRect, label: str, key: str, value: str | int | None) -> None:
        def chosen() -> bool:
            return bool(getattr(self.desk.settings, key) == value)

        self.form.add(Choice(area, label, partial(self.desk.save_settings, **{key: value}), chosen))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("The children's language", _LANGUAGE_TITLE, LABEL.left)
        canvas.text("In kiosk mode, forget an idle player after", _IDLE_TITLE, LABEL.left)
        canvas.text(f"These apply to {settings_reach()}, from the next start.", _REACH, NOTE.left)
        canvas.text(_("For the class folder"), _FOLDER_TITLE, LABEL.left)
