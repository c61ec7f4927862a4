"""What the teacher offers the class.

It lists what is hidden, so a game or level that a later release adds is on offer at once.
"""

from dataclasses import dataclass, replace

from game.rules import GameName

_SPEED = "speed"  # It is kept in `hidden`, since release 1.0 would drop a key of its own.
_SIEGE = "baron"  # So is this, which neither 1.0 nor 2.0 knows.


@dataclass(frozen=True)
class Offer:
    """The games and levels that a class may play. Each edit returns a new offer."""

    hidden: frozenset[str] = frozenset()
    """Games, such as `escape`, and levels, such as `quiz/doubles`."""
    hide_clock: bool = False

    def allows_game(self, game: GameName) -> bool:
        return game not in self.hidden

    def allows_level(self, game: GameName, name: str) -> bool:
        """Tell whether the level is on offer when its game is."""
        return f"{game}/{name}" not in self.hidden

    @property
    def counts_speed(self) -> bool:
        """Whether a fact must be answered quickly to be fluent."""
        return _SPEED not in self.hidden

    @property
    def has_siege(self) -> bool:
        """Whether the class has a machine of the Baron's to beat each week."""
        return _SIEGE not in self.hidden

    def with_siege(self, on: bool) -> "Offer":
        return self._with(_SIEGE, on)

    def with_speed(self, counted: bool) -> "Offer":
        return self._with(_SPEED, counted)

    def with_game(self, game: GameName, allowed: bool) -> "Offer":
        return self._with(str(game), allowed)

    def with_level(self, game: GameName, name: str, allowed: bool) -> "Offer":
        return self._with(f"{game}/{name}", allowed)

    def _with(self, entry: str, allowed: bool) -> "Offer":
        hidden = self.hidden - {entry} if allowed else self.hidden | {entry}
        return replace(self, hidden=hidden)
