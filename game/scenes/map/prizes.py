"""The prizes: choosing what to wear, and the moment when one is won."""

from collections.abc import Mapping

from pygame import FRect

from game.learning.prizes import PRIZES, Prize, Slot
from game.learning.progress import Progress
from game.stage.costume import PLAIN, draw_dressed_fox, draw_rocket, draw_submarine
from game.stage.news_card import headline
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Scene
from game.state import State
from game.system.language import _, ngettext
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, STAGE, around, cells, columns, inset, rows
from game.ui.motion import hop
from game.ui.theme import BIG, CREAM, MINT, SENTENCE
from game.wording.typed import no_words, yes_words

_MIRROR, _SHELVES, _CAPTION = rows(PAGE, 216, FILL, 48, gap=10)
_ROCKET, _FOX, _SUBMARINE = cells(_MIRROR, 3)
_CARD = around(STAGE.center, 620, 500)
_HEADLINE, _PICTURE, _BUTTONS = rows(inset(_CARD, 30, 24), 76, FILL, 80)
_OPENS_AT = 0.35  # How far through its animation the gift opens.


def how_to_win(prize: Prize, progress: Progress) -> str:
    if prize.feat:
        return _(prize.feat)
    count = prize.stars - progress.star_total
    return ngettext("{count} more star", "{count} more stars", count).format(count=count)


class PrizeTile(Choice):
    """One thing to wear. With no `prize` it is the plain thing, which everyone has."""

    def __init__(self, area: FRect, state: State, slot: Slot, prize: Prize | None) -> None:
        self._sprite = prize.sprite if prize else ""
        super().__init__(area, self._sprite or f"{slot}/plain", self._wear, self._is_worn)
        self.prize = prize
        self.show_label = False
        self._state = state
        self._slot = slot

    @property
    def is_won(self) -> bool:
        return self.prize is None or self.prize.is_won(self._state.progress)

    def _is_worn(self) -> bool:
        return self._state.wearing.get(self._slot, "") == self._sprite

    def _wear(self) -> None:
        if self.is_won and not self.chosen():
            self._state.session.wear(self._slot, self._sprite)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        sprite = self._sprite or PLAIN[self._slot] or "fox/head"
        centre = self.area.move(0, -2).center
        canvas.icon(sprite, centre, self.area.height - 18, opacity=1 if self.is_won else 0.3)
        if not self.is_won:
            canvas.icon("icons/lock", self.area.move(-20, -24).bottomright, 30)


class PrizesScene(Scene):
    """The wardrobe: a shelf for each kind of prize, under the fox as it is dressed now."""

    backdrop = "hall"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._tiles = []
        for slot, shelf in zip(Slot, cells(_SHELVES, 1, len(Slot), gap=8), strict=True):
            prizes = [None, *(prize for prize in PRIZES if prize.slot is slot)]
            for prize, area in zip(prizes, cells(shelf, len(prizes), gap=10), strict=True):
                self._tiles.append(self.form.add(PrizeTile(area, state, slot, prize)))
        self.add_back_button()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("My prizes"))
        bob = 5 * self.motion.sway(2.2)
        draw_rocket(canvas, self, _ROCKET.move(60, bob).center, 1)
        draw_dressed_fox(canvas, self, "idle", _FOX.move(0, 22).center, 0.78)
        draw_submarine(canvas, self, _SUBMARINE.move(0, -bob).center)
        canvas.pill(_CAPTION)
        canvas.text(self._caption(), inset(_CAPTION, 24, 4), SENTENCE.coloured(CREAM))

    def _caption(self) -> str:
        """Say how to win the prize that the mouse or the focus is on, if it is locked."""
        hovered = [tile for tile in self._tiles if tile.hovered]
        focused = [tile for tile in self._tiles if tile.focused]
        tile = next(iter(hovered + focused), None)
        if tile is None or tile.prize is None or tile.is_won:
            return _("Pick what to wear. Point at a lock to see how to open it.")
        return how_to_win(tile.prize, self.state.progress)


class NewPrizeScene(Scene):
    """A dialog in which a gift opens to show the prize that has just been won."""

    def __init__(self, state: State, prize: Prize) -> None:
        super().__init__(state)
        self._prize = prize
        self._cue = self.motion.cue(1.1)
        self._confetti = Confetti(self.motion, state.decoration, _PICTURE.center)
        wear, later = columns(_BUTTONS, FILL, FILL, gap=24)
        self.form.add(Button(wear, _("Wear it!"), self._wear, MINT)).also_called = yes_words()
        self.form.add(Button(later, _("Later"), self.back)).also_called = no_words()
        self.protect_result()

    @property
    def wearing(self) -> Mapping[Slot, str]:
        """The fox tries the prize on."""
        return {**self.state.wearing, self._prize.slot: self._prize.sprite}

    def _wear(self) -> None:
        self.state.session.wear(self._prize.slot, self._prize.sprite)
        self.back()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_CARD)
        canvas.text(headline(self._prize), _HEADLINE, BIG)
        if self._cue.progress < _OPENS_AT:
            canvas.icon("icons/gift", _PICTURE.center, 170)
            return
        jump = 50 * hop(self._cue.part(_OPENS_AT, 1))
        x, y = _PICTURE.move(0, 6 * self.motion.sway(2) - jump).center
        if self._prize.slot is Slot.HAT:
            draw_dressed_fox(canvas, self, "cheer", (x, y + 24), 0.95)
        elif self._prize.slot is Slot.SUBMARINE:
            draw_submarine(canvas, self, (x + 40, y), 1.15)
        else:
            draw_rocket(canvas, self, (x + 56, y), 1.25, "cheer")

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._cue.progress >= _OPENS_AT:
            self._confetti.draw(canvas)
