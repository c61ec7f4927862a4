"""An arrow that shows a child who cannot read what to press next."""

from collections.abc import Mapping
from typing import Any

from pygame import FRect

from game.games.meteors.fights.boards.board import Board
from game.rules.fights.battle import Battle
from game.ui.canvas import Canvas
from game.ui.motion import Motion

_PATIENCE_SECONDS = 1.5


class Pointer:
    """It leads the way through a hint key by key, and points at the button when that is due."""

    def __init__(
        self,
        motion: Motion,
        battle: Battle,
        board: Board[Any],
        keys: Mapping[str, FRect],
        button: FRect,
    ) -> None:
        self._motion = motion
        self._battle = battle
        self._board = board
        self._keys = keys
        self._button = button
        self._typed = ""
        self._patience = self._motion.effect(0)

    def update(self, typed: str) -> None:
        if typed != self._typed:
            self._typed = typed
            self._patience = self._motion.effect(_PATIENCE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        area = self._what_to_press()
        if area is None:
            return
        bounce = 6 * self._motion.sway(0.8)
        if area in self._board.things_to_click:  # From above, it would cover the row behind.
            canvas.sprite("fights/arrow", (area.left + bounce, area.top + bounce), angle=44)
        else:  # It is small and low, since a puzzle may come nearly down to the keys.
            canvas.sprite("fights/arrow", (area.centerx, area.top - 14 + bounce / 2), 0.66)

    def _what_to_press(self) -> FRect | None:
        battle = self._battle
        if battle.over:
            return None
        if battle.correction:
            return self._button
        if (number := self.hinted_number) is not None:
            return self._way_to_enter(number)
        return self._button if self._typed and self._patience.done else None

    @property
    def hinted_number(self) -> int | None:
        """The hint's next number, unless the player has gone a way of their own."""
        to_go = list(self._battle.hint or ())
        for number in self._battle.loaded:
            if number not in to_go:
                return None
            to_go.remove(number)
        return to_go[0] if to_go and str(to_go[0]).startswith(self._typed) else None

    def _way_to_enter(self, number: int) -> FRect:
        if not self._typed:
            for index, area in enumerate(self._board.clickable(self._battle.puzzle)):
                if self._board.number_on(self._battle.puzzle, index) == number:
                    return area
        digits_to_go = str(number).removeprefix(self._typed)
        return self._keys[digits_to_go[0]] if digits_to_go else self._button
