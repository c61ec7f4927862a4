"""The list of languages, each named in its own script, and why one may not be on offer."""

import math
import operator
from collections.abc import Callable, Collection
from functools import partial

from game.stage.scene import Push, Scene
from game.state import State
from game.system.language import ENGLISH, _, can_show, english_name, language_in_use, language_names
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, cells, columns, inset, rows
from game.ui.theme import MINT, SAND, SENTENCE

_ACROSS = 4
_WIDTH = 1120
_TOP_HEIGHT = 84
_TILE_HEIGHT = 104
_MOST_HEIGHT_OF_TILES = 540
_GAP = 16
_MARGIN = 30

_APOLOGY = around(STAGE.center, 860, 340)
_SAID, _OK = rows(inset(_APOLOGY, _MARGIN), FILL, 90, gap=10)
_PICTURE, _WORDS = columns(_SAID, 160, FILL, gap=10)


class LanguagesScene(Scene):
    """A dialog that needs no reading but of one's own language's name. One click chooses.

    It calls `choose` with the code. `only` narrows the list, as to the languages of the desk.
    """

    def __init__(
        self,
        state: State,
        chosen: str,
        choose: Callable[[str], object],
        only: Collection[str] | None = None,
    ) -> None:
        super().__init__(state)
        self._choose = choose
        names = language_names()
        codes = [code for code in names if only is None or code in only]
        down = math.ceil(len(codes) / _ACROSS)
        height = min(down * (_TILE_HEIGHT + _GAP), _MOST_HEIGHT_OF_TILES)
        self._panel = around(STAGE.center, _WIDTH, _TOP_HEIGHT + height + 2 * _MARGIN)
        top, tiles = rows(inset(self._panel, _MARGIN), _TOP_HEIGHT, FILL, gap=_GAP)
        back, self._globe, _spare = columns(top, 84, FILL, 84, gap=_GAP)

        places = cells(tiles, min(_ACROSS, len(codes)), down, gap=_GAP)
        for code, place in zip(codes, places, strict=False):
            tile: Button
            if can_show(code):
                is_chosen = partial(operator.eq, chosen, code)
                tile = Choice(place, names[code], partial(self._take, code), is_chosen)
            else:  # Its own name would be a row of boxes.
                tile = Button(place, english_name(code), partial(self._explain, code), SAND)
                tile.note = _("No font")
            tile.also_called = (code, english_name(code).lower())
            self.form.add(tile)
            if code == chosen:
                self.form.focus(tile)
        place = around(back.center, 76, 72)
        self.form.add(Button(place, _("Back"), self.back, icon="icons/back", show_label=False))

    def _take(self, code: str) -> None:
        self._choose(code)
        self.back()

    def _explain(self, code: str) -> None:
        self.go(Push(NoFontScene(self.state, code)))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self._panel)
        canvas.icon("icons/globe", self._globe.center, _TOP_HEIGHT)


class NoFontScene(Scene):
    """A dialog that says why a language cannot be shown: in English, and in the language in use."""

    def __init__(self, state: State, code: str) -> None:
        super().__init__(state)
        self._sentences = [f"{english_name(code)} needs a font that this computer does not have."]
        if language_in_use() != ENGLISH:
            self._sentences += [_("That language needs a font that this computer does not have.")]
        self.form.add(Button(around(_OK.center, 260, 76), _("Done"), self.back, MINT))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_APOLOGY)
        canvas.icon("icons/globe", _PICTURE.center, 130)
        places = cells(_WORDS, 1, len(self._sentences), gap=8)
        for sentence, place in zip(self._sentences, places, strict=True):
            canvas.text(sentence, place, SENTENCE)
