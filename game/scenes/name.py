"""Giving a name with no keyboard: by clicking it in the class list, or letter by letter."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game.classroom.pupils.names import unaccented
from game.classroom.school import SchoolClass
from game.rules.names import clean_name
from game.rules.sides import Side
from game.stage.for_two.badges import FACES
from game.stage.parts import PAGE, draw_heading, name_field
from game.stage.scene import Pop, Replace, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.keypads import LetterPad
from game.ui.layout import FILL, around, cells, columns, inset, rows
from game.ui.pages import Pages
from game.ui.theme import CREAM, LILAC, MINT, NOTE, SUN
from game.wording import common
from game.wording.typed import no_words, yes_words

_ENTRY, _REFUSAL, _NAMES, _FOOT = rows(PAGE.move(0, 6), 88, 36, FILL, 68, gap=8)
_FACE, _FIELD, _DONE = columns(inset(_ENTRY, 90, 0), 120, FILL, 240, gap=24)
_PREVIOUS, _SWITCH, _NEXT = columns(inset(_FOOT, 330, 0), 100, FILL, 100, gap=24)
_TEAMS = columns(inset(_FOOT, 0, -4), FILL, 270)[1]
_YES, _NO = cells(around(_NAMES.center, 700, 130), 2, gap=40)

NextScene = Callable[[State], Scene]


def with_a_name(state: State, then: NextScene) -> Scene:
    """Return a scene that needs a player or, if there is none yet, the scene that asks first."""
    return then(state) if state.player else NameScene(state, then=then)


def with_two_names(state: State, then: NextScene) -> Scene:
    """Return a scene for two players or teams, after asking for any missing or unclear name."""
    for side in Side:
        name = state.names[side]
        if not name or state.is_unclear(name):
            return NameScene(state, name, partial(with_two_names, then=then), side=side)
    return then(state)


class Phase(Enum):
    """What there is to click under the name field."""

    LETTERS = auto()
    CLASSES = auto()
    NAMES = auto()
    YES_OR_NO = auto()
    """The typed name is nearly one pupil's, and the child is asked if that is who they are."""


