"""You hide it: the player thinks of a number, and the robot halves its way there."""

from game.rules import IllegalMoveError
from game.rules.guess import Reply, middle, narrow


class HidingGame:
    """One game of Guess with the sides swapped. The secret is only in the player's head.

    `low` and `high` bound the numbers that still fit every reply. If they cross, no number fits,
    and that is how the robot knows that a reply was wrong.
    """

    def __init__(self, minimum: int, maximum: int) -> None:
        self.minimum = minimum
        self.maximum = maximum
        self.low = minimum
        self.high = maximum
        self.replies: dict[int, Reply] = {}

    @property
    def guess(self) -> int:
        """The robot's guess, which waits for a reply."""
        return middle(self.low, self.high)

    def reply(self, reply: Reply) -> None:
        """Tell the robot how its guess was."""
        if self.over or reply.refused:
            raise IllegalMoveError("there is no guess to say that of")
        self.replies[self.guess] = reply
        self.low, self.high = narrow(self.low, self.high, self.guess, reply)

    def take_back(self, guess: int) -> None:
        """Forget the reply to one guess, and every reply after it."""
        place = list(self.replies).index(guess)
        kept = list(self.replies.values())[:place]
        # The simplest way to undo is to start again, and replay all that came before.
        self.low = self.minimum
        self.high = self.maximum
        self.replies = {}
        for reply in kept:
            self.reply(reply)

    @property
    def found(self) -> bool:
        return Reply.FOUND in self.replies.values()

    @property
    def clash(self) -> list[int]:
        """The guesses whose replies cannot be true: none while some number still fits.

        There are two if 5 was too low and 6 too high. There is one if the highest was too low.
        """
        if self.low <= self.high:
            return []
        return [guess for guess in (self.high, self.low) if guess in self.replies]

    @property
    def over(self) -> bool:
        return self.found or bool(self.clash)
