"""You hide it: the player thinks of a number, and the robot halves its way there."""

from game.rules import IllegalMoveError
from game.rules.guess import Reply, middle, narrow


class HidingGame:
    """`low` and `high` bound the numbers that still fit every reply."""

    def __init__(self, minimum: int, maximum: int) -> None:
        self.minimum, self.maximum = self.low, self.high = minimum, maximum
        self.replies: dict[int, Reply] = {}

    @property
    def guess(self) -> int:
        return middle(self.low, self.high)

    def reply(self, reply: Reply) -> None:
        if self.over or reply.refused:
            raise IllegalMoveError("there is no guess to say that of")
        self.replies[self.guess] = reply
        self.low, self.high = narrow(self.low, self.high, self.guess, reply)

    def take_back(self, guess: int) -> None:
        """Forget the reply to one guess, and every reply after it."""
        kept = list(self.replies.values())[: list(self.replies).index(guess)]
        self.low, self.high, self.replies = self.minimum, self.maximum, {}
        for reply in kept:
            self.reply(reply)

    @property
    def found(self) -> bool:
        return Reply.FOUND in self.replies.values()

    @property
    def clash(self) -> list[int]:
        """The two guesses whose replies leave no number, or the one that leaves the range."""
        if self.low <= self.high:
            return []
        return [guess for guess in (self.high, self.low) if guess in self.replies]

    @property
    def over(self) -> bool:
        return self.found or bool(self.clash)
