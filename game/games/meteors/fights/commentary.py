"""What one player is shown of a fight: which puzzle, and which sentence over it."""

from collections.abc import Callable
from typing import Any

from game.games.meteors.fights.boards.board import BREAKING_SECONDS, Board, View
from game.rules.fights.battle import Battle
from game.rules.fights.events import Event, Hit, Missed
from game.rules.fights.fight import Puzzle
from game.system.language import _
from game.ui.motion import Cue
from game.ui.theme import CREAM, MINT, SUN

REFUSAL_SECONDS = 3


class Commentary:
    """The rules deal the next puzzle at once. This keeps the last in view while it breaks.

    `animate` begins that animation, and so decides what may cut it short.
    """

    def __init__(self, battle: Battle, board: Board[Any], animate: Callable[[float], Cue]) -> None:
        self._battle = battle
        self._board = board
        self._animate = animate
        self._last_hit: Hit | None = None
        self._was_too_slow = False
        self._breaking = animate(0)
        self._asked_about: tuple[Puzzle, int] | None = None

    @property
    def is_breaking(self) -> bool:
        return not self._breaking.done

    def react(self, event: Event) -> None:
        match event:
            case Hit():
                self._last_hit = event
                self._breaking = self._animate(BREAKING_SECONDS)
            case Missed(too_slow=too_slow):
                self._was_too_slow = too_slow

    def ask_about(self, index: int) -> None:
        """Mark something that was clicked, for as long as this puzzle is to be solved."""
        self._asked_about = self._battle.puzzle, index

    def cut_short(self) -> None:
        self._breaking = self._animate(0)

    def view(self) -> View[Any]:
        """Return the puzzle that has just been hit, or else the one that is being solved."""
        battle = self._battle
        hit = self._last_hit
        if hit and self.is_breaking:
            return View(hit.puzzle, hit.move, hit.move, self._breaking.progress)
        if battle.correction:
            return View(battle.puzzle, battle.loaded, battle.correction)
        if battle.hint is not None:  # It is the one thing to look at, whatever was clicked.
            return View(battle.puzzle, battle.loaded, battle.hint, is_a_hint=True)
        puzzle, index = self._asked_about or (None, None)
        asked_about = index if puzzle is battle.puzzle else None
        return View(battle.puzzle, battle.loaded, None, asked_about=asked_about)

    def sentence(self, refusal: str, hinted_number: int | None) -> tuple[str, str]:
        """Return what to say of the puzzle, and the colour behind it."""
        view = self.view()
        if self._battle.correction:
            if self._was_too_slow:
                return _("The pie got you! Look!"), CREAM
            return self._board.why_not(view.puzzle, view.loaded), CREAM
        if refusal:
            return refusal, CREAM
        if view.breaking is not None:
            return self._board.solved(view.puzzle, view.loaded), MINT
        if hinted_number is not None:
            return _("Like this! Try {number}.").format(number=hinted_number), SUN
        if view.asked_about is not None:
            return self._board.advice(view.puzzle, view.asked_about), CREAM
        return self._board.instruction(view), SUN
