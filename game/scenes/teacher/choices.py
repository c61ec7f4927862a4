"""What the teacher decides for the class: the games on offer, and how the lab's PCs start."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.classroom.desk import settings_reach
from game.levels import Level
from game.rules import GameName
from game.scenes.parts import MASCOTS
from game.scenes.teacher.desk_scene import PAGE, DeskScene
from game.state import State
from game.ui.buttons import CheckBox, Choice
from game.ui.canvas import Canvas
from game.ui.theme import PLUM, SAND, Align, body, display
from game.ui.viewport import row
from game.wording.language import languages

_COLUMNS = {
    GameName.GUESS: FRect(50, 116, 284, 490),
    GameName.ESCAPE: FRect(348, 116, 284, 490),
    GameName.QUIZ: FRect(646, 116, 584, 490),
}
_IDLE_MINUTES = (1, 3, 5, 10)


class OfferScene(DeskScene):
    heading = "Games on offer"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        for game, column in _COLUMNS.items():
            area = FRect(column.x + 8, column.y + 14, 180, 64)
            is_on, turn = partial(self._has_game, game), partial(self._turn_game, game)
            self.form.add(CheckBox(area, game.title(), is_on, turn))
            levels = state.levels(game)
            for index, level in enumerate(levels if len(levels) > 1 else []):
                area = FRect(column.x + 8 + index // 6 * 284, 222 + index % 6 * 62, 268, 60)
                is_on, turn = partial(self._has_level, level), partial(self._turn_level, level)
                self.form.add(CheckBox(area, level.heading.title, is_on, turn))
            if game is GameName.GUESS:
                area = FRect(column.x + 8, 222, 268, 60)
                hidden = CheckBox(area, "Hide the clock", self._clock_is_hidden, self._hide_clock)
                self.form.add(hidden)
        self.add_back_button()

    def _has_game(self, game: GameName) -> bool:
        return self.desk.offer.allows_game(game)

    def _turn_game(self, game: GameName, on: bool) -> None:
        self.desk.set_offer(self.desk.offer.with_game(game, on))

    def _has_level(self, level: Level) -> bool:
        return self.desk.offer.allows_level(level.game, level.heading.name)

    def _turn_level(self, level: Level, on: bool) -> None:
        others = (other for other in self.state.levels(level.game) if other is not level)
        if on or any(map(self._has_level, others)):
            self.desk.set_offer(self.desk.offer.with_level(level.game, level.heading.name, on))
        else:
            self.desk.say("A game needs one level. To close it, untick the game.", failed=True)

    def _clock_is_hidden(self) -> bool:
        return self.desk.offer.hide_clock

    def _hide_clock(self, hidden: bool) -> None:
        self.desk.set_offer(replace(self.desk.offer, hide_clock=hidden))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(PAGE)
        for game, column in _COLUMNS.items():
            canvas.box(column, SAND)
            canvas.box(FRect(column.x + 16, 208, column.width - 32, 3), PLUM, radius=1)
            canvas.icon(MASCOTS[game], (column.right - 54, 160), 64)


class LabSettingsScene(DeskScene):
    heading = "Lab settings"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        codes = [None, *languages()]
        width = min(240, 1160 / len(codes) - 16)
        for code, area in zip(codes, row(len(codes), (640, 208), width, 68, 16), strict=True):
            self._add_choice(area, code.upper() if code else "Same as the PC", "language", code)
        kiosk = "Kiosk mode: full screen, with no Quit button. Ctrl+Shift+Q leaves."
        self.form.add(CheckBox(FRect(128, 280, 1024, 66), kiosk, self._is_kiosk, self._turn_kiosk))
        for minutes, area in zip(_IDLE_MINUTES, row(4, (640, 452), 240, 68, 16), strict=True):
            self._add_choice(area, f"{minutes} min", "idle_minutes", minutes)
        self.add_back_button()

    def _add_choice(self, area: FRect, label: str, key: str, value: str | int | None) -> None:
        def chosen() -> bool:
            return bool(getattr(self.desk.settings, key) == value)

        self.form.add(Choice(area, label, partial(self.desk.save_settings, **{key: value}), chosen))

    def _is_kiosk(self) -> bool:
        return self.desk.settings.kiosk

    def _turn_kiosk(self, on: bool) -> None:
        self.desk.save_settings(kiosk=on)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(PAGE)
        title = display(28, align=Align.LEFT)
        canvas.text("The children's language", FRect(140, 120, 1000, 42), title)
        canvas.text("In kiosk mode, forget an idle player after", FRect(140, 364, 1000, 42), title)
        canvas.text(
            f"These apply to {settings_reach()}, from the next start.",
            FRect(140, 530, 1000, 60),
            body(24, PLUM),
        )