class NameScene(Scene):
    """The screen that asks for the player's name.

    `then` makes the scene that follows. Without it, this goes back to the one that opened it.
    With a `side` it asks for one of two players, and teams may go on without names.
    """

    backdrop = "hall"

    def __init__(
        self,
        state: State,
        typed: str = "",
        then: NextScene | None = None,
        letters: bool = False,
        side: Side | None = None,
    ) -> None:
        super().__init__(state)
        self._then = then
        self._side = side or Side.LEFT
        self._is_one_of_two = side is not None
        self._was_given_a_name = bool(typed)
        self._name = self.form.add(name_field(_FIELD, self._done, self.refuse))
        self._name.fill(typed or (state.player, state.friend)[self._side])
        self._done_button = self.form.add(Button(_DONE, _("Done"), self._done, MINT))
        self._yes = self.form.add(Button(_YES, _("Yes"), self._take_the_guess, MINT))
        self._no = self.form.add(Button(_NO, _("No"), self._keep_the_typed_name, LILAC))
        self._yes.also_called = yes_words()
        self._no.also_called = no_words()
        self._doubted = ""
        """A typed name that is nearly on the class list, once the child has been asked about it."""
        self._switch = self.form.add(Button(_SWITCH, "", self._swap, LILAC))
        self._letters = LetterPad(self.form, _NAMES.move(0, 80).midtop, _("space"))
        self._names = Pages(
            self.form,
            cells(_NAMES, 6, 5, gap=9),
            turners=(_PREVIOUS, _NEXT),
            make=lambda area, label: Button(area, label, partial(self._pick, label)),
            items=list[str](),
        )
        self._classes = Pages(
            self.form,
            cells(inset(_NAMES, 60, 20), 3, 3, gap=18),
            turners=(_PREVIOUS, _NEXT),
            make=lambda area, own: Button(area, own.name, partial(self._join, own.id), SUN),
            items=list[SchoolClass](),
        )
        self._class_id = self._first_players_class() if side is Side.RIGHT else None
        self._phase = Phase.LETTERS
        self._wants_letters = letters
        self._listed_for: object = None
        self._namesakes_shown: list[str] = []
        self._guesses: list[str] = []
        if side is not None:
            teams = self.form.add(Button(_TEAMS, _("Teams"), self._play_as_teams))
            teams.note = _("Nothing is saved")
        self.add_back_button()
        self.update(0)
        if typed and self._lookalikes():
            self._doubt_the_name()

    def _first_players_class(self) -> str | None:
        """A friend is most likely in the same class, so the list starts there."""
        setup = self.state.session.setup
        pupil = setup.roster.find(self.state.player)
        return setup.school.class_of(pupil.id).id if pupil and setup.school.has_several else None

    def _swap(self) -> None:
        self._wants_letters = not self._wants_letters

    def _join(self, class_id: str | None) -> None:
        self._class_id = class_id
        self._name.fill("")
        self.update(0)

    def back(self) -> None:
        if self._phase is Phase.YES_OR_NO:
            self._stop_doubting()
        elif self._class_id is None:
            super().back()
        else:
            self._join(None)

    def _pick(self, name: str) -> None:
        state = self.state
        if self._side is Side.LEFT:
            state.set_player(name)
        elif state.session.is_one_child(name, state.player):
            self._name.fill("")
            self.refuse(_("{name} is already playing. Pick a friend!").format(name=state.player))
            return
        else:
            state.set_friend(name)
        self._go_on()

    def _play_as_teams(self) -> None:
        self.state.set_teams()
        self._go_on()

    def _go_on(self) -> None:
        self.go(Replace(self._then(self.state)) if self._then else Pop())

    def _done(self) -> None:
        """Take the typed name. If it fits just one pupil of the chosen class, it means her."""
        school = self.state.session.setup.school
        typed_class = school.meant_by(self._name.text) if school.has_several else None
        if typed_class and not self.state.session.setup.roster.find(self._name.text):
            self._join(typed_class.id)  # The child was answering "Which class are you in?"
        elif self._name.text != self._doubted and self._lookalikes():
            self._doubt_the_name()
        elif clean_name(self._name.text):
            namesakes = self._namesakes()
            name = namesakes[0] if len(namesakes) == 1 else self._name.text
            if self._is_one_of_two and self.state.is_unclear(name):
                self._ask_which_one(is_in_this_class=bool(namesakes))
            else:
                self._pick(name)

    def _lookalikes(self) -> list[str]:
        """Those of the chosen class come first."""
        everyone = self.state.lookalikes(self._name.text)
        in_class = set(self._in_class())
        return [label for label in everyone if label in in_class] or everyone

    def _doubt_the_name(self) -> None:
        self._doubted = self._name.text
        self._wants_letters = False
        self.update(0)
        if self._phase is Phase.YES_OR_NO:
            self.form.focus(self._yes)

    def _stop_doubting(self) -> None:
        self._doubted = ""
        self.update(0)
        self.form.focus(self._name)

    def _take_the_guess(self) -> None:
        [guess] = self._guesses
        self._stop_doubting()
        self._pick(guess)

    def _keep_the_typed_name(self) -> None:
        self._stop_doubting()
        self._pick(self._name.text)

    def _ask_which_one(self, is_in_this_class: bool) -> None:
        if not is_in_this_class:
            self._class_id = None
        self._wants_letters = False
        self._was_given_a_name = True
        self._listed_for = None
        self.update(0)
        self.refuse(_("Click your name, or type more of it."))

    def _in_class(self) -> list[str]:
        session = self.state.session
        school = session.setup.school
        return [
            pupil.label
            for pupil in session.pupils
            if self._class_id is None or self._class_id == school.class_of(pupil.id).id
        ]

    def _namesakes(self) -> list[str]:
        in_class = set(self._in_class())
        return [label for label in self.state.namesakes(self._name.text) if label in in_class]

    def update(self, dt: float) -> None:
        super().update(dt)
        session = self.state.session
        names = session.pupils or session.recent_names()
        listing = bool(names) and not self._wants_letters
        self._switch.label = _("Letters") if listing else _("Find my name")
        self._switch.icon = "icons/keyboard" if listing else "icons/pupils"
        asked = (
            listing,
            self._name.text,
            self._name.editor.selected,
            names,
            session.setup.school,
            self._class_id,
            self._doubted,
        )
        if asked != self._listed_for:
            self._listed_for = asked  # A whole school is too many to sift in every frame.
            self._list(listing)
        is_yes_or_no = self._phase is Phase.YES_OR_NO
        self._yes.visible = self._no.visible = is_yes_or_no
        self._name.visible = self._done_button.visible = not is_yes_or_no
        self._switch.visible = bool(names) and not is_yes_or_no
        self._letters.relabel()
        for key in self._letters.keys:
            key.visible = self._phase is Phase.LETTERS

    def _list(self, listing: bool) -> None:
        """Show the classes, and then one's names. Typing the start of a name narrows the list."""
        session = self.state.session
        school = self.state.session.setup.school
        start = "" if self._name.editor.selected else unaccented(self._name.text)
        # The last player's name is only there to be typed over, so it is no question of "which?"
        is_last_players = self._name.editor.selected and not self._was_given_a_name
        self._guesses = self._lookalikes() if self._name.text == self._doubted else []
        self._namesakes_shown = self._guesses or ([] if is_last_players else self._namesakes())
        nothing_is_chosen = self._class_id is None and not (start or self._namesakes_shown)
        if len(self._guesses) == 1:
            self._phase = Phase.YES_OR_NO
        elif not listing:
            self._phase = Phase.LETTERS
        elif school.has_several and nothing_is_chosen:
            self._phase = Phase.CLASSES
        else:
            self._phase = Phase.NAMES
        everyone = self._in_class() if session.pupils else session.recent_names()
        fitting = [name for name in everyone if unaccented(name).startswith(start)]
        names = self._namesakes_shown or fitting
        self._classes.show(school.classes if self._phase is Phase.CLASSES else [])
        self._names.show(names if self._phase is Phase.NAMES else [])

    def _question(self) -> str:
        if self._phase is Phase.CLASSES:
            return _("Which class are you in?")
        if self._phase is Phase.YES_OR_NO:
            return common.are_you(self._guesses[0])
        if self._namesakes_shown:
            return common.which_one()
        if self._side is Side.RIGHT and self.state.player:
            return _("Who is playing with {name}?").format(name=self.state.player)
        return common.ask_name()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self._question())
        if self._phase is Phase.YES_OR_NO:
            canvas.icon(FACES[self._side], _ENTRY.move(0, 60).center, 180)
        else:
            canvas.icon(FACES[self._side], _FACE.center, 100)
        if self.refusal:
            area = inset(_REFUSAL, 260, 0)
            canvas.pill(area)
            canvas.text(self.refusal, inset(area, 16, 1), NOTE.coloured(CREAM))
