"""Pieces that the screens of several games share."""

from collections.abc import Callable

from game.rules.names import LONGEST_NAME
from game.rules.numbers import read_whole_number
from game.stage.costume import draw_dressed_fox
from game.stage.scene import Scene
from game.system.language import _
from game.ui.buttons import CheckBox
from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.inputs import Input, Typed
from game.ui.layout import FILL, STAGE, around, inset, rows
from game.ui.motion import Cue, hop
from game.ui.theme import BANNER, CREAM, NOTE
from game.ui.viewport import Area, Point
from game.wording import common

TOP_BAR, _BELOW = rows(STAGE, 98, FILL)
PAGE = inset(_BELOW, 26, 6).move(0, -6)
"""The room that a screen has under its heading."""

FOX_HALF_HEIGHT = 108

_USUAL_SAVE_SECONDS = 1.5
_LONGEST_NUMBER = len("-1,000,000,000") + 2


class NumberField(TextField):
    """A field for one whole number. Anything else is refused through `refuse`.

    Give `minus` where a negative number makes sense.
    """

    def __init__(
        self,
        area: Area,
        on_submit: Callable[[], object],
        refuse: Callable[[str], object],
        minus: bool = False,
    ) -> None:
        super().__init__(area, on_submit, self._refuse_as_too_long, _LONGEST_NUMBER, numeric=True)
        self._refuse = refuse
        self.minus = minus

    def handle(self, event: Input) -> bool:
        # On AZERTY the minus is on the 6 key. It is a minus only where one could stand.
        at_start = self.editor.span[0] == 0
        if isinstance(event, Typed) and event.text == "-" and self.minus and at_start:
            event = Typed("-")  # This one no longer carries the 6 that its key could mean.
        return super().handle(event)

    def read(self) -> int | None:
        """Return the number. Otherwise say what is wanted, unless the field is empty."""
        number = read_whole_number(self.text)
        if number is None and self.text.strip():
            self._refuse(common.not_a_number(self.text))
            self.editor.select_all()
        elif len(self.text) == _LONGEST_NUMBER:  # A full field may have lost digits.
            self._refuse_as_too_long()
            self.editor.select_all()
            return None
        return number

    def _refuse_as_too_long(self) -> None:
        self._refuse(_("That is too long. Try a shorter number."))

    def take(self) -> int | None:
        """Return the number as `read` does, and empty the field for the next one."""
        number = self.read()
        self.fill("")
        return number


def name_field(
    area: Area, on_submit: Callable[[], object], refuse: Callable[[str], object]
) -> TextField:
    too_long = common.name_too_long()
    return TextField(
        area, on_submit, lambda: refuse(too_long), LONGEST_NAME, placeholder=_("Type your name")
    )


def add_clock_switch(scene: Scene, area: Area) -> None:
    """Let the child hide Guess's clock, unless the teacher has hidden it already."""
    state = scene.state

    def turn(shown: bool) -> None:
        state.show_clock = shown

    if state.may_show_the_clock:
        scene.form.add(CheckBox(area, _("Show the clock"), lambda: state.show_clock, turn))


def draw_heading(canvas: Canvas, text: str) -> None:
    canvas.text(text, inset(TOP_BAR, 110, 14), BANNER)


def draw_fox(
    canvas: Canvas,
    scene: Scene,
    feet: Point,
    pose: str = "idle",
    reaction: Cue | None = None,
    size: float = 1,
) -> None:
    """Draw the fox standing. It breathes and blinks, and jumps when it cheers."""
    motion = scene.motion
    if pose == "idle" and not motion.resting and motion.loop(3.4) > 0.95:
        pose = "blink"
    jump = 34 * hop(reaction.progress, 2) if reaction and pose == "cheer" else 0
    height = size * (FOX_HALF_HEIGHT + jump - 1.5 * motion.sway(2.6))
    x, ground = feet
    draw_dressed_fox(canvas, scene, pose, (x, ground - height), size)


def draw_save_status(canvas: Canvas, scene: Scene, centre: Point) -> None:
    """Say quietly that results have not reached where they belong."""
    text = common.save_trouble(scene.state.session.status)
    if not text or scene.motion.now < _USUAL_SAVE_SECONDS:
        return
    area = around(centre, 740, 30)
    canvas.pill(area)
    canvas.sprite("icons/cloud-wait", (area.x + 28, area.centery), 0.45)
    canvas.text(text, inset(area, 50, 1), NOTE.coloured(CREAM))
