"""How the lab's PCs start: the language, and kiosk mode."""

from functools import partial

from pygame import FRect

from game.classroom.teacher.desk import Desk, settings_reach
from game.scenes.teacher.desk_scene import PAGE, DeskScene
from game.state import State
from game.system.language import languages
from game.ui.buttons import CheckBox, Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, inset, rows
from game.ui.theme import LABEL, NOTE

_LANGUAGE_TITLE, _LANGUAGES, _KIOSK, _IDLE_TITLE, _IDLE, _REACH = rows(
    inset(PAGE, 100, 24), 42, 68, 66, 42, 68, FILL, gap=22
)
_IDLE_MINUTES = (1, 3, 5, 10)


class LabSettingsScene(DeskScene):
    """The choices that go into settings.toml. Each is saved as it is clicked."""

    heading = "Lab settings"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        codes = [None, *languages()]
        for code, area in zip(codes, cells(_LANGUAGES, len(codes), gap=16), strict=True):
            self._add_choice(area, code.upper() if code else "Same as the PC", "language", code)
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
        self.add_back_button()

    def _add_choice(self, area: FRect, label: str, key: str, value: str | int | None) -> None:
        def chosen() -> bool:
            return bool(getattr(self.desk.settings, key) == value)

        self.form.add(Choice(area, label, partial(self.desk.save_settings, **{key: value}), chosen))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("The children's language", _LANGUAGE_TITLE, LABEL.left)
        canvas.text("In kiosk mode, forget an idle player after", _IDLE_TITLE, LABEL.left)
        canvas.text(f"These apply to {settings_reach()}, from the next start.", _REACH, NOTE)
