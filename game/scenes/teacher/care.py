"""One child's own settings: their clocks, movement, language and secret pictures."""

from functools import partial

from game.classroom.care import Care
from game.classroom.pupils.pupil import Pupil
from game.classroom.teacher.changes.care import set_language, set_less_movement, set_timing
from game.classroom.teacher.desk import Desk
from game.learning.results import Outfit, Record
from game.rules.timing import Timing
from game.scenes.languages import LanguagesScene
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS, DeskScene
from game.scenes.teacher.pictures import NewPicturesScene, draw_pictures
from game.stage.scene import Push
from game.state import State
from game.system.language import _, language_names
from game.ui.buttons import Button, CheckBox, Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import LABEL, LILAC, NOTE

_CLOCKS, _MEANING, _MOVEMENT, _LANGUAGE, _PICTURES = (
    columns(line, 240, FILL, gap=16)
    for line in rows(inset(CONTENT, 30, 0), 68, FILL, 66, 68, 84, gap=14)
)
_SAME_LANGUAGE, _OWN_LANGUAGE, _LANGUAGE_NOTE = cells(_LANGUAGE[1], 3, gap=16)
_PAIR, _CHANGE, _PICTURES_NOTE = columns(_PICTURES[1], 166, 170, FILL, gap=24)


def _meaning_of(timing: Timing) -> str:
    return {
        Timing.USUAL: _("Timed sums and meteors come as they do for the rest of the class."),
        Timing.MORE_TIME: _("Twice as long for timed sums and meteors. Speed is not judged."),
        Timing.NO_CLOCK: _("No sum runs out of time, and meteors wait. Speed is not judged."),
    }[timing]


class CareScene(DeskScene):
    """A line for each setting. Each is saved as it is clicked."""

    def __init__(self, state: State, desk: Desk, pupil: Pupil) -> None:
        super().__init__(state, desk)
        self.heading = pupil.full_name
        self._pupil = pupil
        self._outfits: list[Outfit] | None = None
        """The child's own choices of language are among these. It is `None` until they are read."""
        labels = _("As usual"), _("More time"), _("No clocks")
        for timing, label, area in zip(Timing, labels, cells(_CLOCKS[1], 3, gap=16), strict=True):
            choose = partial(desk.change, partial(set_timing, pupil, timing))
            self.form.add(Choice(area, label, choose, partial(self._has, timing)))
        self.form.add(
            CheckBox(_MOVEMENT[1], _("Less movement"), lambda: self._care.less_movement, self._calm)
        )
        same = partial(self._set_language, None)
        self.form.add(Choice(_SAME_LANGUAGE, _("Same as the PC"), same, self._follows_the_pc))
        self._language = self.form.add(
            Choice(_OWN_LANGUAGE, "", self._choose_language, lambda: bool(self._code))
        )
        change_pictures = partial(self.open, partial(NewPicturesScene, pupil=pupil))
        self.form.add(Button(inset(_CHANGE, 0, 8), _("Change…"), change_pictures, LILAC))
        self.add_back_button()
        desk.look(lambda results, view: results.of_pupil(view.snapshot.setup, pupil.id), self._take)
        self.update(0)

    def _take(self, records: list[Record]) -> None:
        self._outfits = [record for record in records if isinstance(record, Outfit)]

    @property
    def _code(self) -> str | None:
        """The language that the child gets, whether they chose it or a teacher did."""
        return self.desk.view.snapshot.setup.language_of(self._pupil.id, self._outfits or [])

    def _follows_the_pc(self) -> bool:
        return self._outfits is not None and not self._code

    @property
    def _care(self) -> Care:
        return self.desk.arrangements.care_for(self._pupil.id)

    def _has(self, timing: Timing) -> bool:
        return self._care.timing is timing

    def _calm(self, on: bool) -> None:
        self.desk.change(partial(set_less_movement, self._pupil, on))

    def _choose_language(self) -> None:
        self.go(Push(LanguagesScene(self.state, self._code or "", self._set_language)))

    def _set_language(self, code: str | None) -> None:
        self.desk.change(partial(set_language, self._pupil, code))

    def update(self, dt: float) -> None:
        super().update(dt)
        code = self._code
        self._language.label = language_names().get(code, code) if code else _("Another…")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        setup = self.desk.view.snapshot.setup
        canvas.text(_("Clocks"), _CLOCKS[0], LABEL.left)
        canvas.text(_meaning_of(self._care.timing), _MEANING[1], NOTE.left)
        canvas.text(_("Movement"), _MOVEMENT[0], LABEL.left)
        canvas.text(_("Language"), _LANGUAGE[0], LABEL.left)
        canvas.text(_("The child can pick another in the game."), _LANGUAGE_NOTE, NOTE.left)
        canvas.text(_("Secret pictures"), _PICTURES[0], LABEL.left)
        draw_pictures(canvas, setup.pictures_of(self._pupil.id), _PAIR)
        if not setup.asks_pictures_of(self._pupil.id):
            canvas.text(_("This class is not asked for them."), _PICTURES_NOTE, NOTE.left)
        canvas.text(_("These follow the child to any PC."), FOOTER.unionall(TURNERS), NOTE)
