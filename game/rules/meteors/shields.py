"""The rocket's shields, and the misses that wear one away."""

MISSES_FOR_A_SHIELD = 3


class Shields:
    """How many shields are left, out of how many."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.left = most
        self.cracks = 0
        """The misses since the last hit that needed no help, or since the last shield went."""

    @property
    def places(self) -> int:
        """How many there are to show, whole or broken, with one that a pal has left behind."""
        return max(self.most, self.left)

    @property
    def are_full(self) -> bool:
        return self.left >= self.most

    def crack(self) -> bool:
        """Note a miss, and tell whether it is one too many.

        Without this, a player could fire anything, wait for the picture, and copy it.
        """
        self.cracks += 1
        return self.cracks >= MISSES_FOR_A_SHIELD

    def lose_one(self) -> None:
        self.left -= 1
        self.cracks = 0

    def mend_one(self) -> None:
        if not self.are_full:
            self.left += 1

    def resize(self, most: int) -> None:
        """A shield that a pal brings is whole. If the pal leaves, it stays until it breaks."""
        brought = max(0, most - self.most)
        self.most = most
        self.left = max(self.left, min(self.left + brought, most))
