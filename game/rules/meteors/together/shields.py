"""The shields that two rockets share."""

from game.rules.meteors.shields import Shields


class SharedShields(Shields):
    """One child's use of the shields in the `pool`."""

    def __init__(self, pool: Shields) -> None:
        self._pool = pool
        self._most_if_alone = pool.most
        super().__init__(pool.most)

    @property
    def most(self) -> int:
        return self._pool.most

    @most.setter
    def most(self, most: int) -> None:
        self._pool.most = most

    @property
    def left(self) -> int:
        return self._pool.left

    @left.setter
    def left(self, left: int) -> None:
        self._pool.left = left

    def crack(self) -> bool:
        """Misses wear no shield away, since it is the friend's too. They jam the gun instead."""
        return False

    def resize(self, most: int) -> None:
        """Add or take away the shield of this child's pal, and leave the friend's alone."""
        super().resize(self.most + most - self._most_if_alone)
        self._most_if_alone = most
