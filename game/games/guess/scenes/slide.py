"""A number that moves smoothly while the player types on."""

from game.ui.motion import Motion, ease, mix


class Slide:
    """Like a `Glide`, but a key does not cut it short, and it can wait for its cause."""

    def __init__(self, motion: Motion, value: float) -> None:
        self._motion = motion
        self._origin = self.target = value
        self._effect, self._waiting_share = motion.effect(0), 0.0

    def to(self, target: float, seconds: float, after: float = 0) -> None:
        self._origin, self.target = self.value, target
        self._effect = self._motion.effect(after + seconds)
        self._waiting_share = after / (after + seconds)

    @property
    def value(self) -> float:
        return mix(self._origin, self.target, ease(self._effect.part(self._waiting_share, 1)))
